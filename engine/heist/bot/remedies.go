package bot

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// Remedies lists the abilities that would help against one watcher, the best first and one of each kind.
// All can be used now, and none is one that the agent has armed.
func Remedies(v *heist.View, brief engine.Brief, watcher string) (remedies []engine.Command) {
	r := newRoutine(v, brief)
	a := r.aim()
	costs := map[string]int{}
	unaided := costOfGoingOn(r.v, a, brief.Way)
	for _, cmd := range optionsAgainst(v, watcher) {
		after, err := v.Imagine(cmd)
		if err != nil || v.IsArmed(cmd) || luresBadly(v, a, cmd) {
			continue
		}
		cost := costOfGoingOn(after.With(heist.SupportOf(brief)), a, brief.Way) + priceOf(v, a, cmd)
		if cost < unaided {
			costs[cmd.String()] = cost
			remedies = append(remedies, cmd)
		}
	}
	slices.SortStableFunc(remedies, func(x, y engine.Command) int { return costs[x.String()] - costs[y.String()] })
	var offered []engine.Verb
	return slices.DeleteFunc(remedies, func(cmd engine.Command) bool {
		repeats := slices.Contains(offered, cmd.Verb)
		offered = append(offered, cmd.Verb)
		return repeats
	})
}

func optionsAgainst(v *heist.View, watcher string) (options []engine.Command) {
	if g := v.Guard(watcher); g != nil {
		options = optionsAgainstGuard(v, *g)
	} else {
		options = []engine.Command{{Verb: heist.Loop, Target: watcher}}
	}
	return append(options, engine.Command{Verb: heist.CutPower})
}

// costOfGoingOn prices all that a person might do next: stand, keep to their way, or make the best of the turn.
func costOfGoingOn(v *heist.View, a aim, way []grid.Point) int {
	return costOfSightings(v, v.Assess(nil)) + costOfSightings(v, v.Assess(way)) + planTurn(v, a).cost
}

// luresBadly reports whether a command would leave guards where a person is going, now or later.
func luresBadly(v *heist.View, a aim, cmd engine.Command) bool {
	return luresOnto(a, cmd) || isLure(cmd) && isNeeded(v, cmd.Tiles[0])
}

// isNeeded reports whether a tile is in a room that the operative has still to visit.
func isNeeded(v *heist.View, p grid.Point) bool {
	room := v.RoomAt(p)
	needed := slices.Concat(v.Pending(heist.Pad), v.Pending(heist.Core), v.Pending(heist.Junction))
	return room != nil && slices.ContainsFunc(needed, func(thing heist.Thing) bool { return room.Bounds.Has(thing.At) })
}

// SendAway is the reroute that takes a guard furthest from the operative, and to no
// room that they need. It keeps off their way too, where it can.
func SendAway(v *heist.View, g heist.Guard) engine.Command {
	const clearance = 2
	way := chooseAim(v).ahead(v.Operative, v.Map.Area())
	worth := func(p grid.Point) int {
		onWay := slices.ContainsFunc(way, func(step grid.Point) bool { return step.Within(p, clearance) })
		return p.Steps(v.Operative) - when(onWay, v.Map.Area())
	}
	spot := g.At
	for _, walk := range []int{longestLure, 2 * longestLure} {
		spots := slices.DeleteFunc(tilesInWalkingRange(v, g.At, walk), func(p grid.Point) bool { return isNeeded(v, p) })
		if len(spots) > 0 {
			spot = slices.MaxFunc(spots, func(p, q grid.Point) int { return worth(p) - worth(q) })
		}
		if spot != g.At && worth(spot) > 0 {
			break
		}
	}
	return engine.Command{Verb: heist.Reroute, Target: g.ID, Tiles: []grid.Point{spot}}
}

// Way is the mapped part of the built-in operative's shortest way to its aim, which stands in for a person's.
func Way(v *heist.View) []grid.Point {
	way := chooseAim(v).ahead(v.Operative, v.Map.Area())
	if i := slices.IndexFunc(way, func(p grid.Point) bool { return v.Map.At(p) == heist.Unknown }); i >= 0 {
		return way[:i]
	}
	return way
}

// CanHide reports whether the operative has a move that ends the turn unseen.
func CanHide(v *heist.View) bool {
	return !v.LastTurn() && !planAfterWaiting(v, chooseAim(v), 0).exposed
}

// KeepLooped is the order that keeps a camera blind until the operative is out of its room.
func KeepLooped(v *heist.View, camera heist.Camera) engine.Command {
	order := engine.Command{Verb: heist.Arm, Option: string(heist.WhileIn)}
	order.Then = &engine.Command{Verb: heist.Loop, Target: camera.ID}
	if room := v.RoomAt(camera.At); room != nil {
		order.Target = room.ID
	}
	return order
}
