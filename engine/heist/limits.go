package heist

import (
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A ruleset or a snapshot may come from a file or a link.
// These limits, with the knobs' ranges, keep any of them from hanging the page.
const (
	maxFloors   = 8
	maxSide     = 64
	maxFixtures = 30
	maxRewinds  = 20 // each is a whole floor in the snapshot
	maxNumber   = 1000
)

// check returns why a ruleset cannot be played.
func (r *Rules) check() error {
	for _, floor := range r.Floors {
		if r.hasUnknownKinds(floor) {
			return errors.New("a floor has a kind of specialist that this version does not know")
		}
	}
	if r.Operative.ActionPoints < r.Operative.MoveCost {
		return errors.New("a move costs more than a turn has")
	}
	return engine.CheckKnobs(r.Knobs())
}

func (r *Rules) hasUnknownKinds(f FloorRules) bool {
	return slices.ContainsFunc(f.Specialists, func(kind GuardKind) bool {
		return !slices.Contains(r.Guards.specialists(), kind)
	})
}

// checkPerks refuses implants that do not exist or are fitted twice, which would take the rules past their limits.
func (r *Rules) checkPerks(progress Progress) error {
	fitted := map[string]bool{}
	for _, id := range progress.Implants {
		if fitted[id] || r.ImplantsOf([]string{id}) == nil {
			return fmt.Errorf("the implant %.40q is unknown, or fitted twice", id)
		}
		fitted[id] = true
	}
	return nil
}

// checkSizes refuses a scene with more in it, or longer words, than any ruleset could give.
func (s *Scene) checkSizes() error {
	const maxOfAKind, maxName, maxEnding = 10 * maxFixtures, 40, 300
	names, areas := slices.Concat(s.LiveSerials, s.Offer, []string{s.Advised, s.Modifier, s.Level}), []grid.Rect{}
	for _, room := range s.Rooms {
		names, areas = append(names, room.ID), append(areas, room.Bounds)
	}
	if s.Wing != nil {
		areas = append(areas, *s.Wing)
	}
	names = slices.Concat(names, s.fixtureNames(), s.Phones, s.Obliged, s.Mistakes, []string{string(s.SideJobKind)})
	if s.Call != nil {
		names = append(names, s.Call.As, s.Call.Camera)
	}
	switch {
	case max(s.Map.W, s.Map.H) > maxSide:
		return fmt.Errorf("the map is %dx%d", s.Map.W, s.Map.H)
	case max(len(s.Rooms), len(s.Doors), len(s.Things), len(s.Marks), len(s.LiveSerials), len(s.Offer)) > maxOfAKind,
		max(len(s.Guards), len(s.Cameras), len(s.Chapters), len(s.Phones), len(s.Obliged)) > 2*maxFixtures,
		max(len(s.Pings), len(s.Undoable), len(s.Mistakes)) > maxNumber:
		return errors.New("the floor has more on it than any could")
	case slices.ContainsFunc(areas, func(a grid.Rect) bool { return !s.Map.Has(a.Min) || !s.Map.Has(a.Max) }):
		return errors.New("a room or the wing lies off the map")
	case len(s.Ending) > maxEnding || slices.ContainsFunc(names, func(name string) bool { return len(name) > maxName }):
		return errors.New("a name or the ending is too long")
	case !slices.Contains([]engine.Outcome{"", engine.Won, engine.Lost}, s.Outcome):
		return fmt.Errorf("%.40q is not an outcome", s.Outcome)
	}
	return nil
}

func (s *Scene) fixtureNames() (names []string) {
	for _, door := range s.Doors {
		names = append(names, door.ID)
	}
	for _, thing := range s.Things {
		names = append(names, thing.ID, thing.Serial, string(thing.Kind), string(thing.Verdict), string(thing.Panel))
	}
	for _, g := range s.Guards {
		names = append(names, g.ID, string(g.Kind))
	}
	for _, c := range s.Cameras {
		names = append(names, c.ID)
	}
	for _, mark := range s.Marks {
		names = append(names, mark.ID)
	}
	for _, order := range s.Orders {
		names = append(names, order.ID)
	}
	return names
}
