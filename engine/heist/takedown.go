package heist

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// Behind is the tile from which a guard can be taken down.
func (g *Guard) Behind() grid.Point { return g.At.Sub(g.Facing) }

// CanTakeDown reports whether a guard could be taken down by someone standing behind it.
func (s *Scene) CanTakeDown(g *Guard) bool {
	return g.DownFor == 0 && g.Mood != Hunting && !s.stats(g).Machine
}

// takedownTarget picks the guard that a takedown means, or says why there is none.
func (s *Scene) takedownTarget(id string) (*Guard, error) {
	meant := func(g *Guard) bool { return g.known() && (g.ID == id || id == "" && g.At.Steps(s.Operative) == 1) }
	exposed := func(g *Guard) bool { return meant(g) && s.CanTakeDown(g) && g.Behind() == s.Operative }
	if g := find(s.Guards, exposed); g != nil {
		return g, nil
	}
	switch g := find(s.Guards, meant); {
	case g == nil && id != "":
		return nil, s.noSuchGuard()
	case g == nil:
		return nil, engine.Refuse(OutOfReach,
			"There is no guard next to the operative. A takedown is from the tile right behind one.")
	case s.stats(g).Machine:
		return nil, engine.Refuse(engine.NoEffect, "%s is a machine and cannot be taken down.", g.ID)
	case !s.CanTakeDown(g):
		return nil, engine.Refuse(engine.NoEffect, "%s is %s and cannot be taken down.", g.ID, g.Doing())
	default:
		return nil, engine.Refuse(OutOfReach,
			"A takedown is from right behind. %s faces %s, so stand at %v.", g.ID, g.Facing.Compass(), g.Behind())
	}
}

func (s *Scene) takeDown(cmd engine.Command) error {
	g, err := s.takedownTarget(cmd.Target)
	if err != nil {
		return err
	}
	rules := s.Rules.Operative
	if err := s.spendPoints(rules.TakedownCost, "A takedown"); err != nil {
		return err
	}
	s.Facing = g.Facing
	s.Tally.Takedowns++
	s.knockOut(g, rules.TakedownTurns)
	s.emit(TakenDown, engine.Call, g.ID, g.At, "%s is down for %s.",
		g.ID, engine.Count(g.DownFor, "turn")).Cue = "prize"
	s.checkSight(nil)
	return nil
}

// knockOut leaves a body, which stays on the map and wakes suspicious.
func (s *Scene) knockOut(g *Guard, turns int) {
	if s.IsOnTheLine(g.ID) {
		s.hangUp()
	}
	s.track(g, turns+1, false)
	g.DownFor = turns
	g.Reported = false
	g.Diverted = false
	g.OffDuty = false
	g.Mood = Suspicious
	g.Path = nil
	g.Goal = g.At
	g.Linger = s.Rules.Guards.SearchTurns
}

// findBodies lets the watchers report each body once: the guards from any step of
// their move, the cameras as they now point.
func (s *Scene) findBodies(swept [][]grid.Cone) {
	for i := range s.Guards {
		body := &s.Guards[i]
		if body.DownFor == 0 || body.Reported {
			continue
		}
		showsBody := func(cone grid.Cone) bool { return s.sees(cone, body.At) }
		sweptByOthers := slices.Concat(slices.Concat(swept[:i], swept[i+1:])...)
		if len(s.watchersOf(body.At)) == 0 && !slices.ContainsFunc(sweptByOthers, showsBody) {
			continue
		}
		body.Reported = true
		s.Clock += s.Rules.Clock.BodyFound
		s.emit(BodyFound, engine.Call, body.ID, body.At,
			"The body of %s has been found. The security clock jumps by %d.", body.ID, s.Rules.Clock.BodyFound)
		s.sendToSearch(body.At, body.At, "hears of the body")
	}
}
