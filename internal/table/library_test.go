package table

import (
	"maps"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/store"
)

func (p *page) runs() (list []Listed) {
	p.must(func(t *Table) (err error) {
		list, err = t.Library.List()
		return err
	})
	return list
}

func (p *page) export() (file []byte) {
	p.run(func(t *Table) {
		files, _ := t.Library.ExportAll(t.Drafts)
		file = files[0]
	})
	return file
}

func (p *page) imports(file []byte) (outcome string) {
	p.must(func(t *Table) (err error) {
		outcome, err = t.Import(file)
		return err
	})
	return outcome
}

// finish starts a run and plays it out.
func (p *page) finish() (runID string) {
	runID = p.start(engine.Solo, engine.BuiltIn)
	p.playOut()
	return runID
}

// playOut ends a solo run, and returns what it banks. The human plays a turn, so that it is no demo.
func (p *page) playOut() (intel int) {
	p.t.Helper()
	p.human(engine.Command{Verb: heist.EndTurn})
	p.human(engine.Command{Verb: engine.SetMode, Option: string(engine.AgentOnly)})
	pass(time.Hour)
	intel = p.session.Status().Banked
	if intel == 0 {
		p.t.Fatalf("the built-in player has left the run at %+v", p.session.Status())
	}
	return intel
}

func TestRunsAreListedLatestFirstSavedOrNot(t *testing.T) {
	onPage(t, func(p *page) {
		saved := p.start(engine.Solo, engine.BuiltIn)
		pass(time.Second)
		p.disk.full = true
		unsaved := p.start(engine.Solo, engine.BuiltIn)
		if runs := p.runs(); len(runs) != 2 || runs[0].RunID != unsaved || runs[1].RunID != saved || runs[1].State() != Live {
			t.Errorf("the list is %+v", runs)
		}
		elsewhere := load(t, store.Memory{}, "")
		if elsewhere.imports(p.export()); len(elsewhere.visit("").runs()) != 2 {
			t.Errorf("the export held %+v", elsewhere.runs())
		}
	})
}

func TestARunThatCannotBeReadIsNamedAndCanBeDeleted(t *testing.T) {
	onPage(t, func(p *page) {
		damaged, unlisted := p.start(engine.Solo, engine.BuiltIn), p.start(engine.Solo, engine.BuiltIn)
		p.run((*Table).Leave)
		p.disk.Memory["run/"+damaged+"/snapshot"], p.disk.Memory["summary/"+damaged], p.disk.Memory["summary/"+unlisted] = `{"format":2}`, `{"format":2}`, "{"
		p = p.visit("")
		runs := p.runs()
		if len(runs) != 2 || runs[0].RunID != unlisted || runs[0].State() != Live || runs[1].RunID != damaged || !strings.Contains(runs[1].Fault, "newer version") {
			t.Errorf("the list is %+v", runs)
		}
		if p.must(func(t *Table) error { return t.Delete(damaged) }); len(p.runs()) != 1 {
			t.Errorf("after deleting it the list is %+v", p.runs())
		}
	})
}

func TestDeletingARunLeavesNothingOfIt(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.visit("game=heist&seed=1")
		runID := p.runID()
		p.human(hello)
		p.must(func(t *Table) error { return t.Delete(runID) })
		for key, value := range p.disk.Memory {
			if strings.Contains(key+value, runID) {
				t.Errorf("%s is still %.80s", key, value)
			}
		}
		if again := p.visit("game=heist&seed=1"); again.Notice != "" || !again.Live() {
			t.Errorf("its address now gives %q", again.Notice)
		}
	})
}

func TestAProfileMovesWholeAndImportingItAgainAddsNothing(t *testing.T) {
	onPage(t, func(p *page) {
		p.finish()
		p.run(func(t *Table) { t.Store.Profile.Unlocks, t.Store.Profile.Settings.Volume = []string{"sonar"}, 10 })
		p.run((*Table).Leave)
		other := load(t, store.Memory{}, "")
		other.imports(p.export())
		if p.Store.Profile.Intel == 0 || !maps.Equal(other.disk.Memory, p.disk.Memory) {
			t.Errorf("the profile %+v became %+v", p.Store.Profile, other.Store.Profile)
		}
		if outcome := other.imports(p.export()); !strings.Contains(outcome, "added: 0") || !maps.Equal(other.disk.Memory, p.disk.Memory) {
			t.Errorf("the second import said %q", outcome)
		}
	})
}

func TestAnImportTakesNothingAway(t *testing.T) {
	onPage(t, func(p *page) {
		p.run(func(t *Table) { t.Store.Profile.Intel, t.Store.Profile.Difficulty = 50, engine.Hard })
		runID := p.start(engine.Solo, engine.BuiltIn)
		earlier, other := p.export(), p.visit("")
		p.human(hello)
		other.human(engine.Command{Verb: engine.Say, Text: "Another way."})
		other.run(func(t *Table) { t.Store.Profile.Intel, t.Store.Profile.Difficulty = 20, engine.Easy })
		before := maps.Clone(p.disk.Memory)
		for i, want := range []string{"added: 0", "added: 1", "added: 0"} {
			if outcome := p.imports([][]byte{earlier, other.export(), other.export()}[i]); !strings.Contains(outcome, want) {
				t.Errorf("import %d said %q, want %q", i, outcome, want)
			}
		}
		for key, value := range before {
			if p.disk.Memory[key] != value {
				t.Errorf("%s was changed", key)
			}
		}
		for _, run := range p.runs() {
			p.run(func(tb *Table) {
				if session, err := tb.Library.Read(run.RunID); err != nil || tb.Verifier.Verify(session).Verdict != engine.Verified {
					t.Errorf("%s, beside %s, does not verify: %v", run.RunID, runID, err)
				}
			})
		}
	})
}

func TestARunFinishedElsewhereComesBackAsItselfAndBanksOnce(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Solo, engine.BuiltIn)
		other := p.visit("")
		other.playOut()
		for _, file := range [][]byte{other.recordFile(), other.export(), other.recordFile()} {
			p.imports(file)
			if got := p.visit(""); got.Phase() != engine.Over || p.Live() || len(got.runs()) != 1 || got.Store.Profile.Finished != 1 || got.Store.Profile.Intel != other.session.Status().Banked {
				t.Errorf("the runs are %+v, and the profile %+v", got.runs(), got.Store.Profile)
			}
		}
	})
}

func TestAnImportThatDoesNotFitIsRefusedWhole(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Solo, engine.BuiltIn)
		file, other := p.export(), load(t, store.Memory{}, "")
		other.disk.full = true
		other.run(func(tb *Table) {
			if _, err := tb.Import(file); err == nil || !strings.Contains(err.Error(), "the disk is full") {
				t.Errorf("it gave %v", err)
			}
		})
		if other.Unsaved != "" || len(other.runs()) != 0 {
			t.Errorf("it is waiting to be saved: %q", other.Unsaved)
		}
	})
}
