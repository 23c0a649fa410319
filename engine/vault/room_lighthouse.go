package vault

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"earpiece/engine"
)

var signalColours = strings.Fields("red amber green blue violet white")

// lighthouse is a chain through three places: key, cellar, oil, lamp, flame, ships.
var lighthouse = room{
	Level: engine.Level{
		ID: "lighthouse", Title: "The Dark Lighthouse",
		Summary: "Three floors, one match, and ships in the dark.", Difficulty: engine.Normal, Par: 15,
	},
	intro:  "The keeper is gone, the lamp is out, and the tide has cut you off. Bring the ships in, and one will take you home.",
	ending: "Four lights answer across the water, and a boat puts out for the rock.",
	places: []place{
		{id: "quarters", name: "Quarters", text: "A supper gone cold, and the wind in the chimney."},
		{id: "cellar", name: "Cellar",
			text: "Wet stone. The sea knocks on the other side of it.", after: "unlock-trapdoor"},
		{id: "gallery", name: "Gallery", text: "Glass on every side, at the top of ninety steps."},
	},
	things: []thing{
		{id: "coat", name: "Oilskin coat", place: "quarters", gives: "iron-key",
			text: "Still damp. Something heavy drags at one pocket."},
		{id: "logbook", name: "Logbook", place: "quarters", clue: true,
			text: "“Call the ships in one by one, the {first} first. Show each the colour of her home port. Never call a ship under quarantine.”"},
		{id: "stove", name: "Stove", place: "quarters", gives: "match",
			text: "Cold. The matchbox on top of it rattles, just."},
		{id: "trapdoor", name: "Trapdoor", place: "quarters", text: "Oak, with a rusty iron padlock."},
		{id: "chart", name: "Chart", place: "cellar", clue: true, text: "Each port is ringed in its colour: {ports}."},
		{id: "drum", name: "Oil drum", place: "cellar", gives: "oil",
			text: "Nearly dry. You tip the last of it into a can."},
		{id: "lamp", name: "Great lamp", place: "gallery",
			text: "The lens is taller than you are. Its reservoir is empty."},
		{id: "telescope", name: "Telescope", place: "gallery", clue: true,
			after: "light-lamp", text: "Five ships lie in the beam. {ships}"},
		{id: "signal", name: "Signal desk", place: "gallery",
			text: "Levers slide coloured glass across the beam, four colours to a signal. It is no use without the lamp."},
	},
	items: []Item{
		{"iron-key", "Iron key", "Big, and orange with rust."},
		{"match", "Last match", "One strike, so have something ready to burn."},
		{"oil", "Can of oil", "Enough for one night."},
	},
	interactions: []interaction{
		{id: "unlock-trapdoor", label: "Unlock the padlock", on: "trapdoor", needs: "iron-key",
			text: "The key turns, and snaps off in the padlock. Steps lead down."},
		{id: "fill-lamp", label: "Fill the reservoir", on: "lamp",
			needs: "oil", text: "The wick drinks it up. Now it wants a flame."},
		{id: "light-lamp", label: "Light the wick", on: "lamp", needs: "match", after: "fill-lamp",
			text: "The beam leaps out over the sea, and shows a telescope by the glass."},
	},
	lock: Lock{Thing: "signal", Keys: signalColours, Length: 4, Noun: "colours", after: "light-lamp"},
	deal: dealLighthouse,
}

func dealLighthouse(dice *rand.Rand) *variant {
	ships := shuffled(dice, strings.Fields("Petrel Marigold Halcyon Corrie Osprey Tern Juno"))[:5] // the nearest first
	ports := shuffled(dice, strings.Fields("Skerry Holm Varne Lindy Orsay Tarbet"))
	colours, miles := shuffled(dice, signalColours), dice.Perm(8)[:len(ships)]
	slices.Sort(miles)
	quarantined := dice.IntN(len(ships))

	h := new(variant)
	var sightings, rings []string
	for i, ship := range ships {
		flag := ", under quarantine"
		if i != quarantined {
			flag, h.answer = "", append(h.answer, colours[i])
		}
		sightings = append(sightings,
			fmt.Sprintf("The %s of %s, %s miles off%s.", ship, ports[i], numberWords[2+miles[i]], flag))
	}
	for i, port := range ports {
		rings = append(rings, port+" "+colours[i])
	}
	first := eitherWay(dice, h.answer, "nearest", "farthest")
	slices.Sort(rings)
	h.gaps = []string{"{first}", first, "{ports}", strings.Join(rings, ", "),
		"{ships}", strings.Join(shuffled(dice, sightings), " ")}
	return h
}
