package tandem

import (
	"slices"
	"testing"

	"earpiece/engine/grid"
)

func TestASketchGivesBackItsBoard(t *testing.T) {
	for _, d := range designs {
		if got := SketchOf(d.board()).Board(); !slices.Equal(got, d.board()) {
			t.Errorf("%s became %q", d.title, got)
		}
	}
	if _, err := Solve(filled(Wall).Board()); err == nil {
		t.Error("solid wall is a level")
	}
}

func TestPaintingMovesWhatThereIsOnlyOneOf(t *testing.T) {
	s := BlankSketch()
	for x, tile := range []Tile("RRaa!?kk") {
		s = s.Paint(grid.Pt(x+1, 1), tile)
	}
	if got := s.Board()[1]; got != "#.Raa.?.k.....#" {
		t.Errorf("the row is %s", got)
	}
}
