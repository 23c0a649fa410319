package main

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/turf/bot"
	"earpiece/engine/turf/playtest"
	"earpiece/internal/dev/stats"
)

func turfTable() table {
	t := table{columns: []string{
		"First, easy v easy", "First, normal v normal", "First, hard v hard",
		"Normal beats easy", "Hard beats normal", "Drawn", "Rounds",
	}}
	for i, size := range turf.Sizes() {
		format := turf.Format{Size: size, Length: turf.Lengths()[i]}
		play := func(seeds int) (row, error) {
			cells, err := turfCells(format, seeds)
			return row{cells: cells}, err
		}
		t.trials = append(t.trials, trial{format.String(), play})
	}
	return t
}

// turfCells gives each pairing's share of the decided matches. Unequal players change seats with each seed.
func turfCells(format turf.Format, seeds int) (cells []string, err error) {
	var matches, drawn, rounds int
	for _, strengths := range [][2]int{{1, 1}, {2, 2}, {3, 3}, {2, 1}, {3, 2}} {
		seatOf := func(seed int) engine.Seat {
			if strengths[0] != strengths[1] && seed%2 == 0 {
				return turf.Owl
			}
			return turf.Fox
		}
		results, err := playAll(seeds, func(seed int) (playtest.Result, error) {
			fox, owl := bot.AtStrength(strengths[0]), bot.AtStrength(strengths[1])
			if seatOf(seed) == turf.Owl {
				fox, owl = owl, fox
			}
			return playtest.Run(turf.RulesFor(engine.Normal), format, fmt.Sprint(seed), fox, owl)
		})
		if err != nil {
			return nil, err
		}
		wins := map[bool]int{}
		for i, result := range results {
			matches++
			rounds += result.End.Round
			if result.End.Winner == turf.Neutral {
				drawn++
			} else {
				wins[result.End.Winner == seatOf(i+1)]++
			}
		}
		cells = append(cells, percent(wins[true], wins[true]+wins[false]))
	}
	return append(cells, percent(drawn, matches), fmt.Sprintf("%.1f", stats.Ratio(rounds, matches))), nil
}
