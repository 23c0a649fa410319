//go:build js

package tandemui

import (
	"fmt"
	"syscall/js"

	"earpiece/engine/grid"
	"earpiece/internal/jsbridge"
)

// listenToSketch lets a drag paint the editor's cells and the arrow keys move among them. Painting itself is a click.
func listenToSketch() {
	document := js.Global().Get("document")
	onCell := func(kind string, handle func(event, cell js.Value)) {
		jsbridge.Listen(document, kind, func(event js.Value) {
			if target := event.Get("target"); target.Get("matches").Truthy() && target.Call("matches", "#sketch button").Bool() {
				handle(event, target)
			}
		})
	}
	for _, kind := range []string{"mousedown", "mouseover"} {
		onCell(kind, func(event, cell js.Value) {
			if event.Get("buttons").Int() == 1 {
				cell.Call("click")
			}
		})
	}
	onCell("keydown", func(event, cell js.Value) {
		way, isArrow := map[string]grid.Point{"ArrowUp": grid.North, "ArrowRight": grid.East, "ArrowDown": grid.South, "ArrowLeft": grid.West}[event.Get("key").String()]
		if !isArrow {
			return
		}
		event.Call("preventDefault")
		var at grid.Point
		at.UnmarshalText([]byte(cell.Get("dataset").Get("at").String())) // cells wrote it
		if next := document.Call("querySelector", fmt.Sprintf(`#sketch [data-at="%v"]`, at.Add(way))); next.Truthy() {
			next.Call("focus")
		}
	})
}
