//go:build js

package turfui

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/table"
)

// An order is the move that the human is putting together. A district that is not chosen yet is turf.Nowhere.
type order struct {
	cursor, from, to int
	// units is how many would go from one to the other.
	units      int
	fortifying bool
}

var noOrder = order{cursor: turf.Nowhere, from: turf.Nowhere, to: turf.Nowhere}

func (o order) stop(v *turf.View) turf.Stop {
	return turf.Stop{Keep: v.Holdings[o.from].Strength - o.units}
}

// reach is where a district's units may be sent.
func (o order) reach(v *turf.View, from int) []int {
	if o.fortifying {
		return v.Destinations(from)
	}
	return v.Targets(from)
}

func (o order) mostUnits(v *turf.View) int {
	if o.fortifying {
		return v.Spare(o.from, o.to)
	}
	return v.Free(o.from)
}

// choices are the districts that may be picked next.
func (o order) choices(v *turf.View) []int {
	switch {
	case v.Reserve > 0:
		return v.Sites()
	case o.from != turf.Nowhere:
		return o.reach(v, o.from)
	}
	return slices.DeleteFunc(v.Held(v.Turn), func(d int) bool { return len(o.reach(v, d)) == 0 })
}

// revalidate drops whatever the position no longer allows.
func (o *order) revalidate(v *turf.View) {
	o.fortifying = v.Reserve == 0 && (o.fortifying || v.Stage == turf.Fortifying)
	if o.from != turf.Nowhere && len(o.reach(v, o.from)) == 0 {
		o.from = turf.Nowhere
	}
	if o.from == turf.Nowhere || !slices.Contains(o.reach(v, o.from), o.to) {
		o.to = turf.Nowhere
	} else {
		o.units = min(max(o.units, 1), o.mostUnits(v))
	}
}

func (o *order) aim(v *turf.View, from, to int) {
	o.from, o.to = from, to
	o.units = o.mostUnits(v)
}

// choose is a click on a district. No dice are rolled until a second click on a target whose odds are showing.
func (u *UI) choose(t *table.Table, d int, all bool) {
	v, o := view(t), &u.order
	o.cursor = d
	if !u.ready(t) {
		return
	}
	switch {
	case d == turf.Nowhere || d == o.from:
		o.from = turf.Nowhere
	case v.Reserve > 0:
		u.place(t, d, all)
	case d == o.to:
		u.commit(t, 0)
	case o.from != turf.Nowhere && slices.Contains(o.reach(v, o.from), d):
		o.aim(v, o.from, d)
	case len(o.reach(v, d)) > 0:
		o.from, o.to = d, turf.Nowhere
	case !o.fortifying && strongestAgainst(v, d) != turf.Nowhere:
		o.aim(v, strongestAgainst(v, d), d)
	default:
		u.Refuse(whyNot(v, *o, d))
	}
}

// strongestAgainst is the district with the most units that can attack another, or turf.Nowhere.
func strongestAgainst(v *turf.View, to int) int {
	best := turf.Nowhere
	for _, from := range v.Map.Districts[to].Neighbours {
		if slices.Contains(v.Targets(from), to) && (best == turf.Nowhere || v.Free(from) > v.Free(best)) {
			best = from
		}
	}
	return best
}

func (u *UI) place(t *table.Table, d int, all bool) {
	v, units := view(t), 1
	if all {
		units = min(v.Reserve, v.Room(d))
	}
	if _, ok := u.Give(t, v.Map.Place(d, units)); ok {
		u.order.from, u.placedIn = d, d // it stays picked once the last is placed
	}
}

// commit gives the order, with at most so many rolls unless that is 0.
func (u *UI) commit(t *table.Table, rolls int) {
	v, o := view(t), u.order
	if !u.ready(t) || o.to == turf.Nowhere {
		return
	}
	if o.fortifying {
		u.Give(t, v.Map.Shift(o.from, o.to, o.units))
		return
	}
	stop := turf.Stop{Keep: o.stop(v).Keep, Rolls: rolls}
	u.Give(t, v.Map.Assault(o.from, o.to, stop))
	v = view(t)
	switch {
	case v.Holdings[o.to].Owner == v.Turn:
		u.order.from, u.order.to = o.to, turf.Nowhere
	case v.Force(o.from, stop) == 0:
		u.order.to = turf.Nowhere
	default:
		u.order.units = v.Force(o.from, stop)
	}
}

func (u *UI) toggleFortifying(t *table.Table) {
	if u.ready(t) {
		u.order.fortifying, u.order.from = !u.order.fortifying, turf.Nowhere
	}
}

func (u *UI) endTurn(t *table.Table) {
	if u.ready(t) {
		u.Give(t, engine.Command{Verb: turf.EndTurn})
	}
}
