package table

import (
	"fmt"
	"time"

	"earpiece/engine"
)

// A Viewer plays a record back, and verifies it meanwhile. It changes nothing that is saved.
type Viewer struct {
	Replay *engine.Replay
	// Step is the place on the timeline, from 0 to Steps.
	Step  int
	Speed int
	// Kept is set where the run is in the list of runs.
	Kept bool

	runner *Runner
	// animate shows one step on the board, and covered reports whether a sheet is over that.
	animate func(engine.Entry)
	covered func() bool
	// suspended is the live run that it was opened over, or nil. Nobody can move in that until it closes.
	suspended *engine.Session
	// board is the run at Step, or as near as the replay has come. It is nil where there is nothing to show.
	board *engine.Session
	// end is the whole record's run, or nil while that is bare.
	end           *engine.Session
	pace, checker Timer
	lastChecked   time.Time
}

// stepPace is how long a step lasts at speed 1.
const stepPace = 480 * time.Millisecond

// Steps is the length of the timeline.
func (v *Viewer) Steps() int { return len(v.Replay.Record().Entries) }

// Run is the run at its end. It is nil for a link or trace until that has verified.
func (v *Viewer) Run() *engine.Session { return v.end }

// Playing reports whether it is moving by itself.
func (v *Viewer) Playing() bool { return v.pace.Pending() }

// Pause stops it.
func (v *Viewer) Pause() { v.pace.Stop() }

// Play goes on, or from the end begins again.
func (v *Viewer) Play() {
	if v.Step == v.Steps() {
		v.Seek(0)
	}
	v.playOn()
}

func (v *Viewer) playOn() {
	if v.Step < v.Steps() {
		v.pace.Set(v.runner, stepPace/time.Duration(v.Speed), func(*Table) {
			if !v.covered() {
				v.Seek(v.Step + 1)
			}
			v.playOn()
		})
	}
}

// Seek goes to a step. The very next one is animated, and any other is cut to.
func (v *Viewer) Seek(step int) {
	v.Step = min(max(step, 0), v.Steps())
	reach := min(v.Step, v.Replay.Reach())
	switch {
	case v.Replay.Result().Verdict == engine.OtherRules:
		v.board = v.end
	case v.board != nil && v.board.Revision() == reach:
	case v.board != nil && v.board.Revision() == reach-1:
		next := v.Replay.Entry(reach)
		entry, _ := v.board.Do(next.By, next.Command) // the replay has accepted it already
		v.animate(entry)
	default:
		v.board = v.Replay.At(reach)
	}
}

// verify works in slices, so that the page answers. A hidden tab's timers are slow, so there the slices are long.
func (v *Viewer) verify() {
	slice := 50 * time.Millisecond
	if !v.lastChecked.IsZero() {
		slice = min(max(slice, time.Since(v.lastChecked)), time.Second)
	}
	if advance(v.Replay, slice) {
		v.lastChecked = time.Now()
		v.checker.Set(v.runner, time.Millisecond, func(*Table) { v.verify() })
	}
	if record := v.Replay.Record(); v.end == nil && !record.Bare() {
		v.end, _ = engine.Resume(gameOf(record.Header), record) // it has been read, or made, by this build
	}
	v.Seek(v.Step)
}

// Ending says how a run ended, or is empty while it is live.
func Ending(run *engine.Session) string {
	status := run.Status()
	if status.Phase != engine.Over {
		return ""
	}
	seats := run.Seating().Seats(engine.Human)
	switch {
	case status.Outcome == engine.Draw:
		return "The match was drawn."
	case !run.Info().Match:
		return fmt.Sprintf("The run was %s.", status.Outcome)
	case seats == engine.First || seats == engine.Second:
		return fmt.Sprintf("The human %s the match.", status.OutcomeFor(seats))
	}
	return fmt.Sprintf("%s won the match.", engine.Capital(run.Info().SeatName(status.Winner)))
}
