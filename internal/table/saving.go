package table

import (
	"errors"
	"slices"

	"earpiece/engine"
	"earpiece/internal/store"
)

func (t *Table) attach(disk store.Disk, err error) {
	t.tab.disk, _ = disk.(store.Shared)
	if t.tab.disk != nil && err == nil {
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
	t.Unsaved = t.noDisk
	t.Library.store = t.Store
	t.Drafts = &Drafts{store: t.Store}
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

func (t *Table) commit() {
	if t.CheckWritable() != nil {
		return
	}
	if t.Live() {
		t.Store.Own(t.session.Header().RunID)
	}
	switch err := t.save(t.Library.inMemory()); {
	case errors.Is(err, store.ErrOtherTab):
		t.stopWriting()
		return
	case err != nil:
		t.Unsaved = err.Error()
		return
	}
	t.Library.unsaved = nil
	t.Unsaved = t.noDisk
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
