//go:build js

package tandemui

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/gameui"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// A cursor is the tile that the human is pointing at, or nowhere.
type cursor struct {
	at grid.Point
	// keyed is set while the movement keys move it, and sending while a click is for the partner's body.
	keyed, sending bool
}

// Cancel puts the cursor away, or the question that Solve asks.
func (u *UI) Cancel(*table.Table) bool {
	had := u.cursor.keyed || u.cursor.sending || u.solving
	u.solving = false
	u.cursor = cursor{}
	return had
}

// Key plays a key.
func (u *UI) Key(t *table.Table, key hud.KeyPress) {
	if u.solving {
		return
	}
	way, isWay := key.Action.Way()
	switch {
	case isWay && u.cursor.keyed:
		if next := u.cursor.at.Add(way); view(t).Size().Rect().Grow(-1).Has(next) {
			u.cursor.at = next
		}
	case isWay && gameui.InPlay(t):
		u.cursor = cursor{}
		u.give(t, tandem.Step(u.body(t), way))
	case key.Action.Zoom() != 0:
		u.zoom(t, key.Action)
	case !key.Repeat || key.Action == keymap.Undo:
		u.press(t, key.Action)
	}
}

func (u *UI) zoom(t *table.Table, action keymap.Action) {
	u.Steer(func(camera *canvas.Camera) { camera.ZoomAbout(canvas.Centre(view(t).Of(u.body(t))), action.Zoom()) })
}

func (u *UI) press(t *table.Table, action keymap.Action) {
	verbs := map[keymap.Action]engine.Verb{keymap.Undo: tandem.Undo, resetKey: tandem.Reset, hintKey: tandem.Hint}
	switch v, word := view(t), slices.Index(keymap.Picks, action); {
	case verbs[action] != "":
		u.give(t, engine.Command{Verb: verbs[action]})
	case word >= 0 && v.Reader() != 0:
		u.give(t, engine.Command{Verb: tandem.Enter, Option: tandem.Words[word]})
	case action == readOutKey && v.Untold():
		u.give(t, readOut(v))
	case action == changeBodyKey:
		u.changeBody(t)
	case action == keymap.Examine && u.cursor.keyed:
		u.cursor = cursor{}
	case action == keymap.Examine:
		u.cursor = cursor{at: v.Of(u.body(t)), keyed: true}
	case action == keymap.Next:
		things := v.Things()
		here := slices.IndexFunc(things, func(thing tandem.Thing) bool { return thing.At == u.cursor.at })
		u.cursor.at, u.cursor.keyed = things[(here+1)%len(things)].At, true
	case action == keymap.Ask && u.cursor.keyed && !u.cursor.sending:
		u.send(t, u.cursor.at)
	case action == keymap.Ask:
		u.toggleSending(t)
		if u.cursor.sending {
			u.cursor.at, u.cursor.keyed = v.Of(tandem.Other(u.body(t))), true
		}
	case action == keymap.Confirm && u.cursor.keyed:
		u.click(t, u.cursor.at)
	case action == keymap.Confirm && v.Won() && t.Viewer == nil:
		t.Report(t.Start(following(t)))
	}
}

func readOut(v *tandem.View) engine.Command {
	return engine.Command{Verb: tandem.Tell, Option: v.Word}.Saying("My sign says %s.", v.Word)
}

func (u *UI) changeBody(*table.Table) { u.picked, u.Refusal = tandem.Other(u.picked), "" }

func (u *UI) toggleSending(t *table.Table) {
	u.cursor, u.Refusal = cursor{sending: !u.cursor.sending && gameui.InPlay(t)}, ""
}
