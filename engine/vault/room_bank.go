package vault

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// twoKeys gives one seat a map and where to start on it, and the other a walk and how to read it.
var twoKeys = room{
	Level: engine.Level{
		ID: "two-keys", Title: "Two Keys", Summary: "Each of you can read only half of the clues.",
		Difficulty: engine.Normal, Par: 6,
	},
	intro:  "The bank trusts nobody alone. One of you stands in the hall, and the other has its security system. Tell each other what you find.",
	ending: "Twelve bolts draw back as one. It took both of you.",
	places: []place{{id: "hall", name: "Banking hall", text: "Marble, echoes, and a door like a ship's wheel."}},
	things: []thing{
		{id: "statue", name: "Statue", place: "hall", clue: true, seat: engine.First,
			text: "The founder, in bronze. On the plinth: “Every round begins on the {start} tile.”"},
		{id: "mosaic", name: "Mosaic", place: "hall", clue: true, seat: engine.First,
			text: "Nine numbered tiles, each row read west to east. {rows}"},
		{id: "camera", name: "Camera", place: "hall", clue: true, seat: engine.Second,
			text: "Last night's tape, too grainy to show numbers. The watchman steps one tile at a time: {steps}."},
		{id: "terminal", name: "Terminal", place: "hall", clue: true, seat: engine.Second,
			text: "“The vault takes the tiles that the watchman steps onto, the {first} first. The tile where he begins does not count as a step.”"},
		{id: "vault-door", name: "Vault door", place: "hall", text: "Twenty tons, on a dial that takes five digits."},
	},
	lock: Lock{Thing: "vault-door", Keys: digits, Length: roundLength, Noun: "digits"},
	deal: dealBank,
}

const roundLength = 5

func dealBank(dice *rand.Rand) *variant {
	const side = 3
	tiles, floor := shuffled(dice, digits[:side*side]), grid.Size{W: side, H: side}
	names := strings.Fields("north-west north north-east west centre east south-west south south-east")
	start := dice.IntN(len(tiles))

	h := new(variant)
	var steps, rows []string
	for at, back := grid.Pt(start%side, start/side), (grid.Point{}); len(steps) < roundLength; {
		if way := grid.Ways[dice.IntN(len(grid.Ways))]; way != back && floor.Has(at.Add(way)) {
			at, back = at.Add(way), grid.Point{}.Sub(way)
			steps, h.answer = append(steps, way.Compass()), append(h.answer, tiles[at.Y*side+at.X])
		}
	}
	for y, row := range []string{"North", "Middle", "South"} {
		rows = append(rows, fmt.Sprintf("%s row: %s.", row, strings.Join(tiles[y*side:][:side], ", ")))
	}
	first := eitherWay(dice, h.answer, "earliest", "latest")
	h.gaps = []string{"{start}", names[start], "{rows}", strings.Join(rows, " "),
		"{steps}", strings.Join(steps, ", "), "{first}", first}
	return h
}
