package turf

import (
	"cmp"
	"fmt"

	"earpiece/engine"
)

// A Chance is a probability in parts of Certain. It is worked out from every way that the dice
// can fall, and only the rounding of each step, less than a part, keeps it from being exact.
type Chance int64

// Certain is a chance of 1.
const Certain Chance = 1_000_000_000_000

// Percent is a whole number, and is 0 or 100 only for what is so.
func (c Chance) Percent() int { return c.in(100) }

// PerMille is Percent with one more digit.
func (c Chance) PerMille() int { return c.in(1000) }

func (c Chance) in(whole int) int {
	if c == 0 {
		return 0
	}
	return min(max(int((c*Chance(whole)+Certain/2)/Certain), 1), whole-1) // the dice can always lose
}

func (c Chance) String() string { return fmt.Sprint(c.Percent(), "%") }

// Odds are what an attack may come to.
type Odds struct {
	Taken Chance
	// Lost and Felled are the units that the attacker and the defender lose on average, and
	// Survivors those that move in if the district is taken, all in hundredths.
	Lost, Felled, Survivors int
}

// rollCounts has, by attack dice and defence dice, the number of rolls that kill each number of defenders.
type rollCounts [maxDice + 1][maxDice + 1]struct {
	felling [maxDice + 1]Chance
	all     Chance
}

func countRolls() *rollCounts {
	var t rollCounts
	hands := sortedHands()
	for _, attack := range hands {
		for _, defence := range hands {
			_, felled := losses(attack.dice, defence.dice)
			throw := &t[len(attack.dice)][len(defence.dice)]
			throw.felling[felled] += attack.ways * defence.ways
			throw.all += attack.ways * defence.ways
		}
	}
	return &t
}

// A hand is one side's dice, highest first, with the number of orders in which they can fall.
type hand struct {
	dice string
	ways Chance
}

func sortedHands() []hand {
	hands := []hand{{"", 1}}
	for i := 0; len(hands[i].dice) < maxDice; i++ {
		for face := byte('1'); face < '1'+faces && (i == 0 || face <= hands[i].dice[len(hands[i].dice)-1]); face++ {
			dice, alike := hands[i].dice+string(face), Chance(0)
			for _, die := range []byte(dice) {
				if die == face {
					alike++
				}
			}
			hands = append(hands, hand{dice, hands[i].ways * Chance(len(dice)) / alike})
		}
	}
	return hands[1:]
}

// outcomeSums are a battle's outcomes, each summed over the ways it can go and weighed by their Chance.
type outcomeSums struct{ taken, lost, felled, survivors Chance }

// An outcomeTable is indexed by attackers and then defenders.
type outcomeTable [][]outcomeSums

// settled is the outcomes with no roll left.
func settled(force, defenders int) outcomeTable {
	table := make(outcomeTable, force+1)
	for f := range table {
		table[f] = make([]outcomeSums, defenders+1)
		table[f][0] = outcomeSums{taken: Certain, survivors: Certain * Chance(f)}
	}
	return table
}

// rollInto fills a table with the outcomes of one roll more than later has. Where the two
// are the same table it gives those of rolling to the end, since a roll only leads to smaller battles.
func (t *rollCounts) rollInto(table, later outcomeTable, attackDice, defenceDice int) outcomeTable {
	for f := 1; f < len(table); f++ {
		for d := 1; d < len(table[f]); d++ {
			var sum outcomeSums
			throw, pairs := &t[min(f, attackDice)][min(d, defenceDice)], min(f, attackDice, d, defenceDice)
			for felled, ways := range throw.felling[:pairs+1] {
				next := later[f-(pairs-felled)][d-felled]
				sum.taken, sum.survivors = sum.taken+ways*next.taken, sum.survivors+ways*next.survivors
				sum.lost += ways * (next.lost + Certain*Chance(pairs-felled))
				sum.felled += ways * (next.felled + Certain*Chance(felled))
			}
			roundedUp := (sum.taken + throw.all - 1) / throw.all // what can happen keeps a chance
			table[f][d] = outcomeSums{roundedUp, sum.lost / throw.all,
				sum.felled / throw.all, sum.survivors / throw.all}
		}
	}
	return table
}

// An oddsTable has the outcomes of every battle that a ruleset allows, by the defender's dice.
type oddsTable struct {
	*rollCounts
	toTheEnd [maxDice + 1]outcomeTable
}

func (c CombatRules) oddsTable() *oddsTable {
	a := &oddsTable{rollCounts: countRolls()}
	for _, dice := range []int{c.DefenceDice, c.CapitalDice} {
		table := settled(c.StackLimit, c.StackLimit)
		a.toTheEnd[dice] = a.rollInto(table, table, c.AttackDice, dice)
	}
	return a
}

// Odds are those of an attack that could be made now.
func (p *Position) Odds(from, to int, stop Stop) Odds {
	force, defenders := p.Force(from, stop), p.Holdings[to].Strength
	if stop.Rolls == 0 || stop.Rolls >= force+defenders {
		return p.Battle(force, defenders, to)
	}
	table, spare := settled(force, defenders), settled(force, defenders)
	for range stop.Rolls {
		table, spare = p.oddsTable.rollInto(spare, table, p.Rules.Combat.AttackDice, p.DefenceDice(to)), table
	}
	return table[force][defenders].odds()
}

// Supposing is the position if a district had another strength, or its own for
// 0, so as to weigh an attack on a neighbour.
func (p *Position) Supposing(from, to, strength int) (*Position, error) {
	if err := p.checkTouch(from, to); err != nil {
		return nil, err
	}
	if limit := p.Rules.Combat.StackLimit; strength > limit {
		return nil, engine.Refuse(StackFull, "A district holds at most %d.", limit)
	}
	supposed := p.clone()
	supposed.Holdings[from].Strength = cmp.Or(strength, p.Holdings[from].Strength)
	return &supposed, nil
}

// Battle is the odds of so many attackers fighting to the end against so many defenders of a district.
func (p *Position) Battle(force, defenders, district int) Odds {
	return p.oddsTable.toTheEnd[p.DefenceDice(district)][force][defenders].odds()
}

func (p outcomeSums) odds() Odds {
	hundredths := func(sum, whole Chance) int { return int((100*sum + whole/2) / max(1, whole)) }
	return Odds{p.taken, hundredths(p.lost, Certain), hundredths(p.felled, Certain), hundredths(p.survivors, p.taken)}
}
