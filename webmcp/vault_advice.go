package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/vault"
)

// advise never names an item for an interaction, nor an answer: those are the puzzle.
func (voice vaultVoice) advise(c *call) (steps []step) {
	v := vaultView(c)
	if c.seats() == 0 {
		return nil
	}
	alone := c.seats() == engine.Both
	for _, t := range v.Things {
		if t.Untold() && !alone {
			steps = append(steps, voice.stepFor(v, t.ReadingOut()))
		}
	}
	if steps != nil {
		return steps[:1] // each is long
	}
	leads := v.Leads()
	for _, lead := range leads {
		if lead.Verb != vault.Go {
			steps = append(steps, voice.stepFor(v, lead))
		}
	}
	if !alone { // where to go and what to try are for the human to lead on
		return steps
	}
	if slices.ContainsFunc(v.Interactions, func(act vault.Interaction) bool { return len(v.Untried(act)) > 0 }) {
		steps = append(steps, newStep("look", "Only if you need the ids again: the move is yours to work out, as use with an interaction and an item."))
	} else if len(leads) == 0 {
		steps = append(steps, newStep("look", "Only if you need the clues again: work out the answer from them, and call submit_answer."))
	}
	for _, lead := range leads {
		if lead.Verb == vault.Go {
			steps = append(steps, voice.stepFor(v, lead))
		}
	}
	return steps
}

func (vaultVoice) stepFor(_ engine.View, cmd engine.Command) step {
	switch cmd.Verb {
	case vault.Inspect:
		return newStep("inspect", "Not inspected yet.", "targetId", cmd.Target)
	case vault.Go:
		return newStep("go_to", "There is more to find there. Each move counts, so finish here first.", "locationId", cmd.Target)
	case vault.ReadOut:
		return newStep("say", "The human cannot see this clue.", "text", cmd.Text, "target", cmd.Target)
	case vault.Use:
		if cmd.Option == "" {
			return newStep("use", "It needs no item.", "interactionId", cmd.Target)
		}
	}
	return step{Why: "That is one for you to try."}
}

// wake lets the human explore in peace, until they go wrong or have all that there is to think about.
func (vaultVoice) wake(c *call, entries []engine.Entry) *Result {
	v := vaultView(c)
	happened := func(kinds ...engine.EventKind) bool {
		return hasEvent(entries, func(e engine.Event) bool { return slices.Contains(kinds, e.Kind) })
	}
	switch {
	case c.seats() == engine.Both:
		return because("your_move", "It is your move.")
	case happened(vault.WrongItem, vault.WrongAnswer):
		return because("mistake", "The human tried something that did not work. look has the clues; offer a nudge with say.")
	case c.seats() != 0 && slices.ContainsFunc(v.Things, func(t vault.Thing) bool { return t.Private && t.Unread() }):
		return because("your_half", "There are clues that only you can read. Inspect them, and tell the human with say.")
	case happened(vault.AllClues):
		return because("all_clues", "Every clue is found, and look has those that you can read. Work it out with the human.")
	}
	return nil
}
