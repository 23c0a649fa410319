package workers

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
)

func turfRuns(t *testing.T, count int) (runs []Run) {
	game, _ := games.Find(turf.ID)
	plan, err := workshop.Plan{Runs: count}.Settled(game.Subject)
	if err != nil {
		t.Fatal(err)
	}
	for n := range count {
		runs = append(runs, Run{Game: turf.ID, Rules: game.Rules(engine.Normal), Plan: plan, Number: n})
	}
	return runs
}

func TestResultsComeInTheOrderOfTheRuns(t *testing.T) {
	runs := turfRuns(t, 20)
	var got, want []workshop.Sample
	for sample, err := range Play(t.Context(), runs) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, sample)
	}
	for _, run := range runs {
		sample, _ := run.play()
		want = append(want, sample)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestARunThatPanicsIsAnErrorInItsPlace(t *testing.T) {
	runs := turfRuns(t, 3)
	runs[1].Game = "no such game"
	var faults []error
	for _, err := range Play(t.Context(), runs) {
		faults = append(faults, err)
	}
	if faults[0] != nil || faults[1] == nil || faults[2] != nil || !strings.HasPrefix(faults[1].Error(), "seed 2: ") {
		t.Errorf("the errors are %v", faults)
	}
}

// synctest fails the test if a worker's goroutine is left behind.
func TestCancellingEndsTheResultsAndTheWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		results := 0
		for range Play(ctx, turfRuns(t, workshop.MaxRuns)) {
			results++
			cancel()
		}
		if results != 1 {
			t.Errorf("%d results came, want 1", results)
		}
	})
}
