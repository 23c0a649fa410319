//go:build js

package heistui

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// Panels are Heist's parts of the HUD.
func (f *Front) Panels(t *table.Table) hud.Panels {
	if t.Shown() == nil {
		rules := heist.RulesFor(t.Store.Profile.Difficulty)
		return hud.Panels{Help: func() []*hud.Node { return f.help(&rules) }}
	}
	v := view(t)
	panels := hud.Panels{
		Status:  status(v),
		Partner: hud.Pips("#bandwidth", "Bandwidth", v.Bandwidth, v.Rules.Handler.Bandwidth),
		Over:    []*hud.Node{dread(v), f.lesson(t, v), f.tip(t), f.hint(t, v)},
		Help:    func() []*hud.Node { return f.help(v.Rules) },

		Situation:     func() []*hud.Node { return f.situation(v) },
		Announcements: f.announcements(t, v),
	}
	if t.Viewer == nil {
		panels.Actions, panels.Notes, panels.Screen = f.actions(t, v), f.notes(t, v), f.screen(t, v)
	}
	if request := t.Shown().Request(); request != nil {
		panels.Request = v.Describe(request.Command)
	}
	return panels
}

func status(v *heist.View) []*hud.Node {
	floor, place := v.FloorRules(), fmt.Sprintf("Floor %d of %d · Turn %d", v.Floor, len(v.Rules.Floors), v.Turn)
	if modifier := v.FloorModifier(); modifier != nil {
		place += " · " + modifier.Name
	} else if v.Level == heist.Training {
		place = fmt.Sprint("Training · Turn ", v.Turn)
	}
	security := hud.Meter("#security", fmt.Sprint("Security ", v.Stage), floor.StageLength-v.NextStageIn(), floor.StageLength)
	return []*hud.Node{
		hud.Stat("#mission", place, hud.With("title", strings.Join(v.Warnings(), " ")), hud.Flag("data-urgent", v.EscapeFor > 0),
			v.Goal(), " ", hud.El("b", floor.Cores-v.CoresLeft(), "/", floor.Cores)),
		hud.Meter("#alarm", fmt.Sprintf("Alarm %d%%", 100*v.Alarm/v.Rules.Alarm.Lockdown), v.Alarm, v.Rules.Alarm.Lockdown),
		hud.El("div#clock", hud.With("title", securityWords(v)), security,
			hud.If(v.NextStageIn() > 0, hud.El("span.caption", "up in ", v.NextStageIn()))),
		hud.Stat("#intel", "Intel", v.Intel),
	}
}

func securityWords(v *heist.View) string {
	if v.Stage == heist.LastStage {
		return fmt.Sprintf("Security level %d: %s.", v.Stage, v.Rules.StageEffect(v.Stage))
	}
	return fmt.Sprintf("Security level %d. In %s, %s.", v.Stage, engine.Count(v.NextStageIn(), "turn"), v.Rules.StageEffect(v.Stage+1))
}

// dread reddens the page's edge while the operative is hunted or escaping, and for a lockdown.
func dread(v *heist.View) *hud.Node {
	return hud.If(v.Hunted() || v.EscapeFor > 0 || v.Fallen || v.Outcome == engine.Lost, hud.El("div#dread"))
}

// notes are what stands between the two: orders, a serial to read out, the list of live ones.
func (f *Front) notes(t *table.Table, v *heist.View) (notes []*hud.Node) {
	if t.Phase() != engine.Playing {
		return nil
	}
	operative, signalled := inPlay(t) && seats(t)&heist.Operative != 0, false
	if core := v.Untold(); core != nil && v.Judge(*core) == "" && operative {
		notes = append(notes, hud.El("div#serial.note.objective", hud.Stat("", core.ID+" casing", core.Serial),
			hud.Button("#read-out.ready", "Read it out", f.capOf(heist.ReadOut), f.uses(heist.ReadOut))))
	}
	if v.LiveSerials != nil && seats(t) != 0 {
		notes = append(notes, hud.El("div#live-serials.note.objective", hud.Stat("", "Live serials", strings.Join(v.LiveSerials, ", "))))
	}
	if v.DarkFor > 0 {
		notes = append(notes, hud.El("div#blackout.note", hud.Stat("", "Blackout", engine.Count(v.DarkFor, "turn"), " left")))
	}
	for _, order := range shownOrders(v) {
		next := order.When == heist.OnSignal && !signalled
		signalled = signalled || next
		notes = append(notes, hud.El("div#"+order.ID+".note.order", hud.Stat("", "Standing "+strings.ReplaceAll(order.ID, "-", " "), v.DescribeOrder(order)),
			hud.If(next && operative, hud.Button("#signal.network", "Now", f.capOf(heist.Signal), f.uses(heist.Signal))),
			hud.If(inPlay(t), hud.Button("#cancel-"+order.ID+".link", "Cancel", "", func(t *table.Table) {
				f.give(t, engine.Command{Verb: heist.Disarm, Target: order.ID})
			}))))
	}
	return notes
}

