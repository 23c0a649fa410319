package engine

import "fmt"

// A Knob is one number of a ruleset, with what it means and what it may be.
type Knob struct {
	// Path leads to it in the ruleset's JSON, as in "combat.attackDice".
	Path     string
	Value    *int
	Min, Max int
	Meaning  string
}

// CheckKnobs returns the first value that is out of its range.
func CheckKnobs(knobs []Knob) error {
	for _, k := range knobs {
		if *k.Value < k.Min || *k.Value > k.Max {
			return fmt.Errorf("%s is %d, and may be %d to %d", k.Path, *k.Value, k.Min, k.Max)
		}
	}
	return nil
}
