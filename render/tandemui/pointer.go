//go:build js

package tandemui

import (
	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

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
