package heisttools

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/webmcp"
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
	{"order", []engine.EventKind{heist.OrderChanged}},
	{"progress", []engine.EventKind{heist.Hacked, heist.TakenDown}},
}

func wake(c *webmcp.Call, entries []engine.Entry) *webmcp.Wake {
	if c.Seats() == heist.Handler {
		return wakeHandler(c, entries)
	}
	if routineWillMeet(c) { // it is walking the operative, and the news can wait for the walk's end
		return nil
	}
	why := eventToWakeFor(entries, func(engine.Event) bool { return true })
	if why == nil && c.Seats()&heist.Operative != 0 && len(advise(c)) > 0 {
		why = webmcp.Because("your_move", "It is your move.")
	}
	return why
}

// wakeHandler wakes the agent only for what is still true, and is beyond the routine.
func wakeHandler(c *webmcp.Call, entries []engine.Entry) *webmcp.Wake {
	h := handlerOf(c)
	if why := eventToWakeFor(entries, h.needsAgent); why != nil {
		return why
	}
	if why := planWake(entries); why != nil {
		return why
	}
	for _, t := range h.troubles() {
		if c.FirstTime(t.key) {
			return webmcp.Because(t.reason, t.message)
		}
	}
	return nil
}

// needsAgent reports whether an event still calls for the handler's mind.
func (h handler) needsAgent(event engine.Event) bool {
	v := h.v
	switch event.Kind {
	case heist.Rewound:
		return true
	case heist.FloorBegan:
		return v.Phase == engine.Playing && (v.Turn == 1 || !h.brief.OnDuty(heist.ScanDuty))
	case heist.Extracted:
		return v.Phase == engine.Implant
	case heist.Fell:
		return v.AwaitingRewind
	case heist.EscapeBegan:
		return v.EscapeFor > 0
	case heist.SerialRead:
		core := v.Thing(event.Subject)
		return core != nil && core.Verdict == "" && !core.Done
	case heist.OrderChanged:
		armed := slices.ContainsFunc(v.Orders, func(order heist.Order) bool { return order.ID == event.Subject })
		return v.Phase == engine.Playing && (armed || event.Weight != engine.Danger) // it failed, or was cancelled
	case heist.Hacked, heist.TakenDown, heist.DecoyTripped:
		return v.Phase == engine.Playing && !h.brief.OnDuty(heist.ScanDuty)
	case heist.StageBegan, heist.BodyFound:
		return v.Phase == engine.Playing && !h.brief.OnDuty(heist.GuardsDuty)
	}
	return false // a watcher matters while it is one of the troubles
}

func eventToWakeFor(entries []engine.Entry, matters func(engine.Event) bool) *webmcp.Wake {
	for _, wake := range wakeReasons {
		for _, entry := range slices.Backward(entries) {
			for _, event := range entry.Events {
				if event.Weight >= engine.Call && slices.Contains(wake.kinds, event.Kind) && matters(event) {
					return webmcp.Because(wake.reason, event.Text)
				}
			}
		}
	}
	return nil
}

// planWake is for a plan whose end has left the human standing.
func planWake(entries []engine.Entry) *webmcp.Wake {
	for _, entry := range slices.Backward(entries) {
		cmd := entry.Command
		switch {
		case entry.By != engine.Human:
		case cmd.Verb == engine.UpdatePlan && cmd.Option == string(engine.PlanDone):
			return webmcp.Because("plan", "The human has followed your plan to its end.")
		case cmd.Verb == engine.UpdatePlan && cmd.Option == string(engine.PlanDeclined):
			return webmcp.Because("plan", "The human turned your plan down.")
		case cmd.Verb == heist.Move || cmd.Verb == heist.Sprint:
			return nil
		}
	}
	return nil
}

// isNews reports whether an event that a handler has missed is still worth its characters.
func isNews(view engine.View, event engine.Event) bool {
	v := view.(*heist.View)
	switch event.Kind {
	case heist.WatcherFound:
		w := v.Watcher(event.Subject)
		return w != nil && w.At == event.Tiles[0]
	case heist.HuntBegan, heist.MoodChanged:
		g := v.Guard(event.Subject)
		return g != nil && g.Mood != heist.Patrolling && (g.Mood == heist.Hunting) == (event.Kind == heist.HuntBegan)
	case heist.Found:
		thing := v.Thing(event.Subject)
		return thing != nil && !thing.Done && thing.At == event.Tiles[0]
	}
	return true
}
