package vault

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
)

// Here is the place that the players are in.
func (v *View) Here() Place {
	return v.Places[slices.IndexFunc(v.Places, func(p Place) bool { return p.ID == v.At })]
}

// ThingsHere are the things in that place.
func (v *View) ThingsHere() []Thing {
	return slices.DeleteFunc(slices.Clone(v.Things), func(t Thing) bool { return t.Place != v.At })
}

// Thing returns a known thing, or the zero Thing.
func (v *View) Thing(id string) Thing {
	return find(v.Things, func(t Thing) bool { return t.ID == id })
}

// Unread reports whether these seats have still to inspect it.
func (t Thing) Unread() bool { return !t.Inspected && !t.Theirs }

// Untold reports whether it is a clue that these seats have read and the other has not been told.
func (t Thing) Untold() bool { return t.Private && t.Text != "" && !t.Told }

// UnreadHalf lists the things here that only these seats can read, and have still to inspect.
func (v *View) UnreadHalf() []Thing {
	return slices.DeleteFunc(v.ThingsHere(), func(t Thing) bool { return !t.Private || !t.Unread() })
}

// ReadingOut is the command that tells the other seat a clue, word for word.
func (t Thing) ReadingOut() engine.Command {
	return engine.Command{Verb: ReadOut, Target: t.ID, Text: t.Name + ": " + t.Text}
}

// Untried are the items in the pack that might still suit an interaction.
func (v *View) Untried(act Interaction) []Item {
	return slices.DeleteFunc(slices.Clone(v.Pack), func(item Item) bool {
		return !act.NeedsItem || item.ID == act.On || slices.Contains(act.Tried, item.ID)
	})
}

// Leads are the moves that need no thought and cannot be mistakes: what to inspect or
// do by hand here, and after those the places with something of the kind left.
func (v *View) Leads() (leads []engine.Command) {
	leadsIn := func(place string) (found []engine.Command) {
		for _, t := range v.Things {
			if t.Place == place && t.Unread() {
				found = append(found, engine.Command{Verb: Inspect, Target: t.ID})
			}
		}
		for _, act := range v.Interactions {
			if act.Place == place && !act.NeedsItem {
				found = append(found, engine.Command{Verb: Use, Target: act.ID})
			}
		}
		return found
	}
	leads = leadsIn(v.At)
	for _, place := range v.Places {
		if place.ID != v.At && (place.Text == "" || leadsIn(place.ID) != nil) {
			leads = append(leads, engine.Command{Verb: Go, Target: place.ID})
		}
	}
	return leads
}

// Unknown refuses a verb's Target by listing what it could be. It never repeats
// what was asked for, which may have been an answer given in the wrong place.
func (v *View) Unknown(verb engine.Verb) error {
	var ids []string
	format := "There is no such interaction. Inspecting things finds them. Found so far: %s."
	switch verb {
	case Inspect:
		format = "There is no such thing. Here: %s. " + v.describePack("")
		for _, t := range v.ThingsHere() {
			ids = append(ids, t.ID)
		}
	case Go:
		format = "No such place is open. Open now: %s."
		for _, place := range v.Places {
			ids = append(ids, place.ID)
		}
	default:
		for _, act := range v.Interactions {
			ids = append(ids, act.ID)
		}
	}
	return engine.Refuse(engine.UnknownTarget, format, listed(ids))
}

func (v *View) describePack(except string) string {
	var ids []string
	for _, item := range v.Pack {
		if item.ID != except {
			ids = append(ids, item.ID)
		}
	}
	return "In the pack: " + listed(ids) + "."
}

func listed(ids []string) string {
	if ids == nil {
		return "none"
	}
	return strings.Join(ids, ", ")
}

// Story tells the run's figures, and what they scored.
func (v *View) Story() []string {
	story := []string{
		fmt.Sprintf("%s, a room rated %s: %d of %d clues found.",
			v.Room.Title, v.Room.Difficulty, v.CluesFound, v.CluesInAll),
		fmt.Sprintf("Actions: %d, against a par of %d. Wrong answers: %d. Wrong items: %d. Mistakes in a row: %d.",
			v.Actions, v.Room.Par, v.WrongAnswers, v.WrongItems, v.Relapses),
	}
	if v.Ending == "" {
		return story
	}
	got, most := v.Score, v.Rules.Most
	return append(story, fmt.Sprintf("Completion %d of %d, pace %d of %d, accuracy %d of %d, recovery %d of %d.",
		got.Completion, most.Completion, got.Pace, most.Pace, got.Accuracy, most.Accuracy, got.Recovery, most.Recovery))
}
