package table

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/share"
	"earpiece/internal/store"
)

// onDisk does one job on a freshly loaded page.
func onDisk(t *testing.T, disk store.Memory, address string, job func(*Table) error) {
	t.Helper()
	var err error
	fault := Open(disk, nil).Do(func(table *Table) {
		table.Arrive(address)
		err = job(table)
	})
	if fault != nil || err != nil {
		t.Fatal(fault, err)
	}
}

func editTurf(value string) func(*Table) error {
	return func(t *Table) error {
		if err := t.OpenBuiltIn(turf.ID, engine.Easy); err != nil {
			return err
		}
		return t.Workshop.Edit("income.base", value)
	}
}

func TestASharedRulesetIsAddedOnceAndReplacesNothing(t *testing.T) {
	theirs, mine, link := store.Memory{}, store.Memory{}, ""
	onDisk(t, theirs, "", editTurf("7"))
	onDisk(t, theirs, "", func(t *Table) error {
		link = share.RulesetFragment(t.Workshop.Draft)
		return nil
	})
	onDisk(t, mine, "", editTurf("4"))
	own := mine["draft/draft-1"]
	for range 2 {
		onDisk(t, mine, link, func(table *Table) error {
			if w := table.Workshop; len(table.Drafts.List()) != 2 || w.Draft.ID != "draft-2" || w.Departures()[0].New != "7" || !table.AddressIsStale() {
				t.Errorf("of %d drafts, %+v is open", len(table.Drafts.List()), w.Draft)
			}
			return nil
		})
	}
	if mine["draft/draft-1"] != own {
		t.Error("my own draft has changed")
	}
}

func TestAnExportHasTheDraftsWithTheirHistory(t *testing.T) {
	old, fresh := store.Memory{}, store.Memory{}
	onDisk(t, old, "", editTurf("7"))
	onDisk(t, old, "", editTurf("8"))
	var files [][]byte
	onDisk(t, old, "", func(t *Table) error {
		files, _ = t.Library.ExportAll(t.Drafts)
		return nil
	})
	for _, file := range append(files, files...) {
		onDisk(t, fresh, "", func(t *Table) (err error) {
			_, err = t.Import(file)
			return err
		})
	}
	for _, key := range []string{"draft/draft-1", "draft/draft-2", "draft/draft-3"} {
		if fresh[key] != old[key] {
			t.Errorf("%s is %s", key, fresh[key])
		}
	}
}

func TestADraftThatCannotBeReadIsKeptAndItsIDIsNotReused(t *testing.T) {
	for _, text := range []string{"{broken", `{"format":2,"game":"turf"}`} {
		disk := store.Memory{"draft/draft-1": text}
		onDisk(t, disk, "", func(table *Table) error {
			if err := table.OpenDraft("draft-1"); err == nil || !strings.Contains(err.Error(), "is kept") {
				t.Errorf("opening it gave %v", err)
			}
			return editTurf("7")(table)
		})
		if disk["draft/draft-1"] != text || disk["draft/draft-2"] == "" {
			t.Errorf("the disk has %v", disk)
		}
	}
}

func TestFiftyDraftsAreKeptAndDeletingOneMakesRoom(t *testing.T) {
	onPage(t, func(p *page) {
		create := func(t *Table) error { return t.CreateDraft(turf.ID, engine.Normal, "") }
		for range 50 {
			p.must(create)
		}
		p.run(func(table *Table) {
			if create(table) == nil {
				t.Error("a 51st draft was made")
			}
		})
		p.must(func(t *Table) error { return t.DeleteDraft("draft-1") })
		p.visit("").must(create)
	})
}
