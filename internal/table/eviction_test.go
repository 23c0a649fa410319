package table

import (
	"maps"
	"strings"
	"testing"
	"testing/synctest"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/store"
)

// An evictableDisk is emptied as a browser empties one.
type evictableDisk struct {
	testDisk
	closed    func()
	cleared   bool
	persisted bool
}

func (d *evictableDisk) OnClose(closed func()) { d.closed = closed }
func (d *evictableDisk) Persist()              { d.persisted = true }

func (d *evictableDisk) Write(items []store.Item) error {
	if d.cleared {
		d.cleared = false
		return store.ErrCleared
	}
	return d.testDisk.Write(items)
}

func onEvictableDisk(t *testing.T, test func(p *page, disk *evictableDisk)) {
	synctest.Test(t, func(t *testing.T) {
		disk := &evictableDisk{testDisk: testDisk{Memory: store.Memory{}}}
		test(&page{Open(disk, nil).table, t, &disk.testDisk}, disk)
	})
}

func TestAllThatIsInMemoryIsSavedAgainAsSoonAsTheDiskIsCleared(t *testing.T) {
	onEvictableDisk(t, func(p *page, disk *evictableDisk) {
		finished := p.finish()
		p.must(func(t *Table) error { return t.CreateDraft(turf.ID, engine.Normal, "Mine") })
		p.start(engine.Solo, engine.BuiltIn)
		p.human(hello)
		p.run(func(t *Table) { t.Store.Keep(store.Receipt{ActionID: "first", Result: []byte("1")}) })
		want := maps.Clone(disk.Memory)
		maps.DeleteFunc(want, func(key, _ string) bool { return strings.Contains(key, finished) })

		clear(disk.Memory)
		disk.cleared = true
		disk.closed()
		synctest.Wait()
		if !maps.Equal(disk.Memory, want) || p.Unsaved != "" || !strings.Contains(p.Notice, "cleared") {
			t.Errorf("%d of %d items are back. Unsaved is %q, and the notice %q", len(disk.Memory), len(want), p.Unsaved, p.Notice)
		}
	})
}

func TestLastingStorageIsAskedForOnceThereIsSomethingToKeep(t *testing.T) {
	onEvictableDisk(t, func(p *page, disk *evictableDisk) {
		p.start(engine.Solo, engine.BuiltIn)
		if disk.persisted {
			t.Error("it asked before anything was played")
		}
		p.playOut()
		if !disk.persisted {
			t.Error("it has not asked after a finished run")
		}
	})
}
