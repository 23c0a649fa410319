// Package stats has the arithmetic that the scripts' reports share.
package stats

import "golang.org/x/exp/constraints"

// A Number is a count, a size, a duration or a measurement.
type Number interface {
	constraints.Integer | constraints.Float
}

// Ratio divides without truncating. It is 0 where whole is 0, so that a report of no runs has no NaN in it.
func Ratio[T Number](part, whole T) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
