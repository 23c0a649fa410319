package playtest

import (
	"strings"

	"earpiece/engine"
)

// A Summary adds up runs.
type Summary struct {
	Runs, Won, Stalled int
	// Cleared counts the runs that cleared each floor, and Turns the turns of won runs.
	Cleared []int
	Turns   int
	// Marks are those of won runs.
	Marks int
	// Endings counts lost runs by how they were lost: "Caught", "Lockdown", "Trapped".
	Endings map[string]int
	Uses    map[engine.Verb]int
}

// how is the first word of a run's ending.
func (r Result) how() string {
	how, _, _ := strings.Cut(r.Ending, " ")
	return how
}

// Add counts one run.
func (s *Summary) Add(r Result) {
	if s.Endings == nil {
		s.Endings, s.Uses = map[string]int{}, map[engine.Verb]int{}
	}
	s.Runs++
	switch {
	case r.Stalled:
		s.Stalled++
	case r.Outcome == engine.Won:
		s.Won++
		s.Turns += r.TurnsPlayed()
		s.Marks += r.RunMarks()
	default:
		s.Endings[r.how()]++
	}
	for floor := range r.Chapters {
		if floor == len(s.Cleared) {
			s.Cleared = append(s.Cleared, 0)
		}
		s.Cleared[floor]++
	}
	for _, floor := range r.Uses {
		for verb, n := range floor {
			s.Uses[verb] += n
		}
	}
}
