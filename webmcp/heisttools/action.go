package heisttools

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

// action declares a tool that plays a verb. On the title screen it starts a run first.
func action[Args, Out any](
	name string, verb engine.Verb, description string, act func(*webmcp.Call, Args) (*Out, error),
) *webmcp.Tool {
	start := func(c *webmcp.Call) error { return startRunFor(c, verb) }
	return webmcp.NewTool(name, description, webmcp.ToPlay(heist.ID, verb), act).StartsRun(start)
}

// startRunFor starts a run in which the agent may give a verb, unless the mode that was picked forbids it.
func startRunFor(c *webmcp.Call, verb engine.Verb) error {
	info := heist.Game{}.Info()
	mode := engine.Coop
	if info.Verbs[verb].Seat == heist.Operative {
		mode = engine.AgentOnly
	}
	mode = cmp.Or(c.Table.NextMode(engine.Agent), mode)
	if err := (engine.Seating{Mode: mode}).Allows(info, engine.Agent, verb); err != nil {
		return err
	}
	return c.Start(table.Setup{Game: heist.ID, Mode: mode, Direct: true})
}

// A commandFor turns a tool's arguments into a command.
type commandFor[Args any] func(*heist.View, Args) (engine.Command, error)

// A playable is a tool that stands for one command, so that an order or a plan can hold it.
type playable struct {
	*webmcp.Tool
	command commandFor[json.RawMessage]
}

func newPlayable[Args any](name string, verb engine.Verb, description string, command commandFor[Args]) playable {
	return asPlayable(action(name, verb, description, plays(command)), command)
}

// asPlayable is for a tool that, called by itself, does more than give its command.
func asPlayable[Args any](tool *webmcp.Tool, command commandFor[Args]) playable {
	fromJSON := func(v *heist.View, raw json.RawMessage) (engine.Command, error) {
		var args Args
		if err := json.Unmarshal(raw, &args); err != nil {
			return engine.Command{}, err
		}
		return command(v, args)
	}
	return playable{tool, fromJSON}
}

var errNoSuchStep = errors.New("the step is none of those allowed")

// readStep turns a call of one of some tools, written as in do_steps, into its command.
func readStep(c *webmcp.Call, allowed []playable, text string) (engine.Command, error) {
	name, raw := webmcp.SplitStep(text)
	i := slices.IndexFunc(allowed, func(each playable) bool { return webmcp.Fold(each.Name) == webmcp.Fold(name) })
	if i < 0 {
		return engine.Command{}, errNoSuchStep
	}
	args, err := c.ReadArguments(allowed[i].Tool, raw)
	if err != nil {
		return engine.Command{}, err
	}
	return allowed[i].command(viewOf(c), args)
}

// plays is the handler of a tool that gives one command.
func plays[Args any](command commandFor[Args]) func(*webmcp.Call, Args) (*webmcp.Reply, error) {
	return func(c *webmcp.Call, args Args) (*webmcp.Reply, error) {
		cmd, err := command(viewOf(c), args)
		if err != nil {
			return nil, err
		}
		return c.Play(cmd)
	}
}

func bare(verb engine.Verb) commandFor[webmcp.Retry] {
	return func(*heist.View, webmcp.Retry) (engine.Command, error) { return engine.Command{Verb: verb}, nil }
}

type placeArgs struct {
	webmcp.Place
	webmcp.Retry
}

func aimed(verb engine.Verb) commandFor[placeArgs] {
	return func(v *heist.View, a placeArgs) (engine.Command, error) {
		tile, err := locate(v, a.Place)
		return engine.At(verb, tile), err
	}
}
