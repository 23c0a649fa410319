package table

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/workshop"
	"earpiece/internal/workers"
)

// A Playtest is the Workshop's latest trial, which is played beside the table's jobs.
type Playtest struct {
	// Trial is nil before the first. It is replaced as runs come in, and never changed.
	Trial *workshop.Trial
	// Fault is why it stopped short, unless it was cancelled.
	Fault string

	// stop is nil unless it is running.
	stop context.CancelFunc
	// earlier trials are kept so that their runs need not be played again.
	earlier []*workshop.Trial
}

// Running reports whether runs are still coming in.
func (p *Playtest) Running() bool { return p.stop != nil }

func (p *Playtest) cancel() {
	if p.stop != nil {
		p.stop()
		p.stop = nil
	}
}

// A Target is what a playtest plays.
type Target string

// The targets. The last two play the same seeds under two rulesets.
const (
	Current  Target = "current"
	Proposed Target = "proposal"
	// Base is the built-in ruleset, and then the draft.
	Base Target = "base"
)

// StartPlaytest begins a trial, or goes on with one that is the same.
func (w *Workshop) StartPlaytest(plan workshop.Plan, target Target) error {
	plan, err := plan.Settled(w.Subject)
	if err != nil {
		return err
	}
	rulesets, err := w.rulesetsOf(target)
	if err != nil {
		return err
	}
	trial := &workshop.Trial{Plan: plan}
	for _, rules := range rulesets {
		if err := workshop.Unplayable(w.Findings(rules)); err != nil {
			return err
		}
		trial.Sides = append(trial.Sides, workshop.Side{Rules: rules})
	}
	p := &w.Playtest
	if p.Running() && p.Trial.Plan == plan && slices.EqualFunc(p.Trial.Sides, trial.Sides, sameRules) {
		return nil
	}
	p.replace(trial)
	if trial.Next() != nil {
		var ctx context.Context
		ctx, p.stop = context.WithCancel(context.Background())
		go w.play(ctx, w.Subject.Info().ID, trial.Copy())
	}
	w.announce()
	return nil
}

func sameRules(a, b workshop.Side) bool { return bytes.Equal(a.Rules, b.Rules) }

func (p *Playtest) replace(trial *workshop.Trial) {
	const kept = 6
	p.cancel()
	if p.Trial != nil {
		p.earlier = append(p.earlier[max(0, len(p.earlier)+1-kept):], p.Trial)
	}
	for _, earlier := range p.earlier {
		trial.Borrow(earlier)
	}
	p.Trial = trial
	p.Fault = ""
}

func (w *Workshop) rulesetsOf(target Target) ([]json.RawMessage, error) {
	switch {
	case target == Base:
		return []json.RawMessage{w.Subject.Rules(w.Draft.Base), w.Draft.Rules}, nil
	case target != Proposed:
		return []json.RawMessage{w.Draft.Rules}, nil
	case w.Draft.Proposal == nil:
		return nil, engine.Refuse(workshop.NoProposal, "No proposal is staged.")
	case workshop.Unplayable(w.Findings(w.Draft.Rules)) != nil: // so there is nothing to put beside it
		return []json.RawMessage{w.Draft.Proposal.Rules}, nil
	}
	return []json.RawMessage{w.Draft.Rules, w.Draft.Proposal.Rules}, nil
}

// CancelPlaytest stops it where it is. What it has played stays on show, and starting it again goes on from there.
func (w *Workshop) CancelPlaytest() {
	w.Playtest.cancel()
	w.announce()
}

// showEvery is how often a running playtest's figures are shown.
const showEvery = 300 * time.Millisecond

// play runs on a goroutine of its own, with a trial of its own.
func (w *Workshop) play(ctx context.Context, game string, trial *workshop.Trial) {
	defer func() { // no job guards this goroutine, so a panic would end the program
		if cause := recover(); cause != nil {
			w.runner.Post(func(*Table) { w.showPlaytest(ctx, w.Playtest.Trial, fmt.Errorf("%v", cause)) })
		}
	}()
	shown := time.Now()
	var fault error
	for sample, err := range workers.Play(ctx, remainingRuns(game, trial)) {
		if err != nil {
			fault = err
			break
		}
		side := trial.Next()
		side.Samples = append(side.Samples, sample)
		w.runner.AfterRun()
		if trial.Next() != nil && time.Since(shown) >= showEvery {
			w.runner.Do(func(*Table) { w.showPlaytest(ctx, trial.Copy(), nil) })
			shown = time.Now()
		}
	}
	w.runner.Do(func(*Table) { w.showPlaytest(ctx, trial, fault) })
}

// remainingRuns are in the order in which trial.Next takes their results.
func remainingRuns(game string, trial *workshop.Trial) (runs []workers.Run) {
	for n := trial.Played(); n < trial.Runs; n++ {
		for _, side := range trial.Sides {
			if n >= len(side.Samples) {
				runs = append(runs, workers.Run{Game: game, Rules: side.Rules, Plan: trial.Plan, Number: n})
			}
		}
	}
	return runs
}

func (w *Workshop) showPlaytest(ctx context.Context, trial *workshop.Trial, fault error) {
	if ctx.Err() != nil {
		return
	}
	w.Playtest.Trial = trial
	if fault != nil {
		w.Playtest.Fault = sentence(fault)
	}
	if fault != nil || trial.Next() == nil {
		w.CancelPlaytest()
	}
}
