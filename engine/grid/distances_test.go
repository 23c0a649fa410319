package grid_test

import (
	"testing"

	"pgregory.net/rapid"

	"earpiece/engine/grid"
)

func TestDistancesMatchAFlood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		costs := rapid.SliceOfN(rapid.Uint8Range(grid.Blocked, grid.MaxCost), board.Area(), board.Area()).Draw(t, "costs")
		sources := rapid.SliceOfN(anyTile(), 0, 3).Draw(t, "sources")
		got := grid.Distances(board, sources, costs)
		want := grid.Flood(board, sources, func(p grid.Point, _ int) int { return int(costs[board.Index(p)]) })
		for p := range board.Rect().All() {
			if got.At(p) != want.At(p) {
				t.Fatalf("%v is at %d, want %d", p, got.At(p), want.At(p))
			}
		}
	})
}
