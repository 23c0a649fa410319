package main

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/playtest"
	"earpiece/internal/dev/stats"
)

func heistTable() table {
	without := func(verbs ...engine.Verb) func(uint64) engine.Player {
		return func(uint64) engine.Player { return bot.Style{Without: verbs}.Play }
	}
	trials := []trial{
		heistTrial("normal", engine.Normal, without()),
		heistTrial("easy", engine.Easy, without()),
		heistTrial("hard", engine.Hard, without()),
		heistTrial("normal-informed", engine.Normal, playtest.InformedPair),
		heistTrial("expert", engine.Expert, without()),
		heistTrial("expert-informed", engine.Expert, playtest.InformedPair),
		slowTrial("slow-agent", true),
		slowTrial("slow-agent-no-routine", false),
		heistTrial("maglocks-only", engine.Normal, without(heist.Abilities()...)),
	}
	for _, verb := range heist.Abilities() {
		name := string(verb)
		if verb == heist.Cycle {
			name = heist.Seal // maglocks must still be opened
		}
		trials = append(trials, heistTrial("no-"+name, engine.Normal, without(verb)))
	}
	return table{
		columns: []string{"Floor 1", "Won", "Caught", "Lockdown", "Trapped", "Stalled", "Turns to win", "Grade", "Uses a run"},
		trials:  append(trials, heistTrial("random", engine.Normal, playtest.RandomPlayer)),
	}
}

func heistTrial(name string, difficulty engine.Difficulty, player func(seed uint64) engine.Player) trial {
	return trial{name, func(seeds int) (row, error) {
		results, err := playAll(seeds, func(seed int) (playtest.Result, error) {
			return playtest.Run(heist.RulesFor(difficulty), fmt.Sprint(seed), player(uint64(seed)))
		})
		var summary playtest.Summary
		for _, result := range results {
			summary.Add(result)
		}
		return row{cells: heistCells(summary)}, err
	}}
}

func heistCells(s playtest.Summary) []string {
	firstFloor, turns, grade := 0, "-", "-"
	if len(s.Cleared) > 0 {
		firstFloor = s.Cleared[0]
	}
	if s.Won > 0 {
		turns = fmt.Sprint(s.Turns / s.Won)
		grade = fmt.Sprint(heist.Grade(s.Marks/s.Won), " ", s.Marks/s.Won)
	}
	var uses []string
	for _, verb := range append(heist.Abilities(), heist.TakeDown, heist.Ring, heist.WorkPanel) {
		if s.Uses[verb] > 0 {
			uses = append(uses, fmt.Sprintf("%s %.1f", verb, stats.Ratio(s.Uses[verb], s.Runs)))
		}
	}
	cells := []string{percent(firstFloor, s.Runs), percent(s.Won, s.Runs)}
	for _, ending := range []string{"Caught", "Lockdown", "Trapped"} {
		cells = append(cells, percent(s.Endings[ending], s.Runs))
	}
	return append(cells, fmt.Sprint(s.Stalled), turns, grade, strings.Join(uses, ", "))
}
