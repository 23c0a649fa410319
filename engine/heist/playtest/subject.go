package playtest

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/workshop"
)

// Subject is Heist, as the Workshop studies it.
type Subject struct{ heist.Game }

func (Subject) Blank() engine.Ruleset { return new(heist.Rules) }

func (Subject) Terms() workshop.Terms {
	return workshop.Terms{Winner: "the built-in pair", Unit: "turns", Draw: "stalled",
		Glossary: "cycle seals a door and unlock opens a maglock; trapped is a last escape that ran out of turns; drawn is a floor that stalled."}
}

// Sample plays a whole run with the built-in pair, whatever the level.
func (Subject) Sample(rules engine.Ruleset, _, seed string) (workshop.Sample, error) {
	result, err := Run(*rules.(*heist.Rules), seed, bot.Play)
	sample := workshop.Sample{
		Outcome: result.Outcome, Length: result.TurnsPlayed(), Stage: result.Floor, Uses: map[string]int{},
	}
	sample.Where, sample.Why = fmt.Sprint("floor ", result.Floor), strings.ToLower(result.how())
	for _, verb := range append(heist.Abilities(), unlock, heist.Sprint, heist.TakeDown) {
		sample.Uses[string(verb)] = 0
		for _, floor := range result.Uses {
			sample.Uses[string(verb)] += floor[verb]
		}
	}
	switch {
	case result.Stalled:
		sample.Outcome, sample.Why = engine.Draw, "stalled"
	case result.Outcome == engine.Won:
		sample.Where = "got out"
		sample.Why = "won"
		sample.Stage = afterEveryFloor
	}
	return sample, err
}
