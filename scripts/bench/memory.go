package main

import (
	"fmt"

	"earpiece/internal/dev/browser"
)

// measureMemory plays whole runs through the tools, with the board being drawn.
// Wasm memory never shrinks, so its size is its peak.
func measureMemory(r *rig) ([]row, error) {
	const runs, halfway = 30, 15
	var bytes [runs + 1]float64
	err := r.visit(game+"/?tools=all", func(page *browser.Page) error {
		err := page.WaitFor(started)
		for n := 1; n <= runs && err == nil; n++ {
			err = ask(page, &bytes[n], "playRun", n)
		}
		return err
	})
	earlier := baseline{fmt.Sprint("After ", halfway), bytes[halfway] / 1e6, "MB"}
	return []row{earlier.under(96, fmt.Sprintf("Wasm memory after %d runs", runs), bytes[runs]/1e6)}, err
}
