package webmcp

import (
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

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
			read, err := tool.read(raw)
			if err != nil {
				return nil, err
			}
			c.ignored = append(c.ignored, read.ignored...)
			step, err := abilities[i].command(v, marshal(read.args))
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
		return slices.Contains([]string{"on", "when", "after", "the", "room", "tile", "a", "guard", "starts", "operative"}, word)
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
