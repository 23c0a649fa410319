package heist

import (
	"fmt"
	"slices"

	"earpiece/engine/grid"
)

// freeTile picks a bare, unreserved tile of a rectangle that suits.
func (d *draft) freeTile(r grid.Rect, suits func(grid.Point) bool) (grid.Point, bool) {
	var free []grid.Point
	for p := range r.All() {
		if d.Map.At(p) == Ground && !d.clear.Has(p) && (suits == nil || suits(p)) {
			free = append(free, p)
		}
	}
	if len(free) == 0 {
		return grid.Point{}, false
	}
	return pick(d.dice, free), true
}

// alongWall suits the tiles on a room's edge but not in its corners.
func alongWall(room grid.Rect) func(grid.Point) bool {
	return func(p grid.Point) bool {
		return (p.X == room.Min.X || p.X == room.Max.X) != (p.Y == room.Min.Y || p.Y == room.Max.Y)
	}
}

// placeThings puts down the operative and everything that they come for.
func (d *draft) placeThings() bool {
	start, ok := d.freeTile(d.start.bounds.Grow(-1), nil)
	d.Operative = start
	d.keepClear(start)
	loading := d.areasWhere(func(a *area) bool { return a.kind == Loading })[0]
	ok = ok && d.placeCores() && d.place(Pad, loading.bounds.Grow(-1), nil)
	kinds := []ThingKind{Terminal}
	if d.Wing != nil {
		kinds = []ThingKind{Junction, Terminal}
	}
	for range d.FloorRules().Caches {
		kinds = append(kinds, Cache)
	}
	rooms := shuffled(d.dice, d.areasWhere(func(a *area) bool { return a.isOpenRoom() && a != d.start }))
	for i, kind := range kinds {
		room := rooms[i%len(rooms)].bounds
		ok = ok && d.place(kind, room, alongWall(room))
	}
	return ok
}

// placeCores puts each decoy in a room with a live core, so that telling them apart costs talk, not walking.
func (d *draft) placeCores() bool {
	rooms := shuffled(d.dice, d.areasWhere(func(a *area) bool { return a.core }))
	for i := range len(rooms) + d.FloorRules().Decoys {
		if !d.place(Core, rooms[i%len(rooms)].bounds.Grow(-1), nil) {
			return false
		}
	}
	return true
}

// stampSerials picks one core in each room to be live. Neither its id nor its place gives it away.
func (d *draft) stampSerials() {
	if d.FloorRules().Decoys == 0 {
		return
	}
	numbers := d.dice.Perm(90)
	var served []*Room
	for n, i := range d.dice.Perm(len(d.Things)) {
		core := &d.Things[i]
		if core.Kind != Core {
			continue
		}
		core.Serial = fmt.Sprintf("%c%c-%d", pick(d.dice, []byte(SerialLetters)),
			pick(d.dice, []byte(SerialLetters)), 10+numbers[n%len(numbers)])
		if room := d.RoomAt(core.At); !slices.Contains(served, room) {
			served, d.LiveSerials = append(served, room), append(d.LiveSerials, core.Serial)
		}
	}
}

func (d *draft) place(kind ThingKind, within grid.Rect, suits func(grid.Point) bool) bool {
	p, ok := d.freeTile(within, suits)
	if !ok {
		return false
	}
	id := string(kind)
	if kind != Pad {
		id = fmt.Sprint(kind, "-", 1+len(filter(d.Things, func(t Thing) bool { return t.Kind == kind })))
	}
	d.Things = append(d.Things, Thing{ID: id, Kind: kind, At: p})
	if kind == Junction {
		d.Wire = &p
	}
	if kind.IsMachine() {
		d.Map.set(p, Machine)
	}
	d.keepClear(p)
	return true
}

// furnish adds cover in a pattern that fits each room's use, and leaves a way round by the walls.
func (d *draft) furnish() {
	for _, a := range d.areas {
		pattern, within := d.pattern(a), a.bounds.Grow(-1)
		if a.kind == Hall {
			within = a.bounds
		}
		for p := range within.All() {
			if !d.clear.Has(p) && pattern(p.Sub(within.Min)) {
				d.Map.set(p, Cover)
			}
		}
	}
}

// pattern says which tiles of an area, counted from its corner, get furniture.
func (d *draft) pattern(a *area) func(grid.Point) bool {
	switch a.kind {
	case Vault, Servers: // racks in a grid
		return func(p grid.Point) bool { return p.X%2 == 0 && p.Y%2 == 0 }
	case Records: // shelves with aisles
		return func(p grid.Point) bool { return p.X%3 == 0 && p.Y%4 != 3 }
	case Lab: // long benches
		return func(p grid.Point) bool { return p.Y%3 == 0 && p.X%4 != 3 }
	case Office: // pairs of desks
		return func(p grid.Point) bool { return p.Y%2 == 0 && p.X%4 < 2 }
	case Hall: // something to duck behind, on alternate sides
		shift, upright := d.dice.IntN(5), a.bounds.Size().H > a.bounds.Size().W
		return func(p grid.Point) bool {
			if upright {
				p = grid.Pt(p.Y, p.X)
			}
			return (p.X+shift)%5 == 2 && p.Y == (p.X+shift)/5%2
		}
	case Lounge:
		return func(grid.Point) bool { return d.dice.percent(20) }
	}
	return func(grid.Point) bool { return d.dice.percent(35) }
}
