package playtest_test

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/playtest"
)

func TestTheBuiltInPairIsNeverRefusedAndNeverStalls(t *testing.T) {
	seeds := 8
	if testing.Short() {
		seeds = 1
	}
	wins := 0
	for seed := range seeds {
		result, err := playtest.Run(heist.RulesFor(engine.Normal), fmt.Sprint(seed+1), bot.Play)
		if err != nil || result.Stalled {
			t.Fatalf("seed %d, floor %d: stalled: %t, error: %v", seed+1, result.Floor, result.Stalled, err)
		}
		if result.Outcome == engine.Won {
			wins++
		}
	}
	if wins == 0 {
		t.Error("the pair won no run")
	}
}

func TestAPlayerThatOnlyWaitsIsReportedAsStalled(t *testing.T) {
	rules := heist.RulesFor(engine.Normal)
	rules.Floors[0].Guards = 0
	wait := func(engine.View, engine.Brief) (engine.Command, bool) {
		return engine.Command{Verb: heist.EndTurn}, true
	}
	if result, err := playtest.Run(rules, "1", wait); err != nil || !result.Stalled {
		t.Errorf("stalled: %t, error: %v", result.Stalled, err)
	}
}
