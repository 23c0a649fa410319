package workshop

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"earpiece/engine"
)

// Format is the version of a Draft.
const Format = 1

// The most that a draft holds: characters of a name and of a reason, and entries of history, past which the oldest go.
const (
	MaxName    = 60
	maxReason  = 500
	maxHistory = 100
)

// A Draft is a ruleset, with how it came to be.
type Draft struct {
	Format int `json:"format"`
	// ID is where it is filed. It is empty for a built-in ruleset, which is never changed, and in a link.
	ID   string `json:"id,omitempty"`
	Game string `json:"game"`
	// Name is typed text, and not to be trusted.
	Name string `json:"name,omitempty"`
	// Base is the built-in ruleset that it began as.
	Base engine.Difficulty `json:"base"`
	// Version rises with every change, an undo included.
	Version  int             `json:"version"`
	Rules    json.RawMessage `json:"rules"`
	History  []Step          `json:"history,omitempty"`
	Proposal *Proposal       `json:"proposal,omitempty"`
}

// A Step is what made one version.
type Step struct {
	Version int  `json:"version"`
	Kind    Kind `json:"kind"`
	// Reason is a proposal's. It is not to be trusted.
	Reason  string   `json:"reason,omitempty"`
	Changes []Change `json:"changes"`
	// Before is the rules to go back to. An undo has none, and nor has a step that has been undone.
	Before json.RawMessage `json:"before,omitempty"`
}

// A Kind is how a step was made.
type Kind string

// The kinds. A proposal is Patched by the agent, or Adopted by the human's own click.
const (
	Edited  Kind = "edited"
	Patched Kind = "patched"
	Adopted Kind = "adopted"
	Undone  Kind = "undone"
	Reset   Kind = "reset"
)

// A Proposal is a patch that the agent has staged on the draft's present version. It has changed nothing.
type Proposal struct {
	// Reason is the agent's own words, and not to be trusted.
	Reason string `json:"reason"`
	// Rules are what the draft would become. The changes that the human is shown are worked out from them.
	Rules json.RawMessage `json:"rules"`
}

// BuiltIn is a game's own ruleset, as a draft that is filed nowhere.
func BuiltIn(subject Subject, base engine.Difficulty) *Draft {
	return &Draft{Format: Format, Game: subject.Info().ID, Base: base, Version: 1, Rules: subject.Rules(base)}
}

const idPrefix = "draft-"

// DraftID is the id of the draft with a number.
func DraftID(number int) string { return idPrefix + strconv.Itoa(number) }

// Number is that of a draft's id, or 0.
func (d *Draft) Number() int {
	n, _ := strconv.Atoi(strings.TrimPrefix(d.ID, idPrefix))
	return n
}

// TidyName returns a name as it is kept, or a refusal.
func TidyName(name string) (string, error) {
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "\uFFFD")), " ")
	if utf8.RuneCountInString(name) > MaxName {
		return "", engine.Refuse(engine.BadArgument, "A name has at most %d characters.", MaxName)
	}
	return name, nil
}

// Bare is the ruleset alone, to be shared.
func (d *Draft) Bare() *Draft {
	return &Draft{Format: Format, Game: d.Game, Name: d.Name, Base: d.Base, Version: 1, Rules: d.Rules}
}

// Check refuses a draft that this package could not have written, and drops
// from its rules whatever the game does not read.
func (d *Draft) Check(subject Subject) (err error) {
	switch {
	case d.Format > Format:
		return fmt.Errorf("%w, in format %d; this one reads up to %d", engine.ErrNewer, d.Format, Format)
	case d.Format < 1 || d.Rules == nil:
		return errors.New("it has no format, or no rules")
	case subject.Info().CheckDifficulty(d.Base) != nil:
		return fmt.Errorf("its base is %.20q, and not %s", d.Base, engine.OneOf(subject.Info().Difficulties()))
	case utf8.RuneCountInString(d.Name) > MaxName ||
		d.Proposal != nil && utf8.RuneCountInString(d.Proposal.Reason) > maxReason:
		return fmt.Errorf("its name has more than %d characters, or a reason more than %d", MaxName, maxReason)
	case d.Version < 1 || d.Version > 1<<30 || len(d.History) > maxHistory ||
		slices.ContainsFunc(d.History, Step.invalid):
		return errors.New("its version or its history is impossible")
	}
	all := []*json.RawMessage{&d.Rules}
	if d.Proposal != nil {
		all = append(all, &d.Proposal.Rules)
	}
	for i := range d.History {
		if d.History[i].Before != nil {
			all = append(all, &d.History[i].Before)
		}
	}
	for _, text := range all {
		rules, err := inRange(subject, *text)
		if err != nil {
			return err
		}
		*text = engine.MustMarshal(rules)
	}
	return nil
}

func (s Step) invalid() bool {
	const maxChanges, maxPath = 400, 40
	badChange := func(c Change) bool {
		text := strings.ToLower(c.Path + c.Old + c.New) // these reach agents as the game's own words
		return len(text) > maxPath+10 || strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789.") != ""
	}
	return !slices.Contains([]Kind{Edited, Patched, Adopted, Undone, Reset}, s.Kind) ||
		utf8.RuneCountInString(s.Reason) > maxReason ||
		len(s.Changes) > maxChanges || slices.ContainsFunc(s.Changes, badChange)
}
