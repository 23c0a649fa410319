package grid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"earpiece/engine/grid"
)

func TestAMazeFindsTheSameWalkAsToward(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		walls, start := drawWalls(t), anyTile().Draw(t, "start")
		goal := anyTile().Draw(t, "goal").Add(rapid.SampledFrom(grid.Ways[:]).Draw(t, "shift").Times(3))
		maze := grid.NewMaze(board, slices.Collect(board.Rect().All()), func(p grid.Point) bool { return !walls.Has(p) })
		want := grid.Toward(board, start, goal, func(p grid.Point, _ int) int {
			if walls.Has(p) {
				return grid.Blocked
			}
			return 1
		})
		if got := maze.Toward(start, goal); !slices.Equal(got, want) {
			t.Fatalf("the walk is %v, want %v", got, want)
		}
	})
}
