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

// A Front is Vault's side of the page. Apart from its Board it belongs to the table's goroutine.
type Front struct {
	*canvas.Board
	stage   stage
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

// New returns a front.
func New(page *hud.Page, motion canvas.Motion) *Front {
	f := &Front{page: page, stage: stage{speaker: page.Speaker, sprites: sprites{}}}
	f.Board = canvas.NewBoard(&f.stage, motion)
	f.Steer(func(camera *canvas.Camera) { camera.Whole = true })
	resumeTypingAtTheEnd()
	return f
}

// Lobby is Vault's card.
func (*Front) Lobby() hud.Lobby { return hud.Lobby{Tagline: "Escape rooms, scored out of 100"} }

func view(t *table.Table) *vault.View { return t.Shown().View(t.ShownEyes()).(*vault.View) }

func inPlay(t *table.Table) bool { return t.Live() && t.ShownSeats() != 0 }

// Reframe gives the set the top of the board, and leaves the rest for words.
func (f *Front) Reframe(board canvas.Viewport) {
	share := 0.67
	if board.W < board.H*1.2 { // the card and the notebook are then one above the other
		share = 0.44
	}
	f.frame = board
	f.frame.H = min(board.W*setHeight/setWidth, board.H*share)
	f.Board.Reframe(f.frame)
}

// adopt starts afresh if another run is on the screen, and reports whether one is.
func (f *Front) adopt(t *table.Table) bool {
	if f.session == t.Shown() {
		return false
	}
	if f.session, f.held, f.remark = t.Shown(), "", ""; f.session != nil {
		f.Cut(view(t))
	}
	return true
}

// Entered animates a command, and turns the card to it unless that would interrupt the human.
func (f *Front) Entered(t *table.Table, entry engine.Entry) {
	if f.adopt(t) {
		return
	}
	v, events := view(t), engine.Perceived(entry.Events, t.ShownEyes())
	for i, event := range events {
		if entry.By != engine.Human {
			events[i].Amount = byPartner
		}
		switch {
		case event.Kind == vault.Arrived && (entry.By == engine.Human || f.held != v.Lock.Thing):
			f.held, f.remark = "", ""
		case entry.By != engine.Human && t.ShownSeats() != 0:
		case event.Weight == engine.Danger:
			f.held, f.remark = event.Subject, event.Text
		case event.Kind == vault.Taken && v.Thing(f.held).ID == "": // two items have become this one
			f.held = event.Subject
		case event.Kind == vault.Inspected, event.Kind == vault.Used, event.Kind == vault.Escaped:
			f.held, f.remark = event.Subject, ""
		}
	}
	f.Push(v, events)
}

// Settled lights the thing that is on the card.
func (f *Front) Settled(t *table.Table) {
	f.adopt(t)
	f.Change(func(*canvas.Camera) bool {
		changed := f.stage.held != f.held
		f.stage.held = f.held
		return changed
	})
}

// give plays a command for the human, or says why it cannot be.
func (f *Front) give(t *table.Table, cmd engine.Command) {
	f.Skip()
	_, err := t.Do(engine.Human, cmd)
	f.refuse(err)
}

func (f *Front) gives(cmd engine.Command) func(*table.Table) {
	return func(t *table.Table) { f.give(t, cmd) }
}

func (f *Front) refuse(err error) {
	if err != nil {
		f.remark = err.Error()
		f.page.Speaker.Play(sound.Refused)
	}
}

// hold puts something on the card, and inspects it if that is still to do. Looking again leaves no mark in the record.
func (f *Front) hold(t *table.Table, id string) {
	f.held, f.remark = id, ""
	here := view(t).ThingsHere()
	if inPlay(t) && slices.ContainsFunc(here, func(thing vault.Thing) bool { return thing.ID == id && thing.Unread() }) {
		f.give(t, engine.Command{Verb: vault.Inspect, Target: id})
	}
}

func (f *Front) holds(id string) func(*table.Table) { return func(t *table.Table) { f.hold(t, id) } }

// Cancel puts down what is on the card.
func (f *Front) Cancel(t *table.Table) bool {
	wasHolding := f.held != "" && inPlay(t)
	if wasHolding {
		f.held, f.remark = "", ""
	}
	return wasHolding
}

// Point puts the card down at a click on nothing. Each thing is a button of its own.
func (f *Front) Point(t *table.Table, pointer hud.Pointer) {
	if pointer.Gesture == hud.Click || pointer.Gesture == hud.Tap {
		f.Cancel(t)
	}
}

// HoldShift does nothing, since Shift means nothing here.
func (*Front) HoldShift(bool) {}
