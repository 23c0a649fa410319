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

// A Front is Tandem's side of the page. Apart from its board and scenery it belongs to the table's goroutine.
type Front struct {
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

// New returns a front.
func New(page *hud.Page, motion canvas.Motion) *Front {
	s := &scenery{speaker: page.Speaker}
	f := &Front{Board: canvas.NewBoard(s, motion), page: page, scenery: s}
	f.Steer(func(camera *canvas.Camera) { camera.Roomy = true })
	f.listenToSketch()
	return f
}

func view(t *table.Table) *tandem.View { return t.Shown().View(t.ShownEyes()).(*tandem.View) }

// inPlay reports whether the human has a body to move.
func inPlay(t *table.Table) bool { return t.Viewer == nil && t.Live() && t.ShownSeats() != 0 }

// untouched reports whether the human is in a level and has done nothing in it yet.
func untouched(t *table.Table) bool { return inPlay(t) && t.LastBy(engine.Human) == 0 }

// body is the one that the human's keys and clicks move, or no one's.
func (f *Front) body(t *table.Table) tandem.Seat {
	if seats := t.ShownSeats(); seats != engine.Both {
		return seats
	}
	return f.picked
}

// Entered queues a command's animation.
func (f *Front) Entered(t *table.Table, entry engine.Entry) {
	if f.adopt(t) {
		return
	}
	for _, c := range cuts(f.shown, view(t), engine.Perceived(entry.Events, t.ShownEyes())) {
		f.Push(c.frame, c.events)
		f.shown = c.frame
	}
}

// adopt starts afresh if another run has been opened, and reports whether one has.
func (f *Front) adopt(t *table.Table) bool {
	if f.session == t.Shown() {
		return false
	}
	f.session, f.picked, f.cursor, f.refusal = t.Shown(), tandem.Runner, cursor{}, ""
	f.solving = false
	f.shown = frame{view(t), view(t).Position}
	f.Cut(f.shown)
	return true
}

// Settled brings the preview and the marks up to date.
func (f *Front) Settled(t *table.Table) {
	f.adopt(t)
	v := view(t)
	o := overlay{own: t.ShownSeats(), body: f.body(t), named: !v.Played && !v.HandsFree || untouched(t)}
	if !v.Won() {
		o.mark, o.cursor, o.route = latestMark(f.session), f.cursor.at, f.preview(t)
	}
	if request := f.session.Request(); request != nil && len(request.Command.Tiles) > 0 {
		o.asked = request.Command.Tiles[0]
	}
	f.Change(func(*canvas.Camera) bool {
		changed := !o.equal(f.scenery.overlay)
		f.scenery.overlay = o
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
func (f *Front) give(t *table.Table, cmd engine.Command) {
	if !inPlay(t) {
		return
	}
	f.Skip()
	f.refusal = ""
	if _, err := t.Do(engine.Human, cmd); err != nil {
		f.refusal = err.Error()
		f.page.Speaker.Play(sound.Refused)
	}
}

func (f *Front) gives(cmd engine.Command) func(*table.Table) {
	return func(t *table.Table) { f.give(t, cmd) }
}
