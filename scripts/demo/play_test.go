package main

import (
	"testing"

	"earpiece/internal/dev/scripted"
)

func TestOnlyACleanWinPasses(t *testing.T) {
	for _, c := range []struct {
		outcome string
		errors  []string
		passes  bool
	}{{"won", nil, true}, {"lost", nil, false}, {"won", []string{"Uncaught"}, false}} {
		if err := verdict(scripted.Outcome{Outcome: c.outcome}, c.errors); (err == nil) != c.passes {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
