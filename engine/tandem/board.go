package tandem

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine/grid"
)

// The largest board, with the wall round it. It fits a phone without scrolling.
const (
	maxWidth  = 15
	maxHeight = 11
)

// A Board is a level's drawing, a row of tiles to a string. It is never changed.
type Board []string

// Size is the board's width and height.
func (b Board) Size() grid.Size { return grid.Size{W: len(b[0]), H: len(b)} }

// At is the tile at p. Everything off the board is wall.
func (b Board) At(p grid.Point) Tile {
	if uint(p.Y) >= uint(len(b)) || uint(p.X) >= uint(len(b[p.Y])) {
		return Wall
	}
	return Tile(b[p.Y][p.X])
}

// with returns the board with one tile replaced.
func (b Board) with(p grid.Point, tile Tile) Board {
	changed := slices.Clone(b)
	changed[p.Y] = b[p.Y][:p.X] + string(rune(tile)) + b[p.Y][p.X+1:]
	return changed
}

// Find lists where any of some tiles are, in reading order.
func (b Board) Find(tiles ...Tile) (places []grid.Point) {
	for y, row := range b {
		for x := range len(row) {
			if slices.Contains(tiles, Tile(row[x])) {
				places = append(places, grid.Pt(x, y))
			}
		}
	}
	return places
}

// Reader is who can read the board's sign, or no one where there is none.
func (b Board) Reader() Seat {
	for _, at := range b.Find(RunnerSign, DroneSign) {
		return b.At(at).Owner()
	}
	return 0
}

// A Thing is a tile that does something, with an id that no other on its board has.
type Thing struct {
	ID string
	At grid.Point
	Tile
}

// things lists what is on the board, with like beside like. Twins are numbered in reading order.
func (b Board) things() (things []Thing) {
	for _, tile := range []Tile(AllTiles) {
		if tile.Kind() == "" {
			continue
		}
		places := b.Find(tile)
		for i, at := range places {
			id := tile.Name()
			if len(places) > 1 {
				id += fmt.Sprint("-", i+1)
			}
			things = append(things, Thing{id, at, tile})
		}
	}
	return things
}

// maxThings keeps a description of any board within what one tool result holds.
const maxThings = 24

// check says what a board lacks before it is worth searching.
func (b Board) check() error {
	if err := b.checkShape(); err != nil {
		return err
	}
	for _, tile := range []Tile{RunnerStart, DroneStart, RunnerGoal, DroneGoal} {
		if n := len(b.Find(tile)); n != 1 {
			return fmt.Errorf("it needs one %s, and has %d", tile.Name(), n)
		}
	}
	if signs := len(b.Find(RunnerSign, DroneSign)); signs > 1 || signs != len(b.Find(Keypad)) {
		return errors.New("a sign and a keypad go together, one of each at most")
	}
	if n := len(b.things()); n > maxThings {
		return fmt.Errorf("it has %d things on it, and may have %d", n, maxThings)
	}
	return nil
}

func (b Board) checkShape() error {
	if len(b) < 3 || len(b) > maxHeight || len(b[0]) < 3 || len(b[0]) > maxWidth {
		return fmt.Errorf("a board is from 3x3 to %dx%d tiles", maxWidth, maxHeight)
	}
	for y, row := range b {
		if len(row) != len(b[0]) || strings.Trim(row, AllTiles) != "" {
			return fmt.Errorf("row %d is of another length, or has a tile that does not exist", y)
		}
	}
	whole := b.Size().Rect()
	for p := range whole.All() {
		if !whole.Grow(-1).Has(p) && b.At(p) != Wall {
			return fmt.Errorf("the outer wall is open at %v", p)
		}
	}
	return nil
}

// Walled puts the outer wall round rows of equal length.
func Walled(inside []string) Board {
	edge := strings.Repeat("#", len(inside[0])+2)
	board := Board{edge}
	for _, row := range inside {
		board = append(board, "#"+row+"#")
	}
	return append(board, edge)
}
