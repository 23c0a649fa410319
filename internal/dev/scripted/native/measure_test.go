package native

import (
	"testing"

	"earpiece/internal/dev/scripted"
)

// This is a small sample of what go run ./scripts/demo -measure 50 prints.

func TestAFloorTakesAtMost20CallsAtTheMedian(t *testing.T) {
	budget, err := MeasureBudget(6)
	if median := Median(budget.Calls...); err != nil || median == 0 || median > 20 {
		t.Errorf("the median of %v is %d: %v", budget.Calls, median, err)
	}
}

func TestTheWinningSeedWinsAgain(t *testing.T) {
	seed, err := scripted.WinningSeed(NewCall)
	if err != nil {
		t.Fatal(err)
	}
	if outcome, err := scripted.Play(NewCall(), seed, scripted.AllFloors); err != nil || !outcome.Won() {
		t.Errorf("seed %s: %+v, %v", seed, outcome, err)
	}
}
