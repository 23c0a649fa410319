package main

import (
	"fmt"
	"io"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/playtest"
)

// A trial is one row of the table.
type trial struct {
	name       string
	difficulty engine.Difficulty
	player     func(seed uint64) engine.Player
}

func (t trial) String() string { return t.name }

func trials() []trial {
	without := func(verbs ...engine.Verb) func(uint64) engine.Player {
		return func(uint64) engine.Player { return bot.Style{Without: verbs}.Play }
	}
	all := []trial{
		{"normal", engine.Normal, without()},
		{"easy", engine.Easy, without()},
		{"hard", engine.Hard, without()},
		{"maglocks-only", engine.Normal, without(heist.Abilities()...)},
	}
	for _, verb := range heist.Abilities() {
		name := string(verb)
		if verb == heist.Cycle {
			name = heist.Seal // maglocks must still be opened
		}
		all = append(all, trial{"no-" + name, engine.Normal, without(verb)})
	}
	return append(all, trial{"random", engine.Normal, playtest.RandomPlayer})
}

func printHeading(w io.Writer) {
	fmt.Fprintln(w, "| Trial | Floor 1 | Won | Caught | Lockdown | Trapped | Stalled | Turns to win | Uses a run |")
	fmt.Fprintln(w, "| --- | --- | --- | --- | --- | --- | --- | --- | --- |")
}

func printRow(w io.Writer, name string, s playtest.Summary) {
	share := func(n int) string { return fmt.Sprintf("%.1f%%", 100*float64(n)/float64(s.Runs)) }
	firstFloor, turns := 0, "-"
	if len(s.Cleared) > 0 {
		firstFloor = s.Cleared[0]
	}
	if s.Won > 0 {
		turns = fmt.Sprint(s.Turns / s.Won)
	}
	var uses []string
	for _, verb := range append(heist.Abilities(), heist.TakeDown) {
		if s.Uses[verb] > 0 {
			uses = append(uses, fmt.Sprintf("%s %.1f", verb, float64(s.Uses[verb])/float64(s.Runs)))
		}
	}
	fmt.Fprintf(w, "| %s | %s | %s | %s | %s | %s | %d | %s | %s |\n", name, share(firstFloor), share(s.Won),
		share(s.Endings["Caught"]), share(s.Endings["Lockdown"]), share(s.Endings["Trapped"]), s.Stalled, turns, strings.Join(uses, ", "))
}
