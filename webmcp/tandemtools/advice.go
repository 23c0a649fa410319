package tandemtools

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/webmcp"
)

// advise names a move only once a hint has.
func advise(c *webmcp.Call) []webmcp.Step {
	v, own := viewOf(c), c.Seats()
	leg, hinted := v.Hint()
	switch {
	case own == 0:
		return nil
	case v.Stuck():
		undo := webmcp.NewStep("reset_level", "Back to the last position that could be won.", "undo", true)
		return []webmcp.Step{undo}
	case own != engine.Both && v.Untold():
		tell := webmcp.NewStep("say", "Only you can read the sign.", "text", "The sign says "+v.Word+".")
		return []webmcp.Step{tell}
	case !hinted && c.Table.LastBy(engine.Agent) == 0 && !c.ReadsOrWaits(): // the level has only just been opened
		return []webmcp.Step{webmcp.NewStep("get_situation", "The board and its rules, to work out the moves from.")}
	case !hinted && (v.Order != nil || isParked(c)):
		return nil
	case !hinted:
		why := fmt.Sprintf("Only if you cannot work out the next move: it costs %d points.", v.Rules.HintCost)
		return []webmcp.Step{webmcp.NewStep("get_hint", why)}
	case leg.Seat&own == 0:
		return askForLeg(c, leg)
	case leg.Path != nil:
		return []webmcp.Step{stepFor(v, tandem.Walk(leg.Seat, leg.To()))}
	case v.Word != "":
		enter := webmcp.NewStep("move_"+tandem.Name(leg.Seat), "Enter the word on the keypad.", "word", v.Word)
		return []webmcp.Step{enter}
	}
	return unlessSaid(c, webmcp.NewStep("say", "Only the human can read the sign.", "text", "What does the sign say?"))
}

// isParked reports whether the agent's body stands where the human has just sent it.
func isParked(c *webmcp.Call) bool { return viewOf(c).Parked && c.Table.HasRoutine() }

func askForLeg(c *webmcp.Call, leg tandem.Leg) []webmcp.Step {
	const why = "The next move is the human's."
	if leg.Path == nil {
		return unlessSaid(c, webmcp.NewStep("say", why, "text", "Enter the word on the keypad."))
	}
	to := viewOf(c).Place(leg.To())
	return unlessSaid(c, webmcp.NewStep("say", why, "text", "Please go to "+to+".", "target", to))
}

// unlessSaid keeps an agent that has spoken last from being told to speak again.
func unlessSaid(c *webmcp.Call, say webmcp.Step) []webmcp.Step {
	last := c.Since(c.Table.LastBy(engine.Agent) - 1)
	if len(last) > 0 && last[0].By == engine.Agent && last[0].Command.Verb == engine.Say {
		return nil
	}
	return []webmcp.Step{say}
}

func stepFor(view engine.View, cmd engine.Command) webmcp.Step {
	v, seat := view.(*tandem.View), tandem.Mover(cmd.Verb)
	if seat == 0 || len(cmd.Tiles) != 1 {
		return webmcp.Step{Why: "I can only be sent to a tile."}
	}
	to := v.Place(cmd.Tiles[0])
	why := fmt.Sprintf("Move the %s to %s.", tandem.Name(seat), to)
	if _, err := v.Route(seat, cmd); err != nil {
		return webmcp.Step{Why: why + " " + err.Error()}
	}
	return webmcp.NewStep("move_"+tandem.Name(seat), why, "target", to)
}

// noMoves are the events that are news, and yet change nothing on the board.
var noMoves = []engine.EventKind{engine.Reseated, engine.Said, engine.Asked, engine.RoutineChanged}

// wake is for whatever may have made it the agent's move.
// It does not ask the solver whether it is, which would be a hint.
func wake(c *webmcp.Call, entries []engine.Entry) *webmcp.Wake {
	v, own := viewOf(c), c.Seats()
	opensWay := func(e engine.Event) bool { return e.Kind == tandem.Freed && e.Subject == tandem.Name(own) }
	isMove := func(e engine.Event) bool { return e.Weight >= engine.News && !slices.Contains(noMoves, e.Kind) }
	// A body that has gone where it was sent should stay there, so that alone wakes nobody.
	partners := slices.DeleteFunc(slices.Clone(entries), func(e engine.Entry) bool { return e.By == engine.Routine })
	switch {
	case own == 0:
		return nil
	case own == engine.Both:
		return webmcp.Because("your_move", "You hold both seats, and nothing moves until you do.")
	case v.Stuck() && webmcp.Happened(entries, tandem.Stuck):
		return webmcp.Because("stuck", "The level can no longer be won from here. Tell the human, or undo.")
	case webmcp.Happened(entries, tandem.Undone, tandem.Tripped):
		return webmcp.Because("taken_back", "Play has gone back. Look at where both stand now.")
	case webmcp.Happened(entries, tandem.Fired):
		return webmcp.Because("order", "A walk that was waiting has been made.")
	case webmcp.Happened(entries, tandem.Unlocked) && !webmcp.Happened(partners, tandem.Unlocked):
		return webmcp.Because("way_open", "Your routine has entered the word, and the code doors are open.")
	case webmcp.Happened(entries, tandem.Read, tandem.Told):
		return webmcp.Because("sign", "The sign has been read. Its word has to reach the keypad.")
	case webmcp.HasEvent(entries, opensWay):
		return webmcp.Because("way_open", "Your partner has moved, and you can reach something new.")
	case webmcp.HasEvent(partners, isMove):
		return webmcp.Because("partner", "Your partner has done something that may make it your move.")
	}
	return nil
}
