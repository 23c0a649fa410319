package heist

import (
	"fmt"
	"slices"

	"earpiece/engine/grid"
)

// postWatchers adds cameras and guards. The operative's first room is left alone.
func (d *draft) postWatchers() bool {
	rules := d.FloorRules()
	for _, a := range d.areasByPriority(func(a *area) bool { return a.core }) {
		if len(d.Cameras) < rules.Cameras {
			d.mountCamera(a)
		}
	}
	kinds := slices.Repeat([]GuardKind{Patrol}, rules.Guards+1) // the last is the reserve
	copy(kinds[:rules.Guards], rules.Specialists)
	patrolAreas := d.areasByPriority(func(a *area) bool { return a.kind == Hall || a.kind == Servers })
	for try := 0; len(d.Guards) < len(kinds) && try < 4*len(patrolAreas); try++ {
		if a, kind := patrolAreas[try%len(patrolAreas)], kinds[len(d.Guards)]; kind.spec().stationary {
			d.postSentry(a, kind)
		} else if a.lock == 0 || len(d.Guards) < rules.Guards {
			d.postGuard(a, kind)
		}
	}
	if len(d.Guards) < len(kinds) || len(d.Cameras) < rules.Cameras {
		return false
	}
	d.Guards = append(shuffled(d.dice, d.Guards[:rules.Guards]), d.Guards[rules.Guards])
	for i := range d.Guards {
		d.Guards[i].ID = fmt.Sprint(d.Guards[i].Kind, "-", i+1)
	}
	d.Guards, d.Reserve = d.Guards[:rules.Guards:rules.Guards], &d.Guards[rules.Guards]
	return true
}

// postSentry tries to add a stationary guard that looks two ways by turns, in nobody's way and with room behind it.
func (d *draft) postSentry(a *area, kind GuardKind) {
	post, ok := d.freeTile(a.bounds, nil)
	if !ok {
		return
	}
	view := func(way grid.Point) int {
		return d.seen(d.cone(post, way, d.Rules.Guards.of(kind).Eyesight, true)).Len()
	}
	ways := shuffled(d.dice, grid.Ways[:])
	slices.SortStableFunc(ways, func(a, b grid.Point) int { return view(b) - view(a) })
	d.Map.set(post, Cover)
	passable := d.prove() == nil
	d.Map.set(post, Ground)
	if passable && d.Map.At(post.Sub(ways[0])) == Ground {
		d.keepClear(post)
		sentry := sentryAt("", post, ways[0], ways[0], ways[1], ways[1])
		sentry.Kind = kind
		d.Guards = append(d.Guards, sentry)
	}
}

// hidePrize puts the floor's richest cache where a camera looks.
func (d *draft) hidePrize() bool {
	for _, camera := range slices.Backward(d.Cameras) {
		watched := d.seen(d.cone(camera.At, camera.Sweep[1], d.Rules.Cameras, true))
		if d.place(Cache, d.Map.Rect(), watched.Has) {
			d.Things[len(d.Things)-1].Prize = true
			return true
		}
	}
	return len(d.Cameras) == 0
}

// areasByPriority orders the areas: those that come first, those that the operative must visit, the rest.
func (d *draft) areasByPriority(first func(*area) bool) []*area {
	rank := func(a *area) int {
		mustVisit := func(t Thing) bool { return a.bounds.Has(t.At) && (t.Kind == Pad || t.Kind == Junction) }
		switch {
		case first(a):
			return 0
		case slices.ContainsFunc(d.Things, mustVisit):
			return 1
		}
		return 2
	}
	areas := shuffled(d.dice, d.areasWhere(func(a *area) bool { return a != d.start }))
	slices.SortStableFunc(areas, func(a, b *area) int { return rank(a) - rank(b) })
	return areas
}

// mountCamera puts a camera in a corner, sweeping from one wall to the other and back.
func (d *draft) mountCamera(a *area) {
	for _, inward := range shuffled(d.dice, []grid.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}) {
		corner := a.bounds.Min
		if inward.X < 0 {
			corner.X = a.bounds.Max.X
		}
		if inward.Y < 0 {
			corner.Y = a.bounds.Max.Y
		}
		if d.Map.At(corner) == Ground && !d.clear.Has(corner) {
			sweep := []grid.Point{{X: inward.X}, inward, {Y: inward.Y}, inward}
			id := fmt.Sprint("cam-", len(d.Cameras)+1)
			d.Cameras = append(d.Cameras, Camera{ID: id, At: corner, Sweep: sweep, Step: d.dice.IntN(len(sweep))})
			d.clear.Add(corner)
			return
		}
	}
}

// minLeg is the shortest walk between two waypoints, so that no guard paces on the spot.
const minLeg = 5

// postGuard tries to add a guard whose round takes in an area.
func (d *draft) postGuard(a *area, kind GuardKind) {
	var round []grid.Point
	for _, within := range d.waypointAreas(a) {
		if p, ok := d.freeTile(within, nil); ok {
			round = append(round, p)
		}
	}
	if len(round) < 2 {
		return
	}
	for i, from := range round {
		to := round[(i+1)%len(round)]
		leg := d.Map.toward(from, to)
		if len(leg) < minLeg || leg[len(leg)-1] != to || slices.ContainsFunc(leg, d.start.bounds.Grow(1).Has) {
			return
		}
	}
	g := Guard{Kind: kind, At: round[0], Mood: Patrolling, Round: round, Stop: 1}
	d.send(&g, round[1], 0)
	g.Facing = g.Path[0].Sub(g.At)
	d.clear.Add(g.At)
	d.Guards = append(d.Guards, g)
}

// waypointAreas gives a place for each waypoint: the two ends of a hall, or a room and what it opens onto.
func (d *draft) waypointAreas(a *area) []grid.Rect {
	if a.kind == Hall {
		axis := grid.East
		if a.bounds.Size().H > a.bounds.Size().W {
			axis = grid.South
		}
		one, _ := splitBand(a.bounds, axis, 3)
		other, _ := splitBand(a.bounds, axis.Times(-1), 3)
		return shuffled(d.dice, []grid.Rect{one, other})
	}
	waypointAreas := []grid.Rect{a.bounds}
	for _, b := range shuffled(d.dice, a.neighbours) {
		if b != d.start && b.lock == a.lock && len(waypointAreas) < 3 {
			waypointAreas = append(waypointAreas, b.bounds.Clip(a.bounds.Grow(8)))
		}
	}
	return waypointAreas
}
