package heist

import (
	"strings"

	"earpiece/engine"
)

// Warnings says what is new on this floor: its modifier, the kind of guard that it brings in, the first wing.
func (s *Scene) Warnings() (lines []string) {
	if modifier := s.FloorModifier(); modifier != nil {
		lines = append(lines, modifier.Name+". "+modifier.Effect)
	}
	if kinds := s.FloorRules().Specialists; len(kinds) > 0 {
		lines = append(lines, "New here: the "+string(kinds[0])+". "+kinds[0].Trait())
	}
	if s.Wing != nil && s.Floor == 2 {
		lines = append(lines, "A core lies in a wing that is off the network until the operative splices its junction.")
	}
	return lines
}

// Goal says what is to be done next on the floor.
func (v *View) Goal() string {
	left := v.CoresLeft()
	switch {
	case v.EscapeFor > 0:
		return "Escape: " + engine.Count(v.EscapeFor, "turn") + " left"
	case left == 0 && len(v.Pending(Pad)) == 0:
		return "Find the pad"
	case left == 0:
		return "Reach the pad and extract"
	case v.Wing != nil && left == 1:
		return "Splice the junction to open the dark wing"
	case len(v.Pending(Core)) == 0:
		return "Find a core"
	case left == 1:
		return "Siphon the core"
	}
	return "Siphon the cores"
}

// Length words a route's size: "11 steps · 4 turns".
func (r Route) Length() string {
	return engine.Count(len(r.Steps), "step") + " · " + engine.Count(r.Turns(), "turn")
}

// Warning words the worst thing about a route.
func (r Route) Warning() string {
	worst := r.Worst()
	who := strings.Join(worst.Watchers, " and ")
	switch {
	case worst.Risk == Caught:
		return "Caught by " + who + " at " + worst.At.String()
	case worst.Risk == Seen:
		return "Seen by " + who
	case worst.Risk == Likely && len(r.Locks) > 0:
		return "May cross the cone of " + who + ", and needs " + r.Locks[0].ID + " opened"
	case worst.Risk == Likely:
		return "May cross the cone of " + who
	case len(r.Locks) > 0:
		return "Needs " + r.Locks[0].ID + " opened"
	}
	return "Clear of known watchers"
}
