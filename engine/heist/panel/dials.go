package panel

import (
	"math/rand/v2"
	"strconv"
	"strings"
)

const dialCount = 3

// A lock has three dials, each under a needle and a lamp. The manual's table turns a needle into a setting.
var dialSpec = spec{
	moves: dialCount, options: len(bearings), repeats: true,
	howTo:  "Set the three dials, from the left, each to a number from 1 to 8, such as 7 2 5.",
	layout: "Three dials, from the left, each below a needle and a lamp.",
	describe: func(p Part) string {
		return "needle " + bearings[p.Look].seen + []string{", lamp off", ", lamp lit"}[p.Mark]
	},
	dealManual: dealDialTable,
}

// bearings are what a dial's Look counts in: eighths of a turn, clockwise from straight up.
var bearings = [...]Look{
	{seen: "straight up", listed: "north"},
	{seen: "up and right", listed: "north-east"},
	{seen: "straight right", listed: "east"},
	{seen: "down and right", listed: "south-east"},
	{seen: "straight down", listed: "south"},
	{seen: "down and left", listed: "south-west"},
	{seen: "straight left", listed: "west"},
	{seen: "up and left", listed: "north-west"},
}

// A dialTable is a lock's manual.
type dialTable struct {
	// settings are by bearing, and count from 0.
	settings []int
	// quarters is how far clockwise a lit lamp turns the bearing.
	quarters int
}

func dealDialTable(dice *rand.Rand) Manual {
	return dialTable{dice.Perm(len(bearings)), 1 + dice.IntN(3)}
}

func (dialTable) dealParts(dice *rand.Rand) []Part {
	parts := make([]Part, dialCount)
	for i := range parts {
		parts[i] = Part{dice.IntN(len(bearings)), dice.IntN(2)}
	}
	return parts
}

func (t dialTable) Solve(parts []Part) (moves Moves) {
	for _, part := range parts {
		bearing := (part.Look + 2*t.quarters*part.Mark) % len(bearings)
		moves = append(moves, t.settings[bearing]+1)
	}
	return moves
}

func (t dialTable) Lines() []string {
	rows := make([]string, len(bearings))
	for i, bearing := range bearings {
		rows[i] = bearing.listed + " " + strconv.Itoa(t.settings[i]+1)
	}
	instead := []string{"a quarter turn clockwise of it", "opposite to it", "a quarter turn anticlockwise of it"}
	return []string{
		"Take every tumbler's pointer as a compass bearing, and turn that tumbler to its figure:",
		strings.Join(rows, ", ") + ".",
		"Where a tumbler's bulb is glowing, use instead the bearing " + instead[t.quarters-1] + ".",
	}
}
