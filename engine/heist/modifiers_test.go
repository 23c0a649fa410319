package heist

import (
	"testing"

	"earpiece/engine"
)

// floorReadings measures a generated floor in every way that a modifier might change.
func floorReadings(modifier string) map[string]int {
	progress := Progress{Phase: engine.Playing, Floor: 3, Modifier: modifier}
	s := must(generate(RulesFor(engine.Normal).at(progress), "modifiers", progress))
	rules := s.Rules
	return map[string]int{
		"guards": len(s.Guards), "cameras": len(s.Cameras), "caches": len(s.Pending(Cache)),
		"guard sight": s.guardCone(&Guard{Kind: Hunter}).Range, "camera sight": s.cameraCone(&s.Cameras[0]).Range, "own sight": rules.Operative.Sight,
		"hearing": rules.Guards.Patrol.Hearing, "sentry hearing": rules.Guards.Sentry.Hearing,
		"bandwidth": s.Bandwidth, "tracking": rules.Handler.Ping.Turns, "loop": rules.Handler.Loop.Turns, "cooldown": rules.Handler.BlackoutCooldown,
		"next stage": s.NextStageIn(), "core intel": rules.Intel.Core,
	}
}

func TestEachModifierChangesWhatItSaysAndNothingElse(t *testing.T) {
	t.Parallel()
	rules := RulesFor(engine.Normal)
	n, plain := rules.Modifiers, floorReadings("")
	changes := map[string]map[string]int{
		"night-shift":  {"guard sight": -n.NightSight, "hearing": plain["hearing"] * n.NightHearing / 100},
		"jammed":       {"bandwidth": -n.JamBandwidth, "tracking": n.JamTracking},
		"audit":        {"next stage": plain["next stage"]*(100-n.AuditClock)/100 - plain["next stage"], "core intel": plain["core intel"] * n.AuditIntel / 100},
		"smoke":        {"guard sight": -n.SmokeSight, "camera sight": -n.SmokeSight, "own sight": -n.SmokeSight},
		"surveillance": {"cameras": n.ExtraCameras, "guards": -1},
		"old-wiring":   {"cooldown": -n.WiringCooldown, "loop": -n.WiringLoop},
		"payday":       {"caches": n.ExtraCaches, "guards": 1},
	}
	for _, modifier := range rules.allModifiers() {
		if changes[modifier.ID] == nil {
			t.Errorf("%s is missing from the table", modifier.ID)
		}
		for reading, got := range floorReadings(modifier.ID) {
			if want := plain[reading] + changes[modifier.ID][reading]; got != want {
				t.Errorf("%s: %s is %d, want %d", modifier.ID, reading, got, want)
			}
		}
	}
}

func TestSurveillanceLeavesAnUnguardedFloorUnguarded(t *testing.T) {
	rules, progress := RulesFor(engine.Normal), Progress{Floor: 2, Modifier: "surveillance"}
	rules.Floors[1].Guards = 0
	if s := must(generate(rules.at(progress), "1", progress)); len(s.Guards) != 0 {
		t.Errorf("it has %d guards", len(s.Guards))
	}
}
