package heisttools

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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
	// subject is the id of the watcher, the door or the thing with a panel.
	subject string
	webmcp.Matter
}

// For how many turns the same trouble wakes the agent only once.
const (
	thisTurn  = 1
	aWhile    = 8
	thisFloor = math.MaxInt16
)

// newTrouble tells it from others of its reason and subject by a detail, which may be empty.
func (h handler) newTrouble(reason, subject string, detail any, quiet int, message string) *trouble {
	key := fmt.Sprintln(h.v.Floor, h.v.Rewinds, reason, subject, detail)
	return &trouble{reason, message, subject, webmcp.Matter{Key: key, Turn: h.v.Turn, Quiet: quiet}}
}

// troubles lists them, the most pressing first.
func (h handler) troubles() (all []trouble) {
	if h.v.Phase != engine.Playing || h.v.AwaitingRewind {
		return nil
	}
	finders := []func() *trouble{
		h.exposed, h.hunted, h.stopped, h.crossing, h.maglock, h.guardedRoom, h.heldUp, h.escape, h.atPanel,
	}
	for _, find := range finders {
		if t := find(); t != nil {
			all = append(all, *t)
		}
	}
	return all
}

// pressing is the trouble that the call's wake names, or else the most pressing, or nil.
func (h handler) pressing(c *webmcp.Call) *trouble {
	troubles := h.troubles()
	if troubles == nil {
		return nil
	}
	_, key := c.WokenFor()
	named := slices.IndexFunc(troubles, func(t trouble) bool { return t.Key == key })
	return &troubles[max(0, named)]
}

// exposed is a turn that cannot end unseen.
// Where the routine minds the guards, one that a step would mend is left alone.
func (h handler) exposed() *trouble {
	v := h.v
	if v.Safe() || h.brief.OnDuty(heist.GuardsDuty) && bot.CanHide(v) || bot.Copes(v, h.brief) {
		return nil
	}
	threats, capture := v.Threats()
	who := cmp.Or(threats...)
	message := "The operative will be " + forecast(v) + "."
	if i := slices.IndexFunc(v.Watchers, func(w heist.Watcher) bool { return w.Next.Catches }); i >= 0 {
		who = v.Watchers[i].ID
		message = "The operative will be CAUGHT by " + who + " if the turn ends now."
	}
	return h.newTrouble("threat", who, capture, thisTurn, message)
}

func (h handler) hunted() *trouble {
	for _, w := range nearestWatchers(h.v) {
		if g := h.v.Guard(w.ID); g != nil && g.Mood == heist.Hunting {
			message := fmt.Sprintf("%s is hunting the operative, from %s.", g.ID, h.v.Where(g.At))
			return h.newTrouble("threat", g.ID, "hunting", aWhile, message)
		}
	}
	return nil
}

func (h handler) escape() *trouble {
	if h.v.EscapeFor == 0 {
		return nil
	}
	message := "The operative has " + engine.Count(h.v.EscapeFor, "turn") + " to reach the pad."
	return h.newTrouble("threat", "", "escape", thisFloor, message)
}

// atPanel is a locked panel that the human has stopped at, and is about to describe.
func (h handler) atPanel() *trouble {
	thing := panelInReach(h.v)
	if thing == nil || len(h.brief.Way) > 0 || h.t.PlanIsRunning() {
		return nil
	}
	message := "The human is at " + thing.ID + "'s locked panel. Only they see it, and read_files has its manual."
	return h.newTrouble("panel", thing.ID, "", thisFloor, message)
}

// stopped is a walk that a watcher cut short, unless that is out of the way and has been seen to.
func (h handler) stopped() *trouble {
	halt := h.t.Intent.Halt
	if halt == nil || h.v.Watcher(halt.Subject) == nil && h.mark(halt.Subject) == nil {
		return nil
	}
	seenTo := h.v.WouldLoop(halt.Subject)
	if g := h.v.Guard(halt.Subject); g != nil {
		seenTo = g.Diverted
	}
	inWay := func(step heist.Step) bool { return slices.Contains(step.Watchers, halt.Subject) }
	if seenTo && !slices.ContainsFunc(h.v.Assess(h.way()).Sightings, inWay) {
		return nil
	}
	return h.newTrouble("stopped", halt.Subject, "", thisTurn, stoppedBy(halt))
}

// stoppedBy says what the human was told, and by whom they were stopped if that does not.
func stoppedBy(halt *engine.Halt) string {
	if strings.Contains(halt.Reason, halt.Subject) {
		return "The human was stopped: " + halt.Reason
	}
	return "The human was stopped by " + halt.Subject + ": " + halt.Reason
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
	who, turns := step.Watchers[0], engine.Count(step.Turn, "turn")
	message := fmt.Sprintf("The human's way meets %s at %s, in %s.", who, h.v.Where(step.At), turns)
	return h.newTrouble("crossing", who, "", aWhile, message)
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

// approach is wayAhead, unless that is only a guess and the human has just walked the other way.
func (h handler) approach(steps int) []grid.Point {
	way := h.wayAhead(steps)
	if len(h.brief.Way) == 0 && len(way) > 0 && way[0].Add(h.v.Facing) == h.v.Operative {
		return nil
	}
	return way
}

func (h handler) maglock() *trouble {
	if h.brief.OnDuty(heist.DoorsDuty) {
		return nil
	}
	for i, p := range h.approach(maglockWarning) {
		if h.v.Map.At(p) == heist.Maglock && !h.v.Offline(p) && !h.v.IsArmed(engine.At(heist.Cycle, p)) {
			id := h.v.DoorAt(p).ID
			message := fmt.Sprintf("%s, a maglock at %v, is %s from the operative.", id, p, engine.Count(i+1, "step"))
			return h.newTrouble("maglock", id, i == 0, thisFloor, message)
		}
	}
	return nil
}

// guardedRoom is the next room on the way, if it has a watcher that the routine will not mind.
func (h handler) guardedRoom() *trouble {
	v := h.v
	for _, p := range h.approach(roomWarning + 1) {
		room := v.RoomAt(p)
		if room == nil || room.Bounds.Grow(1).Has(v.Operative) {
			continue
		}
		for _, w := range v.Watchers {
			minded := v.WouldLoop(w.ID) || v.Guard(w.ID) != nil && h.brief.OnDuty(heist.GuardsDuty)
			if room.Bounds.Has(w.At) && !minded {
				message := fmt.Sprintf("The operative is heading into the %s, where %s is.", room.Name(), w.ID)
				return h.newTrouble("guarded_room", w.ID, room.ID, thisFloor, message)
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
	return h.newTrouble("held_up", who, "", aWhile, "The operative is getting nowhere: "+who+" is in the way.")
}
