package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"earpiece/engine/heist/playtest"
	"earpiece/internal/dev/scripted/native"
)

// slowTrial plays through the table and the tools, beside an agent whose every call is five turns late.
func slowTrial(name string, routine bool) trial {
	return trial{name, func(seeds int) (row, error) {
		runs, err := playAll(seeds, func(seed int) (native.SlowRun, error) { return native.PlaySlow(fmt.Sprint(seed), routine) })
		var summary playtest.Summary
		var burden native.Burden
		for _, run := range runs {
			summary.Add(run.Result)
			burden.Add(run)
		}
		return row{heistCells(summary), describeBurden(burden)}, err
	}}
}

func describeBurden(b native.Burden) string {
	unsettled, all := b.Unsettled()
	reasons := slices.SortedFunc(maps.Keys(b.Wakes), func(x, y string) int {
		return cmp.Or(b.Wakes[y]-b.Wakes[x], cmp.Compare(x, y))
	})
	var shares []string
	for _, reason := range reasons {
		shares = append(shares, reason+" "+percent(b.Wakes[reason], all))
	}
	const format = "the median cleared floor costs %d calls and %d characters. " +
		"Of the wakes, %s are for what the routine could not settle, and trouble follows %s (%s)."
	return fmt.Sprintf(format, native.Median(b.Calls), native.Median(b.Characters),
		percent(unsettled, all), percent(b.Borne, all), strings.Join(shares, ", "))
}
