package playtest_test

import (
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/playtest"
)

func TestTheBuiltInPairIsNeverRefusedAndNeverStalls(t *testing.T) {
	seeds := 8
	if testing.Short() {
		seeds = 5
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

// waitOut plays a floor with no guards by ending every turn.
func waitOut(t *testing.T, stageLength int) playtest.Result {
	t.Helper()
	rules := heist.RulesFor(engine.Normal)
	rules.Floors[0].Guards, rules.Floors[0].StageLength = 0, stageLength
	result, err := playtest.Run(rules, "1", func(engine.View, engine.Brief) (engine.Command, bool) {
		return engine.Command{Verb: heist.EndTurn}, true
	})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAPlayerThatOnlyWaitsLosesToTheClock(t *testing.T) {
	if result := waitOut(t, 20); result.Stalled || result.Outcome != engine.Lost || !strings.Contains(result.Ending, "the security trace") {
		t.Errorf("stalled: %t, ending: %q", result.Stalled, result.Ending)
	}
}

func TestARunThatNoClockEndsIsReportedAsStalled(t *testing.T) {
	if result := waitOut(t, 99); !result.Stalled {
		t.Errorf("it ended: %q", result.Ending)
	}
}
