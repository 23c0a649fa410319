package heist

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"earpiece/engine"
)

func TestEachKindOfGuardHasItsOwnPlaceInARuleset(t *testing.T) {
	var stats StatsByKind
	fields := reflect.ValueOf(&stats).Elem()
	if fields.NumField() != len(guardKinds) {
		t.Fatalf("StatsByKind has %d fields, and guardKinds %d rows", fields.NumField(), len(guardKinds))
	}
	for i, spec := range guardKinds {
		key, _, _ := strings.Cut(fields.Type().Field(i).Tag.Get("json"), ",")
		if key != spec.key || fields.Field(i).Addr().Interface() != stats.of(spec.kind) {
			t.Errorf("the row of %s does not lead to the field %q", spec.kind, key)
		}
	}
}

func TestAFloorCanHaveEveryKindOfGuard(t *testing.T) {
	for _, spec := range guardKinds {
		rules := RulesFor(engine.Normal)
		rules.Floors[0].Guards, rules.Floors[0].Specialists = 1, []GuardKind{spec.kind}
		g := must(generate(&rules, "1", Progress{Floor: 1})).Guards[0]
		if g.Kind != spec.kind || g.onPost() != spec.stationary {
			t.Errorf("asking for a %s gave %+v", spec.kind, g)
		}
	}
}

func TestARulesetFromBeforeAKindDoesWithoutIt(t *testing.T) {
	rules := RulesFor(engine.Normal)
	rules.Guards.Hound = GuardStats{}
	if rules.check() == nil {
		t.Error("a floor may ask for a kind that has no numbers")
	}
	for i := range rules.Floors {
		rules.Floors[i].setCount(Hound, 0)
	}
	if err := rules.check(); err != nil {
		t.Error(err)
	}
	if text := fmt.Sprint(rules.Knobs(), rules.guardHelp(), rules.Review()); strings.Contains(text, "hound") {
		t.Errorf("its knobs, help or review name the hound: %s", text)
	}
}
