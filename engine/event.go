package engine

import "earpiece/engine/grid"

// An EventKind says what happened. Boards animate by it.
type EventKind string

// The events of the session itself.
const (
	Said           EventKind = "said"
	Asked          EventKind = "asked"
	Reseated       EventKind = "reseated"
	RoutineChanged EventKind = "routine_changed"
	Proposed       EventKind = "proposed"
	PlanUpdated    EventKind = "plan_updated" // Subject is the PlanStatus
)

// A Weight says how much an event matters to someone who did not cause it.
type Weight int

// The weights, each including the ones before.
const (
	// Silent events are only animated.
	Silent Weight = iota
	// Detail is told to an agent, which cannot see the board.
	Detail
	// News also goes in the log.
	News
	// Call also wakes a waiting agent.
	Call
	// Danger also stops a walk or a batch of steps.
	Danger
)

// An Event is one thing that happened, as far as Seats perceived it.
type Event struct {
	Kind    EventKind    `json:"kind"`
	Seats   Seat         `json:"seats"`
	Weight  Weight       `json:"weight,omitempty"`
	Subject string       `json:"subject,omitempty"`
	Tiles   []grid.Point `json:"tiles,omitempty"`
	Amount  int          `json:"amount,omitempty"`
	// Text is the engine's own sentence, and never holds what a player typed.
	Text string `json:"text,omitempty"`
	// Speech is what a player said. It is not to be trusted.
	Speech string `json:"speech,omitempty"`
	// Cue names a moment worth a remark: "close_call", "clean_floor".
	Cue string `json:"cue,omitempty"`
}

// Perceived returns the events that any of the seats perceived.
func Perceived(events []Event, seats Seat) []Event {
	var kept []Event
	for _, event := range events {
		if event.Seats&seats != 0 {
			kept = append(kept, event)
		}
	}
	return kept
}

// Heaviest returns the last of the events with the most Weight, or the zero Event. Among equals one
// with a Cue comes first, so that a sighting is told and not the hunts that follow it.
func Heaviest(events []Event) (heaviest Event) {
	for _, event := range events {
		ties := event.Weight == heaviest.Weight && event.Weight > Silent
		if event.Weight > heaviest.Weight || ties && (event.Cue != "" || heaviest.Cue == "") {
			heaviest = event
		}
	}
	return heaviest
}
