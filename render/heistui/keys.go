//go:build js

package heistui

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// Key plays a key. Those that only look work for a spectator too, and leave a walk alone.
func (u *UI) Key(t *table.Table, key hud.KeyPress) {
	if !t.PlanIsRunning() && u.pressOnPanel(t, key) {
		return
	}
	v := view(t)
	switch way, isWay := key.Action.Way(); {
	case key.Action == keymap.Confirm && schedule(t) != nil && !u.examining():
		if !key.Repeat && key.At-u.plan.confirmed >= settleTime {
			u.plan.confirmed = key.At
			u.pressGo(t)
		}
	case t.PlanIsRunning(): // the key was to stop it, and does nothing else
		u.interrupt(t)
	case key.Action == "": // it was for a panel that has just closed
	case key.Action.Zoom() != 0:
		u.Steer(func(camera *canvas.Camera) {
			camera.ZoomAbout(canvas.Centre(u.cursorOr(v.Operative)), key.Action.Zoom())
		})
	case isWay && (u.examining() || u.aiming.on || t.ShownSeats() == heist.Handler):
		u.examine(t, u.cursorOr(v.Operative).Add(way))
	case key.Repeat && (!isWay || isWatched(v, v.Operative.Add(way))): // so that no held key blunders into a cone
	case key.Action == filesKey:
		u.toggleFiles(t)
	case key.Action == callKey:
		u.togglePhone(t)
	case key.Action == keymap.Examine:
		u.toggleExamining(t)
	case key.Action == keymap.Next:
		u.examineNext(t, key.Shift)
	case key.Action == keymap.Confirm && v.Phase == engine.Over && t.Viewer == nil:
		goAgain(t, "")
	case key.Action == keymap.EndTurn && u.endedItself && u.Moving(): // it was meant for the turn that has just ended
		u.interrupt(t)
	case t.ShownSeats() != 0:
		u.interrupt(t)
		u.play(t, key)
	}
}

func (u *UI) play(t *table.Table, key hud.KeyPress) {
	switch way, isWay := key.Action.Way(); {
	case isWay:
		u.pressWay(t, way, key)
	case slices.Contains(keymap.Picks, key.Action):
		u.pressPick(t, slices.Index(keymap.Picks, key.Action))
	case key.Action == sprintKey:
		u.sprinting = !u.sprinting
	case key.Action == keymap.Ask:
		u.pressAsk(t)
	case key.Action != keymap.Confirm:
		u.use(t, engine.Verb(key.Action))
	case u.examining() && inPlay(t):
		u.actAt(t, *u.cursor)
	}
}

// HoldShift makes the preview a sprint while Shift is down.
func (u *UI) HoldShift(held bool) { u.shift = held }

// Cancel drops whatever the human had begun, or else turns down a plan, and reports whether there was anything.
func (u *UI) Cancel(t *table.Table) bool {
	begun := u.aiming.on || u.sprinting || t.IsWalking() || u.examining()
	begun = begun || u.clearDesk()
	if !begun && isOnOffer(t) {
		declinePlan(t)
		return true
	}
	t.StopWalking()
	u.stopExamining(t)
	u.clearInput()
	return begun
}

// capOf is what is printed on the key that plays a verb.
func (u *UI) capOf(verb engine.Verb) string { return u.Page.Keys.Cap(keymap.Action(verb)) }

// controlFor names what plays a verb: its key or, for a finger, its button.
func (u *UI) controlFor(verb engine.Verb) string {
	if u.Page.Touch() {
		return buttonLabels[verb]
	}
	return u.capOf(verb)
}

// buttonLabels are those of the verbs that hints and lessons name.
var buttonLabels = map[engine.Verb]string{
	heist.Hack: "Hack", heist.TakeDown: "Take down", heist.Extract: "Extract", heist.EndTurn: "End turn",
}

// pickCap is what is printed on the key for one of a numbered row, if it has one.
func (u *UI) pickCap(i int) string {
	if i >= len(keymap.Picks) {
		return ""
	}
	return u.Page.Keys.Cap(keymap.Picks[i])
}

