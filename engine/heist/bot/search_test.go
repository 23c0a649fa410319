package bot

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
)

// watchRuns plays some seeds, and shows each view that a move is chosen from.
func watchRuns(t *testing.T, rules heist.Rules, seeds int, look func(*heist.View)) {
	t.Helper()
	ruleset, err := json.Marshal(rules)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range seeds {
		state, err := heist.Game{}.Start(engine.Header{Seed: fmt.Sprint(seed), Rules: ruleset, Direct: true})
		for err == nil && state.Status().Phase != engine.Over {
			v := state.View(engine.Both).(*heist.View)
			if v.Phase == engine.Playing {
				look(v)
			}
			cmd, _ := Play(v, engine.Brief{Seat: engine.Both})
			_, err = state.Apply(engine.Turn{Command: cmd, By: engine.BuiltIn})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestProbingChangesNoPlan(t *testing.T) {
	t.Parallel()
	for _, noise := range []int{0, 5} {
		rules := heist.RulesFor(engine.Normal)
		rules.Operative.ActionPoints, rules.Operative.SprintTiles, rules.Operative.Sprint.Noise = 6, 5, noise
		watchRuns(t, rules, 2, func(v *heist.View) {
			probing, exhaustive := newPlanner(v, chooseAim(v)), newPlanner(v, chooseAim(v))
			probing.probeFrom, exhaustive.probeFrom = 0, math.MaxInt
			if got, want := probing.plan(v), exhaustive.plan(v); !reflect.DeepEqual(got, want) {
				t.Fatalf("floor %d, turn %d: the plan is %+v, want %+v", v.Floor, v.Turn, got, want)
			}
		})
	}
}

func TestOnePlannerServesForEveryAbilityAndNoneBeatsBeingUnwatched(t *testing.T) {
	t.Parallel()
	watchRuns(t, heist.RulesFor(engine.Normal), 2, func(v *heist.View) {
		a := chooseAim(v)
		shared := newPlanner(v, a)
		ideal := shared.planUnwatched(v)
		for _, cmd := range Options(v) {
			after, err := v.Imagine(cmd)
			if err != nil {
				continue
			}
			if got, want := shared.plan(after), planTurn(after, a); !reflect.DeepEqual(got, want) || got.cost < ideal.cost {
				t.Fatalf("after %v the plan is %+v, want %+v and no better than %+v", cmd, got, want, ideal)
			}
		}
	})
}

// BenchmarkLongestTurn plans the turn with the most steps that any ruleset allows, with and without probing.
func BenchmarkLongestTurn(b *testing.B) {
	rules := heist.RulesFor(engine.Normal)
	rules.Operative.ActionPoints, rules.Operative.SprintTiles, rules.Operative.Sprint.Cost = 6, 5, 1
	rules.Implants.ActionPoints, rules.Implants.SprintTiles = 2, 2
	ruleset, _ := json.Marshal(rules)
	header := engine.Header{Seed: "1", Rules: ruleset, Unlocks: []string{"reflex", "adrenal-pump"}, Direct: true}
	state, err := heist.Game{}.Start(header)
	if err != nil {
		b.Fatal(err)
	}
	v := state.View(engine.Both).(*heist.View)
	v.ActionPoints += 4 // the most that backfeed adds
	for name, probeFrom := range map[string]int{"probing": minStepsToProbe, "exhaustive": 99} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p := newPlanner(v, chooseAim(v))
				p.probeFrom = probeFrom
				p.plan(v)
			}
		})
	}
}
