package tandem

import (
	"strings"
	"testing"

	"earpiece/engine/grid"
)

func TestAStrokeOrAClearIsOneStepToUndo(t *testing.T) {
	d := NewDrawing(BlankSketch())
	states := []string{d.Sketch().String()}
	stroke := func(tile Tile, columns ...int) {
		d.BeginStroke()
		for _, x := range columns {
			d.Paint(grid.Pt(x, 1), tile)
		}
	}
	for _, step := range []func(){
		func() { stroke(Wall, 1, 2, 3) },
		func() { stroke(Wall, 3, 4, 5) }, // begins on a tile that it does not change
		func() { stroke(RunnerStart, 6, 7) },
		func() { d.Replace(BlankSketch()) },
	} {
		step()
		states = append(states, d.Sketch().String())
		stroke(d.Sketch().At(grid.Pt(1, 1)), 1) // changes nothing
	}
	for i := len(states) - 2; i >= 0; i-- {
		d.Undo()
		if got := d.Sketch().String(); got != states[i] {
			t.Fatalf("undone to step %d it is\n%s", i, got)
		}
	}
	if d.CanUndo() {
		t.Error("there is a step before the first")
	}
	d.Redo()
	if got := d.Sketch().String(); got != states[1] {
		t.Errorf("redone it is\n%s", got)
	}
	stroke(Wall, 9)
	if d.CanRedo() {
		t.Error("a step can be redone over a new stroke")
	}
}

func TestOnlyAWholeSketchIsRead(t *testing.T) {
	text := SketchOf(Example()).String()
	if sketch, err := ReadSketch(text); err != nil || sketch.String() != text {
		t.Errorf("it read %v: %v", sketch, err)
	}
	for name, damaged := range map[string]string{
		"empty":          "",
		"cut short":      text[:len(text)-1],
		"a row too many": text + "\n" + text[:maxWidth],
		"a small board":  strings.Join(Walled([]string{"RrDd"}), "\n"),
		"a strange tile": text[:maxWidth+2] + "\xff" + text[maxWidth+3:],
		"an open wall":   "." + text[1:],
		"only lines":     strings.Repeat("\n", 1<<20),
	} {
		if _, err := ReadSketch(damaged); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}
