package heisttools

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

func operativeMoves() []playable {
	type takedownArgs struct {
		GuardID string `json:"guardId,omitempty" jsonschema:"The default is the guard that the operative stands behind."`
		webmcp.Retry
	}
	type hackArgs struct {
		TerminalID string `json:"terminalId,omitempty" jsonschema:"Such as core-1, junction-1 or terminal-1. The default is the one next to the operative."`
		webmcp.Retry
	}
	const walks = "Walks the operative toward a tile, thing or room, by a route that the engine finds, for as far as this turn's action points go. With travel it goes on over several turns, ending them itself and dodging the watchers that are tracked now, until it arrives or something new comes up: use that for any long walk. It stops beside a solid target, and before a maglock. It cannot dodge what is unknown, so ping ahead or, with both seats, use escort."
	return []playable{
		asPlayable(action("move_operative", heist.Move, walks, moveOperative), plannedMove),
		newPlayable("hack_terminal", heist.Hack,
			"Hacks the core, junction or security terminal next to the operative, with a little noise. Cores are the goal. A junction puts the dark wing on the handler's network. A terminal maps the floor and cuts the alarm. A decoy core raises the alarm, so check its serial first.",
			func(v *heist.View, a hackArgs) (engine.Command, error) {
				return engine.Command{Verb: heist.Hack, Target: idOf(v, a.TerminalID)}, nil
			}),
		newPlayable("grab_intel", heist.Lift,
			"Lifts the intel cache on or next to the operative's tile. Caches are optional score.",
			bare(heist.Lift)),
		newPlayable("take_down_guard", heist.TakeDown,
			"Silently knocks out a guard from the tile right behind it, if it is not hunting and not a drone. It wakes after some turns, and a body that is found winds the security clock. Easiest on a sentry, or a guard that the handler has left lingering.",
			func(v *heist.View, a takedownArgs) (engine.Command, error) {
				return engine.Command{Verb: heist.TakeDown, Target: idOf(v, a.GuardID)}, nil
			}),
		newPlayable("operate_door", heist.WorkDoor,
			"Props the door next to the operative open to look through it, or shuts it, with some noise. Not needed for walking: an unlocked door opens in passing. It cannot open a maglock.",
			aimed(heist.WorkDoor)),
		newPlayable("extract", heist.Extract,
			"Leaves the floor. The operative must stand on the pad with every live core siphoned. Free.",
			bare(heist.Extract)),
		asPlayable(action("end_turn", heist.EndTurn, webmcp.EndTurnDescription, endTurn), bare(heist.EndTurn)),
	}
}

func endTurn(c *webmcp.Call, _ webmcp.Retry) (*webmcp.Reply, error) {
	if viewOf(c).AwaitingRewind { // the seats changed while a loss was waiting for the human
		return c.Play(engine.Command{Verb: heist.Concede})
	}
	r, err := c.Play(engine.Command{Verb: heist.EndTurn})
	switch v := viewOf(c); {
	case err != nil:
	case v.Held:
		c.Halt = "the turn waits for the human"
	case v.Ending != "":
		r.Message = v.Ending
	default:
		r.Message = fmt.Sprintf("Turn %d begins.", v.Turn)
	}
	return r, err
}
