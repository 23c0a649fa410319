package vault

import "errors"

// Rules are the weights of the score.
type Rules struct {
	// Most is what each part can give. They add up to 100.
	Most Score `json:"most"`
	// WrongAnswer is taken from accuracy, and Relapse from recovery, for each one.
	WrongAnswer int `json:"wrongAnswer"`
	Relapse     int `json:"relapse"`
}

// DefaultRules is the built-in ruleset.
func DefaultRules() Rules {
	return Rules{Most: Score{Completion: 40, Pace: 25, Accuracy: 25, Recovery: 10}, WrongAnswer: 10, Relapse: 5}
}

func (r Rules) check() error {
	numbers := r.Most
	least := min(numbers.Completion, numbers.Pace, numbers.Accuracy, numbers.Recovery, r.WrongAnswer, r.Relapse)
	most := max(numbers.Completion, numbers.Pace, numbers.Accuracy, numbers.Recovery, r.WrongAnswer, r.Relapse)
	if least < 0 || most > 100 || r.Most.Total() != 100 {
		return errors.New("the ruleset cannot be played: its numbers must be 0 to 100, and the parts of the score must add up to 100")
	}
	return nil
}

// A Score is a run's points, by part.
type Score struct {
	Completion int `json:"completion"`
	Pace       int `json:"pace"`
	Accuracy   int `json:"accuracy"`
	Recovery   int `json:"recovery"`
}

// Total is out of 100.
func (s Score) Total() int { return s.Completion + s.Pace + s.Accuracy + s.Recovery }

// A Tally counts what the score is made from.
type Tally struct {
	Actions      int `json:"actions"`
	WrongAnswers int `json:"wrongAnswers,omitempty"`
	WrongItems   int `json:"wrongItems,omitempty"`
	// Relapses are the mistakes that followed another with nothing used rightly in between.
	Relapses int `json:"relapses,omitempty"`
}

// score gives only a share of completion until the room is escaped. Recovery is
// lost by failing to recover and is never earned by it, or a mistake could pay.
func (r *run) score() Score {
	most := r.rules.Most
	if !r.Escaped {
		// The answer stands in for the first place.
		return Score{Completion: most.Completion * (len(r.Journal) - 1) / r.room.steps()}
	}
	return Score{
		Completion: most.Completion,
		Pace:       most.Pace * r.room.Par / max(r.Actions, r.room.Par),
		Accuracy:   max(0, most.Accuracy-r.WrongAnswers*r.rules.WrongAnswer),
		Recovery:   max(0, most.Recovery-r.Relapses*r.rules.Relapse),
	}
}
