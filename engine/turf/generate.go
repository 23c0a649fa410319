package turf

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"earpiece/engine"
)

// The streams of a seed. Each roll has its own, counting from firstRollStream.
const (
	mapStream = iota
	defenderStream
	firstRollStream
)

// maxAttempts is far more than any of the tested seeds has needed.
const maxAttempts = 500

// Generate draws a map. A 180° rotation takes each district to its twin, and
// one capital to the other, which is what makes the starts fair.
func Generate(seed string, districts int) (*Map, error) {
	dice := engine.Dice(seed, mapStream)
	for range maxAttempts {
		if m := attempt(dice, districts&^1); m != nil {
			name(dice, m)
			m.deriveGeometry()
			return m, nil
		}
	}
	return nil, fmt.Errorf("no map of %d districts was found for this seed; try another", districts)
}

// twin is the district or region that a 180° rotation maps one to.
func twin(n int) int {
	if n == Nowhere {
		return n
	}
	return n ^ 1
}

// The least that is clear on the screen: a border in sides of cells, and a
// district in cells from its edge to its middle.
const (
	minBorder = 5
	minDepth  = 3
)

// attempt returns a nameless map, or nil where this one is not good enough.
func attempt(dice *rand.Rand, districts int) *Map {
	f := generateLand(dice, districts)
	if !f.whole(districts) {
		return nil
	}
	regions := 2 * max(2, (districts+3)/8)
	m := &Map{Width: f.width, Districts: make([]District, districts), Regions: make([]Region, regions)}
	west := f.westernmost(districts)
	m.Capitals = [2]int{west, twin(west)}
	borders := f.borders(districts)
	if !growRegions(dice, m, borders) {
		return nil
	}
	f.digCanals(districts, gates(m, borders))
	if !f.whole(districts) || !f.districtsLargeEnough(districts) {
		return nil
	}
	m.Cells = f.letters()
	m.deriveGeometry()
	if !m.playable() {
		return nil
	}
	return m
}

func (f field) westernmost(districts int) (west int) {
	centres := f.centres(districts)
	for d, centre := range centres {
		if centre.X < centres[west].X {
			west = d
		}
	}
	return west
}

func (f field) districtsLargeEnough(districts int) bool {
	deepest := make([]int, districts)
	for c, depth := range f.depths() {
		if d := f.cells[c]; d != Nowhere {
			deepest[d] = max(deepest[d], depth)
		}
	}
	return slices.Min(deepest) >= minDepth
}

// minCapitalGap is in borders, so that no first turn reaches the other capital with much left.
const minCapitalGap = 4

// playable asks that all is joined up, each region within itself, and that no one
// district bars the way between the capitals.
func (m *Map) playable() bool {
	home, away := m.Capitals[0], m.Capitals[1]
	if steps := m.steps(home, anywhere); slices.Contains(steps, -1) || steps[away] < minCapitalGap {
		return false
	}
	for i, d := range m.Districts {
		within := m.steps(i, func(other int) bool { return m.Districts[other].Region == d.Region })
		if within[m.Regions[d.Region].Districts[0]] < 0 ||
			!m.IsCapital(i) && m.steps(home, func(other int) bool { return other != i })[away] < 0 {
			return false
		}
	}
	return true
}

// The names are one short word each, so that they fit a district and serve as its id.
const (
	districtNames = `Arcade Annex Bazaar Belfry Cannery Chapel Depot Docks Embassy Exchange Ferry Foundry Gantry
		Grove Hangar Hollow Inkwell Jetty Junction Kiln Lantern Loft Mint Mosaic Neon Observer Orchard Pagoda Pylon
		Quarry Relay Rialto Silo Spire Tannery Trestle Uplink Vaults Viaduct Wharf Yards Zenith`
	regionNames = "Oldtown Highside Lowside Greywater Copperton Saltmarsh Glasstown Ironside Fogbank Sunside"
)

func name(dice *rand.Rand, m *Map) {
	districts, regions := strings.Fields(districtNames), strings.Fields(regionNames)
	for d, i := range dice.Perm(len(districts))[:len(m.Districts)] {
		m.Districts[d].Name = districts[i]
	}
	for r, i := range dice.Perm(len(regions))[:len(m.Regions)] {
		m.Regions[r].Name = regions[i]
	}
}
