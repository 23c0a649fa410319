package vaulttools

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/webmcp"
)

// advise never names an item for an interaction, nor an answer: those are the puzzle.
func advise(c *webmcp.Call) (steps []webmcp.Step) {
	v := viewOf(c)
	if c.Seats() == 0 {
		return nil
	}
	alone := c.Seats() == engine.Both
	for _, t := range v.Things {
		if t.Untold() && !alone {
			steps = append(steps, stepFor(v, t.ReadingOut()))
		}
	}
	if steps != nil {
		return []webmcp.Step{inOneCall(steps, "The human cannot see these clues.")}
	}
	if half := v.UnreadHalf(); len(half) > 0 && !alone {
		for _, t := range half {
			steps = append(steps, stepFor(v, engine.Command{Verb: vault.Inspect, Target: t.ID}))
		}
		return []webmcp.Step{inOneCall(steps, "Only you can read these.")}
	}
	leads := v.Leads()
	for _, lead := range leads {
		if lead.Verb != vault.Go {
			steps = append(steps, stepFor(v, lead))
		}
	}
	if !alone { // where to go and what to try are for the human to lead on
		return steps
	}
	if slices.ContainsFunc(v.Interactions, func(act vault.Interaction) bool { return len(v.Untried(act)) > 0 }) {
		const why = "Only if you need the ids again: the move is yours to work out, as use with an interaction and an item."
		steps = append(steps, webmcp.NewStep("look", why))
	} else if len(leads) == 0 {
		const why = "Only if you need the clues again: work out the answer from them, and call submit_answer."
		steps = append(steps, webmcp.NewStep("look", why))
	}
	for _, lead := range leads {
		if lead.Verb == vault.Go {
			steps = append(steps, stepFor(v, lead))
		}
	}
	return steps
}

// inOneCall makes a batch of several steps, since a person waits for each call.
func inOneCall(steps []webmcp.Step, why string) webmcp.Step {
	if len(steps) == 1 {
		return steps[0]
	}
	var texts []string
	for _, step := range steps {
		texts = append(texts, step.String())
	}
	return webmcp.NewStep("do_steps", why, "steps", texts)
}

func stepFor(_ engine.View, cmd engine.Command) webmcp.Step {
	switch cmd.Verb {
	case vault.Inspect:
		return webmcp.NewStep("inspect", "Not inspected yet.", "targetId", cmd.Target)
	case vault.Go:
		const why = "There is more to find there. Each move counts, so finish here first."
		return webmcp.NewStep("go_to", why, "locationId", cmd.Target)
	case vault.ReadOut:
		return webmcp.NewStep("say", "The human cannot see this clue.", "text", cmd.Text, "target", cmd.Target)
	case vault.Use:
		if cmd.Option == "" {
			return webmcp.NewStep("use", "It needs no item.", "interactionId", cmd.Target)
		}
	}
	return webmcp.Step{Why: "That is one for you to try."}
}

// wake lets the human explore in peace, until they go wrong or have all that there is to think about.
func wake(c *webmcp.Call, entries []engine.Entry) *webmcp.Wake {
	v := viewOf(c)
	byRoutine := func(e engine.Entry) bool { return e.By == engine.Routine }
	routineInspects := c.Table.Brief(c.Seats()).OnDuty(engine.Requests)
	switch {
	case c.Seats() == engine.Both:
		return webmcp.Because("your_move", "It is your move.")
	case webmcp.Happened(entries, vault.WrongItem, vault.WrongAnswer):
		return webmcp.Because("mistake",
			"The human tried something that did not work. look has the clues; offer a nudge with say.")
	case slices.ContainsFunc(entries, byRoutine) && slices.ContainsFunc(v.Things, vault.Thing.Untold):
		return webmcp.Because("your_half",
			"Your routine has inspected the clues that only you can read. Tell the human with say.")
	case c.Seats() != 0 && len(v.UnreadHalf()) > 0 && !routineInspects:
		return webmcp.Because("your_half",
			"There are clues that only you can read. Inspect them, and tell the human with say.")
	case webmcp.Happened(entries, vault.AllClues):
		return webmcp.Because("all_clues",
			"Every clue is found, and look has those that you can read. Work it out with the human.")
	}
	return nil
}
