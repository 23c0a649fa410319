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
func (f *Front) Key(t *table.Table, key hud.KeyPress) {
	if t.Shown() == nil {
		return
	}
	v := view(t)
	switch way, isWay := key.Action.Way(); {
	case key.Action.Zoom() != 0:
		f.Steer(func(camera *canvas.Camera) {
			camera.ZoomAbout(canvas.Centre(f.cursorOr(v.Operative)), key.Action.Zoom())
		})
	case isWay && (f.examining() || f.aiming.on || seats(t) == heist.Handler):
		f.examine(t, f.cursorOr(v.Operative).Add(way))
	case key.Repeat && (!isWay || isWatched(v, v.Operative.Add(way))): // so that no held key blunders into a cone
	case key.Action == keymap.Examine:
		f.toggleExamining(t)
	case key.Action == keymap.Next:
		f.examineNext(t, key.Shift)
	case key.Action == keymap.Confirm && v.Phase == engine.Over && t.Viewer == nil:
		goAgain(t, "")
	case key.Action == keymap.EndTurn && f.endedItself && f.Moving(): // it was meant for the turn that has just ended
		f.begin()
	case seats(t) != 0:
		f.begin()
		f.play(t, key)
	}
}

func (f *Front) play(t *table.Table, key hud.KeyPress) {
	switch way, isWay := key.Action.Way(); {
	case isWay:
		f.pressWay(t, way, key)
	case slices.Contains(keymap.Picks, key.Action):
		f.pressPick(t, slices.Index(keymap.Picks, key.Action))
	case key.Action == keymap.Sprint:
		f.sprinting = !f.sprinting
	case key.Action == keymap.Ask:
		f.pressAsk(t)
	case key.Action != keymap.Confirm:
		f.use(t, engine.Verb(key.Action))
	case f.examining() && inPlay(t):
		f.actAt(t, *f.cursor)
	}
}

// HoldShift makes the preview a sprint while Shift is down.
func (f *Front) HoldShift(held bool) { f.shift = held }

// Cancel drops whatever the human had begun, and reports whether there was anything.
func (f *Front) Cancel(t *table.Table) bool {
	begun := f.aiming.on || f.sprinting || f.walk.pace.Pending() || f.examining()
	f.stopExamining(t)
	f.calm()
	return begun
}

// capOf is what is printed on the key that plays a verb.
func (f *Front) capOf(verb engine.Verb) string { return f.keys.Cap(keymap.Action(verb)) }

// controlFor names what plays a verb: its key or, for a finger, its button.
func (f *Front) controlFor(verb engine.Verb) string {
	if f.page.Touch() {
		return buttonLabels[verb]
	}
	return f.capOf(verb)
}

// buttonLabels are those of the verbs that hints and lessons name.
var buttonLabels = map[engine.Verb]string{
	heist.Hack: "Hack", heist.TakeDown: "Take down", heist.Extract: "Extract", heist.EndTurn: "End turn",
}

// pickCap is what is printed on the key for one of a numbered row, if it has one.
func (f *Front) pickCap(i int) string {
	if i >= len(keymap.Picks) {
		return ""
	}
	return f.keys.Cap(keymap.Picks[i])
}

func isWatched(v *heist.View, next grid.Point) bool {
	return v.Map.At(next).Walkable() && v.Assess([]grid.Point{next}).Worst().Risk > heist.Unwatched
}

// pressWay steps, or sprints in a straight line. Walking into a lock asks for it to be opened.
func (f *Front) pressWay(t *table.Table, way grid.Point, key hud.KeyPress) {
	if !inPlay(t) {
		return
	}
	v := view(t)
	f.cursor = nil
	next := v.Operative.Add(way)
	cmd := engine.At(heist.Move, next)
	switch tile := v.Map.At(next); {
	case tile == heist.Maglock && !v.Offline(next):
		if !key.Repeat {
			f.network(t, engine.At(heist.Cycle, next))
		}
		return
	case tile == heist.Machine && !v.ThingAt(next).Done:
		f.refusal = "Press " + f.capOf(heist.Hack) + " to hack it."
		return
	case tile == heist.Wall || tile.IsLow():
		if !key.Repeat {
			f.refuse("The way " + way.Compass() + " is blocked.")
		}
		return
	case key.Shift || f.sprinting:
		cmd.Verb, f.sprinting = heist.Sprint, false
		for p := next.Add(way); len(cmd.Tiles) < v.Rules.Operative.SprintTiles && v.Map.At(p).Walkable() && v.GuardAt(p) == nil; p = p.Add(way) {
			cmd.Tiles = append(cmd.Tiles, p)
		}
	}
	f.act(t, cmd)
}

// use plays a verb that needs no target, from its key or its button.
func (f *Front) use(t *table.Table, verb engine.Verb) {
	if t.Phase() != engine.Playing || view(t).Fallen && verb != heist.Rewind {
		return
	}
	switch {
	case verb == heist.EndTurn && seats(t) == heist.Handler:
		f.give(t, engine.Command{Verb: heist.Release})
	case verb == heist.Rewind && nothingToRewind(t):
		f.refuse("There is nothing to rewind yet.")
	case verb == heist.Hack || verb == heist.Lift || verb == heist.TakeDown:
		f.act(t, engine.Command{Verb: verb})
	default:
		f.give(t, engine.Command{Verb: verb})
	}
}

// nothingToRewind reports whether a rewind would be spent on returning to where play already is.
// The rules allow that, and records hold it, so it is refused here.
func nothingToRewind(t *table.Table) bool {
	v := view(t)
	moved := v.ActionPoints < v.Rules.Operative.ActionPoints
	spent := seats(t)&heist.Handler != 0 && v.Bandwidth < v.Rules.Handler.Bandwidth
	return v.Turn == 1 && !v.Fallen && !moved && !spent
}

func (f *Front) pressPick(t *table.Table, i int) {
	if offer := view(t).Offer; i < len(offer) {
		f.give(t, engine.Command{Verb: heist.Choose, Target: offer[i]})
	} else if inPlay(t) {
		f.pickAbility(t, heist.Abilities()[i])
	}
	f.aimByKeys(t)
}

// aimByKeys gives the keyboard a cursor if something is being aimed and the pointer is elsewhere.
func (f *Front) aimByKeys(t *table.Table) {
	if f.aiming.on && f.cursor == nil {
		f.examine(t, view(t).Operative)
	}
}

func (f *Front) pressAsk(t *table.Table) {
	switch {
	case !inPlay(t):
	case f.aiming.on && f.examining() && *f.cursor == view(t).Operative: // nothing has been picked yet
		f.Cancel(t)
	case f.cursor != nil:
		f.askAbout(t, *f.cursor)
	default:
		f.toggleAsking(t)
		f.aimByKeys(t)
	}
}
