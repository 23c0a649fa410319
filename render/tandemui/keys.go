//go:build js

package tandemui

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// A cursor is the tile that the human is pointing at, or nowhere.
type cursor struct {
	at grid.Point
	// keyed is set while the movement keys move it, and sending while a click is for the partner's body.
	keyed, sending bool
}

// HoldShift does nothing, since no one sprints.
func (*Front) HoldShift(bool) {}

// Cancel puts the cursor away, or the question that Solve asks.
func (f *Front) Cancel(*table.Table) bool {
	had := f.cursor.keyed || f.cursor.sending || f.solving
	f.solving = false
	f.cursor = cursor{}
	return had
}

// Key plays a key.
func (f *Front) Key(t *table.Table, key hud.KeyPress) {
	if t.Shown() == nil || f.solving {
		return
	}
	way, isWay := key.Action.Way()
	switch {
	case isWay && f.cursor.keyed:
		if next := f.cursor.at.Add(way); view(t).Size().Rect().Grow(-1).Has(next) {
			f.cursor.at = next
		}
	case isWay && inPlay(t):
		f.cursor = cursor{}
		f.give(t, tandem.Step(f.body(t), way))
	case key.Action.Zoom() != 0:
		f.zoom(t, key.Action)
	case !key.Repeat || key.Action == keymap.Undo:
		f.press(t, key.Action)
	}
}

func (f *Front) zoom(t *table.Table, action keymap.Action) {
	f.Steer(func(camera *canvas.Camera) { camera.ZoomAbout(canvas.Centre(view(t).Of(f.body(t))), action.Zoom()) })
}

func (f *Front) press(t *table.Table, action keymap.Action) {
	verb := map[keymap.Action]engine.Verb{keymap.Undo: tandem.Undo, keymap.Reset: tandem.Reset, keymap.Hint: tandem.Hint}[action]
	switch v, word := view(t), slices.Index(keymap.Picks, action); {
	case verb != "":
		f.give(t, engine.Command{Verb: verb})
	case word >= 0 && v.Reader() != 0:
		f.give(t, engine.Command{Verb: tandem.Enter, Option: tandem.Words[word]})
	case action == keymap.ReadOut && v.Untold():
		f.give(t, readOut(v))
	case action == keymap.ChangeBody:
		f.changeBody(t)
	case action == keymap.Examine && f.cursor.keyed:
		f.cursor = cursor{}
	case action == keymap.Examine:
		f.cursor = cursor{at: v.Of(f.body(t)), keyed: true}
	case action == keymap.Next:
		things := v.Things()
		here := slices.IndexFunc(things, func(thing tandem.Thing) bool { return thing.At == f.cursor.at })
		f.cursor.at, f.cursor.keyed = things[(here+1)%len(things)].At, true
	case action == keymap.Ask && f.cursor.keyed && !f.cursor.sending:
		f.send(t, f.cursor.at)
	case action == keymap.Ask:
		if f.toggleSending(t); f.cursor.sending {
			f.cursor.at, f.cursor.keyed = v.Of(tandem.Other(f.body(t))), true
		}
	case action == keymap.Confirm && f.cursor.keyed:
		f.click(t, f.cursor.at)
	case action == keymap.Confirm && v.Won() && t.Viewer == nil:
		t.Report(t.Start(following(t)))
	}
}

func readOut(v *tandem.View) engine.Command {
	return engine.Command{Verb: tandem.Tell, Option: v.Word}.Saying("My sign says %s.", v.Word)
}

func (f *Front) changeBody(*table.Table) { f.picked, f.refusal = tandem.Other(f.picked), "" }

func (f *Front) toggleSending(t *table.Table) {
	f.cursor, f.refusal = cursor{sending: !f.cursor.sending && inPlay(t)}, ""
}