func isWatched(v *heist.View, next grid.Point) bool {
	return v.Map.At(next).Walkable() && v.Assess([]grid.Point{next}).Worst().Risk > heist.Unwatched
}

// pressWay steps, or sprints in a straight line. Walking into a lock asks for it to be opened.
func (u *UI) pressWay(t *table.Table, way grid.Point, key hud.KeyPress) {
	if !inPlay(t) {
		return
	}
	v := view(t)
	u.cursor = nil
	next := v.Operative.Add(way)
	cmd := engine.At(heist.Move, next)
	switch tile := v.Map.At(next); {
	case tile == heist.Maglock && !v.Offline(next):
		if !key.Repeat {
			u.bump(t, next)
		}
		return
	case tile == heist.Machine && u.openPanel(t, v.ThingAt(next).ID):
		return
	case tile == heist.Machine && !v.ThingAt(next).Done:
		u.Refusal = "Press " + u.capOf(heist.Hack) + " to hack it."
		return
	case tile == heist.Wall || tile.IsLow():
		if !key.Repeat {
			u.Refuse("The way " + way.Compass() + " is blocked.")
		}
		return
	case key.Shift || u.sprinting:
		cmd.Verb, u.sprinting = heist.Sprint, false
		free := func(p grid.Point) bool { return v.Map.At(p).Walkable() && v.GuardAt(p) == nil }
		for p := next.Add(way); len(cmd.Tiles) < v.Rules.Operative.SprintTiles && free(p); p = p.Add(way) {
			cmd.Tiles = append(cmd.Tiles, p)
		}
	}
	u.act(t, cmd)
}

// use plays a verb that needs no target, from its key or its button.
func (u *UI) use(t *table.Table, verb engine.Verb) {
	if t.Phase() != engine.Playing || view(t).AwaitingRewind && verb != heist.Rewind {
		return
	}
	switch {
	case verb == heist.EndTurn && t.ShownSeats() == heist.Handler:
		u.give(t, engine.Command{Verb: heist.Release})
	case verb == heist.Rewind && nothingToRewind(t):
		u.Refuse("There is nothing to rewind yet.")
	case verb == heist.Hack:
		u.pressHack(t)
	case verb == heist.Lift || verb == heist.TakeDown:
		u.act(t, engine.Command{Verb: verb})
	default:
		u.give(t, engine.Command{Verb: verb})
	}
}

// nothingToRewind reports whether a rewind would be spent on returning to where play already is.
// The rules allow that, and records hold it, so it is refused here.
func nothingToRewind(t *table.Table) bool {
	v := view(t)
	moved := v.ActionPoints < v.Rules.Operative.ActionPoints
	spent := t.ShownSeats()&heist.Handler != 0 && v.Bandwidth < v.Rules.Handler.Bandwidth
	return v.Turn == 1 && !v.AwaitingRewind && !moved && !spent
}

func (u *UI) pressPick(t *table.Table, i int) {
	if offer := view(t).Offer; i < len(offer) {
		u.give(t, engine.Command{Verb: heist.Choose, Target: offer[i]})
	} else if inPlay(t) {
		u.pickAbility(t, heist.Abilities()[i])
	}
	u.aimByKeys(t)
}

// aimByKeys gives the keyboard a cursor if something is being aimed and the pointer is elsewhere.
func (u *UI) aimByKeys(t *table.Table) {
	if u.aiming.on && u.cursor == nil {
		u.examine(t, view(t).Operative)
	}
}

func (u *UI) pressAsk(t *table.Table) {
	switch {
	case !inPlay(t):
	case u.aiming.on && u.examining() && *u.cursor == view(t).Operative: // nothing has been picked yet
		u.Cancel(t)
	case u.cursor != nil && (u.aiming.on || u.examining()): // a resting pointer first gets the tip, with the price
		u.askAbout(t, *u.cursor)
	default:
		u.toggleAsking(t)
		u.aimByKeys(t)
	}
}
