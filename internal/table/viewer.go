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

	// suspended is the live run that it was opened over, or nil. Nobody can move in that until it closes.
	suspended *engine.Session
	// board is the run at Step, or as near as the replay has come. It is nil where there is nothing to show.
	board *engine.Session
	// end is the whole record's run, or nil while that is bare.
	end           *engine.Session
	pace, checker Alarm
	lastChecked   time.Time
}

// stepPace is how long a step lasts at speed 1.
const stepPace = 480 * time.Millisecond

// WatchRun shows a saved run from its beginning.
func (t *Table) WatchRun(runID string) error {
	session, err := t.Read(runID)
	if err == nil {
		t.view(session.Record())
		t.Viewer.Kept = true
	}
	return err
}

func (t *Table) view(record engine.Record) {
	v := &Viewer{Replay: t.replayOf(record), Speed: 1}
	t.CloseViewer()
	t.cover(v)
	v.verify(t)
	v.Play(t)
}

// cover puts a viewer on the screen. A live run stays the profile's open one, so a reload returns to it.
func (t *Table) cover(v *Viewer) {
	t.CloseWorkshop()
	t.Viewer = v
	if t.Live() {
		v.suspended = t.session
		t.session = nil
		t.builtIn.pace.Stop()
		t.announce()
	}
}

// CloseViewer returns to whatever was on the screen before.
func (t *Table) CloseViewer() {
	v := t.Viewer
	if v == nil {
		return
	}
	v.pace.Stop()
	v.checker.Stop()
	t.Viewer = nil
	if v.suspended != nil {
		t.session = v.suspended
		t.expectAgent()
		t.announce()
	}
}

// Suspended is the live run that waits behind a replay, or nil.
func (t *Table) Suspended() *engine.Session {
	if t.Viewer == nil {
		return nil
	}
	return t.Viewer.suspended
}

func (t *Table) isSuspended(runID string) bool {
	return t.Suspended() != nil && t.Suspended().Header().RunID == runID
}

// Steps is the length of the timeline.
func (v *Viewer) Steps() int { return len(v.Replay.Record().Entries) }

// Run is the run at its end. It is nil for a link or trace until that has verified.
func (v *Viewer) Run() *engine.Session { return v.end }

// Playing reports whether it is moving by itself.
func (v *Viewer) Playing() bool { return v.pace.Pending() }

// Pause stops it.
func (v *Viewer) Pause() { v.pace.Stop() }

// Play goes on, or from the end begins again.
func (v *Viewer) Play(t *Table) {
	if v.Step == v.Steps() {
		v.Seek(t, 0)
	}
	v.playOn(t)
}

func (v *Viewer) playOn(t *Table) {
	if v.Step < v.Steps() {
		v.pace.Set(t, stepPace/time.Duration(v.Speed), func(t *Table) {
			if !t.builtIn.paused {
				v.Seek(t, v.Step+1)
			}
			v.playOn(t)
		})
	}
}

// Seek goes to a step. The very next one is animated, and any other is cut to.
func (v *Viewer) Seek(t *Table, step int) {
	v.Step = min(max(step, 0), v.Steps())
	reach := min(v.Step, v.Replay.Reach())
	switch {
	case v.Replay.Result().Verdict == engine.OtherRules:
		v.board = v.end
	case v.board != nil && v.board.Revision() == reach:
	case v.board != nil && v.board.Revision() == reach-1:
		next := v.Replay.Entry(reach)
		entry, _ := v.board.Do(next.By, next.Command) // the replay has accepted it already
		t.show(entry)
	default:
		v.board = v.Replay.At(reach)
	}
}

// verify works in slices, so that the page answers. A hidden tab's timers are slow, so there the slices are long.
func (v *Viewer) verify(t *Table) {
	slice := 50 * time.Millisecond
	if !v.lastChecked.IsZero() {
		slice = min(max(slice, time.Since(v.lastChecked)), time.Second)
	}
	if advance(v.Replay, slice) {
		v.lastChecked = time.Now()
		v.checker.Set(t, time.Millisecond, v.verify)
	}
	if record := v.Replay.Record(); v.end == nil && !record.Bare() {
		v.end, _ = engine.Resume(gameOf(record.Header), record) // it has been read, or made, by this build
	}
	v.Seek(t, v.Step)
}

// Keep adds the run that is being watched to the list, unless it is there. A tab without the game takes it over.
func (v *Viewer) Keep(t *Table) error {
	t.TakeOver()
	if _, err := t.file(v.end.Record()); err != nil {
		return err
	}
	v.Kept = true
	return t.bankImported()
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

// Shown is the run on the screen: the replay's if there is one, else the open one. It may be nil.
func (t *Table) Shown() *engine.Session {
	if t.Viewer != nil {
		return t.Viewer.board
	}
	return t.session
}

// ShownSeats are those that the human may play in the run on the screen.
func (t *Table) ShownSeats() engine.Seat {
	if t.Viewer != nil {
		return 0
	}
	return t.session.Seating().Seats(engine.Human)
}

// ShownEyes are the seats whose knowledge the screen shows.
func (t *Table) ShownEyes() engine.Seat {
	switch {
	case t.Viewer == nil:
		return t.session.Seating().Eyes(engine.Human)
	case t.Viewer.end != nil:
		return t.Viewer.end.Hindsight(engine.Human)
	}
	return engine.Both
}
