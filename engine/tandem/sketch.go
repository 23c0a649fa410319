package tandem

import (
	"errors"
	"slices"
	"strings"

	"earpiece/engine/grid"
)

// A Sketch is a drawing in the editor, always of the largest size. It is never changed.
type Sketch struct{ rows Board }

// Example is a board to start drawing from.
func Example() Board { return designs[0].board() }

func filled(tile Tile) Sketch {
	return Sketch{Walled(slices.Repeat([]string{strings.Repeat(string(rune(tile)), maxWidth-2)}, maxHeight-2))}
}

// BlankSketch is all floor.
func BlankSketch() Sketch { return filled(Floor) }

// SketchOf has a board in its middle.
func SketchOf(board Board) Sketch {
	s, size := filled(Wall), board.Size()
	corner := grid.Pt((maxWidth-size.W)/2, (maxHeight-size.H)/2)
	for at := range size.Rect().All() {
		s.rows = s.rows.with(at.Add(corner), board.At(at))
	}
	return s
}

// String is the whole sketch, a row to a line.
func (s Sketch) String() string { return strings.Join(s.rows, "\n") }

// ReadSketch reads what String wrote, from anywhere.
func ReadSketch(text string) (Sketch, error) {
	rows := Board(strings.SplitN(text, "\n", maxHeight+1))
	if len(rows) != maxHeight || len(rows[0]) != maxWidth {
		return Sketch{}, errors.New("it is not of the editor's size")
	}
	if err := rows.checkShape(); err != nil {
		return Sketch{}, err
	}
	return Sketch{rows}, nil
}

// Inside is the tiles that can be painted.
func (s Sketch) Inside() grid.Rect { return s.rows.Size().Rect().Grow(-1) }

// At is the tile at p.
func (s Sketch) At(p grid.Point) Tile { return s.rows.At(p) }

// Paint puts a tile inside the sketch. One that a level has only one of is moved there.
func (s Sketch) Paint(at grid.Point, tile Tile) Sketch {
	var rivals []grid.Point
	if tile.Kind() == SignKind {
		rivals = s.rows.Find(RunnerSign, DroneSign)
	} else if tile.Owner() != 0 || tile == Keypad {
		rivals = s.rows.Find(tile)
	}
	for _, rival := range rivals {
		s.rows = s.rows.with(rival, Floor)
	}
	return Sketch{s.rows.with(at, tile)}
}

// Board is the drawing without the solid rows and columns round it.
func (s Sketch) Board() Board {
	open := s.rows.Find([]Tile(strings.TrimPrefix(AllTiles, string(rune(Wall))))...)
	if open == nil {
		return s.rows
	}
	left, right := maxWidth, 0
	for _, at := range open {
		left, right = min(left, at.X), max(right, at.X)
	}
	var inside []string
	for _, row := range s.rows[open[0].Y : open[len(open)-1].Y+1] {
		inside = append(inside, row[left:right+1])
	}
	return Walled(inside)
}
