package vault

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"earpiece/engine"
)

// nightTrain is the long one: four cars, items to combine, a walk back, and a small logic puzzle.
var nightTrain = room{
	Level: engine.Level{
		ID: "night-train", Title: "The Night Train", Summary: "Four cars, five sleepers, and nobody driving.",
		Difficulty: engine.Hard, Par: 29,
	},
	intro:  "You wake on an empty train that is gathering speed. Work your way forward, and set the brake.",
	ending: "The brakes bite. The train sighs to a stand, a length short of the buffers.",
	places: []place{
		{id: "sleeper", name: "Sleeper", text: "Five berths in a row, all slept in, all empty."},
		{id: "diner", name: "Diner", text: "The glasses chime on every curve."},
		{id: "van", name: "Luggage van", text: "No windows, and one weak bulb.", after: "unlock-van"},
		{id: "cab", name: "Cab", text: "The throttle is wide open, and the seat is empty.", after: "open-hatch"},
	},
	things: []thing{
		{id: "berth", name: "Berth", place: "sleeper", gives: "coin",
			text: "Under the pillow, somebody's small change."},
		{id: "telegram", name: "Telegram", place: "sleeper", clue: true,
			text: "“Brake code is the five sleepers' trunk numbers, in berth order from the {from}. Add the signal's number to each, and keep only its last digit.”"},
		{id: "case", name: "Valise", place: "sleeper",
			text: "A small, flimsy lock. Anything long and thin would pick it."},
		{id: "machine", name: "Slot machine", place: "diner",
			text: "It sells travellers' sundries, and has one thing left."},
		{id: "table", name: "Table", place: "diner", clue: true, text: "On the waiter's pad: “{fact 1}”"},
		{id: "bucket", name: "Ice bucket", place: "diner", gives: "ice",
			text: "No bottle, only one great lump of ice."},
		{id: "samovar", name: "Samovar", place: "diner", text: "Scalding hot, with a wide lid."},
		{id: "van-door", name: "Van door", place: "diner", text: "Staff only, with a brass keyhole."},
		{id: "toolbox", name: "Toolbox", place: "van", gives: "torch", text: "Rags, washers, and the guard's torch."},
		{id: "trunks", name: "Trunks", place: "van", text: "Five of them, in a corner too dark to read the tags."},
		{id: "diary", name: "Diary", place: "van", clue: true, text: "The guard's last entry: “{fact 2}”"},
		{id: "hatbox", name: "Hatbox", place: "van", gives: "hatpin", text: "An alarming hat, held together by a pin."},
		{id: "hatch", name: "Hatch", place: "van", text: "It leads forward, and is only latched."},
		{id: "clipboard", name: "Clipboard", place: "cab", clue: true,
			text: "The driver's list of morning calls: “{fact 3}”"},
		{id: "windscreen", name: "Windscreen", place: "cab", text: "Fogged over. A sleeve would clear it."},
		{id: "brake", name: "Brake", place: "cab", text: "The lever is held by a lock with five numbered wheels."},
	},
	items: []Item{
		{"coin", "Coin", "Worn smooth by slots."},
		{"ice", "Lump of ice", "Something brass is frozen inside."},
		{"battery", "Battery", "Fresh, and the size for a torch."},
		{"brass-key", "Brass key", "Stamped STAFF."},
		{"torch", "Dead torch", "It weighs too little."},
		{"lit-torch", "Lit torch", "Good for a minute or so."},
		{"hatpin", "Hatpin", "Long, thin and springy."},
	},
	interactions: []interaction{
		{id: "pay-machine", label: "Pay", on: "machine", needs: "coin",
			gives: "battery", text: "A whirr and a clunk, and it is sold out."},
		{id: "heat-samovar", label: "Warm something", on: "samovar", needs: "ice",
			gives: "brass-key", text: "The ice slumps on the lid, and lets go of a key."},
		{id: "unlock-van", label: "Unlock it", on: "van-door",
			needs: "brass-key", text: "The door slides open, and keeps the key."},
		{id: "load-torch", label: "Load the torch", on: "torch",
			needs: "battery", gives: "lit-torch", text: "The torch blinks awake."},
		{id: "light-trunks", label: "Light the corner", on: "trunks", needs: "lit-torch",
			clue: true, text: "Before the torch dies you read the tags: {trunks}."},
		{id: "pick-case", label: "Pick the lock", on: "case", needs: "hatpin", clue: true,
			text: "The pin bends, but the lock gives. A detective's notes: “{fact 4}”"},
		{id: "open-hatch", label: "Lift the latch", on: "hatch", text: "It bangs open on wind and coal smoke."},
		{id: "wipe-windscreen", label: "Wipe it", on: "windscreen", clue: true,
			text: "Far down the line, a signal shows the number {signal}."},
	},
	lock: Lock{Thing: "brake", Keys: digits, Length: 5, Noun: "digits", after: "open-hatch"},
	deal: dealTrain,
}

func dealTrain(dice *rand.Rand) *variant {
	names := strings.Fields("Adler Brandt Castell Dumas Eckert Farkas Gallo")
	sleepers := shuffled(dice, names)[:berths] // from the front
	trunks, signal := dice.Perm(9)[:berths], 2+dice.IntN(3)

	h := new(variant)
	var tags []string
	for i, sleeper := range sleepers {
		tags = append(tags, fmt.Sprint(sleeper, " ", 1+trunks[i]))
		h.answer = append(h.answer, lastDigit(1+trunks[i]+signal))
	}
	from := eitherWay(dice, h.answer, "front", "back")
	slices.Sort(tags)
	h.gaps = []string{"{from}", from, "{signal}", numberWords[signal], "{trunks}", strings.Join(tags, ", ")}
	for i, f := range uniqueOrderFacts(dice) {
		h.gaps = append(h.gaps, fmt.Sprintf("{fact %d}", i+1), fmt.Sprintf(f.wording, sleepers[f.a], sleepers[f.b]))
	}
	return h
}
