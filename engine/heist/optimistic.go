package heist

import "earpiece/engine/grid"

// OptimisticCost prices a step for an operative who assumes that unmapped ground is open, and that locks will be.
func (s *Scene) OptimisticCost(p grid.Point) int {
	switch tile := s.Map.At(p); {
	case tile.Walkable():
		return 1
	case tile == Wall || tile.IsLow() || s.Offline(p) || p.X == 0 || p.Y == 0 || p.X == s.Map.W-1 || p.Y == s.Map.H-1:
		return grid.Blocked
	case tile == Unknown:
		return 3
	}
	return 2
}
