package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"earpiece/engine/grid"
)

// A Verb says what a command does.
type Verb string

// The verbs that the session handles for every game.
const (
	// Say speaks Text. Tiles, if any, are marked on the board. Amount is how many turns its speaker had not seen.
	Say Verb = "say"
	// Ask requests the command Then from the other seat.
	Ask Verb = "ask"
	// Dismiss withdraws the open request. The routine gives it for one that it has met.
	Dismiss Verb = "dismiss"
	// SetMode deals the seats again; Option is the Mode.
	SetMode Verb = "mode"
	// WantMode asks the human for the Mode in Option, and with it for the seats that they would not hold.
	WantMode Verb = "want_mode"
	// SetPartner gives the seats that no human holds to the Actor in Option.
	SetPartner Verb = "partner"
)

// Aside, as the Option of a Say, marks words that are no reply, so that they close no request.
const Aside = "aside"

// Implied, as the Option of an Ask, marks a request that the human made only by walking into something.
const Implied = "implied"

// Rewind is the verb, in any game that has one, that takes back a turn. Reports count it.
const Rewind Verb = "rewind"

// A Command is one thing that a player does. Each verb uses the fields it needs.
type Command struct {
	Verb   Verb         `json:"verb"`
	From   string       `json:"from,omitempty"`
	Target string       `json:"target,omitempty"`
	Amount int          `json:"amount,omitempty"`
	Tiles  []grid.Point `json:"tiles,omitempty"`
	Option string       `json:"option,omitempty"`
	// Text is said over the radio as the command is carried out.
	Text string   `json:"text,omitempty"`
	Then *Command `json:"then,omitempty"`
	// Steps are those of a plan.
	Steps []Command `json:"steps,omitempty"`
}

// At returns a command aimed at tiles.
func At(verb Verb, tiles ...grid.Point) Command { return Command{Verb: verb, Tiles: tiles} }

// Saying returns c with words to go with it.
func (c Command) Saying(format string, args ...any) Command {
	c.Text = fmt.Sprintf(format, args...)
	return c
}

// Unspoken returns c without its words.
func (c Command) Unspoken() Command {
	c.Text = ""
	if c.Then != nil {
		c.Then = new(c.Then.Unspoken())
	}
	return c
}

// sanitised returns a copy that is fit for the record. It shares nothing with the
// caller, and is valid UTF-8, without which its hash would not survive storage.
func (c Command) sanitised() Command {
	valid := func(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }
	c.From = valid(c.From)
	c.Target = valid(c.Target)
	c.Option = valid(c.Option)
	c.Text = strings.TrimSpace(valid(c.Text))
	c.Tiles = slices.Clone(c.Tiles)
	if c.Then != nil {
		c.Then = new(c.Then.sanitised())
	}
	c.Steps = slices.Clone(c.Steps)
	for i, step := range c.Steps {
		c.Steps[i] = step.sanitised()
	}
	return c
}

// String writes a command on one line: `reroute guard-1 4,5`, `cycle 3,9 +seal`, `fortify docks mint 4`.
func (c Command) String() string {
	words := []string{string(c.Verb)}
	for _, name := range []string{c.From, c.Target} {
		if name != "" {
			words = append(words, name)
		}
	}
	if c.Amount != 0 {
		words = append(words, strconv.Itoa(c.Amount))
	}
	for _, tile := range c.Tiles {
		words = append(words, tile.String())
	}
	if c.Option != "" {
		words = append(words, "+"+c.Option)
	}
	if c.Text != "" {
		words = append(words, strconv.Quote(c.Text))
	}
	if c.Then != nil {
		words = append(words, "then", c.Then.String())
	}
	for _, step := range c.Steps {
		words = append(words, "["+step.String()+"]")
	}
	return strings.Join(words, " ")
}

// A Code is the stable name of a reason to refuse.
type Code string

// The codes that every game shares.
const (
	BadArgument   Code = "bad_argument"
	WrongPhase    Code = "wrong_phase"
	NotYourSeat   Code = "not_your_seat"
	CannotAfford  Code = "cannot_afford"
	NoRoute       Code = "no_route"
	UnknownTarget Code = "unknown_target"
	// NoEffect refuses what is already so, or has nothing to act on.
	NoEffect Code = "no_effect"
	// RecordFull refuses everything in a run of MaxCommands.
	RecordFull Code = "record_full"
)

// A Refusal says why a command changed nothing, and what to do about it.
type Refusal struct {
	Code    Code
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a *Refusal.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{code, fmt.Sprintf(format, args...)}
}

// RefuseVerb is the refusal of a verb that a game has no case for.
func RefuseVerb(game string, verb Verb) error {
	return Refuse(BadArgument, "%s has no command %q.", game, verb)
}
