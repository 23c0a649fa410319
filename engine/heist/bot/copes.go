package bot

import (
	"earpiece/engine"
	"earpiece/engine/heist"
)

// Copes reports whether the routine would keep the operative unseen if the turn ended now.
func Copes(v *heist.View, brief engine.Brief) bool {
	return v.Safe() || beforeTurnEnds(v, brief).Safe()
}

// beforeTurnEnds imagines all that the routine would do if the turn were about to end.
func beforeTurnEnds(v *heist.View, brief engine.Brief) *heist.View {
	brief.Pending = &engine.Command{Verb: heist.EndTurn}
	for brief.Routine != nil {
		cmd, acts := Routine(v, brief)
		if !acts || cmd.Verb == heist.Ping { // it scans last, and what that finds cannot be imagined
			break
		}
		after, err := v.Imagine(cmd)
		if err != nil {
			break
		}
		v = after.With(heist.SupportOf(brief))
	}
	return v
}

// crossingTurns is how far ahead a meeting is worth telling. Further off, too much will have changed.
const crossingTurns = 6

// Crossing is the first meeting with a watcher, on a later turn of the human's way, that the
// routine would not clear in time. It is nil where there is none, or the walk would halt in this turn.
func Crossing(v *heist.View, brief engine.Brief) *heist.Step {
	start := v.Turn
	for len(brief.Way) > 0 {
		route := v.Assess(brief.Way)
		if route.Sightings == nil || v.Turn-start+route.Sightings[0].Turn > crossingTurns {
			return nil
		}
		meeting := route.Sightings[0]
		switch {
		case meeting.Turn == 0 && v.Turn == start:
			return nil
		case meeting.Turn == 0: // the routine has had its chance
			meeting.Turn = v.Turn - start
			return &meeting
		}
		walked := 0
		for walked < len(route.Steps) && route.Steps[walked].Turn < meeting.Turn {
			walked++
		}
		approach := v.Rehearse()
		if walked > 0 && approach.Play(engine.At(heist.Move, brief.Way[:walked]...)) != nil {
			return nil
		}
		brief.Way = brief.Way[walked:]
		next := beforeTurnEnds(approach.View(), brief).Rehearse()
		next.Play(engine.Command{Verb: heist.EndTurn}) // it is never refused in play
		v = next.View()
	}
	return nil
}
