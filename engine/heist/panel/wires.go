package panel

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

const wireCount, wireCuts = 6, 3

// A box has six wires. Each of the manual's three steps looks at their colours and picks one to cut.
var wireSpec = spec{
	moves: wireCuts, options: wireCount,
	howTo:      "Cut three of the six wires, in order, such as 4 1 6.",
	layout:     "Six wires, from the top.",
	describe:   func(p Part) string { return Colours[p.Look].seen },
	dealManual: dealWireSteps,
}

// Colours are what a wire's Look counts in. The makers have their own names for them.
var Colours = []Look{
	{"red", "red", "tomato"},
	{"yellow", "yellow", "lemon"},
	{"blue", "blue", "sky"},
	{"white", "white", "chalk"},
}

// wireSteps are a box's manual.
type wireSteps []wireStep

// A wireStep picks one wire if there are more of one colour than of another, and otherwise a different one.
type wireStep struct {
	more, fewer     int
	then, otherwise wirePick
}

// A wirePick is the highest or the lowest wire of a colour, or the one beside that toward the middle.
type wirePick struct {
	colour         int
	lowest, beside bool
}

func dealWireSteps(dice *rand.Rand) Manual {
	// No two picks are alike, so that most faces give three different wires.
	picks := dice.Perm(4 * len(Colours))
	pick := func(n int) wirePick { return wirePick{n / 4, n&1 != 0, n&2 != 0} }
	steps := make(wireSteps, wireCuts)
	for i := range steps {
		colours := dice.Perm(len(Colours))
		steps[i] = wireStep{colours[0], colours[1], pick(picks[2*i]), pick(picks[2*i+1])}
	}
	return steps
}

func (wireSteps) dealParts(dice *rand.Rand) []Part {
	parts := make([]Part, wireCount)
	for i := range parts {
		parts[i].Look = dice.IntN(len(Colours))
	}
	return parts
}

func (w wireSteps) Solve(parts []Part) (moves Moves) {
	for _, step := range w {
		pick := step.otherwise
		if len(wiresOf(parts, step.more)) > len(wiresOf(parts, step.fewer)) {
			pick = step.then
		}
		wire := pick.among(parts)
		if wire < 1 || wire > len(parts) {
			return nil
		}
		moves = append(moves, wire)
	}
	return moves
}

// wiresOf lists the numbers of the wires of a colour.
func wiresOf(parts []Part, colour int) (wires []int) {
	for i, part := range parts {
		if part.Look == colour {
			wires = append(wires, i+1)
		}
	}
	return wires
}

// among is the number of the wire that is meant, which is out of range if there is none.
func (p wirePick) among(parts []Part) int {
	wires, inward := wiresOf(parts, p.colour), 1
	if p.lowest {
		slices.Reverse(wires)
		inward = -1
	}
	switch {
	case wires == nil:
		return 0
	case p.beside:
		return wires[0] + inward
	}
	return wires[0]
}

func (p wirePick) String() string {
	end, side := "highest", "beneath"
	if p.lowest {
		end, side = "lowest", "over"
	}
	wire := "the " + end + " " + Colours[p.colour].listed
	if p.beside {
		return "the lead just " + side + " " + wire
	}
	return wire
}

func (w wireSteps) Lines() []string {
	lines := []string{"Sever three leads in this sequence. Severed ones still count."}
	for i, step := range w {
		lines = append(lines, fmt.Sprintf("%s: if %s outnumbers %s, %v; otherwise %v.",
			[]string{"First", "Second", "Third"}[i], Colours[step.more].listed, Colours[step.fewer].listed,
			step.then, step.otherwise))
	}
	return lines
}
