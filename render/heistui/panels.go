//go:build js

package heistui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// Panels are Heist's parts of the HUD.
func (u *UI) Panels(t *table.Table) hud.Panels {
	if t.Shown() == nil {
		rules := heist.RulesFor(t.Store.Profile.Difficulty)
		return hud.Panels{Help: func() []*hud.Node { return u.help(&rules) }}
	}
	v := view(t)
	panels := hud.Panels{
		Status:  status(v),
		Partner: u.handlerKit(t, v),
		Over:    []*hud.Node{dangerEdge(v), u.speech(t, v), u.lesson(t, v), u.tip(t), u.hint(t, v)},
		Desk:    []*hud.Node{u.panelCard(t, v), u.phoneCard(t), u.filesCard(t)},
		Help:    func() []*hud.Node { return u.help(v.Rules) },

		Situation:     func() []*hud.Node { return u.situation(t, v) },
		Announcements: u.announcements(t, v),
		Log:           logStyle(v),
	}
	panels.Pauses = t.ShownSeats() == heist.Handler && slices.ContainsFunc(panels.Desk, func(card *hud.Node) bool { return card != nil })
	if t.ShownSeats() == 0 { // an onlooker has no bar of buttons
		panels.Over = append(panels.Over, u.filesButton(t, "#open-files"))
	}
	if t.Viewer == nil {
		panels.Actions = u.actions(t, v)
		panels.Notes = u.notes(t, v)
		panels.Screen = u.screen(t, v)
		panels.Card = u.planCard(t, v)
		panels.Delay = v.InWords(delay(t))
	}
	if request := t.Shown().Request(); request != nil {
		panels.Request = v.InWords(v.Describe(request.Command))
	}
	return panels
}

func logStyle(v *heist.View) hud.LogStyle {
	return hud.LogStyle{
		DescribeActs: func(acts []engine.Command) string { return v.InWords(v.DescribeActs(acts)) },
		Quiet:        heist.Ping, Quote: heist.GuardSpoke, InWords: v.InWords, Recast: heist.FloorBegan,
	}
}

// handlerKit is the bandwidth and, where the bar of buttons has no room for it, the way to the files.
func (u *UI) handlerKit(t *table.Table, v *heist.View) *hud.Node {
	rules := v.Rules.Handler
	return hud.El("div#kit", hud.If(inPlay(t), u.filesButton(t, "#kit-files")),
		hud.BankedPips("#bandwidth", "Bandwidth", v.Bandwidth, rules.Bandwidth, rules.Bank))
}

// delay is why the routine has not met the human's request. It depends on nothing that only the handler knows.
func delay(t *table.Table) string {
	if delay := bot.DelayOf(view(t), t.Brief(t.ShownEyes())); delay != nil {
		return delay.Reason
	}
	return ""
}

func status(v *heist.View) []*hud.Node {
	floor, place := v.FloorRules(), fmt.Sprintf("Floor %d of %d · Turn %d", v.Floor, len(v.Rules.Floors), v.Turn)
	if v.Par > 0 {
		place += fmt.Sprint(", par ", v.Par)
	}
	if modifier := v.FloorModifier(); modifier != nil {
		place += " · " + modifier.Name
	} else if v.Level == heist.Training {
		place = fmt.Sprint("Training · Turn ", v.Turn)
	}
	if v.Dossier != nil && v.Level != heist.Training {
		place += " · " + v.Dossier.Job.Company
	}
	elapsed := floor.StageLength - v.NextStageIn()
	security := hud.Meter("#security", fmt.Sprint("Security ", v.Stage), elapsed, floor.StageLength)
	warnings := hud.With("title", strings.Join(v.Warnings(), " "))
	alarm := fmt.Sprintf("Alarm %d%%", alarmShare(v, v.Alarm))
	return []*hud.Node{
		hud.Stat("#mission", place, warnings, hud.Flag("data-urgent", v.EscapeFor > 0),
			v.Goal(), " ", hud.El("b", floor.Cores-v.CoresLeft(), "/", floor.Cores)),
		hud.Meter("#alarm", alarm, v.Alarm, v.Rules.Alarm.Lockdown),
		hud.El("div#clock", hud.With("title", securityWords(v)), security,
			hud.If(v.NextStageIn() > 0, hud.Caption("up in ", v.NextStageIn()))),
		hud.Stat("#intel", "Intel", v.Intel),
	}
}

