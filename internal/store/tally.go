package store

import "earpiece/engine"

// A Tally is what some finished runs have added to a profile.
type Tally struct {
	Intel int `json:"intel,omitempty"`
	Won   int `json:"won,omitempty"`
	// NotWon counts the runs that were lost or drawn.
	NotWon int `json:"notWon,omitempty"`
}

// tallyOf is what one run adds. Only whole runs are counted, and changed rules earn nothing.
func tallyOf(run Summary) Tally {
	if run.Custom || run.Status.Phase != engine.Over {
		return Tally{}
	}
	tally := Tally{Intel: run.Status.Banked}
	switch {
	case run.Level != "":
	case run.Status.Outcome == engine.Won:
		tally.Won = 1
	default:
		tally.NotWon = 1
	}
	return tally
}

func (a Tally) finished() int { return a.Won + a.NotWon }

func (a Tally) plus(b Tally) Tally {
	return Tally{a.Intel + b.Intel, a.Won + b.Won, a.NotWon + b.NotWon}
}

func (a Tally) minus(b Tally) Tally {
	return Tally{a.Intel - b.Intel, a.Won - b.Won, a.NotWon - b.NotWon}
}

// atLeast raises each figure to b's.
func (a Tally) atLeast(b Tally) Tally {
	return Tally{max(a.Intel, b.Intel), max(a.Won, b.Won), max(a.NotWon, b.NotWon)}
}

// beyond is how far each figure exceeds b's, or 0.
func (a Tally) beyond(b Tally) Tally { return a.atLeast(b).minus(b) }

// possible reports whether some set of runs could add up to it.
func (a Tally) possible() bool {
	return min(a.Intel, a.Won, a.NotWon) >= 0 && (a.finished() > 0 || a.Intel == 0)
}

// better picks between two endings of one run: the most intel, and a win if either was one.
func better(a, b Tally) Tally {
	best := a.atLeast(b)
	if best.Won > 0 {
		best.NotWon = 0
	}
	return best
}

func sum(tallies map[string]Tally) (total Tally) {
	for _, tally := range tallies {
		total = total.plus(tally)
	}
	return total
}
