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
	s.Guards = keep(v.Guards, func(g Guard) bool { return g.At.Within(v.Operative, reach) })
	s.Cameras = keep(v.Cameras, func(c Camera) bool { return c.At.Within(v.Operative, reach) })
	s.projectTurn()
	prospects := make([]Prospect, turns)
	for i := range prospects {
		prospects[i] = s.projectTurn()
	}
	return prospects
}

// projectTurn moves the watchers on by a turn in which they meet nobody.
func (s *Scene) projectTurn() Prospect {
	var watching, sweeping []grid.Cone
	later, blocked := s.later(), grid.NewSet(s.Map.Size)
	for i := range s.Guards {
		g := &s.Guards[i]
		if g.blocks() {
			blocked.Add(g.At)
		}
		watching = append(watching, s.guardCone(g))
		sweeping = append(sweeping, s.advance(g, nobody).cones...)
		g.Shouting = false
		s.comeRound(g)
		sweeping = append(sweeping, later.guardCone(g))
		s.guessNextMove(g)
	}
	for i := range s.Cameras {
		cones := s.cameraSweep(s.Cameras[i], later)
		watching, sweeping = append(watching, cones[0]), append(sweeping, cones...)
		s.Cameras[i].advance()
	}
	prospect := Prospect{s.seen(watching...), s.seen(sweeping...), blocked}
	s.DarkFor, s.Clock, s.Stage, s.events = later.DarkFor, later.Clock, later.Stage, nil
	return prospect
}

func (s *Scene) guessNextMove(g *Guard) {
	if g.hasGoal() && len(g.Path) == 0 && !g.onPost() {
		s.send(g, g.Goal, g.Linger)
		s.rethink(g)
	}
	if g.hasGoal() {
		return
	}
	g.Path = nil
	for _, way := range []grid.Point{g.Facing, g.Facing.Times(-1)} {
		for p := g.At.Add(way); len(g.Path) < s.Speed(g) && s.Map.At(p).Walkable(); p = p.Add(way) {
			g.Path = append(g.Path, p)
		}
		if g.Path != nil {
			return
		}
	}
}
