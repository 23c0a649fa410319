// Package engine is what every game shares: two seats, one way to change a
// run, and the record of it.
//
// A [Game] supplies rules. A [Session] holds one run of it and is the only way
// to that run's [State]: every key, click, tool call and built-in move is a
// [Command] given to [Session.Do], which checks the seat, applies it whole or
// not at all, and appends an [Entry] to the record. Reading goes through
// [Session.View], which shows what a seat knows and nothing else.
//
// The engine has no clock, no goroutine and no global state, and imports
// nothing of the browser.
package engine

import (
	"encoding/json"
	"iter"
	"slices"

	"earpiece/engine/grid"
)

// A Game is one set of rules. The session knows games through this alone.
type Game interface {
	Info() Info
	// Rules returns the built-in ruleset for a difficulty.
	Rules(difficulty Difficulty) json.RawMessage
	// Level returns the id that a header carries for what a player asked for, or a refusal. It takes
	// any id that it has returned, Daily if the game has a daily run, and "" for the game's default.
	Level(asked string) (string, error)
	// Start deals a new run.
	Start(header Header) (State, error)
	// Restore reads a State that encoding/json wrote.
	Restore(header Header, state json.RawMessage) (State, error)
}

// Info describes a game.
type Info struct {
	ID      string
	Title   string
	Summary string
	// SeatNames names First and Second.
	SeatNames [2]string
	// Verbs says whose each command is.
	Verbs map[Verb]Right
	// Levels are those that were designed, in the order to play them.
	Levels []Level
	// Formats are the levels of a game that has kinds of run in place of designed ones.
	Formats   []string
	HasExpert bool
	// Duties are what the routine can do beside a human. With none, the game has no routine.
	Duties []Duty
	// Wares are what banked intel can unlock.
	Wares []Ware
	// Match sets the seats against each other. No agent may take a human's, the dice get a
	// Secret where no seed was given, and the record is not passed on until the run is over.
	Match bool
	// ReleasedRules are the [RulesDigest]s of the built-in rulesets of past releases. A run under
	// one of them is not marked as custom once today's rules have grown.
	ReleasedRules map[Difficulty][]string
	// RulesVersion rises whenever the same commands could give another result.
	RulesVersion int
}

// A Topic is one part of the rules in plain words. The help screen, get_rules and the manual all print these.
type Topic struct {
	ID    string
	Title string
	Lines []string
}

// A Ware is a lasting unlock.
type Ware struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Effect string `json:"effect"`
	Price  int    `json:"price"`
}

// A State is the whole truth of a run. It marshals to JSON.
type State interface {
	// Apply carries out a command. After an error the State is thrown away,
	// so Apply may refuse half way through. A verb that it has no case for is an error.
	Apply(turn Turn) ([]Event, error)
	// View returns what the given seats know, as a value that never changes. It is built from
	// what they may know, and never by clearing a copy of the state.
	View(seats Seat) View
	Status() Status
	Clone() State
}

// A Turn is a command with what a game may know of the players.
type Turn struct {
	Command
	By Actor
	// HumanSeats are those that the human holds.
	HumanSeats Seat
}

// Seats are those that the giver of the command holds.
func (t Turn) Seats() Seat {
	if t.By == Human {
		return t.HumanSeats
	}
	return Both &^ t.HumanSeats
}

// A View is one side's knowledge of a run. Each game has its own type, which marshals to JSON.
type View interface {
	Status() Status
	// Story tells the run so far in a few lines.
	Story() []string
}

// A Forgetful view may limit how far back its seats can read the record.
type Forgetful interface {
	// Remembers is how many of the game's latest commands they may read, where that is limited.
	Remembers() (commands int, limited bool)
}

// Status is what the session and the profile need to know of any run.
type Status struct {
	Phase Phase `json:"phase"`
	// Outcome, in a match, is the human's, or the first seat's where the human holds both or neither.
	Outcome Outcome `json:"outcome,omitempty"`
	// Winner is the seat that has won a match.
	Winner Seat `json:"winner,omitempty"`
	// Banked is the intel that the profile gains when the run is over.
	Banked int `json:"banked,omitempty"`
	// Score compares runs of one seed. More is better.
	Score int `json:"score,omitempty"`
	// Standing says how far the run has come, or how it ended.
	Standing string `json:"standing,omitempty"`
}

// OutcomeFor is how the run ended for whoever holds some seats.
func (s Status) OutcomeFor(seats Seat) Outcome {
	switch {
	case s.Winner == 0 || seats == 0 || seats == Both:
		return s.Outcome
	case s.Winner == seats:
		return Won
	}
	return Lost
}

// A Phase is the stage that the page or a run is in.
type Phase string

// The phases. Title and Workshop are the page with no run.
const (
	Title    Phase = "title"
	Workshop Phase = "workshop"
	Briefing Phase = "briefing"
	Playing  Phase = "playing"
	Implant  Phase = "implant"
	Over     Phase = "over"
)

// An Outcome is how a run ended.
type Outcome string

const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Draw Outcome = "draw"
)

// A Difficulty picks one of a game's built-in rulesets.
type Difficulty string

const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
	// Expert is made for two minds. Only a game whose Info says so has it.
	Expert Difficulty = "expert"
)

// Difficulties lists every difficulty, the easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard, Expert} }

// Difficulties lists the game's own, the easiest first.
func (i Info) Difficulties() []Difficulty {
	if i.HasExpert {
		return Difficulties()
	}
	return []Difficulty{Easy, Normal, Hard}
}

// CheckDifficulty refuses one that the game does not have.
func (i Info) CheckDifficulty(d Difficulty) error {
	if !slices.Contains(i.Difficulties(), d) {
		return Refuse(BadArgument, "difficulty must be %s.", OneOf(i.Difficulties()))
	}
	return nil
}

// Nearest is a difficulty that was chosen for all games, as this one plays it.
func (i Info) Nearest(d Difficulty) Difficulty {
	if d == Expert && !i.HasExpert {
		return Hard
	}
	return d
}

// A Player chooses a seat's next command from that seat's view alone. It
// returns false when it has nothing to do until something changes.
type Player func(view View, brief Brief) (Command, bool)

// A Brief is what a Player is told beside the view.
type Brief struct {
	Seat Seat
	// WithHuman is true when a person holds the other seat.
	WithHuman bool
	// Request is what the other seat has asked for and not had answered.
	Request *Request
	// Heard is what the other seat typed, if that was the last thing to happen.
	Heard    string
	Contract Contract

	// The rest is for a routine.

	// Routine is nil where there is none.
	Routine *RoutineSettings
	// Pending is the command that the human is about to give, or nil.
	Pending *Command
	// Way is where the human has set out to walk, if they have said.
	Way []grid.Point
	// Planned is what is left of a plan that is under way.
	Planned []Command
	// History is the run's entries, newest first, with the events that both seats perceived.
	History iter.Seq[Entry]
}

// OnDuty reports whether there is a routine, and one of its duties is on.
func (b Brief) OnDuty(duty string) bool { return b.Routine != nil && b.Routine.Has(duty) }
