package tandem

import (
	"encoding/json"
	"errors"
	"fmt"

	"earpiece/engine"
)

// maxHandoffs is the most that a designed or generated level needs, since each can cost an agent a call.
const maxHandoffs = 6

const fullScore = 100

// Rules is every number that a run may be given.
type Rules struct {
	// What is taken from a full score for each move over par, hint and wrong word.
	MoveCost  int `json:"moveCost"`
	HintCost  int `json:"hintCost"`
	FaultCost int `json:"faultCost"`
	// Recipe is what a generated level is made of.
	Recipe Recipe `json:"recipe"`
}

// A Recipe counts the parts of a generated level.
type Recipe struct {
	// Columns is how many rooms wide it is. It is two high.
	Columns  int `json:"columns"`
	Plates   int `json:"plates"`
	Switches int `json:"switches"`
	Gates    int `json:"gates"`
	// Handoffs is the fewest that it may need.
	Handoffs int `json:"handoffs"`
}

// RulesFor is the built-in ruleset. The difficulty changes only what is generated.
func RulesFor(difficulty engine.Difficulty) Rules {
	rules := Rules{MoveCost: 1, HintCost: 5, FaultCost: 15}
	switch difficulty {
	case engine.Easy:
		rules.Recipe = Recipe{Columns: 2, Plates: 2, Handoffs: 2}
	case engine.Hard:
		rules.Recipe = Recipe{Columns: 3, Plates: 3, Switches: 1, Gates: 1, Handoffs: 5}
	default:
		rules.Recipe = Recipe{Columns: 3, Plates: 3, Gates: 1, Handoffs: 4}
	}
	return rules
}

// readRules reads a ruleset, which may have come from a file.
func readRules(text json.RawMessage) (r Rules, err error) {
	if err := json.Unmarshal(text, &r); err != nil {
		return r, fmt.Errorf("the ruleset cannot be read: %w", err)
	}
	for _, limit := range [][3]int{
		{0, r.MoveCost, fullScore}, {0, r.HintCost, fullScore}, {0, r.FaultCost, fullScore},
		{2, r.Recipe.Columns, 3}, {1, r.Recipe.Plates, 3}, {0, r.Recipe.Switches, 1},
		{0, r.Recipe.Gates, 1}, {0, r.Recipe.Handoffs, maxHandoffs},
	} {
		if limit[1] < limit[0] || limit[1] > limit[2] {
			return r, errors.New("the ruleset cannot be played: a cost or a count is out of range")
		}
	}
	return r, nil
}
