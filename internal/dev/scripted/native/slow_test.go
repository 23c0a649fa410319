package native

import (
	"strconv"
	"testing"
)

// This is a small sample of the slow-agent trials of scripts/playtest.
func TestASlowAgentGetsFarOnlyWithItsRoutineAndIsSeldomCalled(t *testing.T) {
	const seeds = 4
	var with, without Burden
	for seed := 1; seed <= seeds; seed++ {
		for routine, burden := range map[bool]*Burden{true: &with, false: &without} {
			run, err := PlaySlow(strconv.Itoa(seed), routine)
			if err != nil {
				t.Fatal(err)
			}
			burden.Add(run)
		}
	}
	if cleared := len(with.Calls); cleared < 3*seeds || cleared < 2*len(without.Calls) {
		t.Errorf("%d floors are cleared with the routine, and %d without", cleared, len(without.Calls))
	}
	if calls, characters := Median(with.Calls), Median(with.Characters); calls > 10 || characters > 8000 {
		t.Errorf("the median floor costs %d calls and %d characters", calls, characters)
	}
	if unsettled, all := with.Unsettled(); all == 0 || 3*unsettled < 2*all {
		t.Errorf("%d of %d wakes are for what the routine could not settle: %v", unsettled, all, with.Wakes)
	}
}
