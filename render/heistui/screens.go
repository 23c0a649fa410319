//go:build js

package heistui

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

// screen is the card, if any, that the run's phase puts over the board.
func (f *Front) screen(t *table.Table, v *heist.View) *hud.Node {
	switch {
	case v.Phase == engine.Briefing:
		return briefing(t, v)
	case v.Phase == engine.Implant:
		return implantChoice(t, v)
	case v.Phase == engine.Over:
		return ending(t, v)
	case v.Fallen && seats(t) != 0:
		return hud.Screen("fallen", "Not yet", hud.El("p", v.Ending),
			hud.El("div.row",
				hud.Button("#rewind-loss.primary.large", fmt.Sprintf("Rewind (%d left)", v.Rewinds), "B", f.uses(heist.Rewind)),
				hud.Button("#concede.large", "End the run", "", gives(engine.Command{Verb: heist.Concede}))))
	}
	return nil
}

func gives(cmd engine.Command) func(*table.Table) { return func(t *table.Table) { hud.Give(t, cmd) } }

// waitingOnAgent stands in for a screen's buttons while the human only watches.
func waitingOnAgent(words string) *hud.Node {
	return hud.El("div.row", hud.El("p.dim", words), hud.Button("#take-over", "Take control", "C", hud.TakeControl))
}

func briefing(t *table.Table, v *heist.View) *hud.Node {
	lead := map[engine.Seat]string{
		heist.Operative: "You are the operative. Your handler is in your ear, and in the building's network.",
		heist.Handler:   "You are the handler. Your operative is inside, and you have the building's network.",
		engine.Both:     "You are both the operative and the handler.",
		0:               "One operative inside, one handler on the network.",
	}[seats(t)]
	begin := hud.Button("#begin.primary.large", "Begin", "Enter", hud.Autofocus, gives(engine.Command{Verb: heist.Begin}))
	if seats(t) == 0 {
		begin = waitingOnAgent("Waiting for your agent to begin.")
	}
	return hud.Screen("briefing", "The job", hud.El("p", lead), legend(v.Rules), begin)
}

func legend(rules *heist.Rules) *hud.Node {
	row := func(swatch, lead, rest string) *hud.Node {
		return hud.El("div", hud.El("i.swatch."+swatch), hud.El("p", hud.El("strong", lead), " ", rest))
	}
	return hud.El("div.legend",
		row("core", "Siphon the cores, then reach the pad.", fmt.Sprintf("There are %d floors.", len(rules.Floors))),
		row("cone", "Amber tiles are watched.", "Being seen raises the alarm, and guards give chase."),
		row("next", "Hatched tiles are watched next.", "Nothing moves until the turn ends."),
		row("lock", "Violet is the handler's.", "Only they open maglocks, blind cameras and cut the lights."))
}

func implantChoice(t *table.Table, v *heist.View) *hud.Node {
	var cards []*hud.Node
	for i, implant := range v.Rules.ImplantsOf(v.Offer) {
		cards = append(cards, hud.Button("#implant-"+implant.ID+".offer", implant.Name, fmt.Sprint(i+1), hud.El("p", implant.Effect),
			hud.If(implant.ID == v.Advised, hud.El("p.advised.small", "Your partner's pick")),
			hud.Flag("disabled", seats(t) == 0), gives(engine.Command{Verb: heist.Choose, Target: implant.ID})))
	}
	manner := "Nobody saw a thing."
	if v.SeenOn > 0 {
		manner = "They know that you were here."
	}
	return hud.Screen("implant", fmt.Sprintf("Floor %d cleared", v.Floor),
		hud.El("p", heist.Count(v.Turn, "turn"), ". ", manner, " Pick an implant for the rest of the run."),
		hud.El("div.offers", cards), hud.If(seats(t) == 0, waitingOnAgent("Your partner is choosing.")))
}

func ending(t *table.Table, v *heist.View) *hud.Node {
	title := "Clean getaway"
	if v.Outcome == engine.Lost {
		title = "The run is over"
	}
	header, seating := t.Session().Header(), t.Session().Seating()
	again := func(seed string) func(*table.Table) {
		return func(t *table.Table) {
			setup := table.Setup{Seed: seed, Mode: seating.Mode, Partner: seating.Partner, Difficulty: header.Difficulty, Direct: true}
			if err := t.Start(setup); err != nil {
				t.Notice = err.Error()
			}
		}
	}
	return hud.Screen("over", title, hud.Attr{Name: "data-outcome", Value: string(v.Outcome)}, hud.El("p#ending", v.Ending),
		hud.El("div.figures",
			hud.Stat("", "Intel banked", v.Status().Banked), hud.Stat("", "Floor", v.Floor, "/", len(v.Rules.Floors)),
			hud.Stat("", "Turns", v.Tally.Turns), hud.Stat("", "Times seen", v.Tally.Sightings), hud.Stat("", "Abilities", v.Tally.Abilities)),
		hud.El("div.row",
			hud.Button("#again.primary.large", "Go again", "", again("")),
			hud.Button("#same-seed.large", "Same seed", "", again(header.Seed)),
			hud.Button("#to-title.large", "Title", "", func(t *table.Table) { t.Leave() })))
}

// help is made from the ruleset and the key table.
func help(rules *heist.Rules) []*hud.Node {
	row := func(key, does string) *hud.Node { return hud.El("p", hud.El("kbd", key), does) }
	keys := []*hud.Node{row("Click", "Walk there, or work what is beside you"), row("Right-click", "Ask your partner"), row("Drag, wheel", "Pan and zoom")}
	for _, b := range bindings() {
		keys = append(keys, row(b.label, b.does))
	}
	keys = append(keys, row("T", "Type on the radio"), row("C", "Take control back"), row("H", "This help"), row("Esc", "Cancel, or the menu"))
	sections := []*hud.Node{legend(rules), hud.El("section", hud.El("h3", "Controls"), hud.El("div.keys", keys))}
	for _, topic := range rules.Topics() {
		sections = append(sections, hud.El("section", hud.El("h3", topic.Title), hud.List(topic.Lines...)))
	}
	return sections
}
