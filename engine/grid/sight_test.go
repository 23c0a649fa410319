package grid_test

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"earpiece/engine/grid"
)

// TestMain fixes rapid's seed, which would otherwise change with each run. Flags still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

var board = grid.Size{W: 11, H: 9}

func anyTile() *rapid.Generator[grid.Point] {
	return rapid.Custom(func(t *rapid.T) grid.Point {
		return grid.Pt(rapid.IntRange(0, board.W-1).Draw(t, "x"), rapid.IntRange(0, board.H-1).Draw(t, "y"))
	})
}

func drawWalls(t *rapid.T) grid.Set {
	walls := grid.NewSet(board)
	for _, p := range rapid.SliceOfN(anyTile(), 5, 45).Draw(t, "walls") {
		walls.Add(p)
	}
	return walls
}

func TestClearIsSymmetric(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		walls, a := drawWalls(t), anyTile().Draw(t, "a")
		for b := range board.Rect().All() {
			if there, back := grid.Clear(a, b, walls.Has), grid.Clear(b, a, walls.Has); there != back {
				t.Fatalf("%v sees %v: %t, but the other way: %t", a, b, there, back)
			}
		}
	})
}

func TestAWallStopsExactlyTheLinesThatCrossIt(t *testing.T) {
	const wall = 4
	for name, axis := range map[string]func(grid.Point) int{
		"column": func(p grid.Point) int { return p.X },
		"row":    func(p grid.Point) int { return p.Y },
	} {
		inWall := func(p grid.Point) bool { return axis(p) == wall }
		for a := range board.Rect().All() {
			for b := range board.Rect().All() {
				sameSide := (axis(a) < wall) == (axis(b) < wall)
				if !inWall(a) && !inWall(b) && grid.Clear(a, b, inWall) != sameSide {
					t.Fatalf("with a wall along %s %d, Clear(%v, %v) = %t", name, wall, a, b, !sameSide)
				}
			}
		}
	}
}

func TestALineBetweenTwoTilesIsStoppedOnlyByBoth(t *testing.T) {
	for _, blocked := range [][2]bool{{true, false}, {false, true}, {true, true}} {
		blocks := func(p grid.Point) bool { return blocked[p.Y] }
		if got, want := grid.Clear(grid.Pt(0, 0), grid.Pt(2, 1), blocks), blocked[0] != blocked[1]; got != want {
			t.Errorf("with the rows blocked %v, Clear = %t", blocked, got)
		}
	}
}

func TestConesMatchTrigonometry(t *testing.T) {
	eye := grid.Pt(20, 20)
	for facing := range grid.Around(grid.Point{}, 1).All() {
		for degrees := 10; degrees <= 170; degrees += 10 {
			cone := grid.Cone{Eye: eye, Facing: facing, Range: 7, Degrees: degrees}
			for p := range grid.Around(eye, 9).All() {
				x, y := float64(p.X-eye.X), float64(p.Y-eye.Y)
				turn := math.Remainder(math.Atan2(y, x)-math.Atan2(float64(facing.Y), float64(facing.X)), 2*math.Pi)
				want := facing != grid.Point{} && p != eye && math.Hypot(x, y) <= 7 && math.Abs(turn)*360/math.Pi <= float64(degrees)+1e-6
				if cone.Has(p) != want || want && !cone.Bounds().Has(p) {
					t.Fatalf("%+v within %v has %v: %t, want %t", cone, cone.Bounds(), p, cone.Has(p), want)
				}
			}
		}
	}
}
