package main

import (
	"strings"
	"testing"

	"earpiece/internal/dev/scripted"
)

func TestOnlyACleanWinPasses(t *testing.T) {
	for _, c := range []struct {
		outcome scripted.Outcome
		console []string
		want    string // in the error, or empty for none
	}{
		{scripted.Outcome{Outcome: "won"}, nil, ""},
		{scripted.Outcome{Outcome: "lost", Calls: []int{20, 30}}, nil, "lost on floor 3"},
		{scripted.Outcome{}, nil, "floor 1"}, // a run that is still live
		{scripted.Outcome{Outcome: "won"}, []string{"Uncaught", "panic"}, "Uncaught\npanic"},
		{scripted.Outcome{Outcome: "lost"}, []string{"Uncaught"}, "Uncaught"}, // which may be why it lost
	} {
		err := verdict(c.outcome, c.console)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v with the console errors %q gave %v, want %q", c.outcome, c.console, err, c.want)
		}
	}
}
