package main

import (
	"strings"
	"testing"

	"earpiece/engine/workshop"
)

func TestARulesetFileIsReportedOnBesideItsBase(t *testing.T) {
	var out strings.Builder
	if err := reportOn(&out, "../../tests/records/turf-file1-draft1.json", workshop.Plan{Runs: 6}, true); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Built-in, 6 runs", "Version 3, 6 runs", "uses a run: [attack=", "Wins change by"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("it lacks %q:\n%s", want, &out)
		}
	}
	if err := reportOn(&out, "../../tests/records/turf-file1-record1-rules1-won.json", workshop.Plan{},
		false); err == nil || !strings.Contains(err.Error(), "0 rulesets") {
		t.Errorf("a record gave %v", err)
	}
}
