package tandem

import (
	"errors"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// maxUndos is how far back a run can be taken, which bounds its snapshot.
const maxUndos = 100

// Progress is what both players know of a run.
type Progress struct {
	Position
	// Moves is of the line of play that stands: undo and reset give moves back, but no hint or fault.
	Moves  int `json:"moves,omitempty"`
	Hints  int `json:"hints,omitempty"`
	Faults int `json:"faults,omitempty"`
	// Told is the word that has been passed on, true or not.
	Told  string `json:"told,omitempty"`
	Order *Order `json:"order,omitempty"`
	// HintFor is the seat that asked for the hint on show, until the position changes.
	HintFor Seat `json:"hintFor,omitempty"`
	// Parked is set while a body stands where its partner sent it, until the position changes.
	Parked bool `json:"parked,omitempty"`
	// Played is set once a person or an agent has chosen a move, as a person has each of the routine's.
	// HandsFree is set once the built-in player has moved with both seats.
	Played    bool `json:"played,omitempty"`
	HandsFree bool `json:"handsFree,omitempty"`
}

// An Order is a walk that waits for its way to open.
type Order struct {
	Seat Seat       `json:"seat"`
	To   grid.Point `json:"to"`
}

// An undoPoint is how things stood before a seat's move. It could still be won.
type undoPoint struct {
	Position
	Moves int  `json:"moves,omitempty"`
	Mover Seat `json:"mover"`
}

// run is the whole truth of a run.
type run struct {
	// Board is saved so that a change to a design or to the generator strands no run.
	Board Board `json:"board"`
	Progress
	Past []undoPoint `json:"past,omitempty"`

	puzzle *Puzzle
	rules  Rules
	seed   string
	// events are those of the command being applied.
	events []engine.Event
}

func newRun(header engine.Header) (*run, error) {
	rules, err := readRules(header.Rules)
	return &run{rules: rules, seed: header.Seed}, err
}

func (r *run) Status() engine.Status { return r.view(0).Status() }

func (r *run) View(seats Seat) engine.View { return r.view(seats) }

// view is an allow-list: Progress and the puzzle hold no secret, and whatever else the run has is left out.
func (r *run) view(seats Seat) *View {
	v := &View{
		Puzzle: r.puzzle, Progress: r.Progress, Rules: r.rules, Seats: seats, Word: r.Told,
		CanUndo: len(r.Past) > 0,
	}
	if r.SignRead() && seats&r.Board.Reader() != 0 {
		v.Word = r.word()
	}
	return v
}

func (r *run) Clone() engine.State {
	c := *r
	c.Past, c.events = slices.Clone(r.Past), nil
	return &c
}

// check refuses a snapshot that no play could have led to.
func (r *run) check() error {
	const maxMoves = engine.MaxCommands * maxWidth * maxHeight
	oneSeat := func(seat Seat) bool { return seat == Runner || seat == Drone }
	lost := func(m undoPoint) bool {
		return !r.puzzle.reachable(m.Position) || r.puzzle.stuck(m.Position) ||
			r.Board.won(m.Position) || !oneSeat(m.Mover) || m.Moves < 0 || m.Moves >= r.Moves
	}
	switch {
	case !r.puzzle.reachable(r.Position):
		return errors.New("no play leads to its position")
	case min(r.Moves, r.Hints, r.Faults) < 0 || max(r.Hints, r.Faults) > engine.MaxCommands || r.Moves > maxMoves,
		r.Moves+int(r.puzzle.node(r.Position).toWin) < r.puzzle.Par:
		return errors.New("its counts of moves, hints or faults are impossible")
	case len(r.Past) > maxUndos || slices.ContainsFunc(r.Past, lost) || r.puzzle.stuck(r.Position) && len(r.Past) == 0:
		return errors.New("its moves to undo are impossible")
	case r.Told != "" && !slices.Contains(Words, r.Told), r.HintFor != 0 && !oneSeat(r.HintFor),
		r.Order != nil && (!oneSeat(r.Order.Seat) || r.Board.At(r.Order.To) == Wall):
		return errors.New("its word, hint or order is impossible")
	}
	return nil
}
