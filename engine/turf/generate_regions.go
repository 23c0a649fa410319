package turf

import (
	"math/rand/v2"
	"slices"
)

// growRegions has each pair of twin regions take a pair of districts in turn, the first from the
// capitals. It reports whether all were taken, in regions of a fair size.
func growRegions(dice *rand.Rand, m *Map, borders [][]int) bool {
	regionOf := slices.Repeat([]int{Nowhere}, len(m.Districts))
	sizes := make([]int, len(m.Regions)/2)
	for range m.Districts {
		for pair := range sizes {
			d := bestAddition(regionOf, 2*pair, borders)
			if sizes[pair] == 0 {
				d = regionSeed(dice, m, regionOf, borders)
			}
			if d != Nowhere {
				regionOf[d], regionOf[twin(d)] = 2*pair, 2*pair+1
				sizes[pair]++
			}
		}
	}
	for d, region := range regionOf {
		m.Districts[d].Region = region
	}
	return !slices.Contains(regionOf, Nowhere) && slices.Min(sizes) >= 3 && slices.Max(sizes) <= 6
}

// regionSeed is where a region begins: at the capital, or else where it has the least border with other regions.
func regionSeed(dice *rand.Rand, m *Map, regionOf []int, borders [][]int) int {
	if regionOf[m.Capitals[0]] == Nowhere {
		return m.Capitals[0]
	}
	best, least := Nowhere, 0
	for _, d := range dice.Perm(len(regionOf)) {
		crowding := borders[d][twin(d)]
		for other, region := range regionOf {
			if region != Nowhere {
				crowding += borders[d][other]
			}
		}
		if regionOf[d] == Nowhere && (best == Nowhere || crowding < least) {
			best, least = d, crowding
		}
	}
	return best
}

// bestAddition is the free district with the most border on a region.
func bestAddition(regionOf []int, region int, borders [][]int) int {
	best, most := Nowhere, 0
	for d := range regionOf {
		shared := 0
		for other, length := range borders[d] {
			if regionOf[other] == region && length >= minBorder {
				shared += length
			}
		}
		if regionOf[d] == Nowhere && shared > most {
			best, most = d, shared
		}
	}
	return best
}

// gates says which borders are to stay: all within a region, and between two regions only the longest.
// Those are the choke points. Twin regions keep its twin too.
func gates(m *Map, borders [][]int) func(a, b int) bool {
	type pair [2]int
	longest, kept := map[pair]pair{}, map[pair]bool{}
	regions := func(a, b int) pair { return pair{m.Districts[a].Region, m.Districts[b].Region} }
	for a := range borders {
		for b, length := range borders[a] {
			if best, found := longest[regions(a, b)]; !found || length > borders[best[0]][best[1]] {
				longest[regions(a, b)] = pair{a, b}
			}
		}
	}
	for a := range borders {
		for b := range borders {
			between := regions(a, b)
			isGate := between[0]%2 == 0 && between[0] < between[1] && longest[between] == pair{a, b}
			if between[0] == between[1] || isGate {
				kept[pair{a, b}] = true
				kept[pair{twin(a), twin(b)}] = true
			}
		}
	}
	return func(a, b int) bool { return kept[pair{a, b}] || kept[pair{b, a}] }
}

// canalWidth is the fewest cells of water between districts that are not neighbours. It is
// enough for water to show beyond a district's raised wall.
const canalWidth = 3

// digCanals parts every two districts whose border is not to stay, or is too short to be seen.
func (f field) digCanals(districts int, stays func(a, b int) bool) {
	for dug := true; dug; {
		borders := f.borders(districts)
		apart := func(a, b int) bool { return a != b && (borders[a][b] < minBorder || !stays(a, b)) }
		// Both banks give a cell, and then one gives the rest, in a way that is the same for their twins.
		dug = f.flood(1, apart) || f.flood(canalWidth, func(a, b int) bool { return apart(a, b) && a/2 <= b/2 })
		f.erode()
	}
}

// flood turns to water each cell that is within reach of a district that its own must keep
// away from, and reports whether there was one.
func (f field) flood(reach int, mustAvoid func(own, other int) bool) bool {
	var sunk []int
	depths := f.depths()
	for c, d := range f.cells[:len(f.cells)/2] {
		avoided := func(other int) bool { return other != d && other != Nowhere && mustAvoid(d, other) }
		if d != Nowhere && depths[c] <= reach && f.near(c, reach, avoided) {
			sunk = append(sunk, c)
		}
	}
	for _, c := range sunk {
		f.set(c, Nowhere)
	}
	return sunk != nil
}

func (f field) near(c, reach int, wanted func(d int) bool) bool {
	for y := max(0, c/f.width-reach); y <= min(f.height()-1, c/f.width+reach); y++ {
		for x := max(0, c%f.width-reach); x <= min(f.width-1, c%f.width+reach); x++ {
			if other := y*f.width + x; wanted(f.cells[other]) && f.middle(other).Within(f.middle(c), reach*CellWidth) {
				return true
			}
		}
	}
	return false
}
