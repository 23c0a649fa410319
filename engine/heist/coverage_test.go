package heist

import (
	"fmt"
	"testing"

	"earpiece/engine"
)

// A coverage counts the cases that a property met, so that it cannot pass by meeting none.
type coverage map[string]int

func (c coverage) note(name string, happened bool) {
	if happened {
		c[name]++
	}
}

// require fails unless each case came up often enough. A short run need not meet the rare ones.
func (c coverage) require(t *testing.T, least map[string]int) {
	t.Helper()
	for name, n := range least {
		if c[name] < scaled(n) {
			t.Errorf("%q came up %d times, want at least %d", name, c[name], scaled(n))
		}
	}
}

// noteSituation counts what is in play in a scene, under the names that everySituation asks for.
func (c coverage) noteSituation(s *Scene) {
	c[fmt.Sprint("stage ", s.Stage)]++
	c.note(s.Modifier, s.Modifier != "")
	c.note("escape", s.EscapeFor > 0)
	c.note("reserve waiting", s.Reserve != nil)
	c.note("reinforced", len(s.Guards) > s.FloorRules().Guards)
	for _, id := range s.Implants {
		c[id]++
	}
	for _, g := range s.Guards {
		c.note(string(g.Kind), g.known())
		c.note("body", g.DownFor > 0 && s.Tally.Takedowns > 0)
	}
}

// everySituation is what a property must have met to speak for the whole game.
func everySituation() map[string]int {
	least := map[string]int{"escape": 1, "reserve waiting": 1, "reinforced": 1, "body": 1}
	for stage := range LastStage + 1 {
		least[fmt.Sprint("stage ", stage)] = 1
	}
	rules := RulesFor(engine.Normal)
	least[string(Patrol)] = 1
	for _, floor := range rules.Floors {
		for _, kind := range floor.Specialists {
			least[string(kind)] = 1
		}
	}
	for _, perk := range append(rules.allImplants(), rules.allModifiers()...) {
		least[perk.ID] = 1
	}
	return least
}
