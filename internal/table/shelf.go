package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/store"
)

// A Listed run is one line of the list of runs.
type Listed struct {
	store.Summary
	// Fault is why it cannot be opened, where that is known.
	Fault string
}

// The states that a run is listed under, beside its outcome.
const (
	Live       = "live"
	Unreadable = "unreadable"
)

// State is Live, Unreadable or the run's outcome.
func (l Listed) State() string {
	if l.Fault != "" {
		return Unreadable
	}
	return cmp.Or(string(l.Status.Outcome), Live)
}

// Runs lists every run, saved or not, the latest played first.
func (t *Table) Runs() ([]Listed, error) {
	summaries, err := t.Store.Summaries()
	for _, run := range t.inMemory() {
		summaries = slices.DeleteFunc(summaries, func(s store.Summary) bool { return s.RunID == run.Header.RunID })
		summaries = append(summaries, store.Summarise(run))
	}
	list := make([]Listed, len(summaries))
	for i, summary := range summaries {
		if summary.Format == 0 || t.faults[summary.RunID] != nil { // the run itself may be whole, or the fault a passing one
			if session, err := t.Read(summary.RunID); err == nil {
				summary = store.Summarise(session.Record())
			}
		}
		if list[i].Summary = summary; t.faults[summary.RunID] != nil {
			list[i].Fault = sentence(t.faults[summary.RunID])
		}
	}
	slices.SortStableFunc(list, func(a, b Listed) int { return cmp.Compare(b.Played, a.Played) })
	return list, err
}

// Read returns a run without opening it. The caller must give it no commands. One that cannot be read is left as it is.
func (t *Table) Read(runID string) (*engine.Session, error) {
	session, err := t.load(runID)
	switch {
	case errors.Is(err, store.ErrNoRun):
		return nil, err
	case err != nil:
		t.faults[runID] = err
		return nil, fmt.Errorf("the saved run %s is kept but cannot be opened: %w", runID, err)
	}
	delete(t.faults, runID)
	return session, nil
}

func (t *Table) load(runID string) (*engine.Session, error) {
	record, err := t.latest(runID)
	if err != nil {
		return nil, err
	}
	game, known := games.Find(record.Header.Game)
	if !known {
		return nil, fmt.Errorf("this version has no game %.40q", record.Header.Game)
	}
	return engine.Resume(game, record)
}

// latest prefers memory, which is ahead of the disk while saving fails.
func (t *Table) latest(runID string) (engine.Record, error) {
	for _, run := range t.inMemory() {
		if run.Header.RunID == runID {
			return run, nil
		}
	}
	return t.Store.Load(runID)
}

func withoutRun(runs []engine.Record, runID string) []engine.Record {
	return slices.DeleteFunc(runs, func(r engine.Record) bool { return r.Header.RunID == runID })
}

// Delete removes a run for good. What it banked stays banked.
func (t *Table) Delete(runID string) error {
	if err := t.Barred(); err != nil {
		return err
	}
	if t.isOpen(runID) || t.isSuspended(runID) {
		t.Leave()
	}
	if err := t.Store.Delete(runID); err != nil {
		return fmt.Errorf("the run could not be deleted: %w", err)
	}
	t.putAway = withoutRun(t.putAway, runID)
	delete(t.faults, runID)
	return nil
}
