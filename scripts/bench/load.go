package main

import (
	"cmp"
	"path/filepath"

	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/site"
)

const coldLoads = 7

// measureLoad loads the two programs by turns, each time in a new browser.
func measureLoad(r *rig) ([]row, error) {
	listed, answered := map[string][]float64{}, map[string][]float64{}
	for range coldLoads {
		for _, program := range []string{game, empty} {
			var times struct{ Listed, Answered float64 }
			if err := r.visit(program+"/?cold", func(page *browser.Page) error { return page.Eval("probe.coldStart", &times) }); err != nil {
				return nil, err
			}
			listed[program], answered[program] = append(listed[program], times.Listed), append(answered[program], times.Answered)
		}
	}
	size, err := site.GzippedSize(filepath.Join(r.dir, game))
	baseline, baselineErr := site.GzippedSize(filepath.Join(r.dir, empty))
	return []row{
		ratio("First tools listed, cold", "ms", median(listed[game]), median(listed[empty]), 0.2),
		ratio("First answer from the engine, cold", "ms", median(answered[game]), median(answered[empty]), 1.5),
		ratio("Download, gzipped", "MB", float64(size)/1e6, float64(baseline)/1e6, 1.4),
	}, cmp.Or(err, baselineErr)
}
