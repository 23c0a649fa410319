package table

import "earpiece/engine"

// WatchRun shows a saved run from its beginning.
func (t *Table) WatchRun(runID string) error {
	session, err := t.Library.Read(runID)
	if err == nil {
		t.view(session.Record())
		t.Viewer.Kept = true
	}
	return err
}

func (t *Table) view(record engine.Record) {
	v := &Viewer{
		Replay:  t.Verifier.replayOf(record),
		Speed:   1,
		runner:  t.runner,
		animate: t.show,
		covered: func() bool { return t.builtIn.paused },
	}
	t.CloseViewer()
	t.cover(v)
	v.verify()
	v.Play()
}

// cover puts a viewer on the screen. A live run stays the profile's open one, so a reload returns to it.
func (t *Table) cover(v *Viewer) {
	t.CloseWorkshop()
	t.Viewer = v
	if t.Live() {
		v.suspended = t.session
		t.StopWalking()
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
		t.Presence.expect()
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

// KeepReplay adds the run that is being watched to the list, unless it is there. A tab without the game takes it over.
func (t *Table) KeepReplay() error {
	v := t.Viewer
	t.TakeOver()
	if _, err := t.addRun(v.end.Record()); err != nil {
		return err
	}
	v.Kept = true
	return t.Library.bankImported()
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
