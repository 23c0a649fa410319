//go:build js

package turfui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// Panels are Turf's parts of the page. They show what the picture has reached, so as to give no roll away.
func (f *Front) Panels(t *table.Table) hud.Panels {
	v := view(t)
	reached, unplayed, playing := f.Backlog()
	shown := reached.(*turf.View)
	news, prompt := f.latest.text, cmp.Or(f.refusal, f.prompt(t, v))
	roll := f.tray(v)
	if a := actOf(v.Map, playing); unplayed > 0 && (f.rivalPlaying || a.rolls != nil) {
		news, prompt = f.skipHint(), narrate(shown, a)
		roll = nil
	} else if d := f.order.cursor; d != turf.Nowhere && d != f.latest.to {
		news = describe(v, d)
	}
	panels := hud.Panels{
		Status: f.status(t, shown), Notes: f.notes(t, shown), Actions: f.actions(t, v), Menu: f.menu(t), Unplayed: unplayed,
		Over: []*hud.Node{hud.El("div#turf-strip", roll, hud.El("div",
			hud.El("p#turf-prompt", hud.Flag("data-refused", f.refusal != ""), prompt), hud.El("p#turf-news", cmp.Or(news, goal(v)))))},
		Request:       "A move that is your rival's to choose",
		Help:          func() []*hud.Node { return f.help(v.Rules.Topics()) },
		Situation:     func() []*hud.Node { return f.situation(t, v) },
		Announcements: []string{news, prompt},
	}
	if v.Over() && t.Viewer == nil && unplayed == 0 {
		panels.Screen = f.ending(t, v)
	}
	return panels
}

func (f *Front) skipHint() string {
	if f.page.Touch() {
		return "Tap to skip."
	}
	return "Click to skip."
}

func goal(v *turf.View) string {
	return fmt.Sprintf("To win: their capital, %d districts, or most points.", v.Goal())
}

// side is the class that gives a crew its colour and shape.
func (f *Front) side(seat engine.Seat) string {
	switch seat {
	case turf.Neutral:
		return ".nobody"
	case home(f.session):
		return ".home"
	}
	return ".away"
}

func (f *Front) status(t *table.Table, v *turf.View) []*hud.Node {
	now := whose(t, v)
	if v.Over() {
		now = "Over"
	}
	nodes := []*hud.Node{hud.Stat("#mission", fmt.Sprintf("Round %d of %d", v.Round, v.Rounds()), strings.TrimSuffix(now, "."))}
	for _, seat := range []engine.Seat{home(f.session), turf.Other(home(f.session))} {
		nodes = append(nodes, hud.El("div#crew-"+strings.ToLower(turf.Crew(seat))+".crew"+f.side(seat),
			hud.Meter("", fmt.Sprintf("%s %d/%d", turf.Crew(seat), v.Count(seat), v.Goal()), min(v.Count(seat), v.Goal()), v.Goal()),
			hud.Stat(".points", "Points", v.Score(seat))))
	}
	return nodes
}

// tray keeps the last roll in sight, which is the only sight of it with reduced motion.
func (f *Front) tray(v *turf.View) *hud.Node {
	if f.latest.rolls == nil {
		return nil
	}
	roll, battles := f.latest.rolls[len(f.latest.rolls)-1], slices.Concat(v.Last.Battles, v.Now.Battles)
	attack, defence := roll.Dice()
	var rows []*hud.Node
	for row, seat := range []engine.Seat{v.Turn, battles[len(battles)-1].Defender} {
		var dice []*hud.Node
		for i, die := range []string{attack, defence}[row] {
			dice = append(dice, hud.El("i", hud.Flag("data-beaten", beaten(roll, row, i)), string(die)))
		}
		rows = append(rows, hud.El("p"+f.side(seat), dice))
	}
	return hud.El("div#turf-dice", hud.With("role", "img"), hud.With("aria-label", fmt.Sprintf("The last roll: %s against %s", spaced(attack), spaced(defence))), rows)
}

func spaced(dice string) string { return strings.Join(strings.Split(dice, ""), " ") }

