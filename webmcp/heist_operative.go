package webmcp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/table"
)

func heistView(c *call) *heist.View { return c.view().(*heist.View) }

// heistAction declares a tool that plays a verb. On the title screen it starts a run first.
func heistAction[Args any](name string, verb engine.Verb, description string, run func(*call, Args) (*Result, error)) *tool {
	t := newTool(name, description, toPlay(heist.ID, verb), run)
	act := t.run
	t.run = func(c *call, args json.RawMessage) (*Result, error) {
		if c.table.Session() != nil {
			return act(c, args)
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
	}
	return t
}

func (c *call) startHeistFor(verb engine.Verb) error {
	info, mode := heist.Game{}.Info(), engine.Coop
	if info.Verbs[verb].Seat == heist.Operative {
		mode = engine.AgentOnly
	}
	mode = cmp.Or(c.table.Store.Profile.Mode, mode)
	if err := (engine.Seating{Mode: mode}).Allows(info, engine.Agent, verb); err != nil {
		return err
	}
	return c.start(table.Setup{Game: heist.ID, Mode: mode, Direct: true})
}

// play gives one command and answers with what it did.
func (c *call) play(cmd engine.Command) (*Result, error) {
	first := len(c.events)
	if err := c.do(cmd); err != nil {
		return nil, err
	}
	return c.outcome(first), nil
}

func operativeTools() []*tool {
	type hackArgs struct {
		TerminalID string `json:"terminalId,omitempty" jsonschema:"Such as core-1, junction-1 or terminal-1. The default is the one next to the operative."`
		retry
	}
	type doorArgs struct {
		place
		retry
	}
	plain := func(verb engine.Verb) func(*call, struct{ retry }) (*Result, error) {
		return func(c *call, _ struct{ retry }) (*Result, error) { return c.play(engine.Command{Verb: verb}) }
	}
	return []*tool{
		heistAction("move_operative", heist.Move,
			"Walks the operative toward a tile, thing or room, by a route that the engine finds, for as far as this turn's action points go. With travel it goes on over several turns, ending them itself and dodging known watchers, until it arrives or something new comes up: use that for any long walk. It stops beside a solid target, and before a maglock. It cannot dodge what is unknown, so ping ahead.",
			moveOperative),
		heistAction("hack_terminal", heist.Hack,
			"Hacks the core, junction or security terminal next to the operative, with a little noise. Cores are the goal. A junction puts the dark wing on the handler's network. A terminal maps the floor and cuts the alarm. A decoy core raises the alarm, so check its serial first.",
			func(c *call, a hackArgs) (*Result, error) {
				return c.play(engine.Command{Verb: heist.Hack, Target: idOf(heistView(c), a.TerminalID)})
			}),
		heistAction("grab_intel", heist.Lift, "Lifts the intel cache on or next to the operative's tile. Caches are optional score.", plain(heist.Lift)),
		heistAction("operate_door", heist.WorkDoor,
			"Props the door next to the operative open to look through it, or shuts it, with some noise. Not needed for walking: an unlocked door opens in passing. It cannot open a maglock.",
			func(c *call, a doorArgs) (*Result, error) {
				door, err := locate(heistView(c), a.place)
				if err != nil {
					return nil, err
				}
				return c.play(engine.At(heist.WorkDoor, door))
			}),
		heistAction("extract", heist.Extract, "Leaves the floor. The operative must stand on the pad with every live core siphoned. Free.", plain(heist.Extract)),
		heistAction("end_turn", heist.EndTurn,
			"Ends the turn: guards walk, cameras turn, and action points and bandwidth refill. The forecast field of the last result says whether the operative will be seen.",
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

type moveArgs struct {
	place
	Sprint bool `json:"sprint,omitempty" jsonschema:"Cover a few tiles for fewer points, with a noise that draws guards."`
	Travel bool `json:"travel,omitempty" jsonschema:"Go on over turns until arriving or something new. The place may be unmapped."`
	retry
}

func moveOperative(c *call, a moveArgs) (*Result, error) {
	v := heistView(c)
	goal, err := locate(v, a.place)
	switch {
	case err != nil:
		return nil, err
	case a.Travel && a.Sprint:
		return nil, badArgument("Give sprint or travel, not both: travel sprints by itself where that is safer.")
	case a.Travel:
		return travel(c, goal)
	}
	route, err := v.Route(goal)
	if err != nil {
		return nil, err
	}
	cmd, err := v.Stride(route, a.Sprint)
	if err != nil {
		return nil, err
	}
	r, err := c.play(cmd)
	if err != nil {
		return nil, err
	}
	arrived := heistView(c).Operative == route.Steps[len(route.Steps)-1].At
	return r.set("arrived", arrived), nil
}

// longestTravel bounds the turns of one call.
const longestTravel = 30

// travel plays turns until the operative arrives or the caller has something new to decide.
func travel(c *call, goal grid.Point) (*Result, error) {
	began, moved, stop := heistView(c).Turn, false, ""
	for stop == "" {
		v := heistView(c)
		var cmd engine.Command
		if cmd, stop = bot.Travel(v, goal, v.Turn-began); stop != "" {
			break
		}
		first := len(c.events)
		if err := c.do(cmd); err != nil {
			return nil, err
		}
		moved, stop = true, travelInterruption(heistView(c), c.events[first:], began)
	}
	v := heistView(c)
	if !moved && stop != bot.Arrived {
		return nil, engine.Refuse(engine.NoRoute, "Travel cannot begin: %s. Use an ability, or move without travel.", stop)
	}
	c.events = dropFootsteps(c.events)
	r := reply("The operative is at %s after %s: %s.", v.Where(v.Operative), heist.Count(v.Turn-began, "turn"), stop)
	if stop != bot.Arrived {
		c.halt = stop
	}
	return r.set("arrived", stop == bot.Arrived), nil
}

func travelInterruption(v *heist.View, events []engine.Event, began int) string {
	switch news := engine.Heaviest(events); {
	case v.Held:
		return "the turn is dangerous and waits for the human"
	case news.Weight == engine.Danger:
		return strings.TrimSuffix(news.Text, ".")
	case v.Turn-began >= longestTravel:
		return "it has been a long walk"
	}
	return ""
}

// dropFootsteps leaves out the moves of a walk, which its last position makes stale.
func dropFootsteps(events []engine.Event) []engine.Event {
	for i, event := range events {
		if event.Weight == engine.Detail && event.Kind != heist.Found {
			events[i].Weight = engine.Silent
		}
	}
	return events
}
