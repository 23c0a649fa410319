package tandem

import (
	"errors"
	"fmt"
	"iter"

	"earpiece/engine/grid"
)

// maxStates is how many positions the solver visits before it refuses a board.
const maxStates = 50_000

// A Puzzle is a board that has been proved, with the best play from every position that can arise on it.
// It is never changed. The solver takes entering the word for one move and never learns the word, so
// nothing here can give a sign away.
type Puzzle struct {
	Board `json:"board"`
	// Par is the fewest moves that win, and Handoffs the fewest changes of mover in so many.
	Par      int `json:"par"`
	Handoffs int `json:"-"`

	things []Thing
	nodes  []node
	// slots holds, by slot, one more than a position's index in nodes.
	slots []uint16
}

type node struct {
	Position
	// toWin is the fewest moves left, or never.
	toWin int32
	// handoffs is, for each seat that may move first, the fewest in a shortest win, or never.
	handoffs [Drone + 1]int32
}

const never = 1 << 20

// Solve searches every position of a board, breadth first. The error says why the board is no level.
func Solve(board Board) (*Puzzle, error) {
	if err := board.check(); err != nil {
		return nil, err
	}
	for _, seat := range Bodies {
		if board.solvableAlone(seat) {
			return nil, fmt.Errorf("the %s reaches its goal without the %s", Name(seat), Name(Other(seat)))
		}
	}
	area := board.Size().Area()
	z := &Puzzle{Board: board, slots: make([]uint16, area*area*board.latchStates())}
	arrivals, err := z.explore()
	if err != nil {
		return nil, err
	}
	z.measure(arrivals)
	start := z.nodes[0]
	if start.toWin == never {
		return nil, errors.New("no order of moves brings both to their goals")
	}
	z.Par = int(start.toWin)
	z.Handoffs = int(min(start.handoffs[Runner], start.handoffs[Drone]))
	z.things = board.things()
	return z, nil
}

// latchStates is one more than the most that Latches can be on the board.
func (b Board) latchStates() int {
	var all Latches
	for _, row := range b {
		for i := range len(row) {
			all |= Tile(row[i]).latch()
		}
	}
	return int(all) + 1
}

// States is how many positions can arise.
func (z *Puzzle) States() int { return len(z.nodes) }

// Things lists what is on the board.
func (z *Puzzle) Things() []Thing { return z.things }

// moves yields where each move of one body leads.
func (b Board) moves(p Position, seat Seat) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for _, way := range grid.Ways {
			if next, stopped := b.step(p, seat, way); stopped == nothing && !yield(next) {
				return
			}
		}
		if b.atKeypad(p, seat) {
			p.Latches |= unlocked
			yield(p)
		}
	}
}

// solvableAlone reports whether a body can reach its goal while the other is frozen at its start.
func (b Board) solvableAlone(seat Seat) bool {
	size := b.Size()
	seen := make([]bool, size.Area()*b.latchStates())
	for open := []Position{b.Start()}; len(open) > 0; open = open[1:] {
		if b.home(open[0], seat) {
			return true
		}
		for next := range b.moves(open[0], seat) {
			if i := int(next.Latches)*size.Area() + size.Index(next.Of(seat)); !seen[i] {
				seen[i], open = true, append(open, next)
			}
		}
	}
	return false
}

func (z *Puzzle) slot(p Position) *uint16 {
	size := z.Size()
	return &z.slots[(int(p.Latches)*size.Area()+size.Index(p.Runner))*size.Area()+size.Index(p.Drone)]
}

// node is what is known of a position that can arise.
func (z *Puzzle) node(p Position) *node { return &z.nodes[*z.slot(p)-1] }

// reachable reports whether any play leads to a position, which may be nonsense.
func (z *Puzzle) reachable(p Position) bool {
	return z.Size().Has(p.Runner) && z.Size().Has(p.Drone) && int(p.Latches) < z.latchStates() && *z.slot(p) != 0
}
