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
)

// Panels are Heist's parts of the HUD.
func (f *Front) Panels(t *table.Table) hud.Panels {
	if t.Session() == nil {
		rules := heist.RulesFor(t.Store.Profile.Difficulty)
		return hud.Panels{Help: func() []*hud.Node { return help(&rules) }}
	}
	v := view(t)
	panels := hud.Panels{
		Status:  status(v),
		Actions: f.actions(t, v),
		Partner: hud.Pips("#bandwidth", "Bandwidth", v.Bandwidth, v.Rules.Handler.Bandwidth),
		Notes:   f.notes(t, v),
		Over:    []*hud.Node{f.tip(t), f.hint(t, v)},
		Screen:  f.screen(t, v),
		Help:    func() []*hud.Node { return help(v.Rules) },
	}
	if request := t.Session().Request(); request != nil {
		panels.Request = v.Describe(request.Command)
	}
	return panels
}

func status(v *heist.View) []*hud.Node {
	cores := v.FloorRules().Cores
	return []*hud.Node{
		hud.Stat("#mission", fmt.Sprintf("Floor %d of %d · Turn %d", v.Floor, len(v.Rules.Floors), v.Turn),
			v.Goal(), " ", hud.El("b", cores-v.CoresLeft(), "/", cores)),
		hud.Meter("#alarm", fmt.Sprintf("Alarm %d%%", 100*v.Alarm/v.Rules.Alarm.Lockdown), v.Alarm, v.Rules.Alarm.Lockdown),
		hud.Stat("#intel", "Intel", v.Intel),
	}
}

// hint is the one line at the foot of the board that says what matters now.
func (f *Front) hint(t *table.Table, v *heist.View) *hud.Node {
	if !inPlay(t) {
		return nil
	}
	threats, capture := v.Threats()
	class, words := "", ""
	switch who := strings.Join(threats, " and "); {
	case f.refusal != "":
		class, words = ".risky", f.refusal
	case f.aiming.on:
		words = f.aimingHint()
	case capture:
		class, words = ".fatal", "End the turn here and the operative is caught."
	case threats != nil && v.Held:
		class, words = ".risky", who+" will see the operative. Step in, or press Space to let the turn end."
	case threats != nil:
		class, words = ".risky", "End the turn here and "+who+" will see the operative."
	case v.Floor == 1 && v.Turn == 1 && seats(t) == heist.Handler:
		words = "Click the dark to ping it, a door to open or seal it, a camera to loop it."
	case v.Floor == 1 && v.Turn == 1 && v.ActionPoints == v.Rules.Operative.ActionPoints:
		words = "Click a tile to walk there, or use WASD. Right-click to ask your handler."
	case v.Check(engine.Command{Verb: heist.Extract}) == nil && seats(t)&heist.Operative != 0:
		words = "Press X to extract."
	}
	return hud.If(words != "", hud.El("p#hint"+class, hud.Attr{Name: "role", Value: "status"}, words))
}

func (f *Front) aimingHint() string {
	if f.aiming.guard != "" {
		return "Click where " + f.aiming.guard + " should go."
	}
	return map[engine.Verb]string{
		"": "Click a door, camera, guard or tile, or pick an ability below.", heist.Ping: "Click anywhere to ping.", heist.Cycle: "Click a door.",
		heist.Loop: "Click a camera.", heist.Distract: "Click where the noise should be.", heist.Reroute: "Click a guard.",
	}[f.aiming.verb]
}

