//go:build js

package tandemui

import (
	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/gameui"
	"earpiece/render/hud"
)

// Point follows the mouse or a finger. A tap walks at once, since undo is free.
func (u *UI) Point(t *table.Table, p hud.Pointer) {
	tile, _ := u.TileAt(p.X, p.Y)
	if view(t).At(tile) == tandem.Wall || p.Gesture == hud.Leave {
		tile = nowhere
	}
	switch p.Gesture {
	case hud.RightClick:
		u.send(t, tile)
	case hud.Click, hud.Tap:
		u.click(t, tile)
		if !gameui.InPlay(t) {
			u.cursor.at = tile // a finger has no other way to ask what a thing is
		}
	default:
		u.cursor.at, u.cursor.keyed = tile, false
	}
}

func (u *UI) click(t *table.Table, tile grid.Point) {
	switch {
	case tile == nowhere || !gameui.InPlay(t):
	case u.cursor.sending:
		u.send(t, tile)
	case t.ShownSeats() == engine.Both && tile == view(t).Of(tandem.Other(u.picked)):
		u.changeBody(t)
	default:
		u.give(t, tandem.Walk(u.clicker(t, tile), tile))
		u.cursor = cursor{}
	}
}

// clicker is the body that a click on a tile would move: with both in hand, the other if only it can get there.
func (u *UI) clicker(t *table.Table, tile grid.Point) tandem.Seat {
	v, body := view(t), u.body(t)
	reaches := func(seat tandem.Seat) bool { return v.Reach(v.Position, seat).Has(tile) }
	if other := tandem.Other(body); t.ShownSeats() == engine.Both && !reaches(body) && reaches(other) {
		return other
	}
	return body
}

// send asks the partner to walk to a tile, or walks the other body there if that is the human's too.
func (u *UI) send(t *table.Table, tile grid.Point) {
	if tile == nowhere || !gameui.InPlay(t) {
		return
	}
	u.cursor = cursor{}
	partner := tandem.Other(u.body(t))
	_, err := view(t).Send(partner, tile)
	if err != nil { // nobody need be asked, or waited for, to say so
		u.Refuse(err.Error())
		return
	}
	cmd := tandem.Walk(partner, tile)
	if t.ShownSeats() != engine.Both {
		cmd = engine.Command{Verb: engine.Ask, Then: new(cmd)}
	}
	u.give(t, cmd)
}

// preview is the walk that a click would make. Its Path is nil where there is none.
func (u *UI) preview(t *table.Table) tandem.Leg {
	if u.cursor.at == nowhere || !gameui.InPlay(t) {
		return tandem.Leg{}
	}
	v, seat := view(t), u.clicker(t, u.cursor.at)
	if u.cursor.sending {
		seat = tandem.Other(u.body(t))
	}
	return tandem.Leg{Seat: seat, Path: v.Reach(v.Position, seat).Path(u.cursor.at)}
}
