package main

import (
	"cmp"
	"time"

	"earpiece/internal/dev/browser"
)

const (
	// settling lets a page store itself, finish compiling and suspend its audio.
	settling = 12 * time.Second
	resting  = 10 * time.Second
)

// measureIdle leaves a visible run alone, before any sound and after one.
func measureIdle(r *rig) ([]row, error) {
	plain := baseline{name: emptyName, unit: "cores"}
	err := r.visit(empty+"/", func(page *browser.Page) (err error) {
		plain.value, err = coresAtRest(page)
		return err
	})
	if err != nil {
		return nil, err
	}
	var silent, sounded float64
	err = r.visit(game+"/?game=heist&seed=1&mode=coop", func(page *browser.Page) (err error) {
		if err := page.WaitFor(started); err != nil {
			return err
		}
		silent, err = coresAtRest(page)
		if err != nil {
			return err
		}
		if err := cmp.Or(page.Keys("ArrowRight", "ArrowDown"), page.WaitFor("probe.sounded")); err != nil {
			return err
		}
		sounded, err = coresAtRest(page)
		return err
	})
	return []row{
		plain.under(0.05, "CPU at rest", silent),
		plain.under(0.05, "CPU at rest, after a sound", sounded),
	}, err
}

func coresAtRest(page *browser.Page) (float64, error) {
	time.Sleep(settling)
	used, err := page.CPUDuring(func() error {
		time.Sleep(resting)
		return nil
	})
	return used.Seconds() / resting.Seconds(), err
}
