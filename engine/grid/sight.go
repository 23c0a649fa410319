package grid

// Clear reports whether the line from the centre of a to the centre of b passes
// no tile that blocks. The two ends never block, so Clear(a, b) == Clear(b, a).
//
// A line that runs exactly between two tiles is stopped only by both:
//
//	a#.      a#.
//	..b      .#b
//	clear    blocked
//
// blocks is asked about exactly the tiles that the answer depends on.
func Clear(a, b Point, blocks func(Point) bool) bool {
	d := b.Sub(a)
	along, across := Point{sign(d.X), 0}, Point{0, sign(d.Y)}
	long, short := abs(d.X), abs(d.Y)
	if short > long {
		along, across = across, along
		long, short = short, long
	}
	drift := 0 // from the centre of the current tile, in 1/(2*long) of a tile
	for range long - 1 {
		a, drift = a.Add(along), drift+2*short
		if drift > long {
			a, drift = a.Add(across), drift-2*long
		}
		if blocks(a) && (drift != long || blocks(a.Add(across))) {
			return false
		}
	}
	return true
}

// A Cone is a field of view, before walls are considered.
type Cone struct {
	Eye    Point
	Facing Point // one of the eight directions
	Range  int
	// Degrees is the whole opening, rounded down to a multiple of 10, at most 170.
	Degrees int
}

// tangents holds 1000·tan(5°·i), so that cones need no floating point.
var tangents = [...]int{0, 87, 176, 268, 364, 466, 577, 700, 839, 1000, 1192, 1428, 1732, 2145, 2747, 3732, 5671, 11430}

// Has reports whether p is inside the cone. The eye's own tile is not.
func (c Cone) Has(p Point) bool {
	d := p.Sub(c.Eye)
	ahead := d.X*c.Facing.X + d.Y*c.Facing.Y
	aside := abs(d.X*c.Facing.Y - d.Y*c.Facing.X)
	return ahead > 0 && c.Eye.Within(p, c.Range) && aside*1000 <= ahead*tangents[min(c.Degrees/10, len(tangents)-1)]
}

// Bounds is a rectangle that holds every tile of the cone.
func (c Cone) Bounds() Rect {
	r := Around(c.Eye, c.Range)
	switch c.Facing {
	case North:
		r.Max.Y = c.Eye.Y - 1
	case South:
		r.Min.Y = c.Eye.Y + 1
	case West:
		r.Max.X = c.Eye.X - 1
	case East:
		r.Min.X = c.Eye.X + 1
	}
	return r
}
