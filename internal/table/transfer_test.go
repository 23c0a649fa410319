package table

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/internal/share"
	"earpiece/internal/store"
)

func (p *page) recordFile() []byte {
	file, err := RecordFile(p.session.Record())
	if err != nil {
		p.t.Fatal(err)
	}
	return file
}

func (p *page) checkBanked(what string, intel, finished int) {
	p.t.Helper()
	if got := p.visit("").Store.Profile; got.Intel != intel || got.Finished != finished {
		p.t.Errorf("%s: %d intel from %d runs, want %d from %d", what, got.Intel, got.Finished, intel, finished)
	}
}

func TestARunBanksOnceWhicheverFilesBringItInWhateverOrder(t *testing.T) {
	onPage(t, func(p *page) {
		runID := p.start(engine.Solo, engine.BuiltIn)
		files := map[string][]byte{"mid-backup": p.export(), "mid-record": p.recordFile()}
		intel := p.playOut()
		files["backup"] = p.export()
		files["record"] = p.recordFile()
		p.must(func(t *Table) error { return t.Delete(runID) })

		for order, mine := range map[string]bool{
			"mid-backup backup": true, "backup mid-backup": true, "mid-backup record": true, "record mid-backup": true,
			"record backup record": true, "record": false, "mid-record record": false,
		} {
			same, fresh := p.visit(""), load(t, store.Memory{}, "")
			for _, name := range strings.Fields(order) {
				same.imports(files[name])
				fresh.imports(files[name])
			}
			same.checkBanked(order+", where it was deleted", intel, 1)
			if mine {
				fresh.checkBanked(order, intel, 1)
			} else {
				fresh.checkBanked(order+", as a stranger's", 0, 0)
			}
		}

		p.imports(files["mid-backup"])
		p.must(func(t *Table) error { return t.Resume(runID) })
		p.playOut()
		p.checkBanked("finished again from the backup", intel, 1)
	})
}

func TestAStrangersReplayBanksNothingWhenItIsKept(t *testing.T) {
	onPage(t, func(p *page) {
		p.finish()
		friend := load(t, store.Memory{}, share.Fragment(p.session.Record()))
		pass(time.Minute)
		friend.must(func(t *Table) error { return t.KeepReplay() })
		friend.checkBanked("kept", 0, 0)
		elsewhere := load(t, store.Memory{}, "")
		elsewhere.imports(friend.export())
		elsewhere.checkBanked("kept and exported", 0, 0)
	})
}

func TestAForkGoesBackAndForthWithoutMultiplying(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Solo, engine.BuiltIn)
		other := p.visit("")
		other.human(hello)
		intel := max(p.playOut(), other.playOut())
		for range 2 {
			p.imports(other.export())
			other.imports(p.export())
		}
		for _, q := range []*page{p, other} {
			q.checkBanked("two endings", intel, 1)
			if len(q.runs()) != 2 {
				t.Errorf("the runs are %+v", q.runs())
			}
		}
	})
}

func TestWatchingTheAIBanksNothing(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.AgentOnly, engine.BuiltIn)
		pass(time.Hour)
		if p.session.Status().Banked == 0 || p.Banked() != 0 {
			t.Fatalf("the demo stands at %+v", p.session.Status())
		}
		p.imports(p.export())
		p.checkBanked("a demo", 0, 0)
	})
}

func readKept(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../../tests/records/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAReleasedBrowserMigratesAndItsPairOfFilesAddsNoIntel(t *testing.T) {
	onPage(t, func(p *page) {
		var disk store.Memory
		if err := json.Unmarshal(readKept(t, "heist-file1-record1-rules1-browser.json"), &disk); err != nil {
			t.Fatal(err)
		}
		for _, p := range []*page{load(t, disk, ""), p} {
			for range 2 {
				p.imports(readKept(t, "heist-file1-record1-rules1-profile.json"))
				p.imports(readKept(t, "heist-file1-draft1.json"))
			}
			p.checkBanked("the released profile", 420, 3)
			later := p.visit("")
			if got := later.Store.Profile; got.Format != store.ProfileFormat || got.Won != 1 || got.Settings.Volume != 30 {
				t.Errorf("the profile is %+v", got)
			}
			if drafts := later.Drafts.List(); len(later.runs()) != 1 || len(drafts) != 1 || drafts[0].Proposal == nil {
				t.Errorf("it has the runs %+v and the drafts %+v", later.runs(), drafts)
			}
		}
	})
}

func TestOneFileRestoresEverything(t *testing.T) {
	onPage(t, func(p *page) {
		p.finish()
		damaged := p.start(engine.Solo, engine.BuiltIn)
		for range 3 {
			p.must(func(t *Table) error { return t.CreateDraft(turf.ID, engine.Normal, "") })
		}
		p.must(func(t *Table) error { return t.Workshop.Stage([]string{"income.base = 7"}, "Faster.", 1) })
		p.run(func(t *Table) {
			t.CloseWorkshop()
			t.Store.Profile.Sketch = "#R#\n#D#"
			t.Store.Profile.Left = ""
		})
		p.disk.Memory["run/"+damaged+"/snapshot"] = `{"format":1,"state":`
		p.disk.Memory["summary/"+damaged] = "{}"

		p = p.visit("")
		files, contents := p.Library.ExportAll(p.Drafts)
		if len(files) != 1 || !strings.HasPrefix(contents, "your profile, 2 runs and 3 drafts. "+damaged) {
			t.Fatalf("it wrote %d files, of %s", len(files), contents)
		}
		fresh := load(t, store.Memory{}, "")
		for range 2 {
			outcome := fresh.imports(files[0])
			for key, want := range p.disk.Memory {
				if got := fresh.disk.Memory[key]; got != want {
					t.Errorf("after %q, %s is %.300s, want %.300s", outcome, key, got, want)
				}
			}
			if len(fresh.disk.Memory) != len(p.disk.Memory) {
				t.Errorf("after %q it has %d items, want %d", outcome, len(fresh.disk.Memory), len(p.disk.Memory))
			}
		}
	})
}

func TestADamagedRunIsExportedAsItIsAndOpensOnceMended(t *testing.T) {
	onPage(t, func(p *page) {
		runID := p.start(engine.Solo, engine.BuiltIn)
		p.human(hello)
		p.run((*Table).Leave)
		whole := maps.Clone(p.disk.Memory)
		p.disk.Memory["run/"+runID+"/entry/00000001"] += "RUBBISH"
		file, err := p.visit("").Library.ExportRun(runID)
		if err != nil || !strings.Contains(string(file), "RUBBISH") {
			t.Fatalf("it wrote %.80s, %v", file, err)
		}

		sound := load(t, whole, "")
		if outcome := sound.imports(file); !maps.Equal(sound.disk.Memory, whole) {
			t.Errorf("it went over a sound copy: %s", outcome)
		}
		fresh := load(t, store.Memory{}, "")
		fresh.imports([]byte(strings.Replace(string(file), "RUBBISH", "", 1)))
		fresh.must(func(t *Table) error { return t.Resume(runID) })
	})
}

func TestARestoredBrowserOffersToContinue(t *testing.T) {
	onPage(t, func(p *page) {
		runID := p.start(engine.Solo, engine.BuiltIn)
		p.human(engine.Command{Verb: heist.EndTurn})
		fresh := load(t, store.Memory{}, "")
		fresh.imports(p.export())
		if got := fresh.Store.Profile.Left; got != runID {
			t.Errorf("Continue leads to %q, want %s", got, runID)
		}
	})
}
