package turf

import (
	"math/rand/v2"
	"slices"

	"earpiece/engine/grid"
)

// cellsPerSite is the field's area for each district or bay, with its share of the open sea.
const cellsPerSite = 130

// generateLand shares an island among evenly spread sites, each cell going to the nearest. The
// cells are nudged by smooth noise first, which bends the borders. The last sites become bays.
func generateLand(dice *rand.Rand, districts int) field {
	sites := make([]grid.Point, districts+(districts+6)/12*2)
	height := 2
	for height*height*6 < len(sites)*cellsPerSite*5 {
		height += 2 // an even number of rows is the same after a 180° rotation
	}
	f := field{height * 6 / 5, slices.Repeat([]int{Nowhere}, height*6/5*height)}
	land := f.island(dice)
	for s := 0; s < len(sites); s += 2 {
		sites[s] = farthestPlot(dice, sites[:s], land)
		sites[s+1] = sites[s].Times(-1)
	}
	for range 4 {
		spread(sites, land)
	}
	for _, plot := range land {
		if d := nearest(sites, plot.at); d < districts {
			f.set(plot.cell, d)
		}
	}
	f.erode()
	return f
}

// set gives a cell to a district, and the cell opposite to its twin.
func (f field) set(c, d int) { f.cells[c], f.cells[len(f.cells)-1-c] = d, twin(d) }

// A plot is a cell of the field's northern half, with its nudged place from the field's middle.
type plot struct {
	cell int
	at   grid.Point
}

// island lists the plots within a rounded oblong.
func (f field) island(dice *rand.Rand) (land []plot) {
	far := f.middle(0).Add(f.middle(len(f.cells) - 1))
	noise := newNoise(dice, far)
	cubed := func(n, reach int) int {
		share := 100 * max(n, -n) / (reach/2 - 3*CellWidth)
		return share * share * share
	}
	for c := range len(f.cells) / 2 {
		here := f.middle(c)
		at := here.Sub(grid.Pt(far.X/2, far.Y/2)).Add(noise.at(here)).Sub(noise.at(far.Sub(here)))
		if !f.onRim(c) && cubed(at.X, far.X)+cubed(at.Y, far.Y) < 100*100*100 {
			land = append(land, plot{c, at})
		}
	}
	return land
}

// farthestPlot is the one of some random plots that is furthest from the sites so far and from its own twin.
func farthestPlot(dice *rand.Rand, sites []grid.Point, land []plot) (best grid.Point) {
	most := -1
	for range 12 {
		at := land[dice.IntN(len(land))].at
		others := append(slices.Clip(sites), at.Times(-1))
		if room := others[nearest(others, at)].DistanceSquared(at); room > most {
			best, most = at, room
		}
	}
	return best
}

// spread moves each site to the middle of its cells.
func spread(sites []grid.Point, land []plot) {
	sums, counts := make([]grid.Point, len(sites)), make([]int, len(sites))
	for _, plot := range land {
		s := nearest(sites, plot.at)
		sums[s], sums[twin(s)] = sums[s].Add(plot.at), sums[twin(s)].Sub(plot.at)
		counts[s]++
		counts[twin(s)]++
	}
	for s, count := range counts {
		if count > 0 {
			sites[s] = grid.Pt(sums[s].X/count, sums[s].Y/count)
		}
	}
}

func nearest(sites []grid.Point, at grid.Point) (best int) {
	least := sites[0].DistanceSquared(at)
	for s, site := range sites {
		if distance := site.DistanceSquared(at); distance < least {
			best, least = s, distance
		}
	}
	return best
}

// erode removes the cells that are attached by one side, which would be drawn as hairs.
func (f field) erode() {
	for washed := true; washed; {
		washed = false
		for c, d := range f.cells {
			if d != Nowhere && f.sameDistrictNeighbours(c) < 2 {
				f.set(c, Nowhere)
				washed = true
			}
		}
	}
}

func (f field) sameDistrictNeighbours(c int) (count int) {
	for _, next := range f.around(c) {
		if f.cells[next] == f.cells[c] {
			count++
		}
	}
	return count
}

// A noise is random nudges on a coarse lattice, blended in between.
type noise struct {
	width  int
	nudges []grid.Point
}

const (
	noiseStep = 4 * CellWidth
	maxNudge  = CellWidth
)

func newNoise(dice *rand.Rand, far grid.Point) noise {
	n := noise{width: far.X/noiseStep + 2}
	for range n.width * (far.Y/noiseStep + 2) {
		n.nudges = append(n.nudges, grid.Pt(dice.IntN(2*maxNudge+1)-maxNudge, dice.IntN(2*maxNudge+1)-maxNudge))
	}
	return n
}

func (n noise) at(p grid.Point) grid.Point {
	blend := func(a, b grid.Point, part int) grid.Point {
		return a.Add(grid.Pt((b.X-a.X)*part/noiseStep, (b.Y-a.Y)*part/noiseStep))
	}
	i := p.Y/noiseStep*n.width + p.X/noiseStep
	north := blend(n.nudges[i], n.nudges[i+1], p.X%noiseStep)
	south := blend(n.nudges[i+n.width], n.nudges[i+n.width+1], p.X%noiseStep)
	return blend(north, south, p.Y%noiseStep)
}
