package bot

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// A planner tries every walk, with or without a sprint or a job, that the
// points allow. Of equally good ones it keeps the first.
type planner struct {
	costModel
	// states has an entry for each spot in reach.
	states []spotState
	path   []grid.Point
	best   ending
	// bestPath is the walk that best ends.
	bestPath []grid.Point
	// probeFrom is the fewest steps that a walk must have to spare for it to be probed.
	probeFrom int
	deadEnds  deadEnds
}

// A spotState is whether a walk may enter a spot, who sees it there, and the cost of ending there.
type spotState struct {
	// open is set where the walk may step: it never crosses itself.
	open     bool
	watchers watcherSet
	price    int
}

// A walk summarises a path with what the cost of ending the turn after it depends on.
type walk struct {
	to     spotID
	steps  int
	seenBy watcherSet
	// noise is the price of making its first steps a sprint.
	noise int
}

// An ending is a way to finish the turn after a walk.
type ending struct {
	cost    int
	end     grid.Point
	exposed bool
	sprint  bool
	job     *heist.Thing
}

// search returns the best plan for the view and future that p.worth holds.
func (p *planner) search() plan {
	p.states = p.states[:0]
	for id := range p.upTo(p.reach) {
		p.states = append(p.states, p.stateAt(spotID(id)))
	}
	p.best, p.bestPath = ending{cost: 4 * grid.Far}, p.bestPath[:0]
	p.extend(walk{to: origin})
	return plan{p.firstCommand(), p.best.end, p.best.cost, p.best.exposed}
}

func (p *planner) stateAt(id spotID) spotState {
	at := p.spots[id].at()
	if id == origin {
		return spotState{price: p.endCost(id)}
	}
	if id == nowhere || !p.v.Map.At(at).Walkable() {
		return spotState{}
	}
	for i := range p.v.Guards {
		if g := &p.v.Guards[i]; g.At == at && g.IsAlert() {
			return spotState{}
		}
	}
	return spotState{true, p.watching(at), p.endCost(id)}
}

// extend rates a walk and then each that is one step longer.
func (p *planner) extend(w walk) {
	if p.improve(&p.best, w) {
		p.bestPath = append(p.bestPath[:0], p.path...)
	}
	if w.steps == p.reach {
		return
	}
	known := len(p.deadEnds.list)
	for _, id := range p.spots[w.to].around {
		if !p.states[id].open {
			continue
		}
		if next := p.step(w, id); p.reach-next.steps < p.probeFrom || p.probe(next) {
			p.states[id].open, p.path = false, append(p.path, p.spots[id].at())
			p.extend(next)
			p.states[id].open, p.path = true, p.path[:w.steps]
		}
	}
	p.deadEnds.forgetSince(known) // they may be dead only because this walk is in the way
}

func (p *planner) step(w walk, to spotID) walk {
	w.to = to
	w.steps++
	w.seenBy |= p.states[to].watchers
	if rules := &p.v.Rules.Operative; w.steps == rules.SprintTiles {
		w.noise = p.noise(p.spots[to].at(), rules.Sprint.Noise)
	}
	return w
}

// improve replaces best with any cheaper ending of a walk, and reports whether it did.
func (p *planner) improve(best *ending, w walk) bool {
	rules := &p.v.Rules.Operative
	here := p.spots[w.to].at()
	was := best.cost
	left, price := p.v.ActionPoints-w.steps*rules.MoveCost, p.states[w.to].price
	switch {
	case left >= 0:
		if price+w.steps < was {
			p.rate(best, ending{cost: price + w.steps, end: here}, w.seenBy)
		}
		p.rateJobs(best, w, left)
	case w.steps >= rules.SprintTiles && price+w.noise < was:
		p.rate(best, ending{cost: price + w.noise, end: here, sprint: true}, w.seenBy)
	}
	return best.cost < was
}

// rateJobs rates doing what the aim asks at the end of a walk, with some points left.
func (p *planner) rateJobs(best *ending, w walk, left int) {
	here := p.spots[w.to].at()
	for i := range p.aim.things {
		thing := &p.aim.things[i]
		if gap := thing.At.Steps(here); gap > 1 || thing.Kind == heist.Pad && gap > 0 {
			continue
		}
		_, cost := jobAt(p.v, *thing)
		if cost > left {
			continue
		}
		if thing.Kind == heist.Pad { // extracting ends the floor before any guard moves
			p.rate(best, ending{cost: w.steps - 10*jobWorth, job: thing}, w.seenBy)
			continue
		}
		if thing.Kind == heist.Hatch { // nothing here will see the turn end
			p.rate(best, ending{cost: w.steps - 5*jobWorth, job: thing}, w.seenBy)
			continue
		}
		w.seenBy |= p.watching(here)
		p.rate(best, ending{cost: w.steps - jobWorth, end: here, job: thing}, w.seenBy)
		for _, way := range grid.Ways {
			if next := here.Add(way); left-cost >= p.v.Rules.Operative.MoveCost && p.v.Map.At(next).Walkable() {
				p.rate(best, ending{cost: w.steps + 1 - jobWorth, end: next, job: thing}, w.seenBy|p.watching(next))
			}
		}
	}
}

// rate adds its exposure to an ending, and keeps it if it is still the best.
func (p *planner) rate(best *ending, e ending, seenBy watcherSet) {
	if e.cost >= best.cost {
		return
	}
	exposure := p.exposure(seenBy, e.end)
	e.cost += exposure
	e.exposed = exposure > 0
	if e.cost < best.cost {
		*best = e
	}
}

func (p *planner) firstCommand() engine.Command {
	switch {
	case p.best.sprint:
		return engine.At(heist.Sprint, slices.Clone(p.bestPath[:p.v.Rules.Operative.SprintTiles])...)
	case len(p.bestPath) > 0:
		return engine.At(heist.Move, slices.Clone(p.bestPath)...)
	case p.best.job != nil:
		job, _ := jobAt(p.v, *p.best.job)
		return job
	}
	return engine.Command{Verb: heist.EndTurn}
}