// alarmShare is an amount of alarm as the meter has it: a percentage of a lockdown.
func alarmShare(v *heist.View, alarm int) int { return 100 * alarm / v.Rules.Alarm.Lockdown }

func securityWords(v *heist.View) string {
	if v.Stage == heist.LastStage {
		return fmt.Sprintf("Security level %d: %s.", v.Stage, v.Rules.StageEffect(v.Stage))
	}
	next := engine.Count(v.NextStageIn(), "turn")
	return fmt.Sprintf("Security level %d. In %s, %s.", v.Stage, next, v.Rules.StageEffect(v.Stage+1))
}

// dangerEdge reddens the page's edge while the operative is hunted or escaping, and for a lockdown.
func dangerEdge(v *heist.View) *hud.Node {
	return hud.If(v.Hunted() || v.EscapeFor > 0 || v.AwaitingRewind || v.Outcome == engine.Lost, hud.El("div#dread"))
}

// notes are what the two players have pending: orders, a serial to read out, the list of live ones.
func (u *UI) notes(t *table.Table, v *heist.View) (notes []*hud.Node) {
	if t.Phase() != engine.Playing {
		return nil
	}
	operative, signalled := operating(t), false
	notes = append(notes, u.callNote(t, v))
	if core := v.Untold(); core != nil && v.Judge(*core) == "" && operative {
		notes = append(notes, hud.El("div#serial.note.objective", hud.Stat("", core.ID+" casing", core.Serial),
			hud.Button("#read-out.ready", "Read it out", u.capOf(heist.ReadOut), u.uses(heist.ReadOut))))
	}
	if v.LiveSerials != nil && t.ShownSeats() != 0 {
		serials := hud.Stat("", "Live serials", strings.Join(v.LiveSerials, ", "))
		notes = append(notes, hud.El("div#live-serials.note.objective", serials))
	}
	if v.DarkFor > 0 {
		left := hud.Stat("", "Blackout", engine.Count(v.DarkFor, "turn"), " left")
		notes = append(notes, hud.El("div#blackout.note", left))
	}
	for _, order := range shownOrders(v) {
		next := order.When == heist.OnSignal && !signalled
		signalled = signalled || next
		words := hud.Stat("", "Standing "+strings.ReplaceAll(order.ID, "-", " "), v.InWords(v.DescribeOrder(order)))
		signal := hud.Button("#signal.network", "Now", u.capOf(heist.Signal), u.uses(heist.Signal))
		notes = append(notes, hud.El("div#"+order.ID+".note.order", words,
			hud.If(next && operative, signal),
			hud.If(inPlay(t), hud.Button("#cancel-"+order.ID+".link", "Cancel", "", func(t *table.Table) {
				u.give(t, engine.Command{Verb: heist.Disarm, Target: order.ID})
			}))))
	}
	return append(notes, jobNote(v))
}

// uses is the click of a button that plays a verb.
func (u *UI) uses(verb engine.Verb) func(*table.Table) {
	return func(t *table.Table) {
		u.interrupt(t)
		u.use(t, verb)
	}
}

func (u *UI) actions(t *table.Table, v *heist.View) []*hud.Node {
	var bar []*hud.Node
	if u.aiming.on || t.ShownSeats()&heist.Handler != 0 {
		bar = append(bar, u.abilityButtons(t, v))
	}
	bar = append(bar, hud.Pips("#points", "Action points", v.ActionPoints, v.Rules.Operative.ActionPoints))
	if t.ShownSeats()&heist.Operative != 0 {
		bar = append(bar, u.operativeButtons(t, v)...)
	} else {
		bar = append(bar, u.askButton(u.aiming.verb == engine.Ask))
	}
	bar = append(bar, u.filesButton(t, "#open-files"))
	end := "#end-turn.primary.last"
	if threats, capture := v.Threats(); capture || v.LastTurn() {
		end += ".fatal"
	} else if threats != nil {
		end += ".risky"
	}
	noRewind := hud.Disabled(v.Rewinds == 0 || nothingToRewind(t))
	noEnd := hud.Disabled(t.ShownSeats() == heist.Handler && !v.Held)
	return append(bar,
		hud.Button("#rewind", fmt.Sprint("Rewind ×", v.Rewinds), u.capOf(heist.Rewind), noRewind, u.uses(heist.Rewind)),
		hud.Button(end, "End turn", u.capOf(heist.EndTurn), noEnd, u.uses(heist.EndTurn)))
}

