package turf

import (
	"slices"

	"earpiece/engine/grid"
)

// CellWidth is the width of a cell, in the units of an Outline.
const CellWidth = 2 * stepEast

// A Knot is a point on an outline.
type Knot struct {
	grid.Point
	// Beyond is the district on the other side from here to the next knot, or Nowhere.
	Beyond int
}

// smoothings is how many times a border is smoothed. That takes out the cells' corners and leaves its bends.
const smoothings = 10

// Outlines are each district's border, clockwise. Neighbours have the very same knots along what they share.
func (m *Map) Outlines() [][]Knot {
	f, outlines := m.field(), make([][]Knot, len(m.Districts))
	for d := range outlines {
		outlines[d] = halved(f.trace(d))
		for range smoothings {
			outlines[d] = smoothed(outlines[d])
		}
	}
	return outlines
}

// trace walks once round a district, from the top of its first cell.
func (f field) trace(d int) (knots []Knot) {
	first := slices.Index(f.cells, d)
	for c, side := first, 0; knots == nil || c != first || side != 0; {
		knots = append(knots, Knot{f.corner(c, side), f.cells[f.around(c)[side]]})
		side = (side + 1) % sides
		if f.cells[f.around(c)[side]] == d {
			c, side = f.around(c)[side], (side+4)%sides
		}
	}
	return knots
}

// whole reports whether every district is one piece with no hole, which is when one walk covers all of its border.
func (f field) whole(districts int) bool {
	lengths := make([]int, districts)
	for c, d := range f.cells {
		if d == Nowhere {
			continue
		}
		for _, next := range f.around(c) {
			if f.cells[next] != d {
				lengths[d]++
			}
		}
	}
	for d, length := range lengths {
		if length == 0 || len(f.trace(d)) != length {
			return false
		}
	}
	return true
}

func halved(knots []Knot) (finer []Knot) {
	for i, k := range knots {
		sum := k.Add(knots[(i+1)%len(knots)].Point)
		finer = append(finer, k, Knot{grid.Pt(sum.X/2, sum.Y/2), k.Beyond})
	}
	return finer
}

// smoothed leaves a knot alone where one border gives way to another, so both sides of a border move alike.
func smoothed(knots []Knot) []Knot {
	next := slices.Clone(knots)
	for i, k := range knots {
		if before, after := knots[(i+len(knots)-1)%len(knots)], knots[(i+1)%len(knots)]; before.Beyond == k.Beyond {
			next[i].Point = grid.Pt((before.X+2*k.X+after.X+2)/4, (before.Y+2*k.Y+after.Y+2)/4)
		}
	}
	return next
}
