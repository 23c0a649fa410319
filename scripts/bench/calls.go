package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"earpiece/internal/dev/browser"
	"earpiece/internal/store"
)

// steps is how many times each call is timed on each page.
const steps = 45

// timings are in milliseconds.
type timings struct{ Echo, Situation, Route, Action, Frames, DrawsAtRest []float64 }

func measureCalls(r *rig) ([]row, error) {
	floor, err := reachLargestFloor()
	if err != nil {
		return nil, err
	}
	fresh, err := r.timeCalls(floor, 0, 0)
	if err != nil {
		return nil, err
	}
	echo := median(fresh.Echo)
	frame := quantile(fresh.Frames, 0.95)
	rows := []row{
		ratio("`get_situation`, median", "ms", median(fresh.Situation), echo, 4),
		ratio("`plan_route`, median", "ms", median(fresh.Route), echo, 4),
		ratio("An action with its save, median", "ms", median(fresh.Action), echo, 15),
	}
	for _, heavy := range []struct {
		name           string
		commands, runs int
	}{{"at command 10,000", 10_000, 0}, {"with 1,000 runs stored", 0, 1000}} {
		t, err := r.timeCalls(floor, heavy.commands, heavy.runs)
		if err != nil {
			return nil, err
		}
		rows = append(rows,
			ratio("`get_situation` "+heavy.name, "ms", median(t.Situation), median(fresh.Situation), 1.5),
			ratio("An action "+heavy.name, "ms", median(t.Action), median(fresh.Action), 1.5))
	}
	return append(rows,
		row{"Draws in 120 frames at rest", fmt.Sprint(fresh.DrawsAtRest[0]), "", "none", fresh.DrawsAtRest[0] == 0},
		row{"Go time for a frame in motion, 95th percentile", fmt.Sprintf("%.3g ms, of %d frames", frame, len(fresh.Frames)), "16.7 ms", "under a quarter", frame < 1000.0/60/4},
	), nil
}

// timeCalls opens the floor in a browser that has been given so long a record, and so many other runs.
func (r *rig) timeCalls(floor *largestFloor, commands, runs int) (t timings, err error) {
	disk, err := floor.saved(commands, runs)
	if err != nil {
		return t, err
	}
	err = r.visit("", func(page *browser.Page) error {
		for keys := range slices.Chunk(slices.Sorted(maps.Keys(disk)), 4000) {
			part := store.Memory{}
			for _, key := range keys {
				part[key] = disk[key]
			}
			if err := ask(page, nil, "plant", part); err != nil {
				return err
			}
		}
		if err := cmp.Or(page.Open(r.server.URL+"/"+game+"/"), page.WaitFor(started)); err != nil {
			return err
		}
		return ask(page, &t, "calls", []place{floor.beside, floor.start}, floor.far, steps)
	})
	return t, err
}
