package workshop

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"earpiece/engine"
)

// How many runs a playtest has on each side.
const (
	DefaultRuns = 200
	MaxRuns     = 2000
)

// A Sample is how one run went.
type Sample struct {
	Outcome engine.Outcome
	Length  int
	// Where and Why say how it ended, and Stage puts the places in order.
	Where, Why string
	Stage      int
	// Uses counts each ability.
	Uses map[string]int
}

// A Plan says which runs a playtest plays. The same plan and rules give the same report anywhere.
type Plan struct {
	Runs int
	// Seed begins each run's seed. Without one they are 1, 2, 3 and so on.
	Seed  string
	Level string
}

// Settled fills in a plan's defaults, or refuses it.
func (p Plan) Settled(subject Subject) (Plan, error) {
	if p.Runs == 0 {
		p.Runs = DefaultRuns
	}
	if p.Runs < 1 || p.Runs > MaxRuns || utf8.RuneCountInString(p.Seed) > engine.MaxSeed {
		return p, engine.Refuse(engine.BadArgument,
			"A playtest has 1 to %d runs, and a seed of at most %d characters.", MaxRuns, engine.MaxSeed)
	}
	if p.Level != "" && subject.Info().Formats == nil {
		return p, engine.Refuse(engine.BadArgument,
			"%s is playtested in whole runs, so leave level out.", subject.Info().Title)
	}
	var err error
	p.Level, err = subject.Level(p.Level)
	return p, err
}

// Play plays a plan's nth run, counting from 0. It shares nothing, so any number may run at once.
func (p Plan) Play(subject Subject, rules json.RawMessage, n int) (sample Sample, err error) {
	seed := strconv.Itoa(n + 1)
	if p.Seed != "" {
		seed = p.Seed + "-" + seed
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("seed %s: %v", seed, cause)
		}
	}()
	return subject.Sample(read(subject, rules), p.Level, seed)
}

// A Trial is a playtest of one ruleset, or of two on the same seeds.
type Trial struct {
	Plan
	Sides []Side
}

// A Side is one of a trial's rulesets, with its runs so far.
type Side struct {
	Rules   json.RawMessage
	Samples []Sample
}

// Copy shares the samples so far, which never change, and none that come later.
func (t *Trial) Copy() *Trial {
	c := &Trial{t.Plan, slices.Clone(t.Sides)}
	for i := range c.Sides {
		c.Sides[i].Samples = slices.Clip(c.Sides[i].Samples)
	}
	return c
}

// Played is how many seeds every side has played. Reports cover those alone, so that they compare like with like.
func (t *Trial) Played() int {
	played := t.Runs
	for _, side := range t.Sides {
		played = min(played, len(side.Samples))
	}
	return played
}

// Next is the side that is due to play seed number Played, or nil when the trial is done.
func (t *Trial) Next() *Side {
	for i := range t.Sides {
		if played := t.Played(); played < t.Runs && len(t.Sides[i].Samples) == played {
			return &t.Sides[i]
		}
	}
	return nil
}

// Borrow takes over the runs that another trial has played of the same rules and seeds.
func (t *Trial) Borrow(other *Trial) {
	for i, side := range t.Sides {
		for _, earlier := range other.Sides {
			sameRuns := t.Seed == other.Seed && t.Level == other.Level && bytes.Equal(side.Rules, earlier.Rules)
			if n := len(earlier.Samples); sameRuns && n > len(t.Sides[i].Samples) {
				t.Sides[i].Samples = earlier.Samples[:n:n]
			}
		}
	}
}
