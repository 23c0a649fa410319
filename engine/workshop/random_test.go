package workshop_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
)

var rulesets = flag.Int("rulesets", 10, "how many random rulesets of Heist to play, and a tenth of those of Turf")

// randomRules turns a share of the knobs, often to an end of their range, and then turns back any that an error names.
func randomRules(t *testing.T, game string, dice *rand.Rand) bench {
	for {
		b, share := newBench(t, game), []int{10, 35, 90}[dice.IntN(3)]
		for _, k := range b.Rules().Knobs() {
			if value := []int{k.Min, k.Max, k.Min + dice.IntN(k.Max-k.Min+1), k.Min + dice.IntN(k.Max-k.Min+1)}[dice.IntN(4)]; dice.IntN(100) < share {
				b.Edit(k.Path, fmt.Sprint(value)) // it is refused where the value is the same, or its floor has gone
			}
		}
		for range 3 {
			for _, f := range b.Findings(b.Draft.Rules) {
				for _, change := range b.Departures() {
					if f.Severity == engine.Error && change.Old != "" && (change.Path == f.Path || workshop.GroupOf(f.Path) == "floors" && change.Path[:8] == f.Path[:8]) {
						b.Edit(change.Path, change.Old)
					}
				}
			}
		}
		if workshop.Unplayable(b.Findings(b.Draft.Rules)) == nil {
			return b
		}
	}
}

// maxCommands is past what the longest floors could take: every clock runs out, and every match has a last round.
const maxCommands = 60_000

func TestRandomValidRulesetsPlayToTheirEnd(t *testing.T) {
	for game, count := range map[string]int{heist.ID: *rulesets, turf.ID: 10 * *rulesets} {
		if testing.Short() {
			count /= 5
		}
		listing, _ := games.Find(game)
		for n := range count {
			b := randomRules(t, game, engine.Dice(game, n))
			level := append(listing.Info().Formats, "")[n%max(1, len(listing.Info().Formats))]
			if err := playToTheEnd(listing, engine.Header{Seed: fmt.Sprint(n), Level: level, Rules: b.Draft.Rules, Direct: true}); err != nil {
				t.Errorf("%s ruleset %d: %v\n%v", game, n, err, b.Departures())
			}
		}
	}
}

// playToTheEnd also restores the run now and then, which holds it to the game's invariants.
func playToTheEnd(game games.Listing, header engine.Header) error {
	state, err := game.Start(header)
	for n := 0; err == nil && state.Status().Phase != engine.Over; n++ {
		if n == maxCommands {
			return fmt.Errorf("it has not ended: %s", state.Status().Standing)
		}
		cmd, _ := game.Player(state.View(engine.Both), engine.Brief{Seat: engine.Both})
		if _, err = state.Apply(engine.Turn{Command: cmd, By: engine.BuiltIn}); err != nil {
			return fmt.Errorf("%s: %v was refused: %w", state.Status().Standing, cmd, err)
		}
		if n%25 == 0 {
			_, err = game.Restore(header, must(json.Marshal(state)))
		}
	}
	return err
}
