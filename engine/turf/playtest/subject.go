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

func (Subject) Blank() engine.Ruleset { return new(turf.Rules) }

func (Subject) Terms() workshop.Terms {
	return workshop.Terms{
		Winner: "the crew that moves first", Unit: "rounds", Draw: "drawn",
		Glossary: "why is what decided the match.",
	}
}

// Sample plays a match between two built-in players of the ruleset's strength.
func (Subject) Sample(rules engine.Ruleset, level, seed string) (workshop.Sample, error) {
	format, err := turf.ReadFormat(level)
	if err != nil {
		return workshop.Sample{}, err
	}
	result, err := Run(*rules.(*turf.Rules), format, seed, bot.Play, bot.Play)
	if err != nil {
		return workshop.Sample{}, err
	}
	end, uses := result.End, map[string]int{}
	for _, verb := range []engine.Verb{turf.Reinforce, turf.Attack, turf.Fortify} {
		uses[string(verb)] = result.Uses[verb]
	}
	where, first := period(format, end.Round)
	return workshop.Sample{
		Outcome: end.Status().Outcome, Length: end.Round, Stage: first, Where: where, Why: string(end.Ending),
		Uses: uses,
	}, nil
}

// period names the span of rounds that a round is in, and gives its first. The spans are those of the
// built-in rules, so that two rulesets with different limits can share the rows of one chart.
func period(format turf.Format, round int) (name string, first int) {
	builtIn := turf.RulesFor(engine.Normal)
	_, usual := builtIn.Measure(format)
	span := (usual + 7) / 8 // so that the usual limit has eight bars at most
	first = (round-1)/span*span + 1
	last := min(first+span-1, usual)
	if round > usual {
		first = (round-1)/usual*usual + 1
		last = first + usual - 1
	}
	if last == first {
		return fmt.Sprint("round ", first), first
	}
	return fmt.Sprintf("round %d-%d", first, last), first
}
