package turf

import (
	"fmt"

	"earpiece/engine"
)

// Topics are the rules in plain words, with this ruleset's numbers.
func (r *Rules) Topics() []engine.Topic {
	f := fmt.Sprintf
	return []engine.Topic{
		{ID: "goal", Title: "Winning", Lines: []string{
			f("Take the other crew's capital, or hold %d%% of the districts, and you win at once.", r.Victory.Share),
			f("At the end of each of your turns you score %d for each district, and %d for each unit of region bonus. After the last round the higher total wins, and level is a draw.",
				r.Victory.DistrictPoints, r.Victory.BonusPoints),
			"Fox moves first. Neutral districts defend themselves and never attack or grow.",
		}},
		{ID: "turn", Title: "A turn", Lines: []string{
			f("Reinforce: you get %d units, 1 more for every %d districts, and the bonus of each region that you hold whole. Place them all. A district holds at most %d.",
				r.Income.Base, r.Income.DistrictsPerUnit, r.Combat.StackLimit),
			f("Attack: as often as you like, from one of your districts to one that it borders. Water is no border. Every district must keep 1 unit at home, and a capital must keep %d.", r.Combat.Garrison),
			"Fortify: once, move units between two of your districts that a chain of yours joins. That ends your attacks.",
		}},
		{ID: "combat", Title: "The dice", Lines: []string{
			"You may keep more units at home. The rest fight, one roll at a time or until one side is gone. If they take the district they all move in.",
			f("The attackers roll a die each, up to %d. The defenders roll up to %d, or %d in a capital. The dice are paired from the highest: the lower loses a unit, and the attacker loses a tie.",
				r.Combat.AttackDice, r.Combat.DefenceDice, r.Combat.CapitalDice),
			"Nothing can be taken back, and reloading rolls nothing again. Unless the match was given a seed, the dice have one of their own, which is shown at the end.",
		}},
		{ID: "difficulty", Title: "Difficulty", Lines: []string{
			"Difficulty never touches the dice. Whoever plays against a human has " + r.Limits(),
			"Rolling again between the same two districts is still one attack. Personality changes only what the rival says.",
		}},
	}
}

// Limits ends a sentence that says what a human's rival has.
func (r *Rules) Limits() string {
	attacks, history := "any number of attacks", "every past turn"
	if r.Rival.Attacks > 0 {
		attacks = fmt.Sprint("at most ", engine.Count(r.Rival.Attacks, "attack"))
	}
	if r.Rival.History > 0 {
		history = "only " + engine.Count(r.Rival.History, "past turn")
	}
	return attacks + " a turn, and can read " + history + "."
}