// uses is the click of a button that plays a verb.
func (f *Front) uses(verb engine.Verb) func(*table.Table) {
	return func(t *table.Table) {
		f.begin()
		f.use(t, verb)
	}
}

func (f *Front) actions(t *table.Table, v *heist.View) []*hud.Node {
	var bar []*hud.Node
	if f.aiming.on || seats(t)&heist.Handler != 0 {
		bar = append(bar, f.abilityButtons(v))
	}
	bar = append(bar, hud.Pips("#points", "Action points", v.ActionPoints, v.Rules.Operative.ActionPoints))
	if seats(t)&heist.Operative != 0 {
		bar = append(bar, f.operativeButtons(t, v)...)
	} else {
		bar = append(bar, f.askButton(f.aiming.verb == engine.Ask))
	}
	end := "#end-turn.primary.last"
	if threats, capture := v.Threats(); capture || v.LastTurn() {
		end += ".fatal"
	} else if threats != nil {
		end += ".risky"
	}
	noRewind := hud.Flag("disabled", v.Rewinds == 0 || nothingToRewind(t))
	return append(bar,
		hud.Button("#rewind", fmt.Sprint("Rewind ×", v.Rewinds), f.capOf(heist.Rewind), noRewind, f.uses(heist.Rewind)),
		hud.Button(end, "End turn", f.capOf(heist.EndTurn), hud.Flag("disabled", seats(t) == heist.Handler && !v.Held), f.uses(heist.EndTurn)))
}

// operativeButtons has a button for each job, and for narrow screens one that does whichever can be done here.
func (f *Front) operativeButtons(t *table.Table, v *heist.View) []*hud.Node {
	buttons := []*hud.Node{hud.Button("#sprint", "Sprint", "Shift", hud.Pressed(f.sprinting), func(*table.Table) { f.sprinting = !f.sprinting })}
	use := hud.Button("#use", "Use", "", hud.Flag("disabled", true))
	beside := func(suits func(heist.ThingKind) bool) bool {
		return slices.ContainsFunc(v.InReach(), func(thing heist.Thing) bool { return suits(thing.Kind) })
	}
	for _, job := range []struct {
		verb  engine.Verb
		label string
		here  bool
	}{
		{heist.Lift, "Lift", beside(func(kind heist.ThingKind) bool { return kind == heist.Cache })},
		{heist.Hack, "Hack", beside(heist.ThingKind.IsMachine)},
		{heist.TakeDown, "Take down", slices.ContainsFunc(v.Guards, func(g heist.Guard) bool { return v.CanFell(&g) && g.Behind() == v.Operative })},
		{heist.Extract, "Extract", mayExtract(v)},
	} {
		spec, here := "#"+string(job.verb)+".spot", job.here
		if here {
			spec, use = spec+".ready", hud.Button("#use.ready", job.label, f.capOf(job.verb), f.uses(job.verb))
		}
		buttons = append(buttons, hud.Button(spec, job.label, f.capOf(job.verb), hud.Flag("disabled", !here), f.uses(job.verb)))
	}
	return append(buttons, use,
		hud.If(seats(t) == heist.Operative, f.askButton(f.aiming.on)),
		hud.Button("#undo", "Undo", f.capOf(heist.Undo), hud.Flag("disabled", len(v.Undoable) == 0), f.uses(heist.Undo)))
}

func (f *Front) askButton(asking bool) *hud.Node {
	return hud.Button("#ask.network", "Ask", f.keys.Cap(keymap.Ask), hud.Pressed(asking), f.toggleAsking)
}

func (f *Front) abilityButtons(v *heist.View) *hud.Node {
	short := map[engine.Verb]string{heist.Ping: "Ping", heist.Cycle: "Door", heist.Loop: "Loop", heist.Distract: "Distract", heist.CutPower: "Cut power", heist.Reroute: "Reroute"}
	var buttons []*hud.Node
	for i, verb := range heist.Abilities() {
		cost := v.Rules.Ability(verb).Cost
		buttons = append(buttons, hud.Button("#ability-"+string(verb)+".network", short[verb], f.pickCap(i),
			hud.El("small", hud.With("aria-hidden", "true"), strings.Repeat("◆", cost)),
			hud.With("title", fmt.Sprintf("%d bandwidth. %s", cost, v.Rules.Explain(verb))),
			hud.Pressed(f.aiming.verb == verb), hud.Flag("disabled", cost > v.Bandwidth), func(t *table.Table) {
				f.begin()
				f.pickAbility(t, verb)
			}))
	}
	return hud.El("div#abilities", buttons)
}
