package heisttools

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

type orderArgs struct {
	When   string `json:"when,omitempty" jsonschema:"\"enter lab\", \"enter 12,7\", \"pass door-3\", \"while in lab\" (keeps a camera looped), \"hunted\" (a hunt begins) or \"signal\" (the human presses Q)."`
	Step   string `json:"step,omitempty" jsonschema:"One ability, written as in do_steps: loop_camera {\"cameraId\":\"cam-1\"}."`
	Cancel string `json:"cancel,omitempty" jsonschema:"Instead, cancels an order by its id, such as order-1, or all."`
	webmcp.Retry
}

func setOrder(abilities []playable) *webmcp.Tool {
	const description = "Handler: arms an ability to fire by itself the instant something happens, so that the human never waits for you. Up to three stand at once. Bandwidth is charged when one fires, before anyone can see the operative's step. Good ones: keep a camera looped while in its room, seal a door after passing it, reroute a guard on the signal. Your routine keeps back what an order needs, so arm only what it would not do itself."
	return action("set_order", heist.Arm, description, func(c *webmcp.Call, a orderArgs) (*webmcp.Reply, error) {
		if a.Cancel != "" && a.Cancel != "false" {
			return cancelOrders(c, a)
		}
		v := viewOf(c)
		cmd, err := readTrigger(v, a.When)
		if err != nil {
			return nil, err
		}
		then, err := readStep(c, abilities, a.Step)
		if errors.Is(err, errNoSuchStep) {
			return nil, webmcp.BadArgument(badStep)
		}
		if err != nil {
			return nil, err
		}
		cmd.Then = &then
		return c.Play(cmd)
	})
}

const (
	badStep = `step must be ping_scan, cycle_door, loop_camera, trigger_distraction, cut_power or reroute_patrol, with its JSON: cycle_door {"target":"door-3"}.`
	badWhen = `when must be "enter" with a room or x,y; "pass" with a door; "while in" with a room; "hunted"; or "signal". For example "enter lab" or "pass door-3".`
)

// readTrigger reads set_order's when: a trigger's word, then a place where it needs one.
func readTrigger(v *heist.View, when string) (engine.Command, error) {
	words := strings.FieldsFunc(strings.ToLower(when), func(r rune) bool { return strings.ContainsRune(" :_()", r) })
	fillers := []string{"on", "when", "after", "the", "room", "tile", "a", "guard", "starts", "operative", "in", "out", "of", "is", "leaving"}
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) })
	cmd := engine.Command{Verb: heist.Arm}
	if len(words) > 0 && words[0] == "until" { // "until out of the lab"
		words[0] = string(heist.WhileIn)
	}
	for _, trigger := range []heist.Trigger{heist.OnEnter, heist.OnPass, heist.WhileIn, heist.OnHunted, heist.OnSignal} {
		if len(words) > 0 && strings.HasPrefix(words[0], string(trigger)[:4]) {
			cmd.Option = string(trigger)
		}
	}
	needsPlace := cmd.Option != string(heist.OnHunted) && cmd.Option != string(heist.OnSignal)
	if cmd.Option == "" || needsPlace != (len(words) > 1) {
		return cmd, webmcp.BadArgument(badWhen)
	}
	if !needsPlace {
		return cmd, nil
	}
	where := strings.Join(words[1:], " ")
	id := idOf(v, where)
	if v.Room(id) != nil && cmd.Option == string(heist.OnEnter) || cmd.Option == string(heist.WhileIn) {
		cmd.Target = id
		return cmd, nil
	}
	tile, err := locate(v, webmcp.Place{Target: where})
	cmd.Tiles = []grid.Point{tile}
	return cmd, err
}

// cancelOrders takes an id, "all", or true with the when of the orders to cancel.
func cancelOrders(c *webmcp.Call, a orderArgs) (*webmcp.Reply, error) {
	v, wanted := viewOf(c), webmcp.Fold(a.Cancel)
	trigger, noTrigger := readTrigger(v, a.When)
	var armed, cancelled []string
	for _, order := range v.Orders {
		armed = append(armed, order.ID)
		byTrigger := wanted == "true" && (a.When == "" || noTrigger == nil && string(order.When) == trigger.Option &&
			order.Room == trigger.Target && (trigger.Tiles == nil || order.At == trigger.Tiles[0]))
		if wanted == "all" || wanted == webmcp.Fold(order.ID) || byTrigger {
			if err := c.Do(engine.Command{Verb: heist.Disarm, Target: order.ID}); err != nil {
				return nil, err
			}
			cancelled = append(cancelled, order.ID)
		}
	}
	if cancelled == nil {
		list := cmp.Or(strings.Join(armed, ", "), "none")
		return nil, engine.Refuse(engine.UnknownTarget, "No armed order matches. Armed: %s.", list)
	}
	return webmcp.Replyf("Cancelled %s.", strings.Join(cancelled, ", ")), nil
}