func (f *Front) notes(t *table.Table, v *turf.View) []*hud.Node {
	var regions []*hud.Node
	for i, region := range v.Map.Regions {
		var pips []*hud.Node
		for _, d := range region.Districts {
			pips = append(pips, hud.El("i"+f.side(v.Holdings[d].Owner)))
		}
		pointed := f.order.cursor != turf.Nowhere && v.Map.Districts[f.order.cursor].Region == i
		regions = append(regions, hud.El("li"+f.side(v.Holder(i)), hud.Flag("data-pointed", pointed), hud.With("style", fmt.Sprintf("--hue:#%06x", regionHues[i%len(regionHues)])),
			hud.El("span", region.Name), hud.El("span.holders", pips), hud.El("b", "+", v.Bonus(i))))
	}
	terms := "The dice follow the seed."
	if v.SecretDice {
		terms = "The dice's seed is hidden until the end."
	}
	if v.Rival != 0 {
		terms = "The rival has " + v.Rules.Limits() + " " + terms
	}
	return []*hud.Node{
		hud.If(t.RivalAway(), hud.El("div#rival-away.note", hud.El("p", "Your agent is not on the line. Tell it:"), f.page.Copyable("turf-invitation", invitation()),
			hud.Button("#use-built-in", "Play the built-in rival", "", func(t *table.Table) { hud.SetPartner(t, engine.BuiltIn) }))),
		hud.El("ul#turf-regions", hud.With("aria-label", "Regions and their bonuses"), regions),
		hud.El("p#turf-terms.dim.small", hud.El("span.caption", f.session.Header().Difficulty, " "), terms),
	}
}

func invitation() string {
	return "Play this game with me, using the tools of " + hud.PageAddress() + ". You are my rival: keep calling wait_for_partner until the match is over."
}

func (f *Front) actions(t *table.Table, v *turf.View) []*hud.Node {
	o, key := f.order, f.page.Keys.Cap
	if f.rivalPlaying {
		return []*hud.Node{stages(""), hud.Button("#skip.last", "Skip", key(keymap.EndTurn), func(t *table.Table) { f.ready(t) })}
	}
	end := hud.Button("#end-turn.last.primary", "End turn", key(keymap.EndTurn), hud.Flag("disabled", !toMove(t) || v.Reserve > 0), f.endTurn)
	switch {
	case !toMove(t):
		return []*hud.Node{stages(""), end}
	case v.Reserve > 0:
		return []*hud.Node{stages(turf.Reinforcing), f.placeAll(v), end}
	case o.to != turf.Nowhere:
		return f.aimed(v)
	}
	stage := turf.Attacking
	if o.fortifying {
		stage = turf.Fortifying
	}
	return []*hud.Node{stages(stage), hud.Button("#fortify", "Fortify", key(keymap.Fortify), hud.Pressed(o.fortifying), hud.Flag("disabled", !canFortify(v)), f.toggleFortifying), end}
}

func stages(now turf.Stage) *hud.Node {
	var steps []*hud.Node
	for _, stage := range []turf.Stage{turf.Reinforcing, turf.Attacking, turf.Fortifying} {
		steps = append(steps, hud.El("li", hud.With("aria-current", fmt.Sprint(stage == now)), stage))
	}
	return hud.El("ol#turf-stages.caption", hud.With("aria-label", "The turn"), steps)
}

// placeAll is a finger's Shift.
func (f *Front) placeAll(v *turf.View) *hud.Node {
	d := f.placedIn
	if sites := v.Sites(); len(sites) == 1 {
		d = sites[0]
	}
	if d == turf.Nowhere || v.Room(d) == 0 {
		return nil
	}
	return hud.Button("#place-all.ready", fmt.Sprint("Place ", min(v.Reserve, v.Room(d)), " in ", nameOf(v, d)), "", func(t *table.Table) {
		if f.ready(t) {
			f.place(t, d, true)
		}
	})
}

func (f *Front) aimed(v *turf.View) []*hud.Node {
	o, key, verb := &f.order, f.page.Keys.Cap, "Attack"
	if o.fortifying {
		verb = "Move"
	}
	return []*hud.Node{
		hud.Button("#fewer", "Fewer", key(keymap.Fewer), hud.Flag("disabled", o.units == 1), func(*table.Table) { o.units-- }),
		hud.Stat("#sending", "Send", o.units),
		hud.Button("#more", "More", key(keymap.More), hud.Flag("disabled", o.units == o.mostUnits(v)), func(*table.Table) { o.units++ }),
		hud.If(!o.fortifying, hud.Button("#roll-once", "Roll once", key(keymap.RollOnce), func(t *table.Table) { f.commit(t, 1) })),
		hud.Button("#commit.primary", verb, key(keymap.Confirm), func(t *table.Table) { f.commit(t, 0) }),
		hud.Button("#cancel-order.last", "Cancel", "Esc", func(t *table.Table) { f.Cancel(t) }),
	}
}

func (f *Front) menu(t *table.Table) []*hud.Node {
	switch {
	case !t.Live() || t.ShownSeats() == 0:
		return nil
	case !f.resigning:
		return []*hud.Node{hud.Button("#resign", "Resign", "", func(*table.Table) { f.resigning = true })}
	}
	return []*hud.Node{hud.Button("#confirm-resign.primary.fatal", "Resign for good", "", hud.Autofocus, func(t *table.Table) {
		f.page.Uncover()
		f.give(t, engine.Command{Verb: turf.Resign})
	})}
}
