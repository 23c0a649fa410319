package engine

import "fmt"

// A Ruleset is a game's typed rules, as the Workshop sees them. It marshals to the JSON that a header carries.
type Ruleset interface {
	// Knobs lists every value that may be changed. Setting one may add or remove others.
	Knobs() []Knob
	// Review finds what is wrong with values that are each within their range.
	Review() []Finding
	// Topics are the rules in plain words.
	Topics() []Topic
}

// A Knob is one value of a ruleset, with what it means and what it may be.
type Knob struct {
	// Path names it, as in "combat.attackDice". Its first part is its group.
	Path            string
	Value, Min, Max int
	// Meaning is the same for knobs that are one value of several things, such as each floor's width.
	Meaning string
	// Switch is set for one that is off at 0 and on at 1.
	Switch bool
	Set    func(int)
}

// Knobs builds a list of knobs.
type Knobs []Knob

// Dial adds a number.
func (k *Knobs) Dial(path string, value *int, least, most int, meaning string) {
	*k = append(*k, Knob{path, *value, least, most, meaning, false, func(n int) { *value = n }})
}

// Toggle adds a switch.
func (k *Knobs) Toggle(path string, on *bool, meaning string) {
	*k = append(*k, Knob{path, map[bool]int{true: 1}[*on], 0, 1, meaning, true, func(n int) { *on = n == 1 }})
}

// CheckKnobs returns the first value that is out of its range.
func CheckKnobs(knobs []Knob) error {
	for _, k := range knobs {
		if k.Value < k.Min || k.Value > k.Max {
			return fmt.Errorf("%s is %d, and may be %d to %d", k.Path, k.Value, k.Min, k.Max)
		}
	}
	return nil
}

// A Finding is something to know about a ruleset, with the value to change and how.
type Finding struct {
	Severity Severity `json:"severity"`
	Path     string   `json:"path"`
	Message  string   `json:"message"`
	Fix      string   `json:"fix"`
}

// A Severity says how much a finding matters. The Workshop plays no ruleset that has an Error.
type Severity string

// The severities, the worst first.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Remark  Severity = "note"
)

// Findings builds a list of findings.
type Findings []Finding

// Flag adds a finding, if a condition holds.
func (f *Findings) Flag(holds bool, severity Severity, path, message, fix string) {
	if holds {
		*f = append(*f, Finding{severity, path, message, fix})
	}
}

// AtLeast is the fix of raising the value that a finding names.
func AtLeast(n int) string { return fmt.Sprint("Raise it to ", n, " or more.") }

// AtMost is the fix of lowering it.
func AtMost(n int) string { return fmt.Sprint("Lower it to ", n, " or less.") }
