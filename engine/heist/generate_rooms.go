package heist

import (
	"fmt"
	"slices"

	"earpiece/engine/grid"
)

// assignRooms decides where the operative starts, where the cores and the pad are, and what the other rooms are for.
func (d *draft) assignRooms() bool {
	free := func() []*area { return d.areasWhere(func(a *area) bool { return a.kind == "" }) }
	rules := d.FloorRules()
	if len(free()) < rules.Cores+4 {
		return false
	}
	d.start = pick(d.dice, free())
	d.start.kind = Lounge
	var last *area
	for n := range rules.Cores {
		last = d.farFrom(d.start, free())
		last.kind = Vault
		last.core = true
		last.lock = n + 1
		switch {
		case n == 0 && rules.Wing:
			d.layWing(last, free())
		case n > 1:
			last.kind, last.lock = Servers, 0
		}
	}
	d.farFrom(last, free()).kind = Loading
	kinds := shuffled(d.dice, []RoomKind{Lab, Office, Records, Stores})
	for i, a := range free() {
		a.kind = kinds[i%len(kinds)]
	}
	return true
}

// farFrom picks one of the further half of the areas.
func (d *draft) farFrom(from *area, among []*area) *area {
	distance := func(a *area) int { return a.bounds.Centre().Steps(from.bounds.Centre()) }
	slices.SortStableFunc(among, func(a, b *area) int { return distance(b) - distance(a) })
	return pick(d.dice, among[:(len(among)+1)/2])
}

// layWing takes a room off the network, with a neighbour where the two make a rectangle.
func (d *draft) layWing(vault *area, free []*area) {
	wing := vault.bounds
	for _, a := range shuffled(d.dice, free) {
		both := grid.Rect{
			Min: grid.Pt(min(wing.Min.X, a.bounds.Min.X), min(wing.Min.Y, a.bounds.Min.Y)),
			Max: grid.Pt(max(wing.Max.X, a.bounds.Max.X), max(wing.Max.Y, a.bounds.Max.Y)),
		}
		if both.Size().Area() == wing.Size().Area()+a.bounds.Size().Area()+len(sharedWall(wing, a.bounds)) {
			a.kind = Servers
			a.lock = vault.lock
			wing = both
			break
		}
	}
	wing = wing.Grow(1)
	d.Wing = &wing
}

// connect cuts the doors. Halls run into each other, and every room gets two
// ways out where it can, so that there is always another way round.
func (d *draft) connect() bool {
	for _, a := range d.areas {
		for _, b := range d.areas {
			if a.kind == Hall && b.kind == Hall || a.lock != 0 && a.lock == b.lock {
				d.join(a, b)
			}
		}
	}
	for _, a := range d.areasWhere(func(a *area) bool { return a.kind != Hall }) {
		others := shuffled(d.dice, d.areasWhere(func(b *area) bool { return b.lock == 0 }))
		slices.SortStableFunc(others, func(b, c *area) int { return hallsFirst(b) - hallsFirst(c) })
		for _, b := range others {
			if a.exits() < 2 || a.lock == 0 && d.dice.percent(20) {
				d.join(a, b)
			}
		}
	}
	slices.SortFunc(d.Doors, func(a, b Door) int { return d.Map.Index(a.At) - d.Map.Index(b.At) })
	for i := range d.Doors {
		d.Doors[i].ID = fmt.Sprint("door-", i+1)
	}
	return len(d.start.neighbours) >= 2
}

func hallsFirst(a *area) int {
	if a.kind == Hall {
		return 0
	}
	return 1
}

// exits counts an area's ways out. A door into a locked room is not one.
func (a *area) exits() int {
	return len(filter(a.neighbours, func(b *area) bool { return b.lock == 0 || b.lock == a.lock }))
}

// join opens the wall between two areas, if they share one and are not yet joined.
func (d *draft) join(a, b *area) {
	wall := sharedWall(a.bounds, b.bounds)
	if a == b || len(wall) < hallWidth || slices.Contains(a.neighbours, b) {
		return
	}
	a.neighbours, b.neighbours = append(a.neighbours, b), append(b.neighbours, a)
	if a.kind == Hall && b.kind == Hall {
		for _, p := range wall {
			d.Map.set(p, Ground)
			d.keepClear(p)
		}
		return
	}
	if len(wall) > 2 {
		wall = wall[1 : len(wall)-1] // corners are for cameras
	}
	door, tile := pick(d.dice, wall), ShutDoor
	if a.lock != b.lock {
		tile = Maglock
	}
	d.Map.set(door, tile)
	d.Doors = append(d.Doors, Door{At: door})
	d.keepClear(door)
}

// keepClear reserves a tile and the four beside it.
func (d *draft) keepClear(p grid.Point) {
	d.clear.Add(p)
	for _, way := range grid.Ways {
		d.clear.Add(p.Add(way))
	}
}
