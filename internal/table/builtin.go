package table

import (
	"time"

	"earpiece/engine"
)

// The built-in player answers at once in the second seat. In the first, which
// moves the game on, it goes at a pace that a person can follow and act in.
const (
	watchingPace = 520 * time.Millisecond
	playingPace  = 900 * time.Millisecond
)

// maxAnswers bounds the built-in player's answers to one job, and maxTurnCommands its commands in one turn of a match.
const (
	maxAnswers      = 8
	maxTurnCommands = 1000
)

type builtIn struct {
	// pace also spaces the steps of a routine that moves the game on.
	pace Timer
	// idle is set once it has passed, until anything changes.
	idle bool
	// lastWords stops it repeating itself while it waits.
	lastWords string
	// paused is set while a menu covers a game that the human is only watching.
	paused bool
}

// Pause holds or frees a built-in player or a routine that moves the game on.
// It also stops a walk, since nobody is watching for danger.
func (t *Table) Pause(paused bool) {
	if t.builtIn.paused && !paused {
		t.runner.Post(func(*Table) {}) // it moves after a job, and a watcher may free it when that moment has passed
	}
	if paused && t.IsWalking() {
		t.walk.timer.Stop()
		t.runner.Post((*Table).StopWalking) // a watcher may call this, after the job has been saved
	}
	t.builtIn.paused = paused
}

// LetPartnerAnswer has the built-in player or the routine react now, without waiting for the job to end.
func (t *Table) LetPartnerAnswer() {
	t.playBuiltIn()
	t.playRoutine()
}

func (t *Table) playBuiltIn() {
	if t.builtIn.idle || t.builtIn.paused || !t.Live() {
		return
	}
	seats := t.session.Seating().Seats(engine.BuiltIn)
	if match := t.session.Info().Match; seats == engine.Second || match && seats == engine.First {
		most := maxAnswers
		if match { // it takes its whole turn as an agent would, and the board plays that out
			most = maxTurnCommands
		}
		for n := 0; n < most && t.moveBuiltIn(seats); n++ {
		}
		t.builtIn.idle = true
		return
	}
	if seats&engine.First == 0 || t.builtIn.pace.Pending() {
		return
	}
	pace := playingPace
	if seats == engine.Both {
		pace = watchingPace
	}
	t.builtIn.pace.Set(t.runner, pace, func(t *Table) {
		if t.Live() && !t.builtIn.paused {
			seats := t.session.Seating().Seats(engine.BuiltIn)
			t.builtIn.idle = !t.moveBuiltIn(seats&engine.Second) && !t.moveBuiltIn(seats&engine.First)
		}
	})
}

// moveBuiltIn plays one command for one seat, from that seat's view, and reports whether there was one.
func (t *Table) moveBuiltIn(seat engine.Seat) bool {
	if seat == 0 || !t.Live() {
		return false
	}
	t.builtIn.idle = true // until a command lands, so that a fault in the player is not retried for ever
	brief := t.Brief(seat)
	if brief.WithHuman {
		brief.Heard = t.lastHeard(seat)
	}
	cmd, ok := gameOf(t.session.Header()).Player(t.session.View(seat), brief)
	unprompted := brief.Request == nil && brief.Heard == ""
	if !ok || cmd.Verb == engine.Say && unprompted && cmd.Text == t.builtIn.lastWords {
		return false
	}
	switch {
	case cmd.Verb != engine.Say:
		t.builtIn.lastWords = "" // if it has to wait for the same thing again, it must say so again
	case unprompted:
		t.builtIn.lastWords = cmd.Text
	}
	_, err := t.Do(engine.BuiltIn, cmd)
	return err == nil
}

// lastHeard is what the human typed, if nothing has happened since.
func (t *Table) lastHeard(seat engine.Seat) string {
	for _, entry := range t.session.Since(t.session.Revision()-1, seat) {
		if entry.By == engine.Human && entry.Command.Verb == engine.Say {
			return entry.Command.Text
		}
	}
	return ""
}
