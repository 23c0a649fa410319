//go:build js

// Package turfui is Turf's board, panels and controls.
package turfui

import (
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/table"
	"earpiece/internal/turfboard"
	"earpiece/render/canvas"
	"earpiece/render/hud"
	"earpiece/render/sound"
)

// A Front is Turf's side of the page. Apart from its Board it belongs to the table's goroutine.
type Front struct {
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

// New returns a front.
func New(page *hud.Page, motion canvas.Motion) *Front {
	f := &Front{page: page, scenery: scenery{speaker: page.Speaker}, order: noOrder, match: match{format: turf.Format{Size: turf.Small, Length: turf.Short}}}
	f.Board = canvas.NewBoard(&f.scenery, motion)
	f.Advanced = func() { page.Runner.Post(func(*table.Table) {}) } // the panels keep step with the picture
	f.Steer(func(camera *canvas.Camera) { camera.Roomy, camera.Snug = true, true })
	return f
}

func view(t *table.Table) *turf.View { return t.Shown().View(t.ShownEyes()).(*turf.View) }

func toMove(t *table.Table) bool { return t.Live() && t.ShownSeats()&view(t).Turn != 0 }

// stripHeight is the part of the board, in CSS pixels, that static/turf.css gives to words and dice.
const stripHeight = 62

// Reframe turns the table to suit the shape of the page.
func (f *Front) Reframe(board canvas.Viewport) {
	board.H -= stripHeight
	if upright := board.W < 1.35*board.H; upright != f.stance.Upright {
		if f.stance.Upright = upright; f.session != nil {
			f.lay(f.session.View(engine.Both).(*turf.View))
		}
	}
	f.Board.Reframe(board)
}

func (f *Front) lay(v *turf.View) {
	layout := turfboard.LayOut(v.Map, f.stance)
	f.Steer(func(*canvas.Camera) { f.scenery.lay(layout, home(f.session)) })
	f.Cut(v)
}

// home is the crew that the human plays, or else the Fox.
func home(session *engine.Session) engine.Seat {
	if session.Seating().Seats(engine.Human) == turf.Owl {
		return turf.Owl
	}
	return turf.Fox
}

// adopt starts afresh if another run is on the screen, or the human has changed sides, and reports whether it did.
func (f *Front) adopt(t *table.Table) bool {
	if f.session == t.Shown() && (f.session == nil || f.stance.Turned == (home(f.session) == turf.Owl)) {
		return false
	}
	f.session, f.order, f.placedIn, f.latest, f.refusal = t.Shown(), noOrder, turf.Nowhere, act{to: turf.Nowhere}, ""
	if f.session != nil {
		f.stance.Turned = home(f.session) == turf.Owl
		f.Change(func(*canvas.Camera) bool {
			f.scenery.marks = marks{order: noOrder}
			return true
		})
		f.lay(view(t))
	}
	return true
}

// Entered queues a command to be played out. Against a human, a rival's whole turn is given its time.
func (f *Front) Entered(t *table.Table, entry engine.Entry) {
	if f.adopt(t) {
		return
	}
	v, events := view(t), engine.Perceived(entry.Events, t.ShownEyes())
	played := actOf(v.Map, events)
	if played.kind != "" && entry.By != engine.Human {
		events, f.rivalPlaying = append(events, engine.Event{Kind: byRival}), true
	}
	if played.kind == turf.TurnEnded {
		f.order, f.placedIn, f.refusal = noOrder, turf.Nowhere, ""
		f.latest = act{to: turf.Nowhere, text: turf.Crew(v.Ended()) + " " + v.Tell(v.Last) + "."}
	} else if played.kind != "" {
		f.latest = played
	}
	f.Change(func(*canvas.Camera) bool {
		f.scenery.busiest = f.latest.to
		if f.Patience = 20 * time.Second; t.ShownSeats() == 0 {
			f.Patience = 4 * time.Second
		}
		return false
	})
	f.Push(v, events)
}

// Settled shows the human's choices on the board.
func (f *Front) Settled(t *table.Table) {
	if f.adopt(t); f.session == nil {
		return
	}
	if f.page.Boardless {
		f.Skip()
	}
	v := view(t)
	f.rivalPlaying, f.resigning = f.rivalPlaying && f.Moving(), f.resigning && f.page.Covered()
	next := marks{order: noOrder, trail: !v.Over() && len(v.Now.Battles) == 0}
	if toMove(t) {
		f.order.tidy(v)
		next.order, next.lit = f.order, f.order.choices(v)
		next.trail = next.trail && f.order.from == turf.Nowhere
	}
	next.cursor = f.order.cursor
	f.Change(func(*canvas.Camera) bool {
		changed := !next.equal(f.scenery.marks)
		f.scenery.marks = next
		return changed
	})
}

// ready finishes whatever is playing, and reports whether the human may now act. Input that
// skips the rival's turn does nothing else, since it was not aimed at the board that results.
func (f *Front) ready(t *table.Table) bool {
	skipping := f.rivalPlaying && f.Moving()
	f.Skip()
	f.refusal = ""
	return !skipping && toMove(t)
}

// give plays a command for the human, or says why it cannot be.
func (f *Front) give(t *table.Table, cmd engine.Command) (done bool) {
	_, err := t.Do(engine.Human, cmd)
	if err != nil {
		f.refuse(err.Error())
	}
	return err == nil
}

func (f *Front) refuse(why string) {
	f.refusal = why
	f.page.Speaker.Play(sound.Refused)
}
