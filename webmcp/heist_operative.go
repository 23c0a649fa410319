package webmcp

import (
	"cmp"
	"fmt"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

func heistView(c *call) *heist.View { return c.view().(*heist.View) }

// heistAction declares a tool that plays a verb. On the title screen it starts a run first.
func heistAction[Args any](name string, verb engine.Verb, description string, act func(*call, Args) (*Result, error)) *tool {
	return newTool(name, description, toPlay(heist.ID, verb), func(c *call, args Args) (*Result, error) {
		if c.table.Session() != nil {
			return act(c, args)
		}
		if aimed, ok := any(args).(interface{ check() error }); ok && aimed.check() != nil {
			return nil, aimed.check() // wrong on any floor, so it starts none
		}
		if err := c.startHeistFor(verb); err != nil {
			return nil, err
		}
		r, err := act(c, args)
		if err != nil { // the run has started all the same, so this is no refusal
			c.halt = "the run started but the action was refused"
			r = reply("A run has started, but %s did nothing: %v", name, err).set("stoppedCode", asRefusal(err).Code)
		}
		return r.merge(c.identity()), nil
	})
}

func (c *call) startHeistFor(verb engine.Verb) error {
	info, mode := heist.Game{}.Info(), engine.Coop
	if info.Verbs[verb].Seat == heist.Operative {
		mode = engine.AgentOnly
	}
	mode = cmp.Or(c.table.NextMode(engine.Agent), mode)
	if err := (engine.Seating{Mode: mode}).Allows(info, engine.Agent, verb); err != nil {
		return err
	}
	return c.start(table.Setup{Game: heist.ID, Mode: mode, Direct: true})
}

func operativeTools() []*tool {
	type takedownArgs struct {
		GuardID string `json:"guardId,omitempty" jsonschema:"The default is the guard that the operative stands behind."`
		retry
	}
	type hackArgs struct {
		TerminalID string `json:"terminalId,omitempty" jsonschema:"Such as core-1, junction-1 or terminal-1. The default is the one next to the operative."`
		retry
	}
	plain := func(verb engine.Verb) func(*call, struct{ retry }) (*Result, error) {
		return func(c *call, _ struct{ retry }) (*Result, error) { return c.play(engine.Command{Verb: verb}) }
	}
	return []*tool{
		heistAction("move_operative", heist.Move,
			"Walks the operative toward a tile, thing or room, by a route that the engine finds, for as far as this turn's action points go. With travel it goes on over several turns, ending them itself and dodging the watchers that are tracked now, until it arrives or something new comes up: use that for any long walk. It stops beside a solid target, and before a maglock. It cannot dodge what is unknown, so ping ahead or, with both seats, use escort.",
			moveOperative),
		heistAction("hack_terminal", heist.Hack,
			"Hacks the core, junction or security terminal next to the operative, with a little noise. Cores are the goal. A junction puts the dark wing on the handler's network. A terminal maps the floor and cuts the alarm. A decoy core raises the alarm, so check its serial first.",
			func(c *call, a hackArgs) (*Result, error) {
				return c.play(engine.Command{Verb: heist.Hack, Target: idOf(heistView(c), a.TerminalID)})
			}),
		heistAction("grab_intel", heist.Lift, "Lifts the intel cache on or next to the operative's tile. Caches are optional score.", plain(heist.Lift)),
		heistAction("take_down_guard", heist.TakeDown,
			"Silently knocks out a guard from the tile right behind it, if it is not hunting and not a drone. It wakes after some turns, and a body that is found winds the security clock. Easiest on a sentry, or a guard that the handler has left lingering.",
			func(c *call, a takedownArgs) (*Result, error) {
				return c.play(engine.Command{Verb: heist.TakeDown, Target: idOf(heistView(c), a.GuardID)})
			}),
		heistAction("operate_door", heist.WorkDoor,
			"Props the door next to the operative open to look through it, or shuts it, with some noise. Not needed for walking: an unlocked door opens in passing. It cannot open a maglock.",
			func(c *call, a placeArgs) (*Result, error) {
				door, err := locate(heistView(c), a.place)
				if err != nil {
					return nil, err
				}
				return c.play(engine.At(heist.WorkDoor, door))
			}),
		heistAction("extract", heist.Extract, "Leaves the floor. The operative must stand on the pad with every live core siphoned. Free.", plain(heist.Extract)),
		heistAction("end_turn", heist.EndTurn, endTurnDescription,
			func(c *call, _ struct{ retry }) (*Result, error) { return endTurn(c) }),
	}
}

func endTurn(c *call) (*Result, error) {
	if heistView(c).Fallen { // the seats changed while a loss was waiting for the human
		return c.play(engine.Command{Verb: heist.Concede})
	}
	r, err := c.play(engine.Command{Verb: heist.EndTurn})
	switch v := heistView(c); {
	case err != nil:
	case v.Held:
		c.halt = "the turn waits for the human"
	case v.Ending != "":
		r.set("message", v.Ending)
	default:
		r.set("message", fmt.Sprintf("Turn %d begins.", v.Turn))
	}
	return r, err
}