// notes are what stands between the two: orders, a serial to read out, the list of live ones.
func (f *Front) notes(t *table.Table, v *heist.View) (notes []*hud.Node) {
	if t.Phase() != engine.Playing {
		return nil
	}
	operative, signalled := inPlay(t) && seats(t)&heist.Operative != 0, false
	if core := v.Untold(); core != nil && v.Judge(*core) == "" && operative {
		notes = append(notes, hud.El("div#serial.note.objective", hud.Stat("", core.ID+" casing", core.Serial),
			hud.Button("#read-out.ready", "Read it out", "V", f.uses(heist.ReadOut))))
	}
	if v.LiveSerials != nil && seats(t) != 0 {
		notes = append(notes, hud.El("div#live-serials.note.objective", hud.Stat("", "Live serials", strings.Join(v.LiveSerials, ", "))))
	}
	for _, order := range v.Orders {
		next := order.When == heist.OnSignal && !signalled
		signalled = signalled || next
		notes = append(notes, hud.El("div#"+order.ID+".note.order", hud.Stat("", "Standing "+strings.ReplaceAll(order.ID, "-", " "), v.DescribeOrder(order)),
			hud.If(next && operative, hud.Button("#signal.network", "Now", "Q", f.uses(heist.Signal))),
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
	}
	end := "#end-turn.primary.last"
	if threats, capture := v.Threats(); capture {
		end += ".fatal"
	} else if threats != nil {
		end += ".risky"
	}
	return append(bar,
		hud.Button("#rewind", fmt.Sprint("Rewind ×", v.Rewinds), "", hud.Flag("disabled", v.Rewinds == 0), f.uses(heist.Rewind)),
		hud.Button(end, "End turn", "Space", hud.Flag("disabled", seats(t) == heist.Handler && !v.Held), f.uses(heist.EndTurn)))
}

// operativeButtons has a button for each job, and for narrow screens one that does whichever can be done here.
func (f *Front) operativeButtons(t *table.Table, v *heist.View) []*hud.Node {
	buttons := []*hud.Node{hud.Button("#sprint", "Sprint", "Shift", hud.Pressed(f.sprinting), func(*table.Table) { f.sprinting = !f.sprinting })}
	use := hud.Button("#use", "Use", "", hud.Flag("disabled", true))
	for _, job := range []struct {
		verb       engine.Verb
		label, key string
		suits      func(heist.Thing) bool
	}{
		{heist.Hack, "Hack", "E", func(thing heist.Thing) bool { return thing.Kind.IsMachine() }},
		{heist.Lift, "Lift", "F", func(thing heist.Thing) bool { return thing.Kind == heist.Cache }},
		{heist.Extract, "Extract", "X", func(thing heist.Thing) bool { return thing.Kind == heist.Pad && v.CoresLeft() == 0 }},
	} {
		spec, here := "#"+string(job.verb)+".spot", slices.ContainsFunc(v.InReach(), job.suits)
		if here {
			spec, use = spec+".ready", hud.Button("#use.ready", job.label, job.key, f.uses(job.verb))
		}
		buttons = append(buttons, hud.Button(spec, job.label, job.key, hud.Flag("disabled", !here), f.uses(job.verb)))
	}
	return append(buttons, use,
		hud.If(seats(t) == heist.Operative, hud.Button("#ask.network", "Ask", "R", hud.Pressed(f.aiming.on), func(*table.Table) { f.aiming = aiming{on: !f.aiming.on} })),
		hud.Button("#undo", "Undo", "Z", hud.Flag("disabled", len(v.Undoable) == 0), f.uses(heist.Undo)))
}

func (f *Front) abilityButtons(v *heist.View) *hud.Node {
	short := map[engine.Verb]string{heist.Ping: "Ping", heist.Cycle: "Door", heist.Loop: "Loop", heist.Distract: "Distract", heist.CutPower: "Cut power", heist.Reroute: "Reroute"}
	var buttons []*hud.Node
	for i, verb := range heist.Abilities() {
		cost := v.Rules.Ability(verb).Cost
		buttons = append(buttons, hud.Button("#ability-"+string(verb)+".network", short[verb], fmt.Sprint(i+1),
			hud.El("small", hud.Attr{Name: "aria-hidden", Value: "true"}, strings.Repeat("◆", cost)),
			hud.Attr{Name: "title", Value: fmt.Sprintf("%d bandwidth. %s", cost, v.Rules.Explain(verb))},
			hud.Pressed(f.aiming.verb == verb), hud.Flag("disabled", cost > v.Bandwidth), func(t *table.Table) {
				f.begin()
				f.pickAbility(t, verb)
			}))
	}
	return hud.El("div#abilities", buttons)
}
