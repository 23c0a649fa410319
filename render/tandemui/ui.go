//go:build js

// Package tandemui is Tandem for a person: its board, its panels, its controls and its editor.
// Everything here is made from the human's view, and every control ends in a command given to the table.
package tandemui

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/sound"
)

// A UI is Tandem's side of the page. Apart from its board and scenery it belongs to the table's goroutine.
type UI struct {
	*canvas.Board
	page    *hud.Page
	scenery *scenery
	session *engine.Session
	// shown is the last frame given to the board.
	shown frame

	// picked is the body that the keys move when the human has both.
	picked tandem.Seat
	cursor cursor
	// refusal is why the last input did nothing.
	refusal string
	// solving is set while Solve waits to be confirmed.
	solving bool

	// seed is the one typed for an endless level.
	seed   string
	editor editor
}

// New returns a UI.
func New(page *hud.Page, motion canvas.Motion) *UI {
	s := &scenery{speaker: page.Speaker}
	u := &UI{Board: canvas.NewBoard(s, motion), page: page, scenery: s}
	u.Steer(func(camera *canvas.Camera) { camera.Roomy = true })
	u.listenToSketch()
	return u
}

func view(t *table.Table) *tandem.View { return t.Shown().View(t.ShownEyes()).(*tandem.View) }

// inPlay reports whether the human has a body to move.
func inPlay(t *table.Table) bool { return t.Viewer == nil && t.Live() && t.ShownSeats() != 0 }

// untouched reports whether the human is in a level and has done nothing in it yet.
func untouched(t *table.Table) bool { return inPlay(t) && t.LastBy(engine.Human) == 0 }

// body is the one that the human's keys and clicks move, or no one's.
func (u *UI) body(t *table.Table) tandem.Seat {
	if seats := t.ShownSeats(); seats != engine.Both {
		return seats
	}
	return u.picked
}

// Entered queues a command's animation.
func (u *UI) Entered(t *table.Table, entry engine.Entry) {
	if u.adopt(t) {
		return
	}
	for _, c := range keyframes(u.shown, view(t), engine.Perceived(entry.Events, t.ShownEyes())) {
		u.Push(c.frame, c.events)
		u.shown = c.frame
	}
}

// adopt starts afresh if another run has been opened, and reports whether one has.
func (u *UI) adopt(t *table.Table) bool {
	if u.session == t.Shown() {
		return false
	}
	u.session, u.picked, u.cursor, u.refusal = t.Shown(), tandem.Runner, cursor{}, ""
	u.solving = false
	u.shown = frame{view(t), view(t).Position}
	u.Cut(u.shown)
	return true
}

// Settled brings the preview and the marks up to date.
func (u *UI) Settled(t *table.Table) {
	u.adopt(t)
	v := view(t)
	o := overlay{own: t.ShownSeats(), body: u.body(t), named: !v.Played && !v.HandsFree || untouched(t)}
	if !v.Won() {
		o.mark, o.cursor, o.route = latestMark(u.session), u.cursor.at, u.preview(t)
	}
	if request := u.session.Request(); request != nil && len(request.Command.Tiles) > 0 {
		o.asked = request.Command.Tiles[0]
	}
	u.Change(func(*canvas.Camera) bool {
		changed := !o.equal(u.scenery.overlay)
		u.scenery.overlay = o
		return changed
	})
}

// latestMark is the tile last pointed at over the radio, until someone has walked there.
func latestMark(session *engine.Session) grid.Point {
	const reach = 200 // commands back
	var reached []grid.Point
	undone := false
	for _, entry := range slices.Backward(session.Since(session.Revision()-reach, engine.Both)) {
		for _, event := range entry.Events {
			switch {
			case event.Kind == tandem.Undone || event.Kind == tandem.Tripped:
				undone = true
			case event.Kind == tandem.Walked && !undone:
				reached = append(reached, event.Tiles[len(event.Tiles)-1])
			case event.Kind == engine.Said && len(event.Tiles) > 0 && slices.Contains(reached, event.Tiles[0]):
				return nowhere
			case event.Kind == engine.Said && len(event.Tiles) > 0:
				return event.Tiles[0]
			}
		}
	}
	return nowhere
}

// give plays a command for the human, and keeps the reason if it is refused.
func (u *UI) give(t *table.Table, cmd engine.Command) {
	if !inPlay(t) {
		return
	}
	u.Skip()
	u.refusal = ""
	if _, err := t.Do(engine.Human, cmd); err != nil {
		u.refusal = err.Error()
		u.page.Speaker.Play(sound.Refused)
	}
}

func (u *UI) gives(cmd engine.Command) func(*table.Table) {
	return func(t *table.Table) { u.give(t, cmd) }
}
