package heisttools

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/webmcp"
)

func stepForRequest(view engine.View, cmd engine.Command) webmcp.Step {
	v := view.(*heist.View)
	if cmd.Verb == heist.Move { // a human handler's request to go somewhere
		return requestedWalk(v, cmd)
	}
	if err := v.Check(cmd); err != nil {
		return webmcp.Step{Why: fmt.Sprintf("I can't %s. %v", v.Describe(cmd), err)}
	}
	return stepFor(v, cmd, v.Describe(cmd))
}

func requestedWalk(v *heist.View, cmd engine.Command) webmcp.Step {
	switch _, stop := nextLeg(v, cmd.Tiles[0], false, v.IdleFor); stop {
	case "":
		return webmcp.NewStep("move_operative", v.Describe(cmd), append(placeOf(v, cmd.Tiles[0]), "travel", true)...)
	case bot.Arrived:
		return webmcp.Step{Why: "I'm there."}
	default:
		return webmcp.Step{Why: fmt.Sprintf("I can't %s: %s.", v.Describe(cmd), stop)}
	}
}

// placeOf writes a tile as arguments: a door by its id, anything else by x and y.
func placeOf(v *heist.View, p grid.Point) []any {
	if door := v.DoorAt(p); door != nil {
		return []any{"target", door.ID}
	}
	return []any{"x", p.X, "y", p.Y}
}

// stepFor is the call that gives a command.
func stepFor(v *heist.View, cmd engine.Command, why string) webmcp.Step {
	var where []any
	if len(cmd.Tiles) > 0 {
		where = placeOf(v, cmd.Tiles[len(cmd.Tiles)-1])
	}
	switch cmd.Verb {
	case heist.Move:
		return webmcp.NewStep("move_operative", why, where...)
	case heist.Sprint:
		return webmcp.NewStep("move_operative", why, append(where, "sprint", true)...)
	case heist.Hack:
		return webmcp.NewStep("hack_terminal", why, "terminalId", cmd.Target)
	case heist.Lift:
		if cmd.Target != "" {
			where = []any{"target", cmd.Target}
		}
		return webmcp.NewStep("grab_intel", why, where...)
	case heist.Crawl:
		return webmcp.NewStep("operate_door", why, "target", cmd.Target)
	case heist.WorkPanel: // its moves are never passed on
		return webmcp.NewStep("examine_panel", why)
	case heist.Ring, heist.Reply:
		return webmcp.NewStep("read_files", why)
	case heist.WorkDoor:
		return webmcp.NewStep("operate_door", why, where...)
	case heist.TakeDown:
		return webmcp.NewStep("take_down_guard", why, "guardId", cmd.Target)
	case heist.Extract:
		return webmcp.NewStep("extract", why)
	case heist.Ping:
		if v.Rules.Handler.MapTiles > 0 {
			where = append(where, "spend", max(1, v.Rules.Cost(cmd)))
		}
		return webmcp.NewStep("ping_scan", why, where...)
	case heist.Cycle:
		if cmd.Option == heist.Seal {
			where = append(where, "seal", true)
		}
		return webmcp.NewStep("cycle_door", why, where...)
	case heist.Loop:
		return webmcp.NewStep("loop_camera", why, "cameraId", cmd.Target)
	case heist.Distract:
		return webmcp.NewStep("trigger_distraction", why, where...)
	case heist.CutPower:
		return webmcp.NewStep("cut_power", why)
	case heist.Reroute:
		return webmcp.NewStep("reroute_patrol", why, append(where, "guardId", cmd.Target)...)
	case heist.Arm:
		return webmcp.NewStep("set_order", why, "when", "while in "+cmd.Target, "step", stepFor(v, *cmd.Then, "").String())
	case heist.CallCore:
		return webmcp.NewStep("say", why, "text", cmd.Text, "target", cmd.Target, "verdict", cmd.Option)
	}
	return webmcp.NewStep("end_turn", why)
}
