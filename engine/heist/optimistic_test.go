package heist

import (
	"fmt"
	"testing"

	"earpiece/engine/grid"
)

func TestCachedOptimisticDistancesMatchAFlood(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 600, func(truth *Scene, v *View, d dice) error {
		met.note("a wing", v.Wing != nil)
		spliced := *v.Scene
		spliced.Wing = nil
		here, elsewhere := []grid.Point{v.Operative}, []grid.Point{pick(d, truth.Things).At}
		for _, s := range []*Scene{v.Scene, &spliced} {
			for _, sources := range [][]grid.Point{here, elsewhere, here} {
				got := s.OptimisticDistances(sources)
				want := grid.Flood(s.Map.Size, sources, func(p grid.Point, _ int) int { return s.OptimisticCost(p) })
				for p := range s.Map.Rect().All() {
					if got.At(p) != want.At(p) {
						return fmt.Errorf("%v is %d from %v, want %d", p, got.At(p), sources, want.At(p))
					}
				}
			}
		}
		return nil
	})
	met.require(t, map[string]int{"a wing": 1})
}
