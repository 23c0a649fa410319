// Package playtest plays whole runs of Heist with built-in players in both seats, with no record and no rewinds.
package playtest

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/heist"
)

// stallTurns is how long a floor may last before the run counts as stalled.
const stallTurns = 400

// afterEveryFloor sorts a win last, beside a ruleset with any number of floors.
const afterEveryFloor = 100

// A Result is how one run went.
type Result struct {
	heist.Progress
	Stalled bool
	// Uses counts commands by floor and verb. Opening a maglock counts as Unlock, not as Cycle.
	Uses []map[engine.Verb]int
}

// unlock stands for opening a maglock in Result.Uses.
const unlock engine.Verb = "unlock"

// Run plays one seed. Each seat's player gets that seat's view alone.
func Run(rules heist.Rules, seed string, player engine.Player) (Result, error) {
	rules.Operative.Rewinds = 0
	ruleset := engine.MustMarshal(rules)
	state, err := heist.Game{}.Start(engine.Header{Seed: seed, Rules: ruleset, Direct: true})
	if err != nil {
		return Result{}, err
	}
	var result Result
	for {
		view := state.View(heist.Handler).(*heist.View)
		if result.Note(view) {
			return result, nil
		}
		cmd, ok := player(view, engine.Brief{Seat: heist.Handler})
		if !ok {
			cmd, _ = player(state.View(heist.Operative), engine.Brief{Seat: heist.Operative})
		}
		result.Count(view, cmd)
		if _, err := state.Apply(engine.Turn{Command: cmd, By: engine.BuiltIn}); err != nil {
			return result, fmt.Errorf("seed %s, floor %d, turn %d: %v was refused: %w",
				seed, view.Floor, view.Turn, cmd, err)
		}
	}
}

// Note takes down how far a run has come, and reports whether it is over or has stalled.
func (r *Result) Note(view *heist.View) (ended bool) {
	r.Progress, r.Stalled = view.Progress, view.Turn > stallTurns
	return view.Phase == engine.Over || r.Stalled
}

// Count adds a command, with the view that it was given in.
func (r *Result) Count(view *heist.View, cmd engine.Command) {
	if len(r.Uses) < view.Floor {
		r.Uses = append(r.Uses, map[engine.Verb]int{})
	}
	verb := cmd.Verb
	if verb == heist.Cycle && view.Map.At(cmd.Tiles[0]) == heist.Maglock {
		verb = unlock
	}
	r.Uses[view.Floor-1][verb]++
}
