package webmcp

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

func (heistVoice) stepFor(view engine.View, cmd engine.Command) step {
	v := view.(*heist.View)
	if cmd.Verb == heist.Move { // a human handler's request to go somewhere
		return requestedWalk(v, cmd)
	}
	if err := v.Check(cmd); err != nil {
		return step{Why: fmt.Sprintf("I can't %s. %v", v.Describe(cmd), err)}
	}
	return heistStep(v, cmd, v.Describe(cmd))
}

func requestedWalk(v *heist.View, cmd engine.Command) step {
	switch _, stop := nextLeg(v, cmd.Tiles[0], false, v.IdleFor); stop {
	case "":
		return newStep("move_operative", v.Describe(cmd), append(placeOf(v, cmd.Tiles[0]), "travel", true)...)
	case bot.Arrived:
		return step{Why: "I'm there."}
	default:
		return step{Why: fmt.Sprintf("I can't %s: %s.", v.Describe(cmd), stop)}
	}
}

// placeOf writes a tile as arguments: a door by its id, anything else by x and y.
func placeOf(v *heist.View, p grid.Point) []any {
	if door := v.DoorAt(p); door != nil {
		return []any{"target", door.ID}
	}
	return []any{"x", p.X, "y", p.Y}
}

// heistStep is the call that gives a command.
func heistStep(v *heist.View, cmd engine.Command, why string) step {
	var where []any
	if len(cmd.Tiles) > 0 {
		where = placeOf(v, cmd.Tiles[len(cmd.Tiles)-1])
	}
	switch cmd.Verb {
	case heist.Move:
		return newStep("move_operative", why, where...)
	case heist.Sprint:
		return newStep("move_operative", why, append(where, "sprint", true)...)
	case heist.Hack:
		return newStep("hack_terminal", why, "terminalId", cmd.Target)
	case heist.Lift:
		return newStep("grab_intel", why)
	case heist.WorkDoor:
		return newStep("operate_door", why, where...)
	case heist.TakeDown:
		return newStep("take_down_guard", why, "guardId", cmd.Target)
	case heist.Extract:
		return newStep("extract", why)
	case heist.Ping:
		return newStep("ping_scan", why, where...)
	case heist.Cycle:
		if cmd.Option == heist.Seal {
			where = append(where, "seal", true)
		}
		return newStep("cycle_door", why, where...)
	case heist.Loop:
		return newStep("loop_camera", why, "cameraId", cmd.Target)
	case heist.Distract:
		return newStep("trigger_distraction", why, where...)
	case heist.CutPower:
		return newStep("cut_power", why)
	case heist.Reroute:
		return newStep("reroute_patrol", why, append(where, "guardId", cmd.Target)...)
	case heist.CallCore:
		return newStep("say", why, "text", cmd.Text, "target", cmd.Target, "verdict", cmd.Option)
	}
	return newStep("end_turn", why)
}
