package tandem

import (
	"slices"

	"earpiece/engine/grid"
)

// maxSteps is how far back a drawing can be undone.
const maxSteps = 200

// A Drawing is a sketch being worked on, with the steps that can be undone and redone.
// What changes nothing is no step.
type Drawing struct {
	now          Sketch
	past, future []Sketch
	// inStroke is set once the current stroke has made its step, which the rest of it joins.
	inStroke bool
}

// NewDrawing begins from a sketch.
func NewDrawing(from Sketch) *Drawing { return &Drawing{now: from} }

// Sketch is the drawing as it stands.
func (d *Drawing) Sketch() Sketch { return d.now }

// BeginStroke makes all that is painted from now on one new step.
func (d *Drawing) BeginStroke() { d.inStroke = false }

// Paint adds a tile to the current stroke.
func (d *Drawing) Paint(at grid.Point, tile Tile) { d.change(d.now.Paint(at, tile)) }

// Replace swaps the whole sketch for another, in one step.
func (d *Drawing) Replace(sketch Sketch) {
	d.inStroke = false
	d.change(sketch)
	d.inStroke = false
}

func (d *Drawing) change(next Sketch) {
	if slices.Equal(next.rows, d.now.rows) {
		return
	}
	if !d.inStroke {
		d.past = append(d.past[max(0, len(d.past)+1-maxSteps):], d.now)
	}
	d.now = next
	d.future = nil
	d.inStroke = true
}

// CanUndo reports whether there is a step to take back.
func (d *Drawing) CanUndo() bool { return len(d.past) > 0 }

// CanRedo reports whether a step has been taken back, and nothing drawn since.
func (d *Drawing) CanRedo() bool { return len(d.future) > 0 }

// Undo takes back a step, if there is one.
func (d *Drawing) Undo() { d.shift(&d.past, &d.future) }

// Redo makes that step again.
func (d *Drawing) Redo() { d.shift(&d.future, &d.past) }

func (d *Drawing) shift(from, to *[]Sketch) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	*to = append(*to, d.now)
	d.now = (*from)[last]
	*from = (*from)[:last]
	d.inStroke = false
}
