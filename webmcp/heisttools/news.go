package heisttools

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

func siftFor(c *webmcp.Call, entries []engine.Entry) []engine.Entry { return sift(viewOf(c), entries) }

// sift leaves in some entries what still holds for a handler: nothing of a floor that is over but how it
// ended, and of the rest only the latest word on each subject.
func sift(v *heist.View, entries []engine.Entry) (kept []engine.Entry) {
	s := sieve{v: v, told: map[topic]bool{}}
	moves := heist.Game{}.Info().Verbs
	for _, entry := range slices.Backward(entries) {
		if _, isMove := moves[entry.Command.Verb]; isMove && s.floorIsOver {
			entry.Command = engine.Command{}
		}
		entry.Events = s.pass(entry.Events)
		kept = append(kept, entry)
	}
	slices.Reverse(kept)
	return kept
}

// A sieve takes events from the newest back.
type sieve struct {
	v           *heist.View
	told        map[topic]bool
	turnsAgo    int
	floorIsOver bool
}

// A topic is what an event tells of, on which a later one has the last word.
type topic struct {
	kind    engine.EventKind
	subject string
}

// recentTurns is how long a moment is worth a remark, or a wake.
const recentTurns = 2

// pass silences the events that no longer hold. They keep their places, and a recent one its cue.
func (s *sieve) pass(events []engine.Event) []engine.Event {
	events = slices.Clone(events)
	for i, event := range slices.Backward(events) {
		s.floorIsOver = s.floorIsOver || event.Kind == heist.Extracted
		switch {
		case event.Kind == heist.TurnBegan:
			s.turnsAgo++
		case event.Weight < engine.News:
		case !s.holds(event):
			events[i].Weight = engine.Detail
		case event.Kind == heist.Rewound && s.turnsAgo >= recentTurns:
			events[i].Weight = engine.News
		}
		if s.turnsAgo >= recentTurns {
			events[i].Cue = ""
		}
	}
	return events
}

func (s *sieve) holds(event engine.Event) bool {
	switch event.Kind {
	case engine.Said, engine.Reseated, engine.RoutineChanged, engine.PlanUpdated, heist.Extracted, heist.RunEnded:
		return true
	case heist.Warned:
		return !s.floorIsOver
	}
	about := topicOf(event)
	if s.floorIsOver || s.told[about] {
		return false
	}
	s.told[about] = true
	return s.isStillSo(event)
}

func topicOf(event engine.Event) topic {
	switch event.Kind {
	case heist.Spotted, heist.StageBegan:
		return topic{kind: event.Kind}
	case heist.OrderFired:
		return topic{heist.OrderChanged, event.Subject}
	case heist.HuntBegan:
		return topic{heist.MoodChanged, event.Subject}
	}
	return topic{event.Kind, event.Subject}
}

func (s *sieve) isStillSo(event engine.Event) bool {
	v := s.v
	switch event.Kind {
	case heist.Pinged, heist.Lifted, heist.Expired: // what came of them is in every result
		return false
	case heist.TurnHeld:
		return v.Held
	case heist.WatcherFound:
		w := v.Watcher(event.Subject)
		return w != nil && w.At == event.Tiles[0] && !v.WouldLoop(w.ID)
	case heist.HuntBegan, heist.MoodChanged:
		g := v.Guard(event.Subject)
		return g != nil && g.Mood != heist.Patrolling && (g.Mood == heist.Hunting) == (event.Kind == heist.HuntBegan)
	case heist.Found:
		thing := v.Thing(event.Subject)
		return thing != nil && !thing.Done && thing.At == event.Tiles[0]
	case heist.SerialRead:
		core := v.Thing(event.Subject)
		return core != nil && core.Verdict == "" && !core.Done
	}
	return true
}
