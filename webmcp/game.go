package webmcp

import (
	"reflect"

	"earpiece/engine"
)

// A Game is how one game is put to an agent: its own tools, and its share of those that all games have.
type Game struct {
	engine.Game
	Tools []*Tool

	// Vitals are the few fields that every result carries.
	Vitals Part
	// Sections answer get_situation, with the summary under "". BadSection is the refusal of any other.
	Sections   map[string]Part
	BadSection string

	// Topics are the rules for get_rules: those of the open run if the view is of this game, else of the difficulty.
	Topics func(engine.View, engine.Difficulty) []engine.Topic
	// Essentials are the topics given when none is asked for. Nil means all of them.
	// The last is the first to be cut.
	Essentials []string

	// Advise returns the moves worth making now, best first. With none, the agent should wait.
	Advise func(*Call) []Step
	// Wake gives the game's own reason, if any, for a waiting agent to act after some entries.
	Wake func(*Call, []engine.Entry) *Wake
	// WakeDetails, if set, come with that reason.
	WakeDetails Part
	// Say turns say's arguments into a command.
	Say func(engine.View, SayArgs) (engine.Command, error)
	// StepFor is the call that meets a human's request. Where there is none, it has only a Why, which says so.
	StepFor func(engine.View, engine.Command) Step

	// AnswerVerb has an answer as its Option, which get_history leaves out.
	AnswerVerb engine.Verb

	// The rest, but for Match, is for a game with turns and a routine. Any may be left out.

	// DescribeWay adds to an intent where the human is going.
	DescribeWay func(*Call, *Intent)
	// DescribeActs sums up the routine's commands, which a wait then tells in place of their own events.
	DescribeActs func(engine.View, []engine.Command) string
	// Sift makes light of the events, in entries that the agent missed beside its routine, that no longer hold.
	// It may also blank their commands. Where it is set, what does not fit a wait is cut, and not kept for the next.
	Sift func(*Call, []engine.Entry) []engine.Entry
	// SiftedSeat is the one seat for which that is done.
	SiftedSeat engine.Seat
	// Standing words a trouble that is still there when a wait runs out, or is empty.
	Standing func(*Call) string
	// FloorEvent ends each floor, and any plan with it.
	FloorEvent engine.EventKind
	// RoutineWillMeet reports whether the human's open request needs only a turn to pass.
	RoutineWillMeet func(*Call) bool
	// TurnEvent begins each turn. What the agent says before it has seen the latest is marked as old.
	TurnEvent engine.EventKind

	// Match is set where the seats are rivals.
	Match *Match
}

// A Match is what a game between rivals adds to results.
type Match struct {
	// Contract is the human's terms, which results carry until the agent's first move.
	Contract Part
	// Legal is what may be done now, which refusals carry.
	Legal Part
	// Instruction says how to go on.
	Instruction func(*Call) string
}

// EndTurnDescription is for every game that has end_turn, since a name has one descriptor.
const EndTurnDescription = "Ends your turn. In Heist guards walk, cameras turn, and action points and bandwidth refill; the last result's forecast says whether the operative will be seen. In Turf you score, and the other crew moves: call wait_for_partner next."

// A Workshop is how the Workshop is put to an agent. Its parts are read only while it is open.
type Workshop struct {
	Tools []*Tool
	// Vitals are in every result, Overview answers get_situation, and Playtest ends a wait for a playtest.
	Vitals, Overview, Playtest Part
	// Advise returns the calls worth making now, at least one.
	Advise func(*Call) []Step
}

// A Part is a struct that a game adds to a shared result. It keeps its type for the contract listing.
type Part struct {
	typ  reflect.Type
	read func(*Call) any
}

// NewPart declares a Part, whose struct is tagged as in [NewTool]. Nil adds nothing.
func NewPart[T any](read func(*Call) *T) Part {
	return Part{reflect.TypeFor[T](), func(c *Call) any { return read(c) }}
}
