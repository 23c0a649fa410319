package heist

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// beginEscape follows the last core of the last floor: the way out is shown,
// the guards close in, and the shutters start to come down.
func (s *Scene) beginEscape() {
	s.mapFloor()
	steps := 0
	for _, pad := range s.Pending(Pad) {
		steps = len(s.reachable(func(grid.Point) bool { return true }).PathTo(pad.At))
	}
	rules := s.Rules.Operative
	s.EscapeFor = steps*rules.MoveCost/rules.ActionPoints + s.Rules.Alarm.EscapeSlack
	s.emit(EscapeBegan, engine.Danger, "", s.Operative,
		"They know. The shutters close in %s: run for the pad.", engine.Count(s.EscapeFor, "turn"))
	s.sendToSearch(s.Operative, s.Operative, "is sent to the core")
	for range s.Rules.Alarm.Pursuers {
		idle := filter(s.Guards, func(g Guard) bool { return g.IsAlert() && g.Mood != Hunting && g.Watch == nil })
		if len(idle) > 0 {
			nearest := slices.MinFunc(idle, func(a, b Guard) int { return a.At.Steps(s.Operative) - b.At.Steps(s.Operative) })
			s.hunt(s.Guard(nearest.ID))
		}
	}
}

// keepPursuing gives the hunters of an escape the trail again, so that only a seal or a call shakes them off.
func (s *Scene) keepPursuing() {
	for i := range s.Guards {
		if g := &s.Guards[i]; s.EscapeFor > 0 && s.Rules.Alarm.Pursuers > 0 && g.Mood == Hunting {
			s.send(g, s.Operative, 0)
		}
	}
}

func (s *Scene) countDownEscape() {
	if s.EscapeFor == 1 {
		s.finish(engine.Lost, fmt.Sprintf("Trapped on floor %d: the shutters closed with the operative at %s.",
			s.Floor, s.Where(s.Operative)))
	}
	s.EscapeFor = max(0, s.EscapeFor-1)
}

// mapFloor reveals all the terrain that is on the network.
func (s *Scene) mapFloor() {
	for p := range s.Map.Rect().All() {
		if s.Wing == nil || !s.Wing.Grow(-1).Has(p) {
			s.Known.Add(p)
		}
	}
}

// LastTurn reports whether ending this turn loses the run whatever the guards do.
func (s *Scene) LastTurn() bool {
	return s.EscapeFor == 1 || s.later().Stage == LastStage && s.Alarm+s.Rules.Clock.Trace >= s.Rules.Alarm.Lockdown
}
