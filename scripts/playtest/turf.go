package main

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/turf/bot"
	"earpiece/engine/turf/playtest"
)

func turfTable() table {
	t := table{columns: []string{"First, easy v easy", "First, normal v normal", "First, hard v hard", "Normal beats easy", "Hard beats normal", "Drawn", "Rounds"}}
	for i, size := range turf.Sizes() {
		format := turf.Format{Size: size, Length: turf.Lengths()[i]}
		t.trials = append(t.trials, trial{format.String(), func(seeds int) ([]string, error) { return turfCells(format, seeds) }})
	}
	return t
}

// turfCells gives each pairing's share of the decided matches. Unequal players change seats with each seed.
func turfCells(format turf.Format, seeds int) (cells []string, err error) {
	matches, drawn, rounds := 0, 0, 0
	for _, strengths := range [][2]int{{1, 1}, {2, 2}, {3, 3}, {2, 1}, {3, 2}} {
		seatOf := func(seed int) engine.Seat {
			if strengths[0] != strengths[1] && seed%2 == 0 {
				return turf.Owl
			}
			return turf.Fox
		}
		results, err := playAll(seeds, func(seed int) (playtest.Result, error) {
			players := map[engine.Seat]engine.Player{seatOf(seed): bot.AtStrength(strengths[0]), turf.Other(seatOf(seed)): bot.AtStrength(strengths[1])}
			return playtest.Run(turf.RulesFor(engine.Normal), format, fmt.Sprint(seed), players[turf.Fox], players[turf.Owl])
		})
		if err != nil {
			return nil, err
		}
		wins := map[bool]int{}
		for i, result := range results {
			if matches, rounds = matches+1, rounds+result.End.Round; result.End.Winner == turf.Neutral {
				drawn++
			} else {
				wins[result.End.Winner == seatOf(i+1)]++
			}
		}
		cells = append(cells, percent(wins[true], wins[true]+wins[false]))
	}
	return append(cells, percent(drawn, matches), fmt.Sprintf("%.1f", float64(rounds)/float64(matches))), nil
}
