package table

import (
	"errors"

	"earpiece/engine"
	"earpiece/internal/store"
)

// OtherTab is the code of every refusal in a tab that may not write.
const OtherTab engine.Code = "other_tab"

// One tab at a time has the game, since all runs bank into one profile. The others may only look.
type tab struct {
	// disk is nil where no other tab can reach it.
	disk store.Shared
	// claims counts them, so that news of losing an earlier one is ignored.
	claims int
	// readOnly is why this tab may not write, or nil.
	readOnly error
}

// CheckWritable returns the refusal for any change in this tab, or nil where it has the game.
func (t *Table) CheckWritable() error { return t.tab.readOnly }

func (t *Table) claim(force bool) {
	t.tab.claims++
	claim := t.tab.claims
	err := t.tab.disk.Claim(force, func() {
		t.runner.Post(func(t *Table) {
			if t.tab.claims == claim {
				t.stopWriting()
			}
		})
	})
	t.tab.readOnly = nil
	if errors.Is(err, store.ErrOtherTab) {
		t.tab.readOnly = engine.Refuse(OtherTab, "Earpiece is already open in another tab, and only one may play at a time.")
	}
}

// stopWriting stops play without writing: whatever this tab had not saved would go over the other's.
func (t *Table) stopWriting() {
	if t.Unsaved != "" { // which stays set, and so goes on offering the export
		t.Library.stranded = append(t.Library.stranded, t.Library.inMemory()...)
	}
	t.tab.readOnly = engine.Refuse(OtherTab, "Another tab has taken over the game, so this one has stopped.")
	t.dropWalk()
	t.session = nil
	t.Library.unsaved = nil
	if t.Viewer != nil {
		t.Viewer.suspended = nil
	}
	t.CloseWorkshop()
	t.builtIn.pace.Stop()
	t.announce()
}

// TakeOver stops the tab that has the game, and goes on from what that one saved.
func (t *Table) TakeOver() {
	if t.CheckWritable() == nil {
		return
	}
	t.claim(true)
	before := t.Store.Backup()
	t.openStore(t.tab.disk, nil)
	for _, run := range t.Library.stranded {
		if run, isNew := t.Library.assignID(run); isNew {
			t.Library.unsaved = append(t.Library.unsaved, run)
		}
	}
	if t.Library.stranded != nil {
		t.Store.Merge(*before, nil, Wares())
	}
	t.Library.stranded = nil

	// A replay stays on the screen, over the run that the other tab had open.
	viewer := t.Viewer
	t.Viewer = nil
	t.reopen()
	if viewer != nil {
		t.cover(viewer)
	}
	t.openWaitingRuleset()
}
