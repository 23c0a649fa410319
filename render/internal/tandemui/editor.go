//go:build js

package tandemui

import (
	"fmt"
	"strconv"
	"strings"

	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

// An editor is a level being drawn, with what the solver makes of it.
type editor struct {
	open   bool
	sketch tandem.Sketch
	brush  tandem.Tile
	// last is the cell that Tab returns to.
	last grid.Point
	// Either puzzle is the sketch proved, or fault is why it is no level.
	puzzle *tandem.Puzzle
	fault  error
}

func (e *editor) set(sketch tandem.Sketch) {
	e.sketch = sketch
	e.puzzle, e.fault = tandem.Solve(sketch.Board())
}

// toggle begins with a level that works, which is the quickest way to show what one is.
func (e *editor) toggle(*table.Table) {
	if e.open = !e.open; e.brush == 0 {
		e.brush, e.last = tandem.Wall, grid.Pt(1, 1)
		e.set(tandem.SketchOf(tandem.Example()))
	}
}

func (f *Front) editorPart(t *table.Table) *hud.Node {
	e := &f.editor
	if !e.open {
		return hud.El("section#editor", hud.Button("#open-editor", "Draw your own level", "", e.toggle))
	}
	playing := t.Session() != nil && t.Session().Info().ID == tandem.ID
	return hud.El("section#editor", hud.Button("#open-editor", "Back to the levels", "", e.toggle), e.cells(), hud.El("div.stack", e.brushes(), f.verdict(),
		hud.El("div.row",
			hud.Button("#clear-sketch.link", "Clear", "", func(*table.Table) { e.set(tandem.BlankSketch()) }),
			hud.If(playing, hud.Button("#copy-level.link", "Start from the open level", "", func(t *table.Table) { e.set(tandem.SketchOf(view(t).Board)) })))))
}

func (f *Front) verdict() *hud.Node {
	status, puzzle := hud.With("role", "status"), f.editor.puzzle
	if puzzle == nil {
		return hud.El("div.stack", hud.El("p#proof", status, "Not a level yet: ", f.editor.fault, "."))
	}
	return hud.El("div.stack",
		hud.El("p#proof.proved", status, fmt.Sprintf("Solvable, and it needs both players. Par %d, hand-offs %d, from %d positions searched.", puzzle.Par, puzzle.Handoffs, puzzle.States())),
		hud.Button("#play-sketch.primary", "Play it", "", f.starts(table.Setup{Level: puzzle.ID()})),
		f.page.Copyable("level-link", hud.PageAddress()+"?game="+tandem.ID+"&level="+puzzle.ID()))
}

func (e *editor) brushes() *hud.Node {
	var buttons []*hud.Node
	for i, tile := range []tandem.Tile(tandem.AllTiles) {
		buttons = append(buttons, swatch("brush-"+strconv.Itoa(i), tile, tile.Name(), hud.Pressed(tile == e.brush), func(*table.Table) { e.brush = tile }))
	}
	return hud.El("div.field", hud.El("span.caption", "Pick a tile, then paint · ", e.brush.Name()),
		hud.El("div#brushes", hud.With("role", "group"), hud.With("aria-label", "What to paint"), buttons))
}

func (e *editor) cells() *hud.Node {
	var cells []*hud.Node
	for at := range e.sketch.Inside().All() {
		tile, stop := e.sketch.At(at), hud.With("tabindex", "-1")
		if at == e.last {
			stop.Value = "0"
		}
		cells = append(cells, swatch(fmt.Sprintf("cell-%d-%d", at.X, at.Y), tile, at.String()+" "+tile.Name(), stop, hud.With("data-at", at.String()), func(*table.Table) {
			e.last = at
			e.set(e.sketch.Paint(at, e.brush))
		}))
	}
	return hud.El("div#sketch", hud.With("role", "group"), hud.With("aria-label", "The level. Arrow keys move, and Enter paints."), cells)
}

// swatch is a button that looks like a tile. The style sheet draws it from the words of the tile's name.
func swatch(id string, tile tandem.Tile, label string, parts ...any) *hud.Node {
	return hud.El("button#"+id+".tile", append(parts, hud.With("type", "button"), hud.With("aria-label", label),
		hud.With("title", tile.Name()), hud.With("data-tile", strings.ReplaceAll(tile.Name(), "-", " ")))...)
}
