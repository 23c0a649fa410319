package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"earpiece/engine/games"
	"earpiece/engine/workshop"
	"earpiece/internal/share"
)

// reportOn playtests the ruleset in a file, alone or after the built-in one that it began as.
func reportOn(w io.Writer, path string, plan workshop.Plan, withBase bool) error {
	draft, err := readRuleset(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	game, _ := games.Find(draft.Game)
	studio := workshop.Open(game.Subject, draft)
	if err := workshop.Unplayable(studio.Findings(draft.Rules)); err != nil {
		return err
	}
	rulesets := []json.RawMessage{draft.Rules}
	if withBase {
		rulesets = []json.RawMessage{game.Rules(draft.Base), draft.Rules}
	}
	trial := new(workshop.Trial)
	trial.Plan, err = plan.Settled(game.Subject)
	if err != nil {
		return err
	}
	for _, rules := range rulesets {
		samples, err := playAll(trial.Runs, func(seed int) (workshop.Sample, error) {
			return trial.Play(game.Subject, rules, seed-1)
		})
		if err != nil {
			return err
		}
		trial.Sides = append(trial.Sides, workshop.Side{Rules: rules, Samples: samples})
	}
	printReports(w, studio, trial)
	return nil
}

func readRuleset(path string) (*workshop.Draft, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, share.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	contents, err := share.Read(data)
	if err == nil && len(contents.Drafts) != 1 {
		err = fmt.Errorf("it holds %d rulesets, and not one", len(contents.Drafts))
	}
	if err != nil {
		return nil, err
	}
	return contents.Drafts[0], nil
}

func printReports(w io.Writer, studio *workshop.Studio, trial *workshop.Trial) {
	terms := studio.Subject.Terms()
	for i, r := range trial.Reports() {
		fmt.Fprintf(w, "%s, %d runs, won by %s\n", studio.Label(trial.Sides[i].Rules), r.Runs, terms.Winner)
		fmt.Fprintf(w, "  won %v, lost %v, %s %v\n", r.Won, r.Lost, terms.Draw, r.Drawn)
		fmt.Fprintf(w, "  %s: mean %v; least, quartiles and most %v\n", terms.Unit, r.Length, r.Lengths)
		fmt.Fprintf(w, "  where, in percent: %v\n  why, in percent: %v\n  uses a run: %v\n", r.Where, r.Why, r.Uses)
	}
	if len(trial.Sides) == 2 {
		fmt.Fprintln(w, trial.Verdict())
	}
}
