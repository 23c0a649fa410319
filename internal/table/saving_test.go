package table

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/store"
)

func TestAReloadResumesExactly(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Swap, engine.BuiltIn)
		pass(10 * playingPace)
		if got, want := p.visit("").session.Record(), p.session.Record(); len(want.Entries) == 0 || engine.Digest(got) != engine.Digest(want) {
			p.t.Errorf("it resumed at %+v, want %+v", got.Snapshot.Revision, want.Snapshot.Revision)
		}
	})
}

func TestARunIsBankedOnce(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.visit("game=heist&seed=1&mode=solo")
		runID := p.runID()
		p.playOut()
		status := p.session.Status()
		p.human(hello)
		p = p.visit("")
		p.run((*Table).Leave)
		p.must(func(t *Table) error { return t.Resume(runID) })
		p.human(hello)
		if got := p.visit("").Store.Profile; got.Intel != status.Banked || got.Finished != 1 || (got.Won == 1) != (status.Outcome == engine.Won) || got.Left != "" {
			p.t.Errorf("after %+v the profile is %+v", status, got)
		}
		if p.visit("game=heist&seed=1&mode=solo").runID() == runID {
			p.t.Error("its address still leads to the finished run")
		}
	})
}

func TestNothingIsLostWhileTheDiskFails(t *testing.T) {
	onPage(t, func(p *page) {
		first := p.start(engine.Solo, engine.BuiltIn)
		p.disk.full = true
		p.human(hello)
		p.must(func(t *Table) error { return t.Resume(first) })
		second := p.start(engine.Solo, engine.BuiltIn)
		p.must(func(t *Table) error { return t.Resume(first) })
		if p.Unsaved == "" || p.session.Revision() != 1 {
			p.t.Errorf("at revision %d, unsaved is %q", p.session.Revision(), p.Unsaved)
		}
		p.disk.full = false
		if p.human(hello); p.Unsaved != "" {
			p.t.Errorf("it still says %q", p.Unsaved)
		}
		if p = p.visit(""); p.runID() != first || p.session.Revision() != 2 {
			p.t.Errorf("the reload opened %s", p.runID())
		}
		p.must(func(t *Table) error { return t.Resume(second) })
	})
}

func TestWithNoStorageTheGamePlaysAndSaysSo(t *testing.T) {
	onPage(t, func(p *page) {
		p.Table = Open(nil, errors.New("storage is blocked")).table
		if p.start(engine.Coop, engine.BuiltIn); p.Unsaved != "storage is blocked" {
			p.t.Errorf("unsaved is %q", p.Unsaved)
		}
	})
}

func TestANewerProfileIsLeftUntouchedAndADamagedOneIsNamed(t *testing.T) {
	onPage(t, func(p *page) {
		saved := store.Memory{"profile": `{"format":99}`}
		p = load(p.t, saved, "game=heist")
		if p.human(hello); !strings.Contains(p.Unsaved, "newer") || !maps.Equal(p.disk.Memory, saved) {
			t.Errorf("unsaved is %q and the disk has %d items", p.Unsaved, len(p.disk.Memory))
		}
		if p = load(p.t, store.Memory{"profile": "{"}, "game=heist"); !strings.Contains(p.Notice, "is kept") || !p.visit("").Live() {
			t.Errorf("with a damaged one the notice is %q, and unsaved %q", p.Notice, p.Unsaved)
		}
	})
}

func TestARunThatCannotBeReadIsLeftUntouched(t *testing.T) {
	for _, damage := range []struct{ part, old, new string }{
		{"snapshot", "{", ""},
		{"snapshot", `"format":1`, `"format":99`},
		{"snapshot", `"revision":1`, `"revision":2`},
		{"snapshot", `"now":`, `"then":`},
		{"header", `"game":"heist"`, `"game":"chess"`},
		{"entry/00000001", "{", ""},
	} {
		onPage(t, func(p *page) {
			prefix := "run/" + p.start(engine.Solo, engine.BuiltIn) + "/"
			p.human(hello)
			p.disk.Memory[prefix+damage.part] = strings.Replace(p.disk.Memory[prefix+damage.part], damage.old, damage.new, 1)
			before, _ := p.disk.Read(prefix)
			for _, address := range []string{"", "game=heist"} {
				later := p.visit(address)
				later.start(engine.Coop, engine.BuiltIn)
				if after, _ := later.disk.Read(prefix); !strings.Contains(later.Notice, "is kept") || engine.Digest(after) != engine.Digest(before) {
					p.t.Errorf("%+v at %q: the run was changed, or the notice is only %q", damage, address, later.Notice)
				}
			}
		})
	}
}

func TestAPanicLeavesTheRunSavedAndPlayable(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Solo, engine.BuiltIn)
		err := p.runner.Do(func(t *Table) {
			t.Do(engine.Human, hello)
			panic("a bug")
		})
		if err == nil || !strings.Contains(p.Notice, "a bug") || p.visit("").session.Revision() != 1 {
			p.t.Errorf("it returned %v, with the notice %q", err, p.Notice)
		}
		p.human(hello)
	})
}
