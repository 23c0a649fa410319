package bot

import (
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

// planTurn is the best plan for a view and an aim.
func planTurn(v *heist.View, a aim) plan { return newPlanner(v, a).plan(v) }

// planAfterWaiting plans as if the operative had been idle for some turns, which makes them take more risks.
func planAfterWaiting(v *heist.View, a aim, turns int) plan {
	scene := *v.Scene
	scene.IdleFor = turns
	imagined := *v
	imagined.Scene = &scene
	return planTurn(&imagined, a)
}

// newPlanner returns a planner for an aim, in this view and any that differs only in its watchers and doors.
func newPlanner(v *heist.View, a aim) *planner {
	p := &planner{costModel: newCostModel(v, a), probeFrom: minStepsToProbe}
	p.states = make([]spotState, 0, p.within[p.reach])
	p.path, p.bestPath = make([]grid.Point, 0, p.reach), make([]grid.Point, 0, p.reach)
	return p
}

func (p *planner) plan(v *heist.View) plan {
	p.priceFuture(v, v.Outlook(lookahead, watchReach))
	return p.search()
}

// planUnwatched is the plan that there would be with no watchers at all. No ability leads to a better.
func (p *planner) planUnwatched(v *heist.View) plan {
	empty := *v.Scene
	empty.Guards, empty.Cameras = nil, nil
	p.priceFuture(&heist.View{Scene: &empty}, make([]heist.Prospect, lookahead))
	return p.search()
}

func jobAt(v *heist.View, thing heist.Thing) (job engine.Command, cost int) {
	switch thing.Kind {
	case heist.Pad:
		return engine.Command{Verb: heist.Extract}, 0
	case heist.Cache, heist.Locker:
		return engine.Command{Verb: heist.Lift, Target: thing.ID}, v.Rules.Operative.LiftCost
	case heist.Hatch:
		return engine.Command{Verb: heist.Crawl, Target: thing.ID}, v.Rules.Panels.CrawlCost
	}
	return engine.Command{Verb: heist.Hack, Target: thing.ID}, v.Rules.Operative.Hack.Cost
}
