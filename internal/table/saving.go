package table

import (
	"errors"
	"slices"

	"earpiece/engine"
	"earpiece/engine/store"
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
	t.openStore(disk, err)
}

func (t *Table) openStore(disk store.Disk, err error) {
	if err == nil {
		t.Store, err = store.Open(disk)
	}
	if t.noDisk = ""; err != nil {
		t.noDisk = err.Error()
		t.Store, _ = store.Open(store.Memory{}) // an empty Memory always opens
	}
	t.Unsaved, t.drafts = t.noDisk, shelved{}
	t.Report(t.Store.Damage)
}

// bank credits the open run, which has just ended.
func (t *Table) bank() {
	t.Store.Profile.Bank(t.session.Info(), t.session.Header(), t.session.Status())
}

// inMemory are the runs that may be ahead of the disk.
func (t *Table) inMemory() []engine.Record {
	if t.session == nil {
		return t.putAway
	}
	return append(slices.Clip(t.putAway), t.session.Record())
}

func (t *Table) commit() {
	if t.Barred() != nil {
		return
	}
	switch err := t.Store.Commit(t.inMemory()...); {
	case errors.Is(err, store.ErrOtherTab):
		t.standDown()
		return
	case err != nil:
		t.Unsaved = err.Error()
		return
	}
	t.putAway, t.Unsaved = nil, t.noDisk
}
