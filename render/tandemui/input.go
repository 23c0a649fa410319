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

// Cancel puts the cursor away.
func (f *Front) Cancel(*table.Table) bool {
	had := f.cursor.keyed || f.cursor.sending
	f.cursor = cursor{}
	return had
}

// Key plays a key.
func (f *Front) Key(t *table.Table, key hud.KeyPress) {
	if t.Shown() == nil {
		return
	}
	way := slices.Index([]keymap.Action{keymap.North, keymap.East, keymap.South, keymap.West}, key.Action)
	switch {
	case way >= 0 && f.cursor.keyed:
		if next := f.cursor.at.Add(grid.Ways[way]); view(t).Size().Rect().Grow(-1).Has(next) {
			f.cursor.at = next
		}
	case way >= 0 && inPlay(t):
		f.cursor = cursor{}
		f.give(t, tandem.Step(f.body(t), grid.Ways[way]))
	case key.Action == keymap.ZoomIn || key.Action == keymap.ZoomOut:
		f.zoom(t, key.Action)
	case !key.Repeat || key.Action == keymap.Undo:
		f.press(t, key.Action)
	}
}

func (f *Front) zoom(t *table.Table, action keymap.Action) {
	doublings := map[keymap.Action]float64{keymap.ZoomIn: 0.25, keymap.ZoomOut: -0.25}[action]
	f.Steer(func(camera *canvas.Camera) { camera.ZoomAbout(canvas.Centre(view(t).Of(f.body(t))), doublings) })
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

// Point follows the mouse or a finger. A tap walks at once, since undo is free.
func (f *Front) Point(t *table.Table, p hud.Pointer) {
	if t.Shown() == nil {
		return
	}
	tile, _ := f.TileAt(p.X, p.Y)
	if view(t).At(tile) == tandem.Wall || p.Gesture == hud.Leave {
		tile = nowhere
	}
	switch p.Gesture {
	case hud.Drag:
		f.Steer(func(camera *canvas.Camera) { camera.Pan(p.DX, p.DY) })
	case hud.Zoom:
		f.Steer(func(camera *canvas.Camera) { camera.Zoom(p.Doublings, p.X, p.Y) })
	case hud.RightClick:
		f.send(t, tile)
	case hud.Click, hud.Tap:
		if f.click(t, tile); !inPlay(t) {
			f.cursor.at = tile // a finger has no other way to ask what a thing is
		}
	default:
		f.cursor.at, f.cursor.keyed = tile, false
	}
}

func (f *Front) click(t *table.Table, tile grid.Point) {
	switch {
	case tile == nowhere || !inPlay(t):
	case f.cursor.sending:
		f.send(t, tile)
	case t.ShownSeats() == engine.Both && tile == view(t).Of(tandem.Other(f.picked)):
		f.changeBody(t)
	default:
		f.give(t, tandem.Walk(f.clicker(t, tile), tile))
		f.cursor = cursor{}
	}
}

// clicker is the body that a click on a tile would move: with both in hand, the other if only it can get there.
func (f *Front) clicker(t *table.Table, tile grid.Point) tandem.Seat {
	v, body := view(t), f.body(t)
	if other := tandem.Other(body); t.ShownSeats() == engine.Both && !v.Reach(v.Position, body).Has(tile) && v.Reach(v.Position, other).Has(tile) {
		return other
	}
	return body
}

// send asks the partner to walk to a tile, or walks the other body there if that is the human's too.
func (f *Front) send(t *table.Table, tile grid.Point) {
	if tile == nowhere || !inPlay(t) {
		return
	}
	cmd := tandem.Walk(tandem.Other(f.body(t)), tile)
	if t.ShownSeats() != engine.Both {
		cmd = engine.Command{Verb: engine.Ask, Then: new(cmd)}
	}
	f.cursor = cursor{}
	f.give(t, cmd)
}

// preview is the walk that a click would make. Its Path is nil where there is none.
func (f *Front) preview(t *table.Table) tandem.Leg {
	if f.cursor.at == nowhere || !inPlay(t) {
		return tandem.Leg{}
	}
	v, seat := view(t), f.clicker(t, f.cursor.at)
	if f.cursor.sending {
		seat = tandem.Other(f.body(t))
	}
	return tandem.Leg{Seat: seat, Path: v.Reach(v.Position, seat).Path(f.cursor.at)}
}
