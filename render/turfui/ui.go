//go:build js

// Package turfui is Turf's board, panels and controls.
package turfui

import (
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/sound"
	"earpiece/render/turfui/turfboard"
)

// A UI is Turf's side of the page. Apart from its Board it belongs to the table's goroutine.
type UI struct {
	*canvas.Board
	scenery scenery
	page    *hud.Page
	session *engine.Session
	stance  turfboard.Stance

	order order
	// placedIn is the district that was last reinforced this turn, or turf.Nowhere.
	placedIn int
	// latest is the last command that moved any units, and refusal why the human's last try did not.
	latest  act
	refusal string
	// rivalPlaying is set while the board is still playing out moves that the human did not make.
	rivalPlaying bool
	resigning    bool
	match        match
}

// New returns a UI.
func New(page *hud.Page, motion canvas.Motion) *UI {
	u := &UI{page: page, scenery: scenery{speaker: page.Speaker}, order: noOrder, match: match{format: turf.Format{Size: turf.Small, Length: turf.Short}}}
	u.Board = canvas.NewBoard(&u.scenery, motion)
	u.Advanced = func() { page.Runner.Post(func(*table.Table) {}) } // the panels keep step with the picture
	u.Steer(func(camera *canvas.Camera) { camera.Roomy, camera.Snug = true, true })
	return u
}

func view(t *table.Table) *turf.View { return t.Shown().View(t.ShownEyes()).(*turf.View) }

func toMove(t *table.Table) bool { return t.Live() && t.ShownSeats()&view(t).Turn != 0 }

// stripHeight is the part of the board, in CSS pixels, that static/turf.css gives to words and dice.
const stripHeight = 62

// Reframe turns the table to suit the shape of the page.
func (u *UI) Reframe(board canvas.Viewport) {
	board.H -= stripHeight
	if upright := board.W < 1.35*board.H; upright != u.stance.Upright {
		if u.stance.Upright = upright; u.session != nil {
			u.lay(u.session.View(engine.Both).(*turf.View))
		}
	}
	u.Board.Reframe(board)
}

func (u *UI) lay(v *turf.View) {
	layout := turfboard.LayOut(v.Map, u.stance)
	u.Steer(func(*canvas.Camera) { u.scenery.lay(layout, home(u.session)) })
	u.Cut(v)
}

// home is the crew that the human plays, or else the Fox.
func home(session *engine.Session) engine.Seat {
	if session.Seating().Seats(engine.Human) == turf.Owl {
		return turf.Owl
	}
	return turf.Fox
}

// adopt starts afresh if another run is on the screen, or the human has changed sides, and reports whether it did.
func (u *UI) adopt(t *table.Table) bool {
	if u.session == t.Shown() && (u.session == nil || u.stance.Turned == (home(u.session) == turf.Owl)) {
		return false
	}
	u.session, u.order, u.placedIn, u.latest, u.refusal = t.Shown(), noOrder, turf.Nowhere, act{to: turf.Nowhere}, ""
	if u.session != nil {
		u.stance.Turned = home(u.session) == turf.Owl
		u.Change(func(*canvas.Camera) bool {
			u.scenery.marks = marks{order: noOrder}
			return true
		})
		u.lay(view(t))
	}
	return true
}

// Entered queues a command to be played out. Against a human, a rival's whole turn is given its time.
func (u *UI) Entered(t *table.Table, entry engine.Entry) {
	if u.adopt(t) {
		return
	}
	v, events := view(t), engine.Perceived(entry.Events, t.ShownEyes())
	played := actOf(v.Map, events)
	if played.kind != "" && entry.By != engine.Human {
		events, u.rivalPlaying = append(events, engine.Event{Kind: byRival}), true
	}
	if played.kind == turf.TurnEnded {
		u.order, u.placedIn, u.refusal = noOrder, turf.Nowhere, ""
		u.latest = act{to: turf.Nowhere, text: turf.Crew(v.Ended()) + " " + v.Tell(v.Last) + "."}
	} else if played.kind != "" {
		u.latest = played
	}
	u.Change(func(*canvas.Camera) bool {
		u.scenery.busiest = u.latest.to
		if u.MaxLag = 20 * time.Second; t.ShownSeats() == 0 {
			u.MaxLag = 4 * time.Second
		}
		return false
	})
	u.Push(v, events)
}

// Settled shows the human's choices on the board.
func (u *UI) Settled(t *table.Table) {
	if u.adopt(t); u.session == nil {
		return
	}
	if u.page.Boardless {
		u.Skip()
	}
	v := view(t)
	u.rivalPlaying, u.resigning = u.rivalPlaying && u.Moving(), u.resigning && u.page.Covered()
	next := marks{order: noOrder, trail: !v.Over() && len(v.Now.Battles) == 0}
	if toMove(t) {
		u.order.tidy(v)
		next.order, next.lit = u.order, u.order.choices(v)
		next.trail = next.trail && u.order.from == turf.Nowhere
	}
	next.cursor = u.order.cursor
	u.Change(func(*canvas.Camera) bool {
		changed := !next.equal(u.scenery.marks)
		u.scenery.marks = next
		return changed
	})
}

// ready finishes whatever is playing, and reports whether the human may now act. Input that
// skips the rival's turn does nothing else, since it was not aimed at the board that results.
func (u *UI) ready(t *table.Table) bool {
	skipping := u.rivalPlaying && u.Moving()
	u.Skip()
	u.refusal = ""
	return !skipping && toMove(t)
}

// give plays a command for the human, or says why it cannot be.
func (u *UI) give(t *table.Table, cmd engine.Command) (done bool) {
	_, err := t.Do(engine.Human, cmd)
	if err != nil {
		u.refuse(err.Error())
	}
	return err == nil
}

func (u *UI) refuse(why string) {
	u.refusal = why
	u.page.Speaker.Play(sound.Refused)
}
