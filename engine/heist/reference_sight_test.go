package heist

import (
	"fmt"
	"math"

	"earpiece/engine/grid"
)

// referenceSees is the rule of sight again, in floating point and with none of the engine's geometry.
func referenceSees(s *Scene, eye, facing, p grid.Point, sight Eyesight, seesInTheDark bool) bool {
	dx, dy := float64(p.X-eye.X), float64(p.Y-eye.Y)
	distance, reach := math.Hypot(dx, dy), float64(sight.Range)
	if s.Stage > 0 {
		reach += float64(s.Rules.Clock.Sight)
	}
	if s.DarkFor > 0 && !seesInTheDark && !s.Offline(eye) {
		reach = max(1, math.Round(reach*float64(s.Rules.Handler.BlackoutSight)/100))
	}
	turn := math.Remainder(math.Atan2(dy, dx)-math.Atan2(float64(facing.Y), float64(facing.X)), 2*math.Pi)
	if p == eye || distance > reach || math.Abs(turn)*360/math.Pi > float64(sight.Degrees)+1e-6 {
		return false
	}
	blocks := func(x, y float64) bool {
		tile := s.Map.At(eye.Add(grid.Pt(int(math.Round(x)), int(math.Round(y)))))
		low := tile == Cover || tile == Machine
		return tile != Ground && tile != OpenDoor && !(low && distance <= float64(s.Rules.Guards.CoverRange))
	}
	const hair = 1e-6 // to either side of a line that runs between two tiles
	for i, steps := 1.0, max(math.Abs(dx), math.Abs(dy)); i < steps; i++ {
		if x, y := dx*i/steps, dy*i/steps; blocks(x-hair, y-hair) && blocks(x+hair, y+hair) {
			return false
		}
	}
	return true
}

// referenceWatcherSees asks referenceSees about a guard or camera of the true scene.
func referenceWatcherSees(s *Scene, id string, p grid.Point) bool {
	if tile := s.Map.At(p); tile != Ground && !tile.IsDoor() {
		return false
	}
	if g := s.Guard(id); g != nil {
		stats := s.Rules.Guards.of(g.Kind)
		return g.DownFor == 0 && !g.OffDuty && referenceSees(s, g.At, g.Facing, p, stats.Eyesight, stats.Machine)
	}
	c := s.Camera(id)
	return c.LoopedFor == 0 && !c.Off && referenceSees(s, c.At, c.Facing(), p, s.Rules.Cameras, false)
}

func coneIsTrue(s *Scene, id string, at grid.Point, sees grid.Set) error {
	const beyondAnySight = 10
	for p := range grid.Around(at, beyondAnySight).All() {
		if sees.Has(p) != referenceWatcherSees(s, id, p) {
			return fmt.Errorf("%s at %v is said to see %v: %t", id, at, p, sees.Has(p))
		}
	}
	return nil
}
