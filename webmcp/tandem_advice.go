package webmcp

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/tandem"
)

// advise names a move only once a hint has.
func (voice tandemVoice) advise(c *call) []step {
	v, own := tandemView(c), c.seats()
	leg, hinted := v.Hint()
	switch {
	case own == 0:
		return nil
	case v.Stuck():
		return []step{newStep("reset_level", "Back to the last position that could be won.", "undo", true)}
	case own != engine.Both && v.Untold():
		return []step{newStep("say", "Only you can read the sign.", "text", "The sign says "+v.Word+".")}
	case !hinted && c.table.LastBy(engine.Agent) == 0 && !c.reads && c.thenWait == nil: // the level has only just been opened
		return []step{newStep("get_situation", "The board and its rules, to work out the moves from.")}
	case !hinted && v.Order != nil:
		return nil
	case !hinted:
		return []step{offerHint(v)}
	case leg.Seat&own == 0:
		return askForLeg(c, leg)
	case leg.Path != nil:
		return []step{voice.stepFor(v, tandem.Walk(leg.Seat, leg.To()))}
	case v.Word != "":
		return []step{newStep("move_"+tandem.Name(leg.Seat), "Enter the word on the keypad.", "word", v.Word)}
	}
	return unlessSaid(c, newStep("say", "Only the human can read the sign.", "text", "What does the sign say?"))
}

func offerHint(v *tandem.View) step {
	return newStep("get_hint", fmt.Sprintf("Only if you cannot work out the next move: it costs %d points.", v.Rules.HintCost))
}

func askForLeg(c *call, leg tandem.Leg) []step {
	const why = "The next move is the human's."
	if leg.Path == nil {
		return unlessSaid(c, newStep("say", why, "text", "Enter the word on the keypad."))
	}
	to := tandemView(c).Place(leg.To())
	return unlessSaid(c, newStep("say", why, "text", "Please go to "+to+".", "target", to))
}

// unlessSaid keeps an agent that has spoken last from being told to speak again.
func unlessSaid(c *call, say step) []step {
	if last := c.since(c.table.LastBy(engine.Agent) - 1); len(last) > 0 && last[0].By == engine.Agent && last[0].Command.Verb == engine.Say {
		return nil
	}
	return []step{say}
}

func (tandemVoice) stepFor(view engine.View, cmd engine.Command) step {
	v, seat := view.(*tandem.View), tandem.Mover(cmd.Verb)
	if seat == 0 || len(cmd.Tiles) != 1 {
		return step{Why: "I can only be sent to a tile."}
	}
	to := cmd.Tiles[0]
	move := newStep("move_"+tandem.Name(seat), fmt.Sprintf("Move the %s to %s.", tandem.Name(seat), v.Place(to)), "target", v.Place(to))
	if _, err := v.Route(seat, cmd); err != nil {
		return step{Why: move.Why + " " + err.Error()}
	}
	return move
}

// wake is for whatever may have made it the agent's move. It does not ask the solver whether it is, which would be a hint.
func (tandemVoice) wake(c *call, entries []engine.Entry) *Result {
	v, own := tandemView(c), c.seats()
	happened := func(kinds ...engine.EventKind) bool {
		return hasEvent(entries, func(e engine.Event) bool { return slices.Contains(kinds, e.Kind) })
	}
	switch {
	case own == 0:
		return nil
	case own == engine.Both:
		return because("your_move", "You hold both seats, and nothing moves until you do.")
	case v.Stuck() && happened(tandem.Stuck):
		return because("stuck", "The level can no longer be won from here. Tell the human, or undo.")
	case happened(tandem.Undone, tandem.Tripped):
		return because("taken_back", "Play has gone back. Look at where both stand now.")
	case happened(tandem.Fired):
		return because("order", "A walk that was waiting has been made.")
	case happened(tandem.Read, tandem.Told):
		return because("sign", "The sign has been read. Its word has to reach the keypad.")
	case hasEvent(entries, func(e engine.Event) bool { return e.Kind == tandem.Freed && e.Subject == tandem.Name(own) }):
		return because("way_open", "Your partner has moved, and you can reach something new.")
	case hasEvent(entries, func(e engine.Event) bool {
		return e.Weight >= engine.News && e.Kind != engine.Reseated && e.Kind != engine.Said
	}):
		return because("partner", "Your partner has done something that may make it your move.")
	}
	return nil
}
