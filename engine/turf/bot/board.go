package bot

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/turf"
)

// A board is a copy of the position for the veteran to try things on. Worth is in hundredths of a unit of income.
type board struct {
	turf.Position
	// turnsLeft is how many more turns a district would pay for, up to the horizon.
	turnsLeft int
}

const (
	matchWorth = 6000
	unitWorth  = 130
	pointWorth = 50
	horizon    = 3
	// unlikely is the percentage below which a raid is not followed further.
	unlikely = 20
)

func newBoard(v *turf.View) *board {
	b := &board{v.Position, min(horizon, v.Rounds()-v.Round)}
	b.Holdings = slices.Clone(v.Holdings)
	return b
}

func (b *board) raidLength() int {
	if left, limited := b.AttacksLeft(); limited {
		return min(left, 5)
	}
	return 5
}

// stake is what a district is worth to a crew that holds it: its points and units, and its part in its region's.
func (b *board) stake(d int, seat engine.Seat, scorings int) int {
	region := b.Map.Districts[d].Region
	districts, missing := b.Map.Regions[region].Districts, 0
	for _, other := range districts {
		if other != d && b.Holdings[other].Owner != seat {
			missing++
		}
	}
	points, units := pointWorth*scorings, 100*b.turnsLeft
	plain := points*b.Rules.Victory.DistrictPoints + units/b.Rules.Income.DistrictsPerUnit
	return plain + b.Bonus(region)*(points*b.Rules.Victory.BonusPoints+units)/(2+2*missing)
}

// prize is what taking a district gains a crew and costs the other.
func (b *board) prize(d int, seat engine.Seat) int {
	// The Fox scores before the Owl's raids of a round, and the Owl after the Fox's.
	scorings := func(holder engine.Seat) int {
		if holder == turf.Fox && seat == turf.Owl || seat == turf.Fox && b.Turn == turf.Owl {
			return min(horizon+1, b.Rounds()-b.Round)
		}
		return b.turnsLeft + 1
	}
	switch owner := b.Holdings[d].Owner; {
	case d == b.Map.Capital(turf.Other(seat)) || b.Count(seat)+1 >= b.Goal():
		return matchWorth
	case owner != turf.Neutral:
		return b.stake(d, seat, scorings(seat)) + b.stake(d, owner, scorings(owner))
	}
	return b.stake(d, seat, scorings(seat))
}

// attrition is what a battle's dead are worth to the attacker. Units count for less as the end nears.
func (b *board) attrition(to int, odds turf.Odds) int {
	if b.Holdings[to].Owner == turf.Neutral {
		odds.Felled = 0
	}
	return (odds.Felled - odds.Lost) * unitWorth * b.turnsLeft / horizon / 100
}

// bestRaid is the chain of attacks, with so many units from a district, that is worth the most.
// Each battle is taken to go as it does on average.
func (b *board) bestRaid(from, force, length int) (worth int, path []int) {
	seat := b.Holdings[from].Owner
	for _, to := range b.Map.Districts[from].Neighbours {
		held := b.Holdings[to]
		if held.Owner == seat || force < 1 || length < 1 {
			continue
		}
		odds := b.Battle(force, held.Strength, to)
		prize := b.prize(to, seat)
		var onward int
		var rest []int
		if odds.Taken.Percent() >= unlikely && prize < matchWorth {
			b.Holdings[to].Owner = seat
			onward, rest = b.bestRaid(to, (odds.Survivors+50)/100-1, length-1)
			b.Holdings[to] = held
		}
		if total := (prize+onward)*odds.Taken.PerMille()/1000 + b.attrition(to, odds); total > worth {
			worth, path = total, append(rest, to)
		}
	}
	return worth, path
}

// playOut is the worth of a raid, whose path is written last first, less the reply to wherever it is best to stop.
func (b *board) playOut(from int, path []int) int {
	worth := -b.threat()
	if last := len(path) - 1; last >= 0 && b.Free(from) > 0 {
		goOn := func() int { return b.playOut(path[last], path[:last]) }
		worth = max(worth, b.attempt(from, path[last], b.Pinned(from), goOn))
	}
	return worth
}

// attempt is the worth of one attack, with what then follows from winning it, and the reply to losing it.
func (b *board) attempt(from, to, keep int, then func() int) int {
	source, target := b.Holdings[from], b.Holdings[to]
	defer func() { b.Holdings[from], b.Holdings[to] = source, target }()
	odds := b.Battle(source.Strength-keep, target.Strength, to)
	won, attrition := b.prize(to, b.Turn), b.attrition(to, odds)
	b.Holdings[from].Strength, b.Holdings[to].Strength = keep, (target.Strength+1)/2
	lost := -b.threat()
	if won < matchWorth {
		b.Holdings[to] = turf.Holding{Owner: b.Turn, Strength: max(1, (odds.Survivors+50)/100)}
		won += then()
	}
	return (won*odds.Taken.PerMille()+lost*(1000-odds.Taken.PerMille()))/1000 + attrition
}

// nextForce is what could leave a district once an income is placed there.
func (b *board) nextForce(d, income int) int {
	return b.Holdings[d].Strength + min(income, b.Room(d)) - b.Pinned(d)
}

// threat is the best raid that the other crew could make with all of its next income in one place.
func (b *board) threat() (worst int) {
	if b.Turn == turf.Owl && b.Round == b.Rounds() {
		return 0
	}
	other := turf.Other(b.Turn)
	income := b.Income(other)
	for d, h := range b.Holdings {
		if h.Owner == other {
			worth, _ := b.bestRaid(d, b.nextForce(d, income), 4)
			worst = max(worst, worth)
		}
	}
	return worst * 9 / 10 // some of what it takes can be taken back
}
