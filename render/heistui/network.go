//go:build js

package heistui

import (
	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/table"
)

// aiming is set while the next click is for the network and not a walk.
type aiming struct {
	on bool
	// verb is the ability picked, or empty for whichever fits the tile.
	// A handler's Ask picks a place for the operative.
	verb engine.Verb
	// guard has been picked for a reroute, which now needs a place.
	guard string
}

// network uses an ability where the human is the handler, and otherwise asks for it.
func (u *UI) network(t *table.Table, cmd engine.Command) {
	u.aiming = aiming{}
	if t.ShownSeats()&heist.Handler == 0 {
		u.give(t, engine.Command{Verb: engine.Ask, Then: &cmd})
		return
	}
	u.give(t, cmd)
}

// bump has a maglock opened that the operative walks into. To do so again is to insist.
func (u *UI) bump(t *table.Table, door grid.Point) {
	open := engine.At(heist.Cycle, door)
	if request := t.Session().Request(); t.ShownSeats()&heist.Handler != 0 || request != nil && request.Implied {
		u.network(t, open)
		return
	}
	u.give(t, engine.Command{Verb: engine.Ask, Option: engine.Implied, Then: &open})
}

func (u *UI) pickAbility(t *table.Table, verb engine.Verb) {
	switch {
	case verb == heist.CutPower:
		u.network(t, engine.Command{Verb: verb})
	case u.aiming.verb == verb:
		u.aiming = aiming{}
	default:
		u.aiming = aiming{on: true, verb: verb}
	}
}

// toggleAsking makes the next click do what a right click does.
func (u *UI) toggleAsking(t *table.Table) {
	if t.ShownSeats() == heist.Handler {
		u.pickAbility(t, engine.Ask)
	} else {
		u.aiming = aiming{on: !u.aiming.on}
	}
}

// askAbout is the right click: the ability that fits or, from a handler, a place for the operative to go.
func (u *UI) askAbout(t *table.Table, p grid.Point) {
	if t.ShownSeats() == heist.Handler {
		u.aiming = aiming{}
		goThere := engine.At(heist.Move, p)
		u.give(t, engine.Command{Verb: engine.Ask, Then: &goThere})
		return
	}
	u.network(t, fitting(view(t), p))
}

// fitting is the ability that suits what is on a tile.
func fitting(v *heist.View, p grid.Point) engine.Command {
	g := v.GuardAt(p)
	camera := v.CameraAt(p)
	tile := v.Map.At(p)
	switch {
	case g != nil && g.Mood == heist.Hunting:
		return engine.Command{Verb: heist.CutPower}
	case g != nil && g.IsAlert():
		return bot.SendAway(v, *g)
	case camera != nil && camera.LoopedFor > 1 && !v.IsArmed(engine.Command{Verb: heist.Loop, Target: camera.ID}):
		return bot.KeepLooped(v, *camera)
	case camera != nil:
		return engine.Command{Verb: heist.Loop, Target: camera.ID}
	case tile.IsDoor():
		return cycle(v, p)
	case tile == heist.Ground && v.Visible().Has(p) && p.Steps(v.Operative) > 1:
		return engine.At(heist.Distract, p)
	}
	return v.MappingPing(p)
}

// cycle opens a door that is locked, and seals one that is not.
func cycle(v *heist.View, p grid.Point) engine.Command {
	cmd := engine.At(heist.Cycle, p)
	if v.Map.At(p).Walkable() {
		cmd.Option = heist.Seal
	}
	return cmd
}

func (u *UI) networkIntent(t *table.Table, p grid.Point) intent {
	v, verb := view(t), u.aiming.verb
	g := v.GuardAt(p)
	camera := v.CameraAt(p)
	core := v.ThingAt(p)
	cmd := engine.At(verb, p)
	handlerClick := verb == "" && t.ShownSeats() == heist.Handler
	switch {
	case verb == engine.Ask:
		ask := func(t *table.Table) { u.askAbout(t, p) }
		return intent{headline: u.clickWord() + ": ask the operative to go here", do: ask}
	case verb == heist.Reroute && u.aiming.guard != "":
		cmd.Target = u.aiming.guard
	case g != nil && (verb == heist.Reroute || handlerClick && g.Mood != heist.Hunting):
		pick := func(*table.Table) { u.aiming = aiming{true, heist.Reroute, g.ID} }
		return intent{headline: u.clickWord() + ", then pick where to send it", do: pick}
	case handlerClick && core != nil && core.Kind == heist.Core && v.FloorRules().Decoys > 0 && !core.Done:
		return u.callIntent(v, *core)
	case verb == "":
		cmd = fitting(v, p)
	case verb == heist.Loop && camera != nil:
		cmd = engine.Command{Verb: verb, Target: camera.ID}
	case verb == heist.Cycle && v.DoorAt(p) != nil:
		cmd = cycle(v, p)
	case verb == heist.Ping:
		cmd = v.MappingPing(p)
	case verb != heist.Distract:
		return intent{}
	}
	use := func(t *table.Table) { u.network(t, cmd) }
	reach := v.Rules.Ability(cmd.Verb).Radius
	in := intent{headline: u.clickWord() + ": " + priced(v, cmd), reach: reach, do: use}
	return in.checked(v, cmd)
}

// callIntent gives the operative the handler's word on a core: the true one where its serial is known.
func (u *UI) callIntent(v *heist.View, core heist.Thing) intent {
	verdict := v.Judge(core)
	if core.Serial == "" {
		verdict = heist.Live
		if core.Verdict == heist.Live {
			verdict = heist.Decoy
		}
	}
	return intent{headline: u.clickWord() + ": call it " + string(verdict), do: func(t *table.Table) {
		u.give(t, engine.Command{Verb: heist.CallCore, Target: core.ID, Option: string(verdict)})
	}}
}
