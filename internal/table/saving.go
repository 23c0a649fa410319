package table

import (
	"cmp"
	"errors"
	"slices"

	"earpiece/engine"
	"earpiece/internal/store"
)

// saving is what the table knows of its disk.
type saving struct {
	// putAway holds runs that are no longer open and not yet saved.
	putAway []engine.Record
	// noDisk is why there is no storage at all.
	noDisk string
	// faults says, by id, why runs have failed to open.
	faults map[string]error
}

func (t *Table) attach(disk store.Disk, err error) {
	t.faults = map[string]error{}
	if t.tab.disk, _ = disk.(store.Shared); t.tab.disk != nil && err == nil {
		t.claim(false)
	}
	if evictable, ok := disk.(store.Evictable); ok {
		evictable.OnClose(func() {
			t.runner.Post(func(t *Table) { t.Store.Doubt() }) // the commit that ends the job opens it again
		})
	}
	t.openStore(disk, err)
}

func (t *Table) openStore(disk store.Disk, err error) {
	if err == nil {
		t.Store, err = store.Open(disk)
	}
	if err == nil {
		err = t.Store.Migrate(Wares())
	}
	t.noDisk = ""
	if err != nil {
		t.noDisk = err.Error()
		t.Store, _ = store.Open(store.Memory{}) // an empty Memory always opens
	}
	t.Unsaved, t.drafts = t.noDisk, shelved{}
	t.Report(t.Store.Damage)
}

// bank credits the open run, which has just ended.
func (t *Table) bank() { t.Store.Bank(t.session.Info(), t.session.Record()) }

// Banked is the intel that the open run has earned. One that the built-in player has played alone earns none.
func (t *Table) Banked() int {
	if store.IsDemo(t.session.Info(), t.session.Record()) {
		return 0
	}
	return t.session.Status().Banked
}

// bankImported credits those of the player's own runs that have ended elsewhere. Other people's never bank.
func (t *Table) bankImported() error {
	runs, err := t.Runs()
	for _, run := range runs {
		if !t.Store.Owed(run.Summary) {
			continue
		}
		if session, err := t.Read(run.RunID); err == nil {
			t.Store.Bank(session.Info(), session.Record())
		}
	}
	return err
}

// inMemory are the runs that may be ahead of the disk, each once.
func (t *Table) inMemory() []engine.Record {
	open := cmp.Or(t.session, t.Suspended())
	if open == nil {
		return t.putAway
	}
	return append(withoutRun(slices.Clone(t.putAway), open.Header().RunID), open.Record())
}

func (t *Table) commit() {
	if t.Barred() != nil {
		return
	}
	if t.Live() {
		t.Store.Own(t.session.Header().RunID)
	}
	switch err := t.save(t.inMemory()); {
	case errors.Is(err, store.ErrOtherTab):
		t.standDown()
		return
	case err != nil:
		t.Unsaved = err.Error()
		return
	}
	t.putAway, t.Unsaved = nil, t.noDisk
}

// save commits. Where the browser has emptied its storage, it writes again all that is in memory.
func (t *Table) save(runs []engine.Record) error {
	err := t.Store.Commit(runs...)
	if !errors.Is(err, store.ErrCleared) {
		return err
	}
	t.Notice = "The browser cleared the game's storage. This page still has your profile and the open run. " +
		"To get other runs back, import an export."
	left := t.Store.Profile.Left
	if !slices.ContainsFunc(runs, func(run engine.Record) bool { return run.Header.RunID == left }) {
		t.Store.Profile.Left = ""
	}
	if t.Viewer != nil {
		t.Viewer.Kept = false
	}
	t.announce()
	return t.Store.Commit(runs...)
}
