package table

import (
	"errors"
	"maps"
	"testing"
	"testing/synctest"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
	"earpiece/internal/share"
	"earpiece/internal/store"
)

// A browser is one disk with tabs on it.
type browser struct {
	testDisk
	writer *tabDisk
	// slow keeps a tab from hearing that it has lost the game until it writes.
	slow bool
}

type tabDisk struct {
	*browser
	lost func()
}

func (d *tabDisk) Claim(force bool, lost func()) error {
	if d.writer != nil && !force {
		return store.ErrOtherTab
	}
	if d.writer != nil && !d.slow {
		d.writer.lost()
	}
	d.writer, d.lost = d, lost
	return nil
}

func (d *tabDisk) Write(items []store.Item) error {
	if d.writer != d {
		return store.ErrOtherTab
	}
	return d.testDisk.Write(items)
}

func (b *browser) openTab(t *testing.T, address string) *page {
	p := &page{Open(&tabDisk{browser: b}, nil).table, t, &b.testDisk}
	p.run(func(t *Table) { t.Arrive(address) })
	return p
}

func inTwoTabs(t *testing.T, address string, test func(b *browser, first, second *page)) {
	synctest.Test(t, func(t *testing.T) {
		b := &browser{testDisk: testDisk{Memory: store.Memory{}}}
		first := b.openTab(t, "?game=heist&seed=1&mode=solo")
		test(b, first, b.openTab(t, address))
	})
}

func TestASecondTabWritesNothing(t *testing.T) {
	inTwoTabs(t, "?game=heist&seed=2", func(b *browser, first, second *page) {
		before, file := maps.Clone(b.Memory), first.export()
		second.run(func(tb *Table) {
			tb.Store.Profile.Intel = 9999
			_, bought := tb.Buy(engine.Human, "sonar")
			_, imported := tb.Import(file)
			for i, err := range []error{tb.Start(Setup{}), tb.Resume(first.runID()), tb.Delete(first.runID()), bought, imported} {
				if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || refusal.Code != OtherTab {
					t.Errorf("change %d gave %v", i, err)
				}
			}
		})
		second.must(func(t *Table) error { return t.WatchRun(first.runID()) })
		if !maps.Equal(before, b.Memory) || first.CheckWritable() != nil {
			t.Errorf("the disk has changed, or the first tab says %v", first.CheckWritable())
		}
		second.run((*Table).CloseViewer)
		if second.run((*Table).TakeOver); second.session.Header().Seed != "2" || second.Store.Profile.Left == "" || second.Store.Profile.Intel != 0 {
			t.Errorf("taking over opened seed %s, with %+v", second.session.Header().Seed, second.Store.Profile)
		}
	})
}

func TestTakingOverGoesOnFromTheLastMoveAndStopsTheOtherTab(t *testing.T) {
	for _, slow := range []bool{false, true} {
		inTwoTabs(t, "", func(b *browser, first, second *page) {
			b.slow = slow
			first.human(hello)
			second.run((*Table).TakeOver)
			second.human(hello)
			first.run(func(t *Table) { t.Do(engine.Human, engine.Command{Verb: engine.Say, Text: "Too late."}) })
			if first.CheckWritable() == nil || first.session != nil {
				t.Fatalf("slow %v: the first tab plays on", slow)
			}
			if first.run((*Table).TakeOver); first.session.Revision() != 2 || first.session.Record().Entries[1].Command.Text != hello.Text {
				t.Errorf("slow %v: taking it back opened %+v", slow, first.session.Record().Entries)
			}
		})
	}
}

func TestWhatAFullDiskHadNotTakenOutlivesATakeover(t *testing.T) {
	inTwoTabs(t, "", func(b *browser, first, second *page) {
		b.full = true
		first.playOut()
		banked := first.Store.Profile.Intel
		if second.run((*Table).TakeOver); first.Unsaved == "" {
			t.Error("the tab with the only copy no longer offers the export")
		}
		b.full = false
		first.run((*Table).TakeOver)
		later := first.visit("")
		if runs := later.runs(); len(runs) != 1 || runs[0].State() == Live || banked == 0 || later.Store.Profile.Intel != banked {
			t.Errorf("%d of %d intel is banked, and the runs are %+v", later.Store.Profile.Intel, banked, runs)
		}
	})
}

func TestARulesetLinkInASecondTabOpensAfterTakingOver(t *testing.T) {
	subject, _ := subjectOf(turf.ID)
	draft := workshop.BuiltIn(subject, engine.Hard)
	draft.Name = "Shared"
	inTwoTabs(t, share.RulesetFragment(draft), func(b *browser, first, second *page) {
		if second.Notice != "" || second.AddressIsStale() {
			t.Errorf("the link does not wait. The notice is %q", second.Notice)
		}
		second.run((*Table).TakeOver)
		if second.Workshop == nil || second.Workshop.Draft.Name != "Shared" || !second.AddressIsStale() {
			t.Errorf("it opened in the %s phase, with the notice %q", second.Phase(), second.Notice)
		}
	})
}

func TestKeepingAReplayInASecondTabTakesOver(t *testing.T) {
	var record engine.Record
	onPage(t, func(p *page) { record = p.watched() })
	inTwoTabs(t, share.Fragment(record), func(b *browser, first, second *page) {
		runID := first.runID()
		second.must(func(t *Table) error { return t.KeepReplay() })
		if second.Viewer == nil || !second.Viewer.Kept || len(second.runs()) != 2 || first.CheckWritable() == nil {
			t.Fatalf("the runs are %+v, and the first tab says %v", second.runs(), first.CheckWritable())
		}
		second.run((*Table).CloseViewer)
		if second.runID() != runID {
			t.Errorf("closing the replay opened %q, want the first tab's run", second.runID())
		}
	})
}
