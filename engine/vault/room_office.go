package vault

import (
	"math/rand/v2"
	"slices"
	"strings"

	"earpiece/engine"
)

// nightOffice teaches that clues combine: one gives the order, and four give a digit each.
var nightOffice = room{
	Level: engine.Level{
		ID: "night-office", Title: "The Night Office", Summary: "One room, one memo, four digits.",
		Difficulty: engine.Easy, Par: 7,
	},
	intro:  "You worked late, and the door has locked itself. Its owner never could remember a code.",
	ending: "The bolt slides back. Down the corridor, the lift is still running.",
	places: []place{{id: "office", name: "Office", text: "Rain on the glass, and one lamp left burning."}},
	things: []thing{
		{id: "desk", name: "Desk", place: "office", clue: true,
			text: "A memo under the lamp: “Door code, before I forget it again: {order}.”"},
		{id: "clock", name: "Clock", place: "office", clue: true,
			text: "It stopped at {shown} o'clock. A repair tag says that it always ran {fast} hours fast."},
		{id: "window", name: "Window", place: "office", clue: true,
			text: "The tower across the street has {floors} floors, and {dark} of them are dark."},
		{id: "shelf", name: "Bookshelf", place: "office", clue: true,
			text: "Ledgers numbered 1 to 9, put back anyhow: {ledgers}."},
		{id: "tank", name: "Fish tank", place: "office", clue: true,
			text: "Round a plastic diver go {goldfish} goldfish, {guppies} guppies and {snails} snails."},
		{id: "door", name: "Door", place: "office", text: "Steel under the veneer. Its keypad takes four digits."},
	},
	lock: Lock{Thing: "door", Keys: digits, Length: 4, Noun: "digits"},
	deal: dealOffice,
}

func dealOffice(dice *rand.Rand) *variant {
	hour, fast := 1+dice.IntN(6), 2+dice.IntN(2)
	lit, dark := 2+dice.IntN(5), 2+dice.IntN(2)
	goldfish, guppies := 2+dice.IntN(4), 2+dice.IntN(3)
	ledgers := shuffled(dice, digits[:9])
	riddles := []string{"the true hour when the clock stopped",
		"the lit floors across the street", "the missing ledger", "how many fish I keep"}
	values := []string{lastDigit(hour), lastDigit(lit), ledgers[0], lastDigit(goldfish + guppies)}

	order := shuffled(dice, riddles)
	h := &variant{gaps: []string{
		"{order}", strings.Join(order, ", then "), "{shown}", numberWords[hour+fast], "{fast}", numberWords[fast],
		"{floors}", numberWords[lit+dark], "{dark}", numberWords[dark], "{ledgers}", strings.Join(ledgers[1:], ", "),
		"{goldfish}", numberWords[goldfish], "{guppies}", numberWords[guppies], "{snails}", numberWords[2+dice.IntN(4)],
	}}
	for _, riddle := range order {
		h.answer = append(h.answer, values[slices.Index(riddles, riddle)])
	}
	return h
}
