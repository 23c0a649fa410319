package turf

import (
	"slices"

	"earpiece/engine/grid"
)

// A field is a map's cells. They are hexagons, since three of those meet at each corner and
// so no two districts can touch at a point alone. Odd rows are set half a cell to the east.
//
//	 5   0
//	4  c  1
//	 3   2
//
// Its rim is always water, so every cell of land has six neighbours.
type field struct {
	width int
	// cells hold a district, or Nowhere for water.
	cells []int
}

const sides = 6

// A cell's corners lie on a lattice with these steps, which make it all but regular.
const (
	stepEast  = 87
	stepSouth = 50
)

// corners are in steps from a cell's middle. Side n runs from corner n to the next.
var corners = [sides]grid.Point{{X: 0, Y: -2}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: 0, Y: 2}, {X: -1, Y: 1}, {X: -1, Y: -1}}

func (f field) height() int { return len(f.cells) / f.width }

func (f field) onRim(c int) bool {
	x, y := c%f.width, c/f.width
	return x == 0 || y == 0 || x == f.width-1 || y == f.height()-1
}

// around lists the cells beyond each side of one that is not on the rim.
func (f field) around(c int) [sides]int {
	above, below := c-f.width+c/f.width%2, c+f.width+c/f.width%2
	return [sides]int{above, c + 1, below, below - 1, c - 1, above - 1}
}

func (f field) middle(c int) grid.Point {
	x, y := c%f.width, c/f.width
	return grid.Pt((2*x+y%2+1)*stepEast, (3*y+2)*stepSouth)
}

func (f field) corner(c, n int) grid.Point {
	return f.middle(c).Add(grid.Pt(corners[n].X*stepEast, corners[n].Y*stepSouth))
}

// borders counts the sides of cells that each pair of districts shares.
func (f field) borders(districts int) [][]int {
	lengths := make([][]int, districts)
	for d := range lengths {
		lengths[d] = make([]int, districts)
	}
	for c, d := range f.cells {
		if d == Nowhere {
			continue
		}
		for _, next := range f.around(c) {
			if other := f.cells[next]; other != d && other != Nowhere {
				lengths[d][other]++
			}
		}
	}
	return lengths
}

// depths is how many cells each lies within its district: 1 on a border or a shore, and 0 in water.
func (f field) depths() []int {
	depths, queue := make([]int, len(f.cells)), []int(nil)
	for c, d := range f.cells {
		if d == Nowhere {
			continue
		}
		if around := f.around(c); slices.ContainsFunc(around[:], func(next int) bool { return f.cells[next] != d }) {
			depths[c], queue = 1, append(queue, c)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range f.around(queue[0]) {
			if depths[next] == 0 && f.cells[next] == f.cells[queue[0]] {
				depths[next], queue = depths[queue[0]]+1, append(queue, next)
			}
		}
	}
	return depths
}

// centres are the means of each district's deepest cells, or one of those where they lie apart.
func (f field) centres(districts int) []grid.Point {
	depths := f.depths()
	deepest := make([][]int, districts)
	centres := make([]grid.Point, districts)
	for c, d := range f.cells {
		switch {
		case d == Nowhere:
		case deepest[d] == nil || depths[c] > depths[deepest[d][0]]:
			deepest[d] = []int{c}
		case depths[c] == depths[deepest[d][0]]:
			deepest[d] = append(deepest[d], c)
		}
	}
	for d, cells := range deepest {
		var sum grid.Point
		for _, c := range cells {
			sum = sum.Add(f.middle(c))
		}
		mean := grid.Pt(sum.X/len(cells), sum.Y/len(cells))
		nearest := f.middle(slices.MinFunc(cells, func(a, b int) int {
			return f.middle(a).DistanceSquared(mean) - f.middle(b).DistanceSquared(mean)
		}))
		centres[d] = mean
		if !nearest.Within(mean, CellWidth) {
			centres[d] = nearest
		}
	}
	return centres
}
