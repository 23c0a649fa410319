package bot

// minStepsToProbe is the steps to spare from which a probe costs less than the walks that it may rule out.
const minStepsToProbe = 5

// probe reports whether any walk that goes on from w might beat the best. It
// lets the rest of the walk cross itself, so that walks which meet share one
// answer: there are exponentially many, but few ways to arrive. It saves little
// under the built-in rules, and 99% of BenchmarkLongestTurn, which a Workshop draft can ask for.
func (p *planner) probe(w walk) bool {
	place := w.steps*len(p.states) + int(w.to)
	if p.deadEnds.cover(place, w) {
		return false
	}
	if trial := p.best; p.improve(&trial, w) {
		return true
	}
	if w.steps == p.reach {
		return false
	}
	for _, id := range p.spots[w.to].around {
		if p.states[id].open && p.probe(p.step(w, id)) {
			return true
		}
	}
	p.deadEnds.add(place, w)
	return false
}

// deadEnds holds walks from which nothing beats the best, by place: a spot after a number of steps.
type deadEnds struct {
	list []deadEnd
	// latest is, for each place, one more than the position in list of its last entry.
	latest []int32
}

type deadEnd struct {
	seenBy watcherSet
	noise  int
	place  int32
	// earlier is what latest was for the place.
	earlier int32
}

// cover reports whether a walk that was no more seen or heard has already failed from the place.
func (d *deadEnds) cover(place int, w walk) bool {
	if place >= len(d.latest) {
		return false
	}
	for n := d.latest[place]; n > 0; n = d.list[n-1].earlier {
		if dead := &d.list[n-1]; dead.seenBy&^w.seenBy == 0 && dead.noise <= w.noise {
			return true
		}
	}
	return false
}

func (d *deadEnds) add(place int, w walk) {
	if place >= len(d.latest) {
		d.latest = append(d.latest, make([]int32, place+1-len(d.latest))...)
	}
	d.list = append(d.list, deadEnd{w.seenBy, w.noise, int32(place), d.latest[place]})
	d.latest[place] = int32(len(d.list))
}

func (d *deadEnds) forgetSince(count int) {
	for n := len(d.list) - 1; n >= count; n-- {
		d.latest[d.list[n].place] = d.list[n].earlier
	}
	d.list = d.list[:count]
}
