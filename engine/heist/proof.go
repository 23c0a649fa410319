package heist

import (
	"errors"
	"fmt"

	"earpiece/engine/grid"
)

// prove shows that the floor takes both seats: the pair can reach everything on
// it, and the operative alone cannot reach every core. It is about ground and
// locks; guards move, so there is no proof about them.
func (s *Scene) prove() error {
	alone := s.reachable(func(door grid.Point) bool { return s.Map.At(door) != Maglock })
	needsHandler := func(t *Thing) bool { return t.Kind == Core && s.Judge(*t) == Live && !canWork(alone, *t) }
	if find(s.Things, needsHandler) == nil {
		return errors.New("the operative can reach every core alone")
	}
	together := s.reachable(func(door grid.Point) bool { return !s.Offline(door) })
	if s.Wing != nil {
		if find(s.Things, func(t *Thing) bool { return t.Kind == Junction && canWork(together, *t) }) == nil {
			return errors.New("the junction is out of reach")
		}
		together = s.reachable(func(grid.Point) bool { return true })
	}
	for _, thing := range s.Things {
		if !canWork(together, thing) {
			return fmt.Errorf("%s is out of reach", thing.ID)
		}
	}
	for p := range s.Map.Rect().All() {
		if s.Map.At(p).Walkable() && together.At(p) >= grid.Far {
			return fmt.Errorf("%v is walled in", p)
		}
	}
	return nil
}

// hasDetours reports whether the pad and the junction can be reached with any
// one door out of use, so that no single guard or seal bars the only way.
func (s *Scene) hasDetours() bool {
	goals := append(s.Pending(Pad), s.Pending(Junction)...)
	for _, door := range s.Doors {
		without := s.reachable(func(p grid.Point) bool { return p != door.At && !s.Offline(p) })
		if find(goals, func(t *Thing) bool { return !canWork(without, *t) }) != nil {
			return false
		}
	}
	return true
}

// reachable measures the floor from the operative, through the doors that open.
func (s *Scene) reachable(opens func(door grid.Point) bool) grid.Field {
	return grid.Flood(s.Map.Size, []grid.Point{s.Operative}, func(p grid.Point, _ int) int {
		if tile := s.Map.At(p); tile == Ground || tile.IsDoor() && opens(p) {
			return 1
		}
		return grid.Blocked
	})
}

func canWork(reach grid.Field, thing Thing) bool {
	for _, way := range grid.Ways {
		if reach.At(thing.At.Add(way)) < grid.Far {
			return true
		}
	}
	return false
}
