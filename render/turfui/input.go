//go:build js

package turfui

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/table"
	"earpiece/internal/turfboard"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// Point follows the mouse or a finger.
func (f *Front) Point(t *table.Table, p hud.Pointer) {
	if t.Shown() == nil {
		return
	}
	d := f.scenery.layout.At(turfboard.Point(f.Framing().FromPage(p.X, p.Y)))
	switch p.Gesture {
	case hud.Click, hud.Tap, hud.RightClick:
		f.choose(t, d, p.Shift || p.Gesture == hud.RightClick)
	case hud.Hover:
		f.order.cursor = d
	case hud.Leave:
		f.order.cursor = turf.Nowhere
	}
}

// Key plays a key.
func (f *Front) Key(t *table.Table, key hud.KeyPress) {
	if t.Shown() == nil {
		return
	}
	v, o := view(t), &f.order
	way, isWay := key.Action.Way()
	switch {
	case key.Action.Zoom() != 0:
		f.Steer(func(camera *canvas.Camera) { camera.Zoom(key.Action.Zoom(), camera.X+camera.W/2, camera.Y+camera.H/2) })
	case key.Action == keymap.Fewer:
		o.units--
	case key.Action == keymap.More:
		o.units++
	case isWay && o.cursor != turf.Nowhere:
		f.pointAt(f.scenery.layout.Toward(o.cursor, way))
	case isWay || key.Action == keymap.Next:
		f.pointAt(f.nextChoice(t, v))
	case key.Repeat:
	case key.Action == keymap.Confirm:
		f.confirm(t, key.Shift)
	case key.Action == keymap.RollOnce && !o.fortifying:
		f.commit(t, 1)
	case key.Action == keymap.Fortify:
		f.toggleFortifying(t)
	case key.Action == keymap.EndTurn:
		f.endTurn(t)
	}
}

func (f *Front) confirm(t *table.Table, all bool) {
	switch {
	case t.Phase() == engine.Over && t.Viewer == nil && !f.Moving():
		rematch(t)
	case f.order.cursor != turf.Nowhere:
		f.choose(t, f.order.cursor, all)
	case f.order.to != turf.Nowhere:
		f.commit(t, 0)
	case f.ready(t):
		f.pointAt(f.nextChoice(t, view(t)))
	}
}

// nextChoice is the district after the cursor's among those that can be picked, or among all where none can.
func (f *Front) nextChoice(t *table.Table, v *turf.View) int {
	choices := f.order.choices(v)
	if !toMove(t) || len(choices) == 0 {
		return (f.order.cursor + 1) % len(v.Holdings)
	}
	return choices[(slices.Index(choices, f.order.cursor)+1)%len(choices)]
}

func (f *Front) pointAt(d int) {
	f.order.cursor, f.refusal = d, ""
	f.Steer(func(camera *canvas.Camera) { camera.Follow(f.scenery.centre(d)) })
}

// Cancel takes the order back a step.
func (f *Front) Cancel(t *table.Table) bool {
	switch o := &f.order; {
	case t.Shown() == nil || !toMove(t):
		return false
	case o.to != turf.Nowhere:
		o.to = turf.Nowhere
	case o.from != turf.Nowhere:
		o.from = turf.Nowhere
	case o.fortifying && view(t).Stage != turf.Fortifying:
		o.fortifying = false
	default:
		return false
	}
	return true
}

// HoldShift does nothing: Shift is read with the click or key that it goes with.
func (*Front) HoldShift(bool) {}

func (f *Front) help(topics []engine.Topic) []*hud.Node {
	if f.page.Touch() {
		return hud.Help([]*hud.Node{
			hud.KeyRow("Tap", "Place a unit, pick a district, aim; again to attack"),
			hud.KeyRow("Drag, pinch", "Move and zoom the map"),
		}, topics)
	}
	key := f.page.Keys.Cap
	return hud.Help([]*hud.Node{
		hud.KeyRow("Click", "Place a unit, pick a district, aim; again to attack"),
		hud.KeyRow("Shift", "With a click or "+key(keymap.Confirm)+", place them all"),
		hud.KeyRow("Arrows", "Move the cursor"),
		hud.KeyRow(key(keymap.Next), "Cursor to the next lit district"),
		hud.KeyRow(key(keymap.Confirm), "Click at the cursor"),
		hud.KeyRow(key(keymap.RollOnce), "Roll once"),
		hud.KeyRow(key(keymap.Fewer)+" "+key(keymap.More), "Send fewer, or more"),
		hud.KeyRow(key(keymap.Fortify), "Fortify"),
		hud.KeyRow(key(keymap.EndTurn), "End the turn, or skip the rival's"),
		hud.KeyRow("Drag, wheel", "Move and zoom the map"),
		hud.KeyRow(key(keymap.Radio), "Type on the radio"),
		hud.KeyRow(key(keymap.TextView), "Text view"),
	}, topics)
}
