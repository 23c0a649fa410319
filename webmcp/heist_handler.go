package webmcp

import (
	"encoding/json"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// An ability is a handler's tool, which can be used now or armed as an order.
type ability struct {
	*tool
	verb    engine.Verb
	command func(*heist.View, json.RawMessage) (engine.Command, error)
}

func newAbility[Args any](name string, verb engine.Verb, description string, command func(*heist.View, Args) (engine.Command, error)) ability {
	use := func(c *call, args Args) (*Result, error) {
		cmd, err := command(heistView(c), args)
		if err != nil {
			return nil, err
		}
		return c.play(cmd)
	}
	return ability{heistAction(name, verb, description, use), verb, func(v *heist.View, raw json.RawMessage) (engine.Command, error) {
		var args Args
		if err := json.Unmarshal(raw, &args); err != nil {
			return engine.Command{}, err
		}
		return command(v, args)
	}}
}

type placeArgs struct {
	place
	retry
}

func aimed(verb engine.Verb) func(*heist.View, placeArgs) (engine.Command, error) {
	return func(v *heist.View, a placeArgs) (engine.Command, error) {
		tile, err := locate(v, a.place)
		return engine.At(verb, tile), err
	}
}

func abilities() []ability {
	type doorArgs struct {
		place
		Seal bool `json:"seal,omitempty" jsonschema:"Seal the door instead of opening it."`
		retry
	}
	type loopArgs struct {
		CameraID string `json:"cameraId" jsonschema:"A known camera, such as cam-1."`
		retry
	}
	type rerouteArgs struct {
		GuardID string `json:"guardId" jsonschema:"A tracked guard, such as guard-2."`
		placeArgs
	}
	return []ability{
		newAbility("ping_scan", heist.Ping,
			"Handler: scans around any point, mapped or not, through walls. It maps the terrain, finds cores and the pad, and tracks guards and cameras for a few turns. Use it to find the objectives and to look behind a door before the operative does. A guard very near the point goes to look. Cheap.",
			aimed(heist.Ping)),
		newAbility("cycle_door", heist.Cycle,
			"Handler: opens a known door from anywhere, which is the only way through a maglock. An open door lets sight through both ways. With seal it instead locks an ordinary door for a few turns, against guards and operative alike: the way to cut off a hunter. A seal is a lasting effect.",
			func(v *heist.View, a doorArgs) (engine.Command, error) {
				cmd, err := aimed(heist.Cycle)(v, placeArgs{place: a.place})
				if a.Seal {
					cmd.Option = heist.Seal
				}
				return cmd, err
			}),
		newAbility("loop_camera", heist.Loop, "Handler: blinds a known camera for a few turns. It is a lasting effect, and only two of those run at once.",
			func(v *heist.View, a loopArgs) (engine.Command, error) {
				return engine.Command{Verb: heist.Loop, Target: idOf(v, a.CameraID)}, nil
			}),
		newAbility("trigger_distraction", heist.Distract,
			"Handler: makes a noise at any point. Every guard in a wide radius that is not hunting leaves its patrol to look, when the turn ends. Put it away from the operative's route.",
			aimed(heist.Distract)),
		newAbility("cut_power", heist.CutPower,
			"Handler: a blackout that at once shrinks every guard's and camera's cone for a few turns. Costly, a lasting effect, and followed by a cooldown: keep it for when the operative is about to be seen.",
			func(*heist.View, struct{ retry }) (engine.Command, error) {
				return engine.Command{Verb: heist.CutPower}, nil
			}),
		newAbility("reroute_patrol", heist.Reroute, "Handler: quietly sends one tracked guard that is not hunting to a mapped tile or room, where it lingers before going back to its round.",
			func(v *heist.View, a rerouteArgs) (engine.Command, error) {
				cmd, err := aimed(heist.Reroute)(v, a.placeArgs)
				cmd.Target = idOf(v, a.GuardID)
				return cmd, err
			}),
	}
}

type orderArgs struct {
	When   string `json:"when,omitempty" jsonschema:"\"enter lab\", \"enter 12,7\", \"pass door-3\", \"hunted\" (a guard starts hunting) or \"signal\" (the human presses Q)."`
	Step   string `json:"step,omitempty" jsonschema:"One ability, written as in do_steps: loop_camera {\"cameraId\":\"cam-1\"}."`
	Cancel string `json:"cancel,omitempty" jsonschema:"Instead, cancels an order by its id, such as order-1, or all."`
	retry
}

func setOrder(abilities []ability) *tool {
	return heistAction("set_order", heist.Arm,
		"Handler: arms an ability to fire by itself the instant something happens, so that the human never waits for you. Up to three stand at once. Bandwidth is charged when one fires, before anyone can see the operative's step. Good ones: loop a camera on entering its room, seal a door after passing it, cut the power when hunted, open a maglock on the signal.",
		func(c *call, a orderArgs) (*Result, error) {
			v := heistView(c)
			if a.Cancel != "" && a.Cancel != "false" {
				return cancelOrders(c, a)
			}
			cmd, err := readTrigger(v, a.When)
			if err != nil {
				return nil, err
			}
			tool, raw, _ := c.server.parseStep(a.Step)
			i := slices.IndexFunc(abilities, func(each ability) bool { return each.Name == tool.Name })
			if i < 0 {
				return nil, badArgument(`step must be ping_scan, cycle_door, loop_camera, trigger_distraction, cut_power or reroute_patrol, with its JSON: cycle_door {"target":"door-3"}.`)
			}
			args, err := tool.readArguments(raw)
			if err != nil {
				return nil, err
			}
			step, err := abilities[i].command(v, marshal(args))
			if err != nil {
				return nil, err
			}
			cmd.Then = &step
			return c.play(cmd)
		})
}

// readTrigger reads set_order's when: a trigger's word, then a place where it needs one.
func readTrigger(v *heist.View, when string) (engine.Command, error) {
	words := strings.FieldsFunc(strings.ToLower(when), func(r rune) bool { return strings.ContainsRune(" :_()", r) })
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"on", "when", "after", "the", "room", "tile"}, word)
	})
	cmd := engine.Command{Verb: heist.Arm}
	for _, trigger := range []heist.Trigger{heist.OnEnter, heist.OnPass, heist.OnHunted, heist.OnSignal} {
		if len(words) > 0 && strings.HasPrefix(words[0], string(trigger)[:4]) {
			cmd.Option = string(trigger)
		}
	}
	needsPlace := cmd.Option == string(heist.OnEnter) || cmd.Option == string(heist.OnPass)
	if cmd.Option == "" || needsPlace != (len(words) > 1) {
		return cmd, badArgument(`when must be "enter" with a room or x,y; "pass" with a door; "hunted"; or "signal". For example "enter lab" or "pass door-3".`)
	}
	if !needsPlace {
		return cmd, nil
	}
	where := strings.Join(words[1:], " ")
	if id := idOf(v, where); cmd.Option == string(heist.OnEnter) && slices.ContainsFunc(v.Rooms, func(r heist.Room) bool { return r.ID == id }) {
		cmd.Target = id
		return cmd, nil
	}
	tile, err := locate(v, place{Target: where})
	cmd.Tiles = []grid.Point{tile}
	return cmd, err
}

// cancelOrders takes an id, "all", or true with the when of the orders to cancel.
func cancelOrders(c *call, a orderArgs) (*Result, error) {
	v, wanted := heistView(c), fold(a.Cancel)
	trigger, noTrigger := readTrigger(v, a.When)
	var armed, cancelled []string
	for _, order := range v.Orders {
		armed = append(armed, order.ID)
		byTrigger := wanted == "true" && (a.When == "" || noTrigger == nil && string(order.When) == trigger.Option &&
			order.Room == trigger.Target && (trigger.Tiles == nil || order.At == trigger.Tiles[0]))
		if wanted == "all" || wanted == fold(order.ID) || byTrigger {
			if err := c.do(engine.Command{Verb: heist.Disarm, Target: order.ID}); err != nil {
				return nil, err
			}
			cancelled = append(cancelled, order.ID)
		}
	}
	if cancelled == nil {
		return nil, engine.Refuse(engine.UnknownTarget, "No armed order matches. Armed: %s.", listOr(armed, "none"))
	}
	return reply("Cancelled %s.", strings.Join(cancelled, ", ")), nil
}

func listOr(items []string, empty string) string {
	if len(items) == 0 {
		return empty
	}
	return strings.Join(items, ", ")
}
