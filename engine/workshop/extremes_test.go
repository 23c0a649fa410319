package workshop_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"testing"

	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
)

var everyKnob = flag.Bool("every-knob", false, "chart both ends of every knob, not only of a run's length")

func report(t *testing.T, subject workshop.Subject, rules json.RawMessage) workshop.Report {
	t.Helper()
	plan, err := workshop.Plan{Runs: 3}.Settled(subject)
	if err != nil {
		t.Fatal(err)
	}
	var samples []workshop.Sample
	for n := range plan.Runs {
		sample, err := plan.Play(subject, rules, n)
		if err != nil {
			t.Fatal(err)
		}
		samples = append(samples, sample)
	}
	return workshop.Summarise(samples)
}

// checkShares wants each name once, each side adding up to 100%, and no two spans of rounds that overlap.
func checkShares(t *testing.T, rows []workshop.Comparison) {
	t.Helper()
	var names []string
	var sums [2]workshop.Tenths
	lastRound := 0
	for i, row := range rows {
		if row.Name == "" || slices.Contains(names, row.Name) || row.Name == "got out" && i != len(rows)-1 {
			t.Errorf("%q is out of place in %v", row.Name, rows)
		}
		names = append(names, row.Name)
		sums[0] += row.Values[0]
		sums[1] += row.Values[1]
		var from, to int
		if read, _ := fmt.Sscanf(row.Name, "round %d-%d", &from, &to); read > 0 {
			if from <= lastRound {
				t.Errorf("%q overlaps the row before it in %v", row.Name, rows)
			}
			lastRound = max(from, to)
		}
	}
	for _, sum := range sums {
		if sum < 999 || sum > 1001 { // thirds are rounded
			t.Errorf("a side sums to %v%% in %v", sum, rows)
		}
	}
}

func TestChartsAddUpAtAKnobsExtremes(t *testing.T) {
	for _, game := range []string{heist.ID, turf.ID} {
		builtIn := newBench(t, game)
		before := report(t, builtIn.Subject, builtIn.Draft.Rules)
		for _, k := range builtIn.Rules().Knobs() {
			if !*everyKnob && k.Path != "run.floors" && workshop.GroupOf(k.Path) != "rounds" {
				continue
			}
			for _, value := range []int{k.Min, k.Max} {
				b := newBench(t, game)
				refused := b.Edit(k.Path, fmt.Sprint(value)) != nil // where it has that value already
				if refused || workshop.Unplayable(b.Findings(b.Draft.Rules)) != nil {
					continue
				}
				t.Run(fmt.Sprint(k.Path, "=", value), func(t *testing.T) {
					after := report(t, b.Subject, b.Draft.Rules)
					checkShares(t, workshop.Compare(before.Where, after.Where))
					checkShares(t, workshop.Compare(before.Why, after.Why))
					t.Log(after.Where, after.Why)
				})
			}
		}
	}
}