// operativeButtons has a button for each job, and for narrow screens one that does whichever can be done here.
func (u *UI) operativeButtons(t *table.Table, v *heist.View) []*hud.Node {
	toggleSprint := func(*table.Table) { u.sprinting = !u.sprinting }
	buttons := []*hud.Node{hud.Button("#sprint", "Sprint", "Shift", hud.Pressed(u.sprinting), toggleSprint)}
	use := hud.Button("#use", "Use", "", hud.Disabled(true))
	lift, mayLift := liftJob(v)
	hack, mayHack := hackJob(v)
	hackCost := map[engine.Verb]int{heist.Hack: v.Rules.Operative.Hack.Cost, heist.Crawl: v.Rules.Panels.CrawlCost}
	behind := func(g heist.Guard) bool { return v.CanTakeDown(&g) && g.Behind() == v.Operative }
	rules := v.Rules.Operative
	for _, job := range []struct {
		verb  engine.Verb
		label string
		cost  int
		here  bool
	}{
		{heist.Lift, cmp.Or(lift.label, "Lift"), rules.LiftCost, mayLift},
		{heist.Hack, cmp.Or(hack.label, "Hack"), hackCost[hack.cmd.Verb], mayHack},
		{heist.TakeDown, "Take down", rules.TakedownCost, slices.ContainsFunc(v.Guards, behind)},
		{heist.Extract, "Extract", 0, mayExtract(v)},
	} {
		ready := ""
		if job.here && job.cost <= v.ActionPoints {
			ready = ".ready"
		}
		price := hud.If(job.here, diamonds(job.cost))
		if job.here && !(job.verb == heist.TakeDown && mayLift) { // behind a guard, the side job comes first
			use = hud.Button("#use"+ready, job.label, u.capOf(job.verb), price, u.uses(job.verb))
		}
		spec := "#" + string(job.verb) + ".spot" + ready
		button := hud.Button(spec, job.label, u.capOf(job.verb), price, hud.Disabled(!job.here), u.uses(job.verb))
		buttons = append(buttons, button)
	}
	return append(buttons, use,
		hud.If(t.ShownSeats() == heist.Operative, u.askButton(u.aiming.on)),
		hud.Button("#undo", "Undo", u.capOf(heist.Undo), hud.Disabled(len(v.Undoable) == 0), u.uses(heist.Undo)))
}

// diamonds is a price on a button.
func diamonds(cost int) *hud.Node {
	return hud.If(cost > 0, hud.El("small", unspoken, strings.Repeat("◆", cost)))
}

func (u *UI) askButton(asking bool) *hud.Node {
	return u.Page.KeyButton("#ask.network", "Ask", keymap.Ask, hud.Pressed(asking), u.toggleAsking)
}

func (u *UI) abilityButtons(t *table.Table, v *heist.View) *hud.Node {
	short := map[engine.Verb]string{
		heist.Ping: "Ping", heist.Cycle: "Door", heist.Loop: "Loop",
		heist.Distract: "Distract", heist.CutPower: "Cut power", heist.Reroute: "Reroute",
	}
	var buttons []*hud.Node
	for i, verb := range heist.Abilities() {
		cost := v.Rules.Ability(verb).Cost
		buttons = append(buttons, hud.Button("#ability-"+string(verb)+".network", short[verb], u.pickCap(i),
			diamonds(cost),
			hud.With("title", fmt.Sprintf("%d bandwidth. %s", cost, v.Rules.Explain(verb))),
			hud.Pressed(u.aiming.verb == verb), hud.Disabled(cost > v.Bandwidth), func(t *table.Table) {
				u.interrupt(t)
				u.pickAbility(t, verb)
			}))
	}
	asking := u.aiming.on && t.ShownSeats() == heist.Operative
	return hud.El("div#abilities", buttons, hud.If(asking, u.callButton(t, "#ability-ring")))
}
