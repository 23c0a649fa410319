package heist

import (
	"earpiece/engine"
	"earpiece/engine/grid"
)

// NextStride is as much of a path as the next command of a walk takes. It stops before each door, so
// that the handler can look behind it or open it, and is empty where the turn has no points for a step.
func (s *Scene) NextStride(path []grid.Point) []grid.Point {
	stride := path[:min(len(path), s.ActionPoints/s.Rules.Operative.MoveCost)]
	for i, p := range stride {
		if i > 0 && s.Map.At(p) != Ground && s.Map.At(p) != OpenDoor {
			return stride[:i]
		}
	}
	return stride
}

// A guard that was seen within lurkTurns may still be about, as far as lurkReach from where it was.
const (
	lurkTurns = 3
	lurkReach = 6
)

// Lurking finds the first of some steps that rounds a corner, or opens a door, on the place where a guard
// was lately seen and is no longer tracked. It returns how many steps come before that one, and the mark.
//
//	#####
//	@..1#   the third step would be in line with the mark, so two come before it
//	###.#
//	###?#
func (s *Scene) Lurking(steps []grid.Point) (before int, mark *Trace) {
	opaque := func(p grid.Point) bool { return s.Map.At(p).Opaque() }
	for i, p := range steps {
		mark = find(s.Marks, func(m *Trace) bool {
			room := s.RoomAt(m.At)
			opensOnIt := s.DoorAt(p) != nil && room != nil && room.Bounds.Grow(1).Has(p) && !room.Bounds.Has(s.Operative)
			return s.Turn-m.Turn <= lurkTurns && m.At.Within(p, lurkReach) && (opensOnIt || grid.Clear(p, m.At, opaque))
		})
		if mark != nil {
			return i, mark
		}
	}
	return 0, nil
}

// TurnIsSpent reports whether the turn may end by itself: no points are left, it is safe, and there is no leaving yet.
func (v *View) TurnIsSpent() bool {
	return v.Phase == engine.Playing && !v.AwaitingRewind && v.ActionPoints == 0 && v.Safe() && !v.LeavesFrom(v.Operative)
}
