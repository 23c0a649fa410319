package turfboard

import (
	"fmt"
	"testing"

	"earpiece/engine/grid"
	"earpiece/engine/turf"
)

func eachLayout(t *testing.T, check func(name string, m *turf.Map, l *Layout)) {
	for seed := range 24 {
		m, err := turf.Generate(fmt.Sprint(seed), []int{14, 24, 36}[seed%3])
		if err != nil {
			t.Fatal(err)
		}
		stance := Orientation{Upright: seed%2 == 0, Turned: seed%4 < 2}
		check(fmt.Sprintf("seed %d, %+v", seed, stance), m, LayOut(m, stance))
	}
}

// What the eye sees below a district's edge is its wall, so a canal must be wider than that.
func TestOnTheScreenOnlyNeighboursTouch(t *testing.T) {
	eachLayout(t, func(name string, m *turf.Map, l *Layout) {
		for d, outline := range l.Outlines {
			if l.At(l.Centres[d]) != d {
				t.Errorf("%s: the pieces of %d stand outside it", name, d)
			}
			for _, p := range outline {
				below := l.At(Point{p.X, p.Y + SlabHeight*1.3})
				if below != turf.Nowhere && below != d && !m.Touch(d, below) {
					t.Errorf("%s: the wall of %d all but reaches %d", name, d, below)
				}
				if p.X < 0 || p.Y < 0 || p.X > float64(l.Size.W) || p.Y+SlabHeight > float64(l.Size.H) {
					t.Errorf("%s: %d is off the board", name, d)
				}
			}
		}
	})
}

func TestTheArrowKeysReachEveryDistrict(t *testing.T) {
	eachLayout(t, func(name string, m *turf.Map, l *Layout) {
		reached := map[int]bool{0: true}
		for range m.Districts {
			for d := range reached {
				for _, way := range grid.Ways {
					reached[l.Toward(d, way)] = true
				}
			}
		}
		if len(reached) != len(m.Districts) {
			t.Errorf("%s: they reach %d of %d", name, len(reached), len(m.Districts))
		}
	})
}
