package playtest

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/turf/bot"
	"earpiece/engine/workshop"
)

// Subject is Turf, as the Workshop studies it.
type Subject struct{ turf.Game }

// Blank is part of workshop.Subject.
func (Subject) Blank() engine.Ruleset { return new(turf.Rules) }

// Terms is part of workshop.Subject.
func (Subject) Terms() workshop.Terms {
	return workshop.Terms{Winner: "the crew that moves first", Unit: "rounds", Draw: "drawn", Glossary: "why is what decided the match."}
}

// Sample plays a match between two built-in players of the ruleset's strength.
func (Subject) Sample(rules engine.Ruleset, level, seed string, watch func(engine.Player) engine.Player) (workshop.Sample, error) {
	format, err := turf.ReadFormat(level)
	if err != nil {
		return workshop.Sample{}, err
	}
	result, err := Run(*rules.(*turf.Rules), format, seed, watch(bot.Play), watch(bot.Play))
	if err != nil {
		return workshop.Sample{}, err
	}
	end, uses := result.End, map[string]int{}
	for _, verb := range []engine.Verb{turf.Reinforce, turf.Attack, turf.Fortify} {
		uses[string(verb)] = result.Uses[verb]
	}
	span := (end.Rounds() + 7) / 8 // so that a chart has eight bars at most
	first := (end.Round-1)/span*span + 1
	where := fmt.Sprint("round ", first)
	if last := min(first+span-1, end.Rounds()); last > first {
		where += fmt.Sprint("-", last)
	}
	return workshop.Sample{Outcome: end.Status().Outcome, Length: end.Round, Stage: first, Where: where, Why: string(end.Ending), Uses: uses}, nil
}
