// Package turfboard lays a map of Turf on a table that is seen from one side. It projects the
// engine's own outlines, and the picture, the pointer and the browser tests all go by it.
package turfboard

import (
	"math"

	"earpiece/engine/grid"
	"earpiece/engine/turf"
)

// A Point is a place on the board, in tiles.
type Point struct{ X, Y float64 }

// A Layout is where each district's top face lies on the board.
type Layout struct {
	Size grid.Size
	// Centres are where the pieces stand.
	Centres  []Point
	Outlines [][]Point
	knots    [][]turf.Knot
}

// A Orientation is the side of the table that the map is seen from.
type Orientation struct {
	// Upright has the capitals near and far, for a tall screen, and not left and right.
	Upright bool
	// Turned puts the Owl's capital on the left, or near.
	Turned bool
}

// The table, in tiles.
const (
	cellsPerTile = 3
	// Tilt shortens the table from front to back, and Taper narrows its far edge.
	Tilt  = 0.74
	Taper = 0.14
	// SlabHeight is how far districts stand above the water. Any more would hide a canal.
	SlabHeight = 0.22
	margin     = 0.35
)

// LayOut projects a map.
func LayOut(m *turf.Map, stance Orientation) *Layout {
	l := &Layout{knots: m.Outlines()}
	var all []*Point
	l.Centres, l.Outlines = make([]Point, len(m.Districts)), make([][]Point, len(m.Districts))
	for d, knots := range l.knots {
		l.Centres[d], l.Outlines[d] = stance.turn(m.Districts[d].Centre), make([]Point, len(knots))
		all = append(all, &l.Centres[d])
		for i, knot := range knots {
			l.Outlines[d][i] = stance.turn(knot.Point)
			all = append(all, &l.Outlines[d][i])
		}
	}
	low, high := Extent(all)
	for _, p := range all {
		depth := (high.Y - p.Y) / (high.Y - low.Y)
		*p = Point{(p.X - (low.X+high.X)/2) * (1 + Taper/2 - Taper*depth), p.Y * Tilt}
	}
	low, high = Extent(all)
	height := int(math.Ceil(high.Y - low.Y + 2*margin + SlabHeight))
	l.Size = grid.Size{W: int(math.Ceil(high.X - low.X + 2*margin)), H: height}
	for _, p := range all {
		*p = Point{p.X + (float64(l.Size.W)-low.X-high.X)/2, p.Y + (float64(l.Size.H)-low.Y-high.Y-SlabHeight)/2}
	}
	return l
}

func (s Orientation) turn(p grid.Point) Point {
	if s.Upright {
		p = grid.Pt(p.Y, -p.X)
	}
	if s.Turned {
		p = p.Times(-1)
	}
	const perTile = cellsPerTile * turf.CellWidth
	return Point{float64(p.X) / perTile, float64(p.Y) / perTile}
}

// Extent is the corners of the smallest box round some points.
func Extent(points []*Point) (low, high Point) {
	low, high = *points[0], *points[0]
	for _, p := range points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// At is the district under a point, or turf.Nowhere.
func (l *Layout) At(p Point) int {
	for d := range l.Outlines {
		if l.Covers(d, p) {
			return d
		}
	}
	return turf.Nowhere
}

// Covers reports whether a point is in a district, by how often a ray to the east crosses its outline.
func (l *Layout) Covers(d int, p Point) (inside bool) {
	outline := l.Outlines[d]
	for i, a := range outline {
		if b := outline[(i+1)%len(outline)]; a.Y > p.Y != (b.Y > p.Y) && p.X < a.X+(b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

// Border is the middle of what two neighbours share.
func (l *Layout) Border(a, b int) Point {
	knots := l.knots[a]
	first := 0
	count := 0
	for i, knot := range knots {
		if knot.Beyond == b && knots[(i+len(knots)-1)%len(knots)].Beyond != b {
			run := 0
			for knots[(i+run)%len(knots)].Beyond == b {
				run++
			}
			if run > count {
				first, count = i, run
			}
		}
	}
	return l.Outlines[a][(first+count/2)%len(knots)]
}

// Toward is the district that an arrow key leads to from another:
// the nearest that lies that way, the straighter the better.
func (l *Layout) Toward(from int, way grid.Point) int {
	best, least := from, math.Inf(1)
	for d, centre := range l.Centres {
		x, y := centre.X-l.Centres[from].X, (centre.Y-l.Centres[from].Y)/Tilt
		along, across := x*float64(way.X)+y*float64(way.Y), math.Abs(x*float64(way.Y)-y*float64(way.X))
		if cost := along + 1.5*across; along > across/2 && cost < least {
			best, least = d, cost
		}
	}
	return best
}
