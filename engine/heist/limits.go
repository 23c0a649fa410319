package heist

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A ruleset or a snapshot may come from a file or a link. These limits keep any of them from hanging the page.
const (
	mostFloors   = 20
	mostSide     = 64
	mostFixtures = 30
	mostRewinds  = 20
	mostNumber   = 1000
	mostPrice    = 1_000_000
)

// check returns why a ruleset, given with the JSON that it was read from, cannot be played.
func (r *Rules) check(text json.RawMessage) error {
	if len(r.Floors) == 0 || len(r.Floors) > mostFloors {
		return fmt.Errorf("it has %d floors, and may have 1 to %d", len(r.Floors), mostFloors)
	}
	for i, f := range r.Floors {
		if !between(20, f.Width, mostSide) || !between(12, f.Height, mostSide) {
			return fmt.Errorf("floor %d is %dx%d, and may be 20x12 to %dx%d", i+1, f.Width, f.Height, mostSide, mostSide)
		}
		if f.Cores < 1 || f.StageLength < 1 || max(f.Cores, f.Decoys, f.Guards, f.Cameras, f.Caches) > mostFixtures {
			return fmt.Errorf("floor %d needs a core and a stage length, and may have at most %d of anything", i+1, mostFixtures)
		}
	}
	if o := r.Operative; o.MoveCost < 1 || o.ActionPoints < o.MoveCost || r.Alarm.Lockdown < 1 {
		return errors.New("a move must cost something and be affordable, and the lockdown must be above 0")
	}
	if r.Operative.Rewinds > mostRewinds { // each is a whole floor in the snapshot
		return fmt.Errorf("it has %d rewinds, and may have %d", r.Operative.Rewinds, mostRewinds)
	}
	return checkNumbers(text)
}

func checkNumbers(text json.RawMessage) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	name := ""
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch token := token.(type) {
		case string:
			name = token
		case json.Number:
			most := mostNumber
			if name == "price" {
				most = mostPrice
			}
			if n, err := strconv.Atoi(token.String()); err != nil || !between(0, n, most) {
				return fmt.Errorf("%.40q is %.20s, and may be 0 to %d", name, token, most)
			}
		}
	}
	return nil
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
	const mostOfAKind, mostName, mostEnding = 10 * mostFixtures, 40, 300
	names, areas := slices.Concat(s.LiveSerials, s.Offer, []string{s.Advised, s.Modifier, s.Level}), []grid.Rect{}
	for _, room := range s.Rooms {
		names, areas = append(names, room.ID), append(areas, room.Bounds)
	}
	if s.Wing != nil {
		areas = append(areas, *s.Wing)
	}
	names = append(names, s.fixtureNames()...)
	switch {
	case max(s.Map.W, s.Map.H) > mostSide:
		return fmt.Errorf("the map is %dx%d", s.Map.W, s.Map.H)
	case max(len(s.Rooms), len(s.Doors), len(s.Things), len(s.Marks), len(s.LiveSerials), len(s.Offer)) > mostOfAKind,
		max(len(s.Guards), len(s.Cameras), len(s.Chapters)) > 2*mostFixtures, max(len(s.Pings), len(s.Undoable)) > mostNumber:
		return errors.New("the floor has more on it than any could")
	case slices.ContainsFunc(areas, func(a grid.Rect) bool { return !s.Map.Has(a.Min) || !s.Map.Has(a.Max) }):
		return errors.New("a room or the wing lies off the map")
	case len(s.Ending) > mostEnding || slices.ContainsFunc(names, func(name string) bool { return len(name) > mostName }):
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
		names = append(names, thing.ID, thing.Serial, string(thing.Kind), string(thing.Verdict))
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
