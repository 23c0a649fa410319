package playtest

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

func BenchmarkRun(b *testing.B) { benchmark(b, heist.RulesFor(engine.Normal)) }

// BenchmarkExtremes plays by the rules that give the built-in player the most to think about.
func BenchmarkExtremes(b *testing.B) {
	rules := heist.RulesFor(engine.Normal)
	rules.Operative.ActionPoints, rules.Operative.Backfeed, rules.Operative.Sight = 6, 2, 14
	rules.Operative.SprintTiles, rules.Operative.Sprint.Cost, rules.Handler.Bandwidth = 5, 1, 12
	for i := range rules.Floors {
		floor := &rules.Floors[i]
		floor.Width, floor.Height, floor.Guards, floor.Cameras = 48, 32, 16, 12
	}
	benchmark(b, rules)
}

func benchmark(b *testing.B, rules heist.Rules) {
	b.ReportAllocs()
	for seed := 0; b.Loop(); seed++ {
		if _, err := Run(rules, fmt.Sprint(seed), bot.Play); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkReplay verifies a whole run that has rewind points. It shows the session's cost for each command.
func BenchmarkReplay(b *testing.B) {
	seating := engine.Seating{Mode: engine.AgentOnly, Partner: engine.BuiltIn}
	header := engine.Header{Seed: "1", Difficulty: engine.Normal, Seating: seating, Direct: true}
	session, err := engine.Start(heist.Game{}, header)
	for err == nil && session.Status().Phase != engine.Over {
		cmd, _ := bot.Play(session.View(engine.Both), engine.Brief{Seat: engine.Both})
		_, err = session.Do(engine.BuiltIn, cmd)
	}
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		replay := engine.NewReplay(heist.Game{}, session.Record())
		for replay.Advance() {
		}
		if result := replay.Result(); result.Verdict != engine.Verified {
			b.Fatal(result.Message)
		}
	}
	b.ReportMetric(float64(session.Revision()), "commands")
}
