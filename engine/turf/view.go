package turf

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
)

// A View is the position, for whoever holds some seats.
type View struct {
	Position
	Seats engine.Seat `json:"seats"`
	// DiceSeed is shown once the match is over.
	DiceSeed string `json:"diceSeed,omitempty"`
}

// Side is the viewer's crew, or with both the one to move.
func (v *View) Side() engine.Seat {
	if v.Seats == engine.Both {
		return v.Turn
	}
	return v.Seats
}

// Remembers limits a human's rival to this turn and the last few.
func (v *View) Remembers() (commands int, limited bool) {
	turns := v.Rules.Rival.History
	for _, turn := range v.Past[max(0, len(v.Past)-turns):] {
		commands += turn.Commands
	}
	return commands + v.Now.Commands, v.Seats == v.Rival && turns > 0 && !v.Over()
}

// home is the crew whose side the match is told from: the human's, or else the Fox.
func (p *Position) home() engine.Seat {
	if p.Rival == Fox {
		return Owl
	}
	return Fox
}

func (p *Position) Status() engine.Status {
	status := engine.Status{Phase: engine.Playing, Score: p.Score(p.home())}
	if !p.Over() {
		status.Standing = fmt.Sprintf("Round %d of %d, Fox %d points, Owl %d",
			p.Round, p.Rounds(), p.Score(Fox), p.Score(Owl))
		return status
	}
	status.Phase = engine.Over
	status.Outcome = engine.Draw
	status.Winner = p.Winner
	status.Standing = p.Verdict()
	status.Outcome = status.OutcomeFor(p.home())
	return status
}

// Verdict says how the match ended.
func (p *Position) Verdict() string {
	if p.Winner == Neutral {
		return fmt.Sprintf("A draw, at %d points each.", p.Score(Fox))
	}
	winner, loser := Crew(p.Winner), Other(p.Winner)
	switch p.Ending {
	case ByCapital:
		return fmt.Sprintf("%s wins by taking %s's capital in round %d.", winner, Crew(loser), p.Round)
	case ByShare:
		return fmt.Sprintf("%s wins with %d of %d districts in round %d.",
			winner, p.Count(p.Winner), len(p.Holdings), p.Round)
	case ByResignation:
		return fmt.Sprintf("%s wins: %s resigned in round %d.", winner, Crew(loser), p.Round)
	}
	return fmt.Sprintf("%s wins on points, %d to %d.", winner, p.Score(p.Winner), p.Score(loser))
}

func (v *View) Story() []string {
	lines := []string{v.Status().Standing}
	for _, seat := range []engine.Seat{Fox, Owl} {
		lines = append(lines, fmt.Sprintf("%s holds %d of %d districts and has %d points.",
			Crew(seat), v.Count(seat), len(v.Holdings), v.Score(seat)))
	}
	if v.SecretDice && v.Over() {
		lines = append(lines, "The dice had the seed "+v.DiceSeed+".")
	}
	return lines
}

// Tell words a turn, to follow its crew's name.
func (p *Position) Tell(turn Account) string {
	var taken, failed []int
	for _, battle := range turn.Battles {
		if battle.Taken {
			taken = append(taken, battle.To)
		} else if p.Holdings[battle.To].Owner == battle.Defender {
			failed = append(failed, battle.To)
		}
	}
	parts := []string{fmt.Sprint("placed ", turn.Placed)}
	if taken != nil {
		parts = append(parts, "took "+p.shortList(taken))
	}
	if failed != nil {
		parts = append(parts, "was held at "+p.shortList(failed))
	}
	if turn.Moved.Units > 0 {
		parts = append(parts, fmt.Sprintf("moved %d to %s", turn.Moved.Units, p.name(turn.Moved.To)))
	}
	return strings.Join(parts, "; ")
}

// shortList names districts once each, and past a handful counts the rest.
func (p *Position) shortList(districts []int) string {
	const most = 5
	var distinct []int
	for _, d := range districts {
		if !slices.Contains(distinct, d) {
			distinct = append(distinct, d)
		}
	}
	if len(distinct) > most {
		return fmt.Sprintf("%s and %d more", p.Map.Names(distinct[:most-1]), len(distinct)-most+1)
	}
	return p.Map.Names(distinct)
}
