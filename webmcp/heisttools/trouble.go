package heisttools

import (
	"cmp"
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

// A handler is the agent in that seat, beside a human.
type handler struct {
	t     *table.Table
	brief engine.Brief
	// v counts on the routine.
	v *heist.View
}

func handlerOf(c *webmcp.Call) handler {
	return handler{c.Table, c.Table.Brief(heist.Handler), viewOf(c)}
}

// A trouble is something in the operative's way now that the routine will not clear.
// A wake, its options and its next steps all come from the same one.
type trouble struct {
	reason, message string
	// subject is the id of the watcher or the door.
	subject string
	// key is the same for as long as it is the same trouble.
	key string
}

// troubles lists them, the most pressing first.
func (h handler) troubles() (all []trouble) {
	if h.v.Phase != engine.Playing || h.v.AwaitingRewind {
		return nil
	}
	finders := []func() *trouble{h.exposed, h.hunted, h.stopped, h.crossing, h.maglock, h.guardedRoom, h.heldUp}
	for _, find := range finders {
		if t := find(); t != nil {
			t.key = fmt.Sprint(h.v.Floor, " ", h.v.Rewinds, " ", t.reason, " ", t.key)
			all = append(all, *t)
		}
	}
	return all
}

// exposed is a turn that cannot end unseen. Where the routine minds the guards, one that a step would mend is left alone.
func (h handler) exposed() *trouble {
	v := h.v
	if v.Safe() || h.brief.OnDuty(heist.GuardsDuty) && bot.CanHide(v) || bot.Copes(v, h.brief) {
		return nil
	}
	threats, _ := v.Threats()
	return &trouble{"threat", "The operative will be " + forecast(v) + ".", cmp.Or(threats...), fmt.Sprint(v.Turn)}
}

func (h handler) hunted() *trouble {
	for _, w := range nearestWatchers(h.v) {
		if g := h.v.Guard(w.ID); g != nil && g.Mood == heist.Hunting {
			message := fmt.Sprintf("%s is hunting the operative, from %s.", g.ID, h.v.Where(g.At))
			return &trouble{"threat", message, g.ID, fmt.Sprint("seen on ", h.v.SeenOn)}
		}
	}
	return nil
}

// stopped is a walk that was cut short by a watcher who is still in the way, or cannot be found.
func (h handler) stopped() *trouble {
	halt := h.t.Intent.Halt
	if halt == nil {
		return nil
	}
	inWay := func(step heist.Step) bool { return slices.Contains(step.Watchers, halt.Subject) }
	if h.mark(halt.Subject) == nil && !slices.ContainsFunc(h.v.Assess(h.way()).Sightings, inWay) {
		return nil
	}
	return &trouble{"stopped", "The human was stopped: " + halt.Reason, halt.Subject, fmt.Sprint(h.t.Intent.Serial)}
}

func (h handler) mark(guard string) *heist.Trace {
	if i := slices.IndexFunc(h.v.Marks, func(mark heist.Trace) bool { return mark.ID == guard }); i >= 0 {
		return &h.v.Marks[i]
	}
	return nil
}

// crossing is where the walk that the human has set out on meets a round that the routine would not clear.
func (h handler) crossing() *trouble {
	way := h.brief.Way
	if len(way) == 0 || h.t.PlanIsRunning() {
		return nil
	}
	step := bot.Crossing(h.v, h.brief)
	if step == nil {
		return nil
	}
	who := step.Watchers[0]
	message := fmt.Sprintf("The human's way meets %s at %s, in %s.", who, h.v.Where(step.At), engine.Count(step.Turn, "turn"))
	return &trouble{"crossing", message, who, fmt.Sprint(who, " ", way[len(way)-1])}
}

// way is where the human has set out to walk or, where they have not said, is likely to.
func (h handler) way() []grid.Point {
	if len(h.brief.Way) > 0 {
		return h.brief.Way
	}
	return bot.Way(h.v)
}

// How near the operative comes before a handler that does the work itself is warned: a turn or two ahead.
const (
	maglockWarning = 6
	roomWarning    = 4
)

func (h handler) wayAhead(steps int) []grid.Point {
	way := h.way()
	return way[:min(steps, len(way))]
}

func (h handler) maglock() *trouble {
	if h.brief.OnDuty(heist.DoorsDuty) {
		return nil
	}
	for i, p := range h.wayAhead(maglockWarning) {
		if h.v.Map.At(p) == heist.Maglock && !h.v.Offline(p) && !h.v.IsArmed(engine.At(heist.Cycle, p)) {
			id := h.v.DoorAt(p).ID
			message := fmt.Sprintf("%s, a maglock at %v, is %s from the operative.", id, p, engine.Count(i+1, "step"))
			return &trouble{"maglock", message, id, fmt.Sprint(id, i == 0)}
		}
	}
	return nil
}

// guardedRoom is the next room on the way, if it has a watcher that the routine will not mind.
func (h handler) guardedRoom() *trouble {
	v := h.v
	for _, p := range h.wayAhead(roomWarning + 1) {
		room := v.RoomAt(p)
		if room == nil || room.Bounds.Grow(1).Has(v.Operative) {
			continue
		}
		for _, w := range v.Watchers {
			minded := v.WouldLoop(w.ID) || v.Guard(w.ID) != nil && h.brief.OnDuty(heist.GuardsDuty)
			if room.Bounds.Has(w.At) && !minded {
				message := fmt.Sprintf("The operative is heading into the %s, where %s is.", room.Name(), w.ID)
				return &trouble{"guarded_room", message, w.ID, room.ID + " " + w.ID}
			}
		}
	}
	return nil
}

// heldUpAfter is how many turns on old ground show that the operative is waiting for something.
// The routine has one more to try first.
const heldUpAfter = 2

func (h handler) heldUp() *trouble {
	patience := heldUpAfter
	if h.brief.OnDuty(heist.GuardsDuty) {
		patience++
	}
	if h.v.IdleFor < patience || h.t.PlanIsRunning() {
		return nil
	}
	worst := h.v.Assess(h.wayAhead(maglockWarning)).Worst()
	if worst.Risk == heist.Unwatched {
		return nil
	}
	who := worst.Watchers[0]
	return &trouble{"held_up", "The operative is getting nowhere: " + who + " is in the way.", who, who + fmt.Sprint(h.v.Tally.Cores)}
}

// remedies are the abilities that would deal with a trouble's subject, the best first.
func (h handler) remedies(t trouble) []engine.Command {
	if h.v.Watcher(t.subject) != nil {
		return bot.Remedies(h.v, h.brief, t.subject)
	}
	var cmd engine.Command
	if mark := h.mark(t.subject); mark != nil {
		cmd = engine.At(heist.Ping, mark.At)
	} else if i := slices.IndexFunc(h.v.Doors, func(door heist.Door) bool { return door.ID == t.subject }); i >= 0 {
		cmd = engine.At(heist.Cycle, h.v.Doors[i].At)
	}
	if h.v.Check(cmd) != nil {
		return nil
	}
	return []engine.Command{cmd}
}

type wakeDetails struct {
	Options []string `json:"options,omitempty" rest:"list_abilities"`
}

// readWakeDetails prices what a handler could do about its most pressing trouble.
func readWakeDetails(c *webmcp.Call) *wakeDetails {
	if c.Seats() != heist.Handler {
		return nil
	}
	h := handlerOf(c)
	troubles := h.troubles()
	if troubles == nil {
		return nil
	}
	details := &wakeDetails{}
	for _, cmd := range h.remedies(troubles[0]) {
		option := fmt.Sprintf("%v costs %d", stepFor(h.v, cmd, ""), h.v.Rules.Ability(cmd.Verb).Cost)
		details.Options = append(details.Options, option)
	}
	return details
}
