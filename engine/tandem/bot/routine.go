package bot

import (
	"earpiece/engine"
	"earpiece/engine/tandem"
)

// Routine is an agent's reflexes. It goes where the human sends it, and types a word that they have read out.
// It never asks the solver, never tells its own sign, and never speaks.
func Routine(view engine.View, brief engine.Brief) (engine.Command, bool) {
	v := view.(*tandem.View)
	if brief.Request != nil {
		cmd, delay := meet(v, brief)
		return cmd, delay == ""
	}
	return engine.Command{Verb: tandem.Enter, Option: v.Told}, brief.OnDuty(engine.Requests) && mayType(v, brief)
}

// DelayOf says why the routine has left the open request to the agent. It is empty with no routine or no request.
func DelayOf(v *tandem.View, brief engine.Brief) string {
	if brief.Routine == nil || brief.Request == nil {
		return ""
	}
	_, delay := meet(v, brief)
	return delay
}

// meet returns the walk that the human has asked for, which is an order where the way is shut for now.
func meet(v *tandem.View, brief engine.Brief) (cmd engine.Command, delay string) {
	wanted := brief.Request.Command
	seat := tandem.Mover(wanted.Verb)
	switch {
	case !brief.OnDuty(engine.Requests):
		return cmd, "The routine leaves requests to the agent."
	case seat == 0 || len(wanted.Tiles) != 1:
		return cmd, "The routine can only be sent to a tile."
	case hasAgentsOrder(v, brief):
		return cmd, "It would cancel the agent's own order, so the agent decides."
	case latest(brief, changesPosition).Revision > brief.Request.Revision:
		return cmd, "Play has moved on since, so the agent decides."
	}
	cmd, err := v.Send(seat, wanted.Tiles[0])
	if err != nil {
		return cmd, err.Error()
	}
	return cmd, ""
}

// hasAgentsOrder reports whether a waiting order is the agent's. Any later move of that body would have replaced it.
func hasAgentsOrder(v *tandem.View, brief engine.Brief) bool {
	if v.Order == nil {
		return false
	}
	movesThatBody := func(entry engine.Entry) bool { return tandem.Mover(entry.Command.Verb) == v.Order.Seat }
	return latest(brief, movesThatBody).By == engine.Agent
}

// latest is the newest entry that matches, or the zero Entry.
func latest(brief engine.Brief, matches func(engine.Entry) bool) engine.Entry {
	for entry := range brief.History {
		if matches(entry) {
			return entry
		}
	}
	return engine.Entry{}
}

func changesPosition(entry engine.Entry) bool {
	verb := entry.Command.Verb
	return tandem.Mover(verb) != 0 || verb == tandem.Enter || verb == tandem.Undo || verb == tandem.Reset
}

// mayType reports whether the human has just completed the keypad's needs, by reading the word out or by
// sending their partner there. Whether to walk to the keypad is part of the puzzle, and is left to the players.
func mayType(v *tandem.View, brief engine.Brief) bool {
	if v.Told == "" || !v.AtKeypad(brief.Seat) {
		return false
	}
	isTelling := func(entry engine.Entry) bool { return entry.Command.Verb == tandem.Tell }
	told := latest(brief, isTelling)
	moved := latest(brief, changesPosition)
	if told.By != engine.Human { // anyone else's word may be a guess, and a wrong one costs
		return false
	}
	return told.Revision > moved.Revision || moved.By == engine.Routine
}
