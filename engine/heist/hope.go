package heist

import "earpiece/engine/grid"

// HopefulCost prices a step for an operative who hopes that unmapped ground is open, and that locks will be.
func (s *Scene) HopefulCost(p grid.Point) int {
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

// hopefulTolls is HopefulCost for every tile, in reading order.
func (s *Scene) hopefulTolls() []uint8 {
	tolls := make([]uint8, 0, s.Map.Area())
	for p := range s.Map.Rect().All() {
		tolls = append(tolls, uint8(s.HopefulCost(p)))
	}
	return tolls
}
