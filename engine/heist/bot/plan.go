package bot

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// A plan is the best use of the operative's points this turn.
type plan struct {
	// first is its first command. The rest is planned again from what that shows.
	first engine.Command
	// end is where it leaves the operative.
	end  grid.Point
	cost int
	// exposed is set when it is seen on the way or where it ends.
	exposed bool
}

// planTurn tries every walk, with or without a sprint or a job, that the points allow.
func planTurn(v *heist.View, a aim) plan {
	return search(newWorth(v, a, v.Outlook(lookahead, watchReach)))
}

// planPatiently is the plan of an operative whom waiting has not made bold.
func planPatiently(v *heist.View, a aim) plan {
	scene, patient := *v.Scene, *v
	scene.IdleFor, patient.Scene = 0, &scene
	return planTurn(&patient, a)
}

// planUnwatched is the plan that there would be with no watchers at all.
func planUnwatched(v *heist.View, a aim) plan {
	empty := *v.Scene
	empty.Guards, empty.Cameras = nil, nil
	return search(newWorth(&heist.View{Scene: &empty}, a, make([]heist.Prospect, lookahead)))
}

func search(w *worth) plan {
	s := searcher{worth: w, best: plan{first: engine.Command{Verb: heist.EndTurn}, cost: 4 * grid.Far}}
	s.extend(make([]grid.Point, 0, 8), 0)
	return s.best
}

type searcher struct {
	*worth
	best plan
}

// extend rates a walk and then each that is one step longer.
func (s *searcher) extend(path []grid.Point, seenBy watcherSet) {
	rules, here := s.v.Rules.Operative, s.v.Operative
	if len(path) > 0 {
		here = path[len(path)-1]
	}
	left := s.v.ActionPoints - len(path)*rules.MoveCost
	saved := rules.SprintTiles*rules.MoveCost - rules.Sprint.Cost
	switch {
	case left >= 0:
		s.rate(engine.At(heist.Move, path...), seenBy, here, s.standing(here)+len(path))
		s.rateJob(path, seenBy, here, left)
	case len(path) >= rules.SprintTiles:
		dash := path[:rules.SprintTiles]
		s.rate(engine.At(heist.Sprint, dash...), seenBy, here, s.standing(here)+s.noise(dash[len(dash)-1], rules.Sprint.Noise))
	}
	if left+saved < rules.MoveCost {
		return
	}
	for _, way := range grid.Ways {
		next := here.Add(way)
		if g := s.v.GuardAt(next); s.v.Map.At(next).Walkable() && (g == nil || g.DownFor > 0) && next != s.v.Operative && !slices.Contains(path, next) {
			s.extend(append(path, next), seenBy|s.watching(next))
		}
	}
}

// rateJob rates walking a path and then doing what the aim asks there.
func (s *searcher) rateJob(path []grid.Point, seenBy watcherSet, here grid.Point, left int) {
	for _, thing := range s.aim.things {
		job, cost := jobAt(s.v, thing)
		if reach := thing.At.Steps(here); cost > left || reach > 1 || thing.Kind == heist.Pad && reach > 0 {
			continue
		}
		if len(path) > 0 {
			job = engine.At(heist.Move, path...)
		}
		if thing.Kind == heist.Pad { // extracting ends the floor before any guard moves
			s.rate(job, seenBy, grid.Point{}, len(path)-10*jobWorth)
			continue
		}
		seenBy |= s.watching(here)
		s.rate(job, seenBy, here, len(path)-jobWorth)
		for _, way := range grid.Ways {
			if next := here.Add(way); left-cost >= s.v.Rules.Operative.MoveCost && s.v.Map.At(next).Walkable() {
				s.rate(job, seenBy|s.watching(next), next, len(path)+1-jobWorth)
			}
		}
	}
}

func jobAt(v *heist.View, thing heist.Thing) (job engine.Command, cost int) {
	switch thing.Kind {
	case heist.Pad:
		return engine.Command{Verb: heist.Extract}, 0
	case heist.Cache:
		return engine.Command{Verb: heist.Lift, Target: thing.ID}, v.Rules.Operative.LiftCost
	}
	return engine.Command{Verb: heist.Hack, Target: thing.ID}, v.Rules.Operative.Hack.Cost
}

func (s *searcher) rate(first engine.Command, seenBy watcherSet, end grid.Point, cost int) {
	if cost >= s.best.cost {
		return
	}
	exposure := s.exposure(seenBy, end)
	if cost+exposure >= s.best.cost {
		return
	}
	if first.Tiles = slices.Clone(first.Tiles); first.Verb == heist.Move && len(first.Tiles) == 0 {
		first = engine.Command{Verb: heist.EndTurn}
	}
	s.best = plan{first, end, cost + exposure, exposure > 0}
}
