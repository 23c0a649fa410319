package tandem

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// The random streams. After each wrong word, the sign's word comes from the next stream.
const (
	boardStream = 1
	wordStream  = 1000
)

// maxDrafts keeps a recipe that cannot be met from hanging the page.
const maxDrafts = 4000

// roomPitch is a room of three tiles and its wall.
const roomPitch = 4

// generate drafts boards until the solver proves one that needs as many hand-offs as the recipe asks.
func generate(seed string, recipe Recipe) (*Puzzle, error) {
	dice := engine.Dice(seed, boardStream)
	for range maxDrafts {
		puzzle, err := Solve(draft(dice, recipe))
		if err == nil && puzzle.Handoffs >= recipe.Handoffs && puzzle.Handoffs <= maxHandoffs {
			return puzzle, nil
		}
	}
	return nil, errors.New("no level could be made from that seed: try another")
}

// A sketch is a board being drafted.
type sketch struct {
	dice  *rand.Rand
	tiles [][]byte
}

// draft lays out two rows of rooms, puts a door or a gate in most of the walls between them, and scatters the rest.
//
//	#########
//	#...#.b.#
//	#.R.A...#
//	#a..#..d#
//	##B###v##
func draft(dice *rand.Rand, recipe Recipe) Board {
	s := sketch{dice, make([][]byte, 2*roomPitch+1)}
	for y := range s.tiles {
		row := "#..."
		if y%roomPitch == 0 {
			row = "####"
		}
		s.tiles[y] = []byte(strings.Repeat(row, recipe.Columns) + "#")
	}
	openers := "abc"[:recipe.Plates] + "x"[:recipe.Switches]
	s.join(recipe.Columns, strings.ToUpper(openers)+"Z"[:recipe.Switches]+">"[:recipe.Gates])
	// A second plate for one door lets the first one through hold it for the other.
	twin := openers[dice.IntN(recipe.Plates):][:1]
	for _, tile := range []byte("RDrd" + openers + twin) {
		s.scatter(tile)
	}
	board := make(Board, len(s.tiles))
	for y, row := range s.tiles {
		board[y] = string(row)
	}
	return board
}

// join puts each of some tiles in a wall between two rooms. Each wall that is left over may be opened or given a door.
func (s sketch) join(columns int, tiles string) {
	type wall struct{ middle, across grid.Point }
	var walls []wall
	for room := range (grid.Size{W: columns, H: 2}).Rect().All() {
		centre := room.Times(roomPitch).Add(grid.Pt(2, 2))
		if room.X+1 < columns {
			walls = append(walls, wall{centre.Add(grid.East.Times(2)), grid.East})
		}
		if room.Y == 0 {
			walls = append(walls, wall{centre.Add(grid.South.Times(2)), grid.South})
		}
	}
	for len(tiles) < len(walls) {
		tiles += "##.A"[s.dice.IntN(4):][:1]
	}
	for i, j := range s.dice.Perm(len(walls)) {
		tile, w := tiles[i], walls[j]
		if tile == '>' {
			tile = gates[slices.Index(grid.Ways[:], w.across.Times(1-2*s.dice.IntN(2)))]
		}
		at := w.middle.Add(w.across.Clockwise().Times(s.dice.IntN(3) - 1))
		s.tiles[at.Y][at.X] = tile
	}
}

// scatter puts a tile in a room, with only floor and wall beside it.
// A plate beside its door would let one body through alone.
func (s sketch) scatter(tile byte) {
	for tries := 0; ; tries++ {
		at := grid.Pt(s.dice.IntN(len(s.tiles[0])), s.dice.IntN(len(s.tiles)))
		if at.X%roomPitch == 0 || at.Y%roomPitch == 0 || s.tiles[at.Y][at.X] != byte(Floor) {
			continue
		}
		const patience = 50 // a small board can run out of such places
		if tries > patience || !slices.ContainsFunc(grid.Ways[:], func(way grid.Point) bool {
			beside := Tile(s.tiles[at.Y+way.Y][at.X+way.X])
			return beside != Floor && beside != Wall
		}) {
			s.tiles[at.Y][at.X] = tile
			return
		}
	}
}
