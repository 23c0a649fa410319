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
	s.Known.AddPatch(found.needs)
	s.lookForWatchers(visible.Has, s.Rules.Operative.TrackTurns, true)
	s.readCasings(func(core Thing) bool { return visible.Has(core.At) })
}

// lookForWatchers makes known the guards and cameras in an area, and clears marks that it proves stale.
func (s *Scene) lookForWatchers(inArea func(grid.Point) bool, turns int, byEye bool) {
	s.Marks = slices.DeleteFunc(s.Marks, func(mark Trace) bool { return inArea(mark.At) })
	for i := range s.Guards {
		if g := &s.Guards[i]; inArea(g.At) {
			s.track(g, turns, byEye)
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
		s.emit(WatcherFound, findWeight(byEye, g.Met), g.ID, g.At, "%s is at %s, facing %s.", g.ID, s.Where(g.At), g.Facing.Compass())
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

// revealIntent maps the tiles that each known watcher's sight and next move
// depend on. That is what lets a View forecast them without error.
func (s *Scene) revealIntent() {
	later := s.later()
	learn := func(cone grid.Cone) { s.Known.AddPatch(s.sightOf(cone).needs) }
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
			if thing.Kind == Cache || thing.Kind == Terminal {
				weight = engine.Detail
			}
			s.emit(Found, weight, thing.ID, thing.At, "%s is at %s.", thing.ID, s.Where(thing.At))
		}
	}
}

// masked returns a copy that holds only what the seats know.
func (s *Scene) masked(seats engine.Seat) *Scene {
	m, chart := *s, s.chart()
	m.Map, m.Known, m.Rooms, m.Reserve = chart.terrain, chart.known, chart.rooms, nil
	m.Marks, m.Pings, m.events = slices.Clone(s.Marks), slices.Clone(s.Pings), nil
	m.Doors = sift(s.Doors, func(d *Door) bool { return s.Known.Has(d.At) })
	m.Things = sift(s.Things, func(t *Thing) bool { return s.Known.Has(t.At) })
	m.Cameras = sift(s.Cameras, func(c *Camera) bool { return c.Known })
	m.Guards = sift(s.Guards, func(g *Guard) bool { return g.known() })
	for i := range m.Guards {
		s.maskGuard(&m.Guards[i], seats)
	}
	m.maskSecrets(seats)
	return &m
}

// maskGuard leaves a guard's next move. Its schedule is the handler's alone.
func (s *Scene) maskGuard(g *Guard, seats engine.Seat) {
	g.Path = g.Path[:min(len(g.Path), s.Speed(g))]
	if seats&Handler == 0 && g.Watch == nil { // a sentry's post is no secret
		g.Round, g.Stop = nil, 0
	}
	if !g.hasGoal() {
		g.Goal = grid.Point{}
	}
}

// knownRooms shrinks each room to the part that is mapped, so that its size stays under fog.
func (s *Scene) knownRooms() (rooms []Room) {
	for _, room := range s.Rooms {
		mapped := grid.Rect{Min: room.Bounds.Max, Max: room.Bounds.Min}
		found := false
		for p := range room.Bounds.All() {
			if s.Known.Has(p) {
				found = true
				mapped.Min = grid.Pt(min(mapped.Min.X, p.X), min(mapped.Min.Y, p.Y))
				mapped.Max = grid.Pt(max(mapped.Max.X, p.X), max(mapped.Max.Y, p.Y))
			}
		}
		if found {
			room.Bounds = mapped
			rooms = append(rooms, room)
		}
	}
	return rooms
}
