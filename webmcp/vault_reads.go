package webmcp

import (
	"fmt"
	"strings"

	"earpiece/engine/vault"
)

// vitals name all that can be acted on, so that an agent seldom has to look.
func (vaultVoice) vitals(c *call) *Result {
	v := vaultView(c)
	r := new(Result).set("room", v.Room.ID).set("actions", v.Actions).set("par", v.Room.Par).setIf(v.WrongAnswers > 0, "wrongAnswers", v.WrongAnswers)
	if v.Ending != "" {
		return r.set("score", v.Score.Total()).set("scoreParts", v.Score)
	}
	var unread, pack, places, interactions []string
	for _, t := range v.ThingsHere() {
		if t.Unread() {
			unread = append(unread, t.ID)
		}
	}
	for _, item := range v.Pack {
		pack = append(pack, item.ID)
	}
	for _, place := range v.Places {
		if place.ID != v.At {
			places = append(places, place.ID)
		}
	}
	for _, act := range v.Interactions {
		interactions = append(interactions, interactionWords(v, act))
	}
	return r.set("cluesFound", fmt.Sprint(v.CluesFound, " of ", v.CluesInAll)).set("place", v.At).setIf(unread != nil, "uninspected", unread).
		setIf(places != nil, "otherPlaces", places).setIf(pack != nil, "pack", pack).setIf(interactions != nil, "interactions", interactions)
}

func interactionWords(v *vault.View, act vault.Interaction) string {
	var notes []string
	if act.NeedsItem {
		notes = append(notes, "needs an item")
	}
	if act.Tried != nil {
		notes = append(notes, "not "+strings.Join(act.Tried, " or "))
	}
	if act.Place != "" && act.Place != v.At {
		notes = append(notes, "in "+act.Place)
	}
	if notes == nil {
		return act.ID
	}
	return act.ID + " (" + strings.Join(notes, ", ") + ")"
}

func (vaultVoice) situation(c *call, section string) (*Result, error) {
	if section != "" {
		return nil, badArgument("In Vault, section must be radio, or left out.")
	}
	v := vaultView(c)
	if v.Ending != "" {
		return reply("%s", v.Ending).set("story", v.Story()), nil
	}
	goal := "Inspect everything, use what you find, then work out the lock's answer from the clues and call submit_answer."
	return lookRound(v).set("message", v.Room.Title+". "+v.Intro).set("goal", goal), nil
}

func lookRound(v *vault.View) *Result {
	r := reply("%s: %s", v.Here().Name, v.Here().Text).set("lock", lockWords(v))
	var clues, things []string
	noted := map[string]bool{}
	for _, clue := range v.Clues {
		clues, noted[clue.Text] = append(clues, clue.Name+": "+clue.Text), true
	}
	for _, t := range v.ThingsHere() {
		things = append(things, t.ID+": "+thingWords(t, noted[t.Text]))
	}
	for _, item := range v.Pack {
		things = append(things, item.ID+" (in the pack): "+item.Text)
	}
	setList(r, "things", things, "inspect them again, which is free")
	return r.setIf(clues != nil, "clues", clues) // never cut, since the answer needs them all
}

func thingWords(t vault.Thing, noted bool) string {
	switch {
	case t.Theirs && t.Told:
		return "the human has read this out; get_situation section radio has it."
	case t.Theirs:
		return "only the human can read this. Ask with say."
	case t.Unread():
		return "not inspected yet."
	case noted:
		return "see clues."
	}
	return t.Text
}

func lockWords(v *vault.View) string {
	if !v.Ready {
		return "Not working yet. It will take " + v.Lock.Takes() + "."
	}
	return "submit_answer takes " + v.Lock.Takes() + "."
}
