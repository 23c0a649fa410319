package vault

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"earpiece/engine"
)

var subjects = strings.Fields("heron bridge pear moon ship fox")

// forgersStudio opens with a note that seems to say it all. The letter next door shows it to be forged.
var forgersStudio = room{
	Level: engine.Level{
		ID: "forgers-studio", Title: "The Forger's Studio", Summary: "Not everything here is genuine.",
		Difficulty: engine.Normal, Par: 10,
	},
	intro:  "Vera left her studio to you and to her apprentice, who has locked you in it. The spare key is in her safe.",
	ending: "The safe swings open on the spare key, and a will that names only you.",
	places: []place{
		{id: "studio", name: "Studio", text: "Turpentine, and moonlight on five canvases."},
		{id: "scullery", name: "Scullery", text: "Where she washed her brushes, and kept her own counsel."},
	},
	things: []thing{
		{id: "easel", name: "Easel", place: "studio", clue: true,
			text: "A note in {false ink} ink: “The safe takes the first four canvases, left to right. Yours, Vera.”"},
		{id: "canvases", name: "Canvases", place: "studio", clue: true, text: "From left to right: {canvases}."},
		{id: "paintbox", name: "Paintbox", place: "studio", clue: true,
			text: "A dealer's list in the lid says when each paint was first made: {paints}."},
		{id: "safe", name: "Safe", place: "studio",
			text: "Its dial has six little pictures in place of numbers, and takes four of them."},
		{id: "letter", name: "Letter", place: "scullery", clue: true,
			text: "Sealed with Vera's ring: “My apprentice copies my hand as well as my pictures. I write in {true ink} ink, or else on glass.”"},
		{id: "range", name: "Range", place: "scullery", gives: "kettle",
			text: "Somebody left in a hurry. You lift the kettle off the heat."},
		{id: "mirror", name: "Mirror", place: "scullery",
			text: "Faint smears, as if a finger had written on it while it was misted."},
	},
	items: []Item{{"kettle", "Kettle", "Still steaming."}},
	interactions: []interaction{
		{id: "mist-mirror", label: "Mist the glass", on: "mirror", needs: "kettle", clue: true,
			text: "Words come up in the steam: “The safe takes my own four canvases, the {first} first. The fifth is a fake, dated before its paint was made.”"},
	},
	lock: Lock{Thing: "safe", Keys: subjects, Length: 4, Noun: "pictures"},
	deal: dealStudio,
}

func dealStudio(dice *rand.Rand) *variant {
	pictures := shuffled(dice, subjects)[:5] // the oldest first
	paints := shuffled(dice, []string{"moth grey", "lake rose", "tide green", "ember gold", "slate blue"})
	inks, fake := shuffled(dice, strings.Fields("green violet brown black")), dice.IntN(len(pictures))

	h := &variant{decoyReply: "Wrong answer: the safe holds, though that is just what the note said. Was it really Vera who wrote it?"}
	var labels, list []string
	year := 1900 + dice.IntN(20)
	for i, picture := range pictures {
		year += 3 + dice.IntN(7)
		made := year + 1 + dice.IntN(8)
		if i != fake {
			made, h.answer = year-1-dice.IntN(8), append(h.answer, picture)
		}
		labels = append(labels, fmt.Sprintf("a %s in %s, dated %d", picture, paints[i], year))
		list = append(list, fmt.Sprint(paints[i], " ", made))
	}
	first := eitherWay(dice, h.answer, "oldest", "newest")
	var hung []string
	for _, i := range dice.Perm(len(pictures)) {
		hung, h.decoy = append(hung, labels[i]), append(h.decoy, pictures[i])
	}
	h.decoy = h.decoy[:len(h.answer)]
	slices.Sort(list)
	h.gaps = []string{"{true ink}", inks[0], "{false ink}", inks[1], "{first}", first,
		"{canvases}", strings.Join(hung, "; "), "{paints}", strings.Join(list, ", ")}
	return h
}
