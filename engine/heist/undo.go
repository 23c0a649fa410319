package heist

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A UndoPoint is all that a move changes when it reveals nothing.
type UndoPoint struct {
	Operative    grid.Point `json:"operative"`
	Facing       grid.Point `json:"facing"`
	ActionPoints int        `json:"actionPoints"`
}

// A sceneSummary is as much of a scene as shows whether a move has revealed anything.
type sceneSummary struct {
	UndoPoint
	intents      []intent
	known, marks int
	// faces counts the panels in reach and the lanyards that have been seen.
	faces int
}

// An intent is what a guard is up to.
type intent struct {
	goal grid.Point
	mood Mood
}

func (s *Scene) summarise() sceneSummary {
	intents := make([]intent, len(s.Guards))
	faces := len(s.PanelsInReach())
	for i := range s.Guards {
		intents[i] = intent{s.Guards[i].Goal, s.Guards[i].Mood}
		if s.Guards[i].Eyed {
			faces++
		}
	}
	return sceneSummary{UndoPoint{s.Operative, s.Facing, s.ActionPoints}, intents, s.Known.Len(), len(s.Marks), faces}
}

// recordUndo keeps a move for undoing if it revealed nothing. Anything else ends the chance.
func (s *Scene) recordUndo(before sceneSummary, verb engine.Verb) {
	after := s.summarise()
	sameMap := before.known == after.known && before.marks == after.marks && before.faces >= after.faces
	switch {
	case verb == Undo:
	case verb == Move && len(s.events) == 1 && sameMap && slices.Equal(before.intents, after.intents):
		s.Undoable = append(slices.Clone(s.Undoable), before.UndoPoint)
	default:
		s.Undoable = nil
	}
}

func (s *Scene) undo(engine.Command) error {
	last := len(s.Undoable) - 1
	if last < 0 {
		return engine.Refuse(engine.NoEffect,
			"Only a move that revealed nothing can be undone, and only until something else happens.")
	}
	was := s.Undoable[last]
	s.Operative = was.Operative
	s.Facing = was.Facing
	s.ActionPoints = was.ActionPoints
	s.Undoable = s.Undoable[:last]
	s.emit(Undone, engine.Detail, "", s.Operative, "The move is undone: the operative is back at %v.", s.Operative)
	return nil
}
