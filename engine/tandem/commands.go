package tandem

import (
	"earpiece/engine"
	"earpiece/engine/grid"
)

const (
	// A move has a destination in Tiles, or a compass direction as its Target. Walk and Step make them.
	moveRunner engine.Verb = "run"
	moveDrone  engine.Verb = "fly"
	// Enter walks to the keypad, if need be, and gives it the word in Option.
	Enter engine.Verb = "enter"
	// Tell puts the word in Option into both seats' views.
	Tell  engine.Verb = "tell"
	Hint  engine.Verb = "hint"
	Undo  engine.Verb = "undo"
	Reset engine.Verb = "reset"
)

// The options of a move to a destination.
const (
	// WhenOpen leaves an order where the way is shut.
	WhenOpen = "when-open"
	// AsAsked parks a body where its partner has sent it.
	AsAsked = "as-asked"
)

// MoveVerb is the verb that moves a seat's body.
func MoveVerb(seat Seat) engine.Verb {
	return [...]engine.Verb{Runner: moveRunner, Drone: moveDrone}[seat]
}

// Mover is the seat whose body a verb moves, or no one.
func Mover(verb engine.Verb) Seat {
	return map[engine.Verb]Seat{moveRunner: Runner, moveDrone: Drone}[verb]
}

// Walk is the command that takes a body to a tile.
func Walk(seat Seat, to grid.Point) engine.Command { return engine.At(MoveVerb(seat), to) }

// Step is the command that takes a body one tile.
func Step(seat Seat, way grid.Point) engine.Command {
	return engine.Command{Verb: MoveVerb(seat), Target: way.Compass()}
}

func (r *run) Apply(turn engine.Turn) ([]engine.Event, error) {
	if r.Board.won(r.Position) {
		return nil, engine.Refuse(engine.WrongPhase, "The level is solved. Pick another.")
	}
	seats := turn.Seats()
	var err error
	switch turn.Verb {
	case moveRunner, moveDrone:
		r.Played = r.Played || turn.By != engine.BuiltIn
		r.HandsFree = r.HandsFree || turn.By == engine.BuiltIn && seats == engine.Both
		err = r.move(Mover(turn.Verb), turn.Command)
	case Enter:
		err = r.enter(seats, turn.Option)
	case Tell:
		err = r.tell(turn.Option)
	case Hint:
		r.hint(seats)
	case Undo:
		err = r.undo(seats)
	case Reset:
		err = r.reset()
	default:
		err = engine.RefuseVerb("Tandem", turn.Verb)
	}
	return r.events, err
}

// hint is free while the same one is on show.
func (r *run) hint(seats Seat) {
	if r.HintFor == 0 {
		r.Hints, r.HintFor = r.Hints+1, seats
		if seats == engine.Both {
			r.HintFor = Runner
		}
	}
	r.emit(Hinted, engine.News, r.HintFor, nil, "Hint: %s", r.view(0).HintText())
}

// undo goes back to before the latest move of the caller's own, since a partner
// would only make its own again. From a lost position it goes back to the last that was not.
func (r *run) undo(seats Seat) error {
	last := len(r.Past) - 1
	for last >= 0 && r.Past[last].Mover&seats == 0 && !r.puzzle.stuck(r.Position) {
		last--
	}
	if last < 0 {
		return engine.Refuse(engine.NoEffect, "You have no move to take back.")
	}
	then := r.Past[last]
	r.Past = r.Past[:last]
	r.goBack(then, Undone, engine.Call, "The "+Name(then.Mover)+"'s move is taken back.")
	return nil
}

func (r *run) reset() error {
	if r.Moves == 0 && r.Order == nil {
		return engine.Refuse(engine.NoEffect, "Both are at the start already.")
	}
	r.Past = nil
	r.goBack(undoPoint{Position: r.Board.Start()}, Undone, engine.Call, "The level is reset.")
	return nil
}

func (r *run) goBack(then undoPoint, kind engine.EventKind, weight engine.Weight, text string) {
	r.Position = then.Position
	r.Moves = then.Moves
	r.Order = nil
	r.HintFor = 0
	r.Parked = false
	r.emit(kind, weight, 0, []grid.Point{r.Runner, r.Drone}, "%s", text)
}
