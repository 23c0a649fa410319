package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/workshop"
	"earpiece/internal/dev/browser"
)

// measureMemory plays whole runs through the tools, with the board being drawn. Wasm memory never shrinks, so its size is its peak.
func measureMemory(r *rig) ([]row, error) {
	const runs, settled = 50, 30
	var megabytes [runs + 1]float64
	err := r.visit(game+"/?tools=all", func(page *browser.Page) error {
		err := page.WaitFor(started)
		for n := 1; n <= runs && err == nil; n++ {
			err = ask(page, &megabytes[n], "playRun", n)
			megabytes[n] /= 1e6
		}
		return err
	})
	return []row{{
		"Wasm memory after 50 runs", fmt.Sprintf("%.1f MB", megabytes[runs]), fmt.Sprintf("%.1f MB after %d", megabytes[settled], settled),
		"under 96 MB, and not growing", megabytes[runs] < 96 && megabytes[runs] == megabytes[settled],
	}}, err
}

// measurePlaytests sets the page's one thread against one native thread, on the same seeds.
func measurePlaytests(r *rig) ([]row, error) {
	main, plan := games.All()[0], workshop.Plan{Runs: workshop.DefaultRuns}
	start, won := time.Now(), 0
	for n := range plan.Runs {
		sample, err := plan.Play(main.Subject, main.Rules(engine.Normal), n, nil)
		if err != nil {
			return nil, err
		}
		if sample.Outcome == engine.Won {
			won++
		}
	}
	native := time.Since(start)

	var first, whole time.Duration
	err := r.visit(game+"/", func(page *browser.Page) error {
		if err := cmp.Or(page.WaitFor(started), page.Press("#open-workshop"), page.Press("#start-playtest")); err != nil {
			return err
		}
		start = time.Now()
		err := page.WaitFor(`document.querySelector("#outcomes")`)
		first = time.Since(start)
		err = cmp.Or(err, awaitPlaytest(page, won))
		whole = time.Since(start)
		return err
	})
	return []row{
		ratio("200 Heist playtests", "s", whole.Seconds(), native.Seconds(), 4),
		{"Their first figures", fmt.Sprintf("%.1f s", first.Seconds()), "", "in the first seconds", first < 5*time.Second},
	}, err
}

// awaitPlaytest returns once the page has finished, with the wins that there were natively.
func awaitPlaytest(page *browser.Page, won int) error {
	var result struct {
		Status  string
		Reports []struct{ Won struct{ Count int } }
	}
	for result.Status = "running"; result.Status == "running"; {
		text, err := page.Call("run_playtest", nil)
		if err = cmp.Or(err, json.Unmarshal(text, &result)); err != nil {
			return err
		}
	}
	if result.Status != "done" || result.Reports[0].Won.Count != won {
		return fmt.Errorf("the page reports %+v, and natively %d were won", result, won)
	}
	return nil
}
