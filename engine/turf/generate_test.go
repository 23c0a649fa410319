package turf

import (
	"fmt"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func TestMapsAreConnectedAndFairAndTheirBordersAreTheirAdjacency(t *testing.T) {
	for seed := range 500 {
		header := headerFor(fmt.Sprint(seed), engine.Normal, engine.Solo)
		header.Level = string(Sizes()[seed%3])
		r := must(Game{}.Start(header)).(*run)
		for _, fault := range slices.Concat(graphFaults(r), outlineFaults(r.Map)) {
			t.Errorf("seed %d: %s", seed, fault)
		}
	}
}

func graphFaults(r *run) (faults []string) {
	m, gates := r.Map, map[[2]int]int{}
	if want, _ := r.Rules.Measure(r.Format); len(m.Districts) != want || m.check() != nil {
		faults = append(faults, fmt.Sprintf("it has %d districts: %v", len(m.Districts), m.check()))
	}
	fox, owl := m.steps(m.Capital(Fox), anywhere), m.steps(m.Capital(Owl), anywhere)
	if slices.Contains(fox, -1) || fox[m.Capital(Owl)] < 4 {
		faults = append(faults, fmt.Sprint("the steps from the capital are ", fox))
	}
	for d, district := range m.Districts {
		if fox[d] != owl[twin(d)] || r.Bonus(district.Region) != r.Bonus(m.Districts[twin(d)].Region) || !m.IsCapital(d) && r.Holdings[d] != r.Holdings[twin(d)] {
			faults = append(faults, district.Name+" is not to one crew what its twin is to the other")
		}
		for _, next := range district.Neighbours {
			between := [2]int{district.Region, m.Districts[next].Region}
			// Twin regions may meet at a border and at its twin.
			if gates[between]++; between[0] != between[1] && gates[between] > 1 && between[0] != twin(between[1]) {
				faults = append(faults, district.Name+" is a second way between two regions")
			}
		}
	}
	return faults
}

// outlineFaults goes by the points that are drawn, and nothing else.
func outlineFaults(m *Map) (faults []string) {
	outlines := m.Outlines()
	for a := range outlines {
		for b := range a {
			shared, gap := contact(outlines[a], outlines[b])
			if touch := m.Touch(a, b); touch != m.Touch(b, a) || touch && shared < 2*minBorder || !touch && gap < 2*CellWidth*2*CellWidth {
				faults = append(faults, fmt.Sprintf("%d and %d share %d points with a squared gap of %d, and the rules say %v", a, b, shared, gap, touch))
			}
		}
	}
	return faults
}

// contact measures a gap only as far as three cells.
func contact(a, b []Knot) (shared, squaredGap int) {
	const far = 3 * CellWidth
	near := grid.Around(b[0].Point, 0)
	for _, p := range b {
		near = grid.Rect{Min: grid.Pt(min(near.Min.X, p.X), min(near.Min.Y, p.Y)), Max: grid.Pt(max(near.Max.X, p.X), max(near.Max.Y, p.Y))}
	}
	near, squaredGap = near.Grow(far), far*far
	for _, p := range a {
		for i := 0; i < len(b) && near.Has(p.Point); i++ {
			if squaredGap = min(squaredGap, p.DistanceSquared(b[i].Point)); p.Point == b[i].Point {
				shared++
			}
		}
	}
	return shared, squaredGap
}

func TestEverySizeThatTheRulesAllowCanBeDrawn(t *testing.T) {
	for districts := minDistricts; districts <= maxDistricts; districts++ {
		if m, err := Generate(fmt.Sprint(districts), districts); err != nil || len(m.Districts) != districts&^1 || outlineFaults(m) != nil {
			t.Errorf("%d districts: %v", districts, err)
		}
	}
}

func TestFormatsAreReadHoweverTheyAreWritten(t *testing.T) {
	for asked, want := range map[string]string{"": "small-short", "daily": "small-short", "large": "large-short", "long, medium": "medium-long", "small_standard": "small-standard",
		"huge": "", "small large": "", "3": ""} {
		if got, err := (Game{}).Level(asked); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q is %q, %v; want %q", asked, got, err, want)
		}
	}
}
