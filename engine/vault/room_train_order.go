package vault

import (
	"math/rand/v2"
	"slices"
)

// The Night Train's sleepers lie in a row of berths, and so many facts give their order.
const (
	berths    = 5
	factCount = 4
)

// A relation is true of two sleepers by how far behind the first the second lies.
type relation struct {
	wording string
	holds   func(behind int) bool
}

var relations = []relation{
	{"%s has the berth directly in front of %s.", func(behind int) bool { return behind == 1 }},
	{"%s sleeps somewhere behind %s.", func(behind int) bool { return behind < 0 }},
	{"%s and %s have berths next to each other.", func(behind int) bool { return behind == 1 || behind == -1 }},
	{"Exactly one berth lies between %s and %s.", func(behind int) bool { return behind == 2 || behind == -2 }},
}

// A fact relates the sleepers who truly have berths a and b.
type fact struct {
	relation
	a, b int
}

// uniqueOrderFacts draws true facts until they allow one order only, and none of them can be spared.
func uniqueOrderFacts(dice *rand.Rand) []fact {
	for {
		var facts []fact
		for len(facts) < factCount {
			f := fact{relations[dice.IntN(len(relations))], dice.IntN(berths), dice.IntN(berths)}
			if f.holds(f.b - f.a) {
				facts = append(facts, f)
			}
		}
		suits := ordersAllowed(facts, nil) == 1
		for i := 0; suits && i < len(facts); i++ {
			suits = ordersAllowed(slices.Delete(slices.Clone(facts), i, i+1), nil) > 1
		}
		if suits {
			return facts
		}
	}
}

// ordersAllowed counts the ways to place the remaining sleepers, given the berths of the first few.
func ordersAllowed(facts []fact, berthOf []int) (orders int) {
	for _, f := range facts {
		if max(f.a, f.b) < len(berthOf) && !f.holds(berthOf[f.b]-berthOf[f.a]) {
			return 0
		}
	}
	if len(berthOf) == berths {
		return 1
	}
	for berth := range berths {
		if !slices.Contains(berthOf, berth) {
			orders += ordersAllowed(facts, append(berthOf, berth))
		}
	}
	return orders
}
