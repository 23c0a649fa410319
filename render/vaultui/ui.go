//go:build js

package vaultui

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/sound"
)

// A UI is Vault's side of the page. Apart from its Board it belongs to the table's goroutine.
type UI struct {
	*canvas.Board
	scenery scenery
	page    *hud.Page
	session *engine.Session

	// held is the id of the thing or item on the card, and remark what went wrong with it last.
	held, remark string
	// tries counts the answers submitted, so that each leaves a new field.
	tries int
	// typed is the answer so far in the run typedIn. It outlives the field, which goes whenever a clue is reread.
	typed, typedIn string
	// roved is the id of the button that the arrow keys last went to.
	roved string
	// frame is the part of the page that the set is drawn in.
	frame canvas.Viewport
}

// New returns a UI.
func New(page *hud.Page, motion canvas.Motion) *UI {
	u := &UI{page: page, scenery: scenery{speaker: page.Speaker, sprites: sprites{}}}
	u.Board = canvas.NewBoard(&u.scenery, motion)
	u.Steer(func(camera *canvas.Camera) { camera.Whole = true })
	resumeTypingAtTheEnd()
	return u
}

// Lobby is Vault's card.
func (*UI) Lobby() hud.Lobby { return hud.Lobby{Tagline: "Escape rooms, scored out of 100"} }

func view(t *table.Table) *vault.View { return t.Shown().View(t.ShownEyes()).(*vault.View) }

func inPlay(t *table.Table) bool { return t.Live() && t.ShownSeats() != 0 }

// Reframe gives the set the top of the board, and leaves the rest for words.
func (u *UI) Reframe(board canvas.Viewport) {
	share := 0.67
	if board.W < board.H*1.2 { // the card and the notebook are then one above the other
		share = 0.44
	}
	u.frame = board
	u.frame.H = min(board.W*setHeight/setWidth, board.H*share)
	u.Board.Reframe(u.frame)
}

// adopt starts afresh if another run is on the screen, and reports whether one is.
func (u *UI) adopt(t *table.Table) bool {
	if u.session == t.Shown() {
		return false
	}
	if u.session, u.held, u.remark = t.Shown(), "", ""; u.session != nil {
		u.Cut(view(t))
	}
	return true
}

// Entered animates a command, and turns the card to it unless that would interrupt the human.
func (u *UI) Entered(t *table.Table, entry engine.Entry) {
	if u.adopt(t) {
		return
	}
	v, events := view(t), engine.Perceived(entry.Events, t.ShownEyes())
	for i, event := range events {
		if entry.By != engine.Human {
			events[i].Amount = byPartner
		}
		switch {
		case event.Kind == vault.Arrived && (entry.By == engine.Human || u.held != v.Lock.Thing):
			u.held, u.remark = "", ""
		case entry.By != engine.Human && t.ShownSeats() != 0:
		case event.Weight == engine.Danger:
			u.held, u.remark = event.Subject, event.Text
		case event.Kind == vault.Taken && v.Thing(u.held).ID == "": // two items have become this one
			u.held = event.Subject
		case event.Kind == vault.Inspected, event.Kind == vault.Used, event.Kind == vault.Escaped:
			u.held, u.remark = event.Subject, ""
		}
	}
	u.Push(v, events)
}

// Settled lights the thing that is on the card.
func (u *UI) Settled(t *table.Table) {
	u.adopt(t)
	u.Change(func(*canvas.Camera) bool {
		changed := u.scenery.held != u.held
		u.scenery.held = u.held
		return changed
	})
}

// give plays a command for the human, or says why it cannot be.
func (u *UI) give(t *table.Table, cmd engine.Command) {
	u.Skip()
	_, err := t.Do(engine.Human, cmd)
	u.refuse(err)
}

func (u *UI) gives(cmd engine.Command) func(*table.Table) {
	return func(t *table.Table) { u.give(t, cmd) }
}

func (u *UI) refuse(err error) {
	if err != nil {
		u.remark = err.Error()
		u.page.Speaker.Play(sound.Refused)
	}
}

// hold puts something on the card, and inspects it if that is still to do. Looking again leaves no mark in the record.
func (u *UI) hold(t *table.Table, id string) {
	u.held, u.remark = id, ""
	here := view(t).ThingsHere()
	if inPlay(t) && slices.ContainsFunc(here, func(thing vault.Thing) bool { return thing.ID == id && thing.Unread() }) {
		u.give(t, engine.Command{Verb: vault.Inspect, Target: id})
	}
}

func (u *UI) holds(id string) func(*table.Table) { return func(t *table.Table) { u.hold(t, id) } }

// Cancel puts down what is on the card.
func (u *UI) Cancel(t *table.Table) bool {
	wasHolding := u.held != "" && inPlay(t)
	if wasHolding {
		u.held, u.remark = "", ""
	}
	return wasHolding
}

// Point puts the card down at a click on nothing. Each thing is a button of its own.
func (u *UI) Point(t *table.Table, pointer hud.Pointer) {
	if pointer.Gesture == hud.Click || pointer.Gesture == hud.Tap {
		u.Cancel(t)
	}
}

// HoldShift does nothing, since Shift means nothing here.
func (*UI) HoldShift(bool) {}
