package heist

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// observe adds what the operative sees to the pair's map.
func (s *Scene) observe() {
	found := s.operativeSight()
	visible := found.seen
	s.Known.AddAll(found.needs)
	s.lookForWatchers(visible.Has, s.Rules.Operative.TrackTurns, true)
	s.readSerials(func(core Thing) bool { return visible.Has(core.At) })
}

// lookForWatchers makes known the guards and cameras in an area, and clears marks that it proves stale.
func (s *Scene) lookForWatchers(inArea func(grid.Point) bool, turns int, byEye bool) {
	s.Marks = slices.DeleteFunc(s.Marks, func(mark Trace) bool { return inArea(mark.At) })
	for i := range s.Guards {
		if g := &s.Guards[i]; inArea(g.At) {
			s.track(g, turns, byEye)
			g.Eyed = g.Eyed || byEye && s.Rules.Calls.PerFloor > 0
		}
	}
	for i := range s.Cameras {
		if c := &s.Cameras[i]; inArea(c.At) {
			s.locate(c, byEye)
		}
	}
}

// findWeight ranks a find. One that the operative walks into is a danger; the handler's own is news.
func findWeight(byEye, met bool) engine.Weight {
	switch {
	case byEye && !met:
		return engine.Danger
	case met:
		return engine.Detail
	}
	return engine.News
}

// track keeps a guard on the map for at least the given turns, counting this one.
func (s *Scene) track(g *Guard, turns int, byEye bool) {
	if !g.known() {
		s.emit(WatcherFound, findWeight(byEye, g.Met), g.ID, g.At,
			"%s is at %s, facing %s.", g.ID, s.Where(g.At), g.Facing.Compass())
		s.Marks = slices.DeleteFunc(s.Marks, func(mark Trace) bool { return mark.ID == g.ID })
	}
	g.Met, g.TrackedFor = true, max(g.TrackedFor, turns)
}

func (s *Scene) locate(c *Camera, byEye bool) {
	if !c.Known {
		c.Known = true
		s.Known.Add(c.At)
		s.emit(WatcherFound, findWeight(byEye, false), c.ID, c.At, "%s is at %s.", c.ID, s.Where(c.At))
	}
}

// revealNextMoves maps the tiles that each known watcher's sight and next move
// depend on. That is what lets a View forecast them without error.
func (s *Scene) revealNextMoves() {
	later := s.later()
	learn := func(cone grid.Cone) { s.Known.AddAll(s.sightOf(cone).needs) }
	for i := range s.Guards {
		g := &s.Guards[i]
		if !g.known() {
			continue
		}
		s.Known.Add(g.At)
		for _, p := range g.Path[:min(len(g.Path), s.Speed(g))] {
			s.Known.Add(p)
		}
		undisturbed, meeting := *g, *g
		s.sweep(&undisturbed, nobody, later, learn)
		if s.advance(&meeting, s.Operative).spotted {
			meeting = *g
			s.sweep(&meeting, s.Operative, later, learn)
		}
	}
	for _, c := range s.Cameras {
		if c.Known {
			now, next := s.cameraSweep(&c, later)
			learn(now)
			learn(next)
		}
	}
}

// announceFinds reports the objectives that have come onto the map.
func (s *Scene) announceFinds(knownBefore grid.Set) {
	for _, thing := range s.Things {
		if s.Known.Has(thing.At) && !knownBefore.Has(thing.At) {
			weight := engine.News
			if thing.Kind.IsLifted() || thing.Kind == Terminal {
				weight = engine.Detail
			}
			s.emit(Found, weight, thing.ID, thing.At, "%s is at %s.", thing.ID, s.Where(thing.At))
		}
	}
}
