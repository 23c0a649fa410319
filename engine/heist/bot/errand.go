package bot

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
)

// longestErrand is how many turns the routine spends on one request before the agent has to look at it.
const longestErrand = 30

// operativeMoves are the verbs with which an agent takes the operative back from the routine.
var operativeMoves = []engine.Verb{
	heist.Move, heist.Sprint, heist.EndTurn, heist.Hack, heist.Lift, heist.TakeDown, heist.WorkDoor, heist.Extract,
	heist.WorkPanel, heist.Crawl,
}

// runErrand is the routine in the operative's seat. It walks where a human handler has asked, and does nothing else.
func runErrand(v *heist.View, brief engine.Brief) (engine.Command, bool) {
	if brief.Request == nil || brief.Pending != nil {
		return engine.Command{}, false
	}
	cmd, delay := errandStep(v, brief)
	return cmd, delay == nil
}

// errandDelay is [DelayOf] for a request to the operative. One that is under way passes with nothing to say.
func errandDelay(v *heist.View, brief engine.Brief) *Delay {
	_, delay := errandStep(v, brief)
	if delay == nil {
		return &Delay{Passes: true}
	}
	return delay
}

// errandStep returns the next command of the walk that the open request asks for.
func errandStep(v *heist.View, brief engine.Brief) (engine.Command, *Delay) {
	if reason := whyNoErrand(v, brief); reason != "" {
		return engine.Command{}, &Delay{Reason: reason}
	}
	goal := brief.Request.Command.Tiles[0]
	cmd, stop := stepToward(v, goal)
	lock := aimToward(v, goal).lockAhead(v, 1)
	switch {
	case stop == Arrived: // beside what is solid, or by a sprint, where the last step did not close the request
		return engine.Command{Verb: engine.Dismiss}, nil
	case stop != "" && lock != nil && v.Safe() && v.Check(engine.At(heist.Cycle, lock.At)) == nil:
		return cmd, &Delay{lock.ID + " is locked. Open it, and the walk goes on.", true}
	case stop != "":
		return cmd, &Delay{Reason: "The walk has stopped: " + stop + "."}
	case cmd.Verb == heist.EndTurn && !v.Safe():
		return cmd, &Delay{Reason: "The walk has stopped: the turn cannot end unseen."}
	}
	if err := v.Check(cmd); err != nil {
		return cmd, &Delay{Reason: err.Error()}
	}
	return cmd.Unspoken(), nil
}

// whyNoErrand is why the open request is the agent's to answer wherever the operative stands, or is empty.
func whyNoErrand(v *heist.View, brief engine.Brief) string {
	wanted := brief.Request.Command
	switch {
	case !brief.OnDuty(engine.Requests):
		return "The routine leaves requests to the agent."
	case wanted.Verb != heist.Move || len(wanted.Tiles) == 0:
		return "The routine can only be sent to a tile."
	case v.Phase != engine.Playing || v.AwaitingRewind:
		return "The walk has stopped."
	}
	turns := 0
	for entry := range brief.History {
		verb := entry.Command.Verb
		switch {
		case entry.Revision <= brief.Request.Revision:
			return ""
		case entry.By == engine.Agent && slices.Contains(operativeMoves, verb):
			return "The agent has taken over."
		case verb == heist.Rewind:
			return "The walk has been rewound, so the agent decides."
		case verb == heist.EndTurn:
			turns++
		}
		if turns >= longestErrand {
			return "The walk has gone on for too long, so the agent decides."
		}
	}
	return ""
}
