// Package playtest plays whole matches of Turf between built-in players, with no record.
package playtest

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/turf"
)

// A Result is how one match went.
type Result struct {
	// End is the last position.
	End *turf.View
	// Uses counts commands by verb.
	Uses map[engine.Verb]int
}

// Run plays one seed. Neither player is against a human, so the difficulty binds neither.
func Run(rules turf.Rules, format turf.Format, seed string, fox, owl engine.Player) (Result, error) {
	ruleset := engine.MustMarshal(rules)
	state, err := turf.Game{}.Start(engine.Header{Seed: seed, Level: format.String(), Rules: ruleset})
	if err != nil {
		return Result{}, err
	}
	result, players := Result{Uses: map[engine.Verb]int{}}, map[engine.Seat]engine.Player{turf.Fox: fox, turf.Owl: owl}
	for {
		result.End = state.View(engine.Both).(*turf.View)
		if result.End.Over() {
			return result, nil
		}
		seat := result.End.Turn
		cmd, _ := players[seat](state.View(seat), engine.Brief{Seat: seat})
		result.Uses[cmd.Verb]++
		if _, err := state.Apply(engine.Turn{Command: cmd, By: engine.BuiltIn}); err != nil {
			return result, fmt.Errorf("seed %s, round %d: %v was refused: %w", seed, result.End.Round, cmd, err)
		}
	}
}
