package heist

import "earpiece/engine/grid"

// A Prospect is what the known watchers are likely to cover in one coming turn.
type Prospect struct {
	// Watched is seen while the operative moves, Swept when the guards do.
	Watched grid.Set
	Swept   grid.Set
	// Blocked is where guards stand while the operative moves.
	Blocked grid.Set
}

// Outlook guesses at the turns after this one, for the watchers within reach of
// the operative. Unlike the forecast it can be wrong: a guard whose schedule
// this seat does not know is taken to walk straight on, and to turn at a wall.
func (v *View) Outlook(turns, reach int) []Prospect {
	s := *v.Scene
	s.Guards = filter(v.Guards, func(g Guard) bool { return g.At.Within(v.Operative, reach) })
	s.Cameras = filter(v.Cameras, func(c Camera) bool { return c.At.Within(v.Operative, reach) })
	s.projectTurn(func(grid.Cone) {})
	prospects := make([]Prospect, turns)
	for i := range prospects {
		prospects[i] = s.projectCoverage()
	}
	return prospects
}

// projectCoverage returns what the watchers cover in this turn, which it then ends.
func (s *Scene) projectCoverage() Prospect {
	p := Prospect{grid.NewSet(s.Map.Size), grid.NewSet(s.Map.Size), grid.NewSet(s.Map.Size)}
	for i := range s.Guards {
		if g := &s.Guards[i]; g.IsAlert() {
			p.Blocked.Add(g.At)
			p.Watched.AddAll(s.seen(s.guardCone(g)))
		}
	}
	for i := range s.Cameras {
		p.Watched.AddAll(s.seen(s.cameraCone(&s.Cameras[i])))
	}
	s.projectTurn(func(cone grid.Cone) { p.Swept.AddAll(s.seen(cone)) })
	return p
}

// projectTurn moves the watchers on by a turn in which they meet nobody, and calls look for each cone that they sweep.
func (s *Scene) projectTurn(look func(grid.Cone)) {
	later := s.later()
	for i := range s.Guards {
		g := &s.Guards[i]
		s.sweep(g, nobody, later, look)
		g.Shouting = false
		s.guessNextMove(g)
	}
	for i := range s.Cameras {
		now, next := s.cameraSweep(&s.Cameras[i], later)
		look(now)
		look(next)
	}
	s.DarkFor = later.DarkFor
	s.tickClock()
}

func (s *Scene) guessNextMove(g *Guard) {
	if g.hasGoal() && len(g.Path) == 0 && !g.onPost() {
		s.send(g, g.Goal, g.Linger)
		s.chooseNextGoal(g)
	}
	if g.hasGoal() {
		return
	}
	g.Path = make([]grid.Point, 0, s.Speed(g))
	for _, way := range []grid.Point{g.Facing, g.Facing.Times(-1)} {
		for p := g.At.Add(way); len(g.Path) < s.Speed(g) && s.Map.At(p).Walkable(); p = p.Add(way) {
			g.Path = append(g.Path, p)
		}
		if len(g.Path) > 0 {
			return
		}
	}
}
