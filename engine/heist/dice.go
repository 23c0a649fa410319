package heist

import (
	"math/rand/v2"

	"earpiece/engine"
)

// Each floor draws on the stream of its own number, and the offer after it on
// offerStream plus that number, so no choice in a run changes a later floor.
const (
	offerStream    = 1000
	modifierStream = 2000
	extrasStream   = 3000 // plus the floor's number
)

// dice is the generator's only source of randomness.
type dice struct{ *rand.Rand }

func newDice(seed string, stream int) dice { return dice{engine.Dice(seed, stream)} }

// between returns a number from low to high, both included.
func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }

func (d dice) percent(chance int) bool { return d.IntN(100) < chance }

func pick[T any](d dice, list []T) T { return list[d.IntN(len(list))] }

func shuffled[T any](d dice, list []T) []T {
	mixed := make([]T, len(list))
	for i, j := range d.Perm(len(list)) {
		mixed[i] = list[j]
	}
	return mixed
}
