package grid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"earpiece/engine/grid"
)

func drawCost(t *rapid.T) grid.Cost {
	walls, prices := drawWalls(t), rapid.SliceOfN(rapid.IntRange(1, 9), board.Area(), board.Area()).Draw(t, "prices")
	return func(p grid.Point, _ int) int {
		if walls.Has(p) {
			return grid.Blocked
		}
		return prices[board.Index(p)]
	}
}

// relax is the reference search: it improves every tile from its neighbours until none changes.
func relax(sources []grid.Point, cost grid.Cost) []int {
	distance := slices.Repeat([]int{grid.Far}, board.Area())
	for _, p := range sources {
		distance[board.Index(p)] = 0
	}
	for changed := true; changed; {
		changed = false
		for p := range board.Rect().All() {
			for _, way := range grid.Ways {
				from, price := p.Add(way), cost(p, 0)
				if board.Has(from) && price != grid.Blocked && distance[board.Index(from)]+price < distance[board.Index(p)] {
					distance[board.Index(p)], changed = distance[board.Index(from)]+price, true
				}
			}
		}
	}
	return distance
}

func TestFloodMatchesAReferenceSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cost, sources := drawCost(t), rapid.SliceOfN(anyTile(), 0, 3).Draw(t, "sources")
		field, want := grid.Flood(board, sources, cost), relax(sources, cost)
		for p := range board.Rect().All() {
			if field.At(p) != want[board.Index(p)] {
				t.Fatalf("%v is at %d, want %d", p, field.At(p), want[board.Index(p)])
			}
		}
	})
}

func TestFloodUntilIsExactAsFarAsTheNearestGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cost, start, goals := drawCost(t), anyTile().Draw(t, "start"), rapid.SliceOfN(anyTile(), 1, 4).Draw(t, "goals")
		field, whole, nearest := grid.FloodUntil(board, start, goals, cost), grid.Flood(board, []grid.Point{start}, cost), grid.Far
		for _, goal := range goals {
			nearest = min(nearest, whole.At(goal))
		}
		for p := range board.Rect().All() {
			if min(field.At(p), whole.At(p)) <= nearest && (field.At(p) != whole.At(p) || !slices.Equal(field.PathTo(p), whole.PathTo(p))) {
				t.Fatalf("%v is at %d by %v, want %d by %v", p, field.At(p), field.PathTo(p), whole.At(p), whole.PathTo(p))
			}
		}
	})
}

func TestTowardTakesACheapestWalkAsNearAsItCan(t *testing.T) {
	cutOff := 0
	rapid.Check(t, func(t *rapid.T) {
		cost, start, goal := drawCost(t), anyTile().Draw(t, "start"), anyTile().Draw(t, "goal")
		end, paid := start, 0
		for _, p := range grid.Toward(board, start, goal, cost) {
			if end.Steps(p) != 1 || cost(p, 0) == grid.Blocked {
				t.Fatalf("the walk steps from %v to %v", end, p)
			}
			end, paid = p, paid+cost(p, 0)
		}
		distance := relax([]grid.Point{start}, cost)
		if paid != distance[board.Index(end)] {
			t.Fatalf("the walk to %v costs %d, want %d", end, paid, distance[board.Index(end)])
		}
		for p := range board.Rect().All() {
			if distance[board.Index(p)] < grid.Far && p.DistanceSquared(goal) < end.DistanceSquared(goal) {
				t.Fatalf("the walk ends at %v, but %v is nearer", end, p)
			}
		}
		if end != goal {
			cutOff++
		}
	})
	if cutOff == 0 {
		t.Error("every goal could be reached, so the other case went untested")
	}
}
