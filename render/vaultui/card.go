//go:build js

package vaultui

import (
	"cmp"
	"strings"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

// card is the thing or item in hand, with what can be done to it, or else the place.
func (f *Front) card(t *table.Table, v *vault.View) *hud.Node {
	name, text := f.describe(t, v)
	var deeds *hud.Node
	switch act, thing := interactionOn(v, f.held), v.Thing(f.held); {
	case name == "":
		name, text, deeds = v.Here().Name, v.Here().Text, hud.El("p.next", prompt(v))
		if v.Actions == 0 {
			name, text = v.Room.Title, v.Intro
		}
		deeds = hud.If(inPlay(t), deeds)
	case !inPlay(t):
	case f.held == v.Lock.Thing && v.Ready:
		deeds = f.keypad(t, v.Lock)
	case act != nil:
		deeds = f.interaction(v, *act)
	case thing.Untold() && t.ShownSeats() != engine.Both && t.Shown().Seating().Partner == engine.Agent:
		deeds = hud.El("div.row", hud.Button("#read-out.network", "Read it out to your partner", "", f.gives(thing.ReadingOut())))
	}
	return hud.El("section#vault-card", hud.With("aria-label", "In hand"), hud.With("tabindex", "0"),
		hud.El("h2.caption", name), hud.If(text != "", hud.El("p.text", text)), hud.If(f.remark != "", hud.El("p#vault-remark", f.remark)), deeds)
}

// describe has no name for what has been used up, or where nothing is held.
func (f *Front) describe(t *table.Table, v *vault.View) (name, text string) {
	for _, item := range v.Pack {
		if item.ID == f.held {
			return item.Name, item.Text
		}
	}
	switch thing := v.Thing(f.held); {
	case f.held == v.Lock.Thing:
		return cmp.Or(thing.Name, "The lock"), cmp.Or(v.Ending, thing.Text)
	case thing.Theirs:
		return thing.Name, cmp.Or(toldAbout(t, thing), "Only your partner can read this. Ask over the radio.")
	case thing.Unread():
		return thing.Name, "Not inspected yet."
	default:
		return thing.Name, thing.Text
	}
}

// toldAbout is what the other seat last said of one of its clues. It is their word, and no part of the view.
func toldAbout(t *table.Table, thing vault.Thing) (said string) {
	for _, entry := range t.Shown().Record().Entries {
		if entry.Command.Verb == vault.ReadOut && entry.Command.Target == thing.ID {
			said = strings.TrimPrefix(entry.Command.Text, thing.Name+": ")
		}
	}
	return said
}

func (f *Front) interaction(v *vault.View, act vault.Interaction) *hud.Node {
	use := engine.Command{Verb: vault.Use, Target: act.ID}
	if !act.NeedsItem {
		return hud.El("div.row", hud.Button("#do-"+act.ID+".ready", act.Label, "", f.gives(use)))
	}
	var choices []*hud.Node
	for _, item := range v.Untried(act) {
		use.Option = item.ID
		choices = append(choices, itemButton("#with-", item, f.gives(use)))
	}
	if choices == nil {
		return hud.El("p.next", act.Label, ": nothing in your pack will do yet.")
	}
	return hud.El("div.row", hud.El("p.next", act.Label, " with"), choices)
}

// notebook lists the clues, and after them what the partner has read out.
func (f *Front) notebook(t *table.Table, v *vault.View) *hud.Node {
	var lines []*hud.Node
	for _, clue := range v.Clues {
		lines = append(lines, hud.El("li", hud.Key(clue.From), hud.El("b", clue.Name), " ", clue.Text))
	}
	for _, thing := range v.Things {
		if thing.Theirs && thing.Told {
			lines = append(lines, hud.El("li.told", hud.Key(thing.ID), hud.El("b", thing.Name, ", your partner says"), " ", toldAbout(t, thing)))
		}
	}
	return hud.El("section#vault-notebook", hud.With("aria-label", "Notebook"), hud.With("tabindex", "0"), hud.El("h2.caption", "Notebook"),
		hud.If(lines == nil, hud.El("p.dim", "Clues are copied here as they are found.")), hud.El("ul", lines))
}
