package playtest

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

func BenchmarkRun(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		if _, err := Run(heist.RulesFor(engine.Normal), fmt.Sprint(seed), bot.Play); err != nil {
			b.Fatal(err)
		}
	}
}
