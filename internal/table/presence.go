package table

import (
	"time"

	"earpiece/engine"
)

// How long the human is left without an answer.
const (
	// OverdueAfter, a request may be handed to the built-in player.
	OverdueAfter = 8 * time.Second
	// AwayAfter, with no call, the built-in player covers the agent's seat.
	AwayAfter = 45 * time.Second
)

// A Presence is what is known of the agent from its calls.
type Presence string

// The presences.
const (
	// Absent has not called since the page loaded.
	Absent Presence = ""
	// Listening has a wait open.
	Listening Presence = "listening"
	// Thinking has called lately.
	Thinking Presence = "thinking"
	Away     Presence = "away"
)

type presence struct {
	state   Presence
	waits   int
	silence Alarm
	request Alarm
}

// Presence is what the agent is doing.
func (t *Table) Presence() Presence {
	if t.presence.waits > 0 {
		return Listening
	}
	return t.presence.state
}

// AgentCalled notes a tool call. waits is 1 as a wait opens, -1 as it ends, and otherwise 0.
func (t *Table) AgentCalled(waits int) {
	t.presence.state = Thinking
	t.presence.waits += waits
	t.expectAgent()
}

// AgentOnTheLine reports whether an agent is waiting, or has called lately.
func (t *Table) AgentOnTheLine() bool { return t.Presence() == Listening || t.Presence() == Thinking }

// SeatAgent gives the built-in player's seats to the agent, unless the human chose the built-in player.
func (t *Table) SeatAgent() {
	if t.Live() && t.session.Seating().Partner != engine.Agent {
		t.Do(engine.Agent, engine.Command{Verb: engine.SetPartner, Option: string(engine.Agent)})
	}
}

// Cover has the built-in player stand in until the agent next acts or waits.
func (t *Table) Cover() {
	if t.Live() && t.session.Seating().Partner == engine.Agent {
		t.Do(engine.BuiltIn, engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)})
	}
}

// expectAgent starts the count to Away again.
func (t *Table) expectAgent() {
	if t.presence.waits > 0 {
		t.presence.silence.Stop()
		return
	}
	t.presence.silence.Set(t, AwayAfter, func(t *Table) {
		if t.presence.state != Absent {
			t.presence.state = Away
		}
		if !t.Live() || t.session.Info().Match { // a rival may think for as long as it likes
			return
		}
		if t.session.Seating().Mode != engine.AgentOnly {
			t.Cover()
		}
	})
}

func (t *Table) noteRequest(entry engine.Entry) {
	switch entry.Command.Verb {
	case engine.Ask:
		t.presence.request.Set(t, OverdueAfter, func(*Table) {}) // the job's end shows the offer
	case engine.SetMode, engine.SetPartner:
		if entry.By == engine.Human && !t.presence.silence.Pending() {
			t.expectAgent() // an agent that is already away must not strand a human who sits down
		}
	}
}

// RivalAway reports whether the human's opponent in a match is an agent that has not called for a while, or ever.
func (t *Table) RivalAway() bool {
	return t.Live() && t.session.Info().Match && t.session.Seating().Partner == engine.Agent && t.session.Seating().Mode != engine.Solo &&
		!t.AgentOnTheLine()
}

// RequestOverdue reports whether the agent has left the human's request unanswered for too long.
func (t *Table) RequestOverdue() bool {
	return t.Live() && t.session.Request() != nil && t.session.Seating().Partner == engine.Agent && !t.presence.request.Pending()
}
