package native

import (
	"slices"
	"strconv"

	"earpiece/internal/dev/scripted"
)

// A Budget is what the script's runs with both seats cost.
type Budget struct {
	Won int
	// Calls has, for each floor, the calls of every run that cleared it.
	Calls [][]int
}

// MeasureBudget plays the seeds from 1 up, each to its end.
func MeasureBudget(seeds int) (Budget, error) {
	var budget Budget
	for seed := 1; seed <= seeds; seed++ {
		outcome, err := scripted.Play(NewCall(), strconv.Itoa(seed), scripted.AllFloors)
		if err != nil {
			return budget, err
		}
		budget.add(outcome)
	}
	return budget, nil
}

func (b *Budget) add(outcome scripted.Outcome) {
	if outcome.Won() {
		b.Won++
	}
	for floor, calls := range outcome.Calls {
		if floor == len(b.Calls) {
			b.Calls = append(b.Calls, nil)
		}
		b.Calls[floor] = append(b.Calls[floor], calls)
	}
}

// Median is the middle of all the values, the upper one of two, or 0 where there are none.
func Median(lists ...[]int) int {
	values := slices.Concat(lists...)
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
