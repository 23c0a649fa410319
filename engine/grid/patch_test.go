package grid_test

import (
	"testing"

	"pgregory.net/rapid"

	"earpiece/engine/grid"
)

func TestAPatchHoldsTheTilesOfItsSet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stock := grid.NewStock(board, 2)
		set, copied := stock.Take(), stock.Take()
		for _, p := range rapid.SliceOfN(anyTile(), 0, 4).Draw(t, "tiles") {
			set.Add(p)
		}
		copied.AddPatch(set.Patch())
		for p := range board.Rect().All() {
			blank, marked := make([]bool, board.Area()), make([]bool, board.Area())
			marked[board.Index(p)] = true
			if copied.Has(p) != set.Has(p) || grid.SameOn(set.Patch(), blank, marked) == set.Has(p) {
				t.Fatalf("the patch and the set disagree about %v", p)
			}
		}
	})
}
