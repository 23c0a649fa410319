package heisttools

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/webmcp"
)

// How near the operative comes before the handler is warned: a turn or two ahead.
const (
	maglockWarning = 6
	roomWarning    = 4
)

// wakeReasons names the events that wake an agent, most urgent first.
var wakeReasons = []struct {
	reason string
	kinds  []engine.EventKind
}{
	{"rewind", []engine.EventKind{heist.Rewound}},
	{"phase", []engine.EventKind{heist.FloorBegan, heist.Extracted, heist.Fell}},
	{"threat", []engine.EventKind{
		heist.Spotted, heist.HuntBegan, heist.WatcherFound, heist.DecoyTripped, heist.Stunned, heist.EscapeBegan,
	}},
	{"security", []engine.EventKind{heist.StageBegan, heist.BodyFound}},
	{"serial", []engine.EventKind{heist.SerialRead, heist.CoreCalled}},
	{"order", []engine.EventKind{heist.OrderFired, heist.OrderChanged}},
	{"progress", []engine.EventKind{heist.Hacked, heist.TakenDown}},
}

func wake(c *webmcp.Call, entries []engine.Entry) *webmcp.Wake {
	v := viewOf(c)
	why := eventToWakeFor(entries)
	if why == nil && c.Seats() == heist.Handler && v.Phase == engine.Playing {
		why = troubleAhead(v, entries)
	}
	if why == nil && c.Seats() == heist.Handler && isHeldUp(v, entries) {
		why = webmcp.Because("held_up", "The operative is getting nowhere, and you can help.")
	}
	if why == nil && c.Seats()&heist.Operative != 0 && len(advise(c)) > 0 {
		why = webmcp.Because("your_move", "It is your move.")
	}
	return why
}

type wakeDetails struct {
	Options []string `json:"options,omitempty" rest:"list_abilities"`
}

// readWakeDetails tells a handler what it could do.
func readWakeDetails(c *webmcp.Call) *wakeDetails {
	v := viewOf(c)
	if c.Seats() != heist.Handler || v.Phase != engine.Playing || v.AwaitingRewind {
		return nil
	}
	return &wakeDetails{costedOptions(v)}
}

// heldUpAfter is how many turns on old ground show that the operative is waiting for something.
const heldUpAfter = 2

// isHeldUp reports whether a turn has gone by at an obstacle that the handler could now clear.
func isHeldUp(v *heist.View, entries []engine.Entry) bool {
	if v.Phase != engine.Playing || v.AwaitingRewind || v.IdleFor < heldUpAfter || !webmcp.Happened(entries, heist.TurnBegan) {
		return false
	}
	noPings := bot.Style{Without: []engine.Verb{heist.Ping}}
	_, helps := noPings.Play(v, engine.Brief{Seat: heist.Handler, WithHuman: true})
	return helps
}

func eventToWakeFor(entries []engine.Entry) *webmcp.Wake {
	for _, wake := range wakeReasons {
		for _, entry := range slices.Backward(entries) {
			for _, event := range entry.Events {
				if event.Weight >= engine.Call && slices.Contains(wake.kinds, event.Kind) {
					return webmcp.Because(wake.reason, event.Text)
				}
			}
		}
	}
	return nil
}

// troubleAhead looks for what the operative has just walked toward. It compares
// where they were with where they are, so it needs no memory and repeats nothing.
func troubleAhead(v *heist.View, entries []engine.Entry) *webmcp.Wake {
	var trail []grid.Point
	for _, entry := range entries {
		for _, event := range entry.Events {
			if event.Kind == heist.Moved {
				trail = append(trail, event.Tiles...)
			}
		}
	}
	if !v.Safe() && (trail != nil || webmcp.Happened(entries, heist.TurnBegan)) {
		return webmcp.Because("threat", "The operative will be "+forecast(v)+".")
	}
	entered := func(zone func(grid.Point) bool) bool {
		return zone(v.Operative) && slices.ContainsFunc(trail, func(p grid.Point) bool { return !zone(p) })
	}
	opaque := func(p grid.Point) bool { return v.Map.At(p).Opaque() }
	for _, door := range v.Doors {
		inView := func(reach int) func(grid.Point) bool {
			return func(p grid.Point) bool { return p.Within(door.At, reach) && grid.Clear(p, door.At, opaque) }
		}
		canOpen := v.Map.At(door.At) == heist.Maglock && !v.Offline(door.At)
		if canOpen && (entered(inView(maglockWarning)) || entered(inView(1))) {
			const message = "%s, a maglock at %v, is %s from the operative."
			distance := engine.Count(door.At.Steps(v.Operative), "step")
			return webmcp.Because("maglock", fmt.Sprintf(message, door.ID, door.At, distance))
		}
		if room, watcher := guardedBeyond(v, door); room != nil && entered(inView(roomWarning)) {
			const message = "The operative is near %s, which leads to the %s, where %s is."
			return webmcp.Because("guarded_room", fmt.Sprintf(message, door.ID, room.Name(), watcher))
		}
	}
	return nil
}

// guardedBeyond finds a room behind a door with a watcher in it, or lately seen there.
func guardedBeyond(v *heist.View, door heist.Door) (*heist.Room, string) {
	for _, way := range grid.Ways {
		room := v.RoomAt(door.At.Add(way))
		if room == nil || room.Bounds.Grow(1).Has(v.Operative) {
			continue
		}
		for _, w := range v.Watchers {
			if room.Bounds.Has(w.At) {
				return room, w.ID
			}
		}
		for _, mark := range v.Marks {
			if room.Bounds.Has(mark.At) {
				return room, mark.ID + " last was and perhaps"
			}
		}
	}
	return nil, ""
}

// costedOptions lists what the handler could do about what is near, one of each ability.
func costedOptions(v *heist.View) (options []string) {
	var commands []engine.Command
	for _, door := range v.Doors {
		if v.Map.At(door.At) == heist.Maglock && door.At.Within(v.Operative, maglockWarning) {
			commands = append(commands, engine.At(heist.Cycle, door.At))
		}
	}
	var offered []engine.Verb
	for _, cmd := range append(commands, bot.Options(v)...) {
		if slices.Contains(offered, cmd.Verb) || v.Check(cmd) != nil {
			continue
		}
		offered = append(offered, cmd.Verb)
		options = append(options, fmt.Sprintf("%v costs %d", stepFor(v, cmd, ""), v.Rules.Ability(cmd.Verb).Cost))
	}
	return options
}
