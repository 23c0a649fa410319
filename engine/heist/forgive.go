package heist

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A Footing is all that a move changes when it reveals nothing.
type Footing struct {
	Operative    grid.Point `json:"operative"`
	Facing       grid.Point `json:"facing"`
	ActionPoints int        `json:"actionPoints"`
}

// A prelude is as much of a scene as shows whether a move has revealed anything.
type prelude struct {
	Footing
	intents      []intent
	known, marks int
}

// An intent is what a guard is up to.
type intent struct {
	goal grid.Point
	mood Mood
}

func (s *Scene) beforeCommand() prelude {
	intents := make([]intent, len(s.Guards))
	for i := range s.Guards {
		intents[i] = intent{s.Guards[i].Goal, s.Guards[i].Mood}
	}
	return prelude{Footing{s.Operative, s.Facing, s.ActionPoints}, intents, s.Known.Len(), len(s.Marks)}
}

// noteUndo keeps a move for undoing if it revealed nothing. Anything else ends the chance.
func (s *Scene) noteUndo(before prelude, verb engine.Verb) {
	sameGuards := slices.EqualFunc(before.intents, s.Guards, func(was intent, g Guard) bool { return was == intent{g.Goal, g.Mood} })
	switch {
	case verb == Undo:
	case verb == Move && len(s.events) == 1 && sameGuards && before.known == s.Known.Len() && before.marks == len(s.Marks):
		s.Undoable = append(slices.Clone(s.Undoable), before.Footing)
	default:
		s.Undoable = nil
	}
}

func (s *Scene) undo(engine.Command) error {
	last := len(s.Undoable) - 1
	if last < 0 {
		return engine.Refuse(engine.NoEffect, "Only a move that revealed nothing can be undone, and only until something else happens.")
	}
	was := s.Undoable[last]
	s.Operative, s.Facing, s.ActionPoints, s.Undoable = was.Operative, was.Facing, was.ActionPoints, s.Undoable[:last]
	s.emit(Undone, engine.Detail, "", s.Operative, "The move is undone: the operative is back at %v.", s.Operative)
	return nil
}

// noteTurn keeps the start of each turn that the rewinds left could reach.
func (r *run) noteTurn() {
	last := len(r.Starts) - 1
	if r.Now.Phase != engine.Playing || r.Now.Rewinds == 0 {
		r.Starts = nil
	} else if !r.Now.Fallen && (last < 0 || r.Starts[last].Turn != r.Now.Turn) {
		r.Starts = append(slices.Clone(r.Starts[max(0, last+1-r.Now.Rewinds):]), r.Now.clone())
	}
}

func (s *Scene) checkRewind(engine.Command) error {
	if s.Rewinds == 0 {
		return engine.Refuse(engine.NoEffect, "There are no rewinds left on this floor.")
	}
	return nil
}

// rewind returns to the start of the previous turn, or of this one where it is the floor's first.
func (r *run) rewind() error {
	if len(r.Starts) == 0 {
		return engine.Refuse(engine.NoEffect, "The saved run has no turn to go back to.")
	}
	r.Starts = r.Starts[:max(1, len(r.Starts)-1)]
	was := r.Now
	r.Now = r.Starts[len(r.Starts)-1].clone()
	r.Now.Rewinds, r.Now.Tally.Rewinds, r.Now.OrdersGiven = was.Rewinds-1, was.Tally.Rewinds+1, was.OrdersGiven
	r.Now.emit(Rewound, engine.Danger, "", r.Now.Operative, "Rewound to the start of turn %d, with the operative at %v. %s left.",
		r.Now.Turn, r.Now.Operative, engine.Count(r.Now.Rewinds, "rewind"))
	return nil
}

// fall holds a loss open while a human could still rewind it. Nothing is banked until they concede.
func (s *Scene) fall() {
	s.Phase, s.Outcome, s.Fallen = engine.Playing, "", true
	ended := find(s.events, func(e *engine.Event) bool { return e.Kind == RunEnded })
	ended.Kind, ended.Text = Fell, s.Ending+" The human may rewind."
}

func (s *Scene) concede(engine.Command) error {
	if !s.Fallen {
		return engine.Refuse(engine.NoEffect, "The run is not lost.")
	}
	s.Fallen = false
	s.finish(engine.Lost, s.Ending)
	return nil
}

// hold keeps a dangerous turn open for a human handler, who is slower than their operative.
func (s *Scene) hold(danger string) error {
	if s.Held {
		return engine.Refuse(AwaitingHuman, "The turn is dangerous, so it ends when the human presses Space. Wait for them.")
	}
	s.Held = true
	s.emit(TurnHeld, engine.News, "", s.Operative, "%s The turn waits for the human.", danger)
	return nil
}

func (s *Scene) release(cmd engine.Command) error {
	if !s.Held {
		return engine.Refuse(engine.NoEffect, "The operative has not finished this turn.")
	}
	return s.endTurn(cmd)
}
