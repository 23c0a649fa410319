package heist

import "earpiece/engine/grid"

// The sizes of rooms and halls, in tiles of floor.
const (
	minRoom       = 4
	maxRoomWidth  = 9
	maxRoomHeight = 8
	hallWidth     = 2
)

// layouts are the ways to divide a floor into rooms and halls.
//
//	spine      crossing    ring
//	r r|r r    r r|r r     r|-----|r
//	-------    ---|r r     r| r r |r
//	r|r r r    r r|---     r|-----|r
func layouts() []func(*draft, grid.Rect) {
	return []func(*draft, grid.Rect){(*draft).spine, (*draft).crossing, (*draft).ring}
}

func (d *draft) spine(inside grid.Rect) {
	for _, half := range d.hallAcross(inside, grid.South) {
		if half.Size().W < 28 {
			d.divide(half)
			continue
		}
		for _, quarter := range d.hallAcross(half, grid.East) {
			d.divide(quarter)
		}
	}
}

func (d *draft) crossing(inside grid.Rect) {
	for _, half := range d.hallAcross(inside, grid.East) {
		for _, quarter := range d.hallAcross(half, grid.South) {
			d.divide(quarter)
		}
	}
}

func (d *draft) ring(inside grid.Rect) {
	for _, side := range []grid.Point{grid.West, grid.East, grid.North, grid.South} {
		depth := d.dice.between(minRoom, minRoom+1)
		if spare := length(inside, side) - depth - 1; spare >= minRoom+2*(hallWidth+1) {
			var band grid.Rect
			band, inside = splitBand(inside, side, depth)
			d.divide(band)
		}
	}
	for _, side := range []grid.Point{grid.North, grid.South, grid.West, grid.East} {
		var hall grid.Rect
		hall, inside = splitBand(inside, side, hallWidth)
		d.addArea(hall, Hall)
	}
	d.divide(inside)
}

// hallAcross cuts a rectangle with a hall, somewhere along an axis, and returns what is left.
func (d *draft) hallAcross(r grid.Rect, axis grid.Point) []grid.Rect {
	spare := length(r, axis) - hallWidth - 2
	if spare < 2*minRoom {
		return []grid.Rect{r}
	}
	least := max(minRoom, spare/3)
	first, rest := splitBand(r, axis, d.dice.between(least, spare-least))
	hall, second := splitBand(rest, axis, hallWidth)
	d.addArea(hall, Hall)
	return []grid.Rect{first, second}
}

// divide cuts a rectangle with walls until its parts are the size of rooms.
func (d *draft) divide(r grid.Rect) {
	size, axis := r.Size(), grid.East
	switch {
	case size.W <= maxRoomWidth && size.H <= maxRoomHeight:
		d.addArea(r, "")
		return
	case size.W-maxRoomWidth < size.H-maxRoomHeight:
		axis = grid.South
	}
	spare := length(r, axis) - 1
	least := max(minRoom, min(spare/3, minRoom+2))
	first, second := splitBand(r, axis, d.dice.between(least, spare-least))
	d.divide(first)
	d.divide(second)
}

func (d *draft) addArea(r grid.Rect, kind RoomKind) {
	d.areas = append(d.areas, &area{bounds: r, kind: kind})
	d.Map.fill(r, Ground)
}

// length is a rectangle's extent in a direction.
func length(r grid.Rect, axis grid.Point) int {
	if axis.X != 0 {
		return r.Size().W
	}
	return r.Size().H
}

// splitBand takes a band off one side of a rectangle, and leaves a wall between it and the rest.
func splitBand(r grid.Rect, side grid.Point, depth int) (band, rest grid.Rect) {
	band, rest = r, r
	switch side {
	case grid.West:
		band.Max.X, rest.Min.X = r.Min.X+depth-1, r.Min.X+depth+1
	case grid.East:
		band.Min.X, rest.Max.X = r.Max.X-depth+1, r.Max.X-depth-1
	case grid.North:
		band.Max.Y, rest.Min.Y = r.Min.Y+depth-1, r.Min.Y+depth+1
	case grid.South:
		band.Min.Y, rest.Max.Y = r.Max.Y-depth+1, r.Max.Y-depth-1
	}
	return band, rest
}

// sharedWall returns the wall tiles that have a on one side and b on the other.
func sharedWall(a, b grid.Rect) (wall []grid.Point) {
	for p := range a.Grow(1).Clip(b.Grow(1)).All() {
		for _, way := range grid.Ways {
			if a.Has(p.Add(way)) && b.Has(p.Sub(way)) {
				wall = append(wall, p)
			}
		}
	}
	return wall
}
