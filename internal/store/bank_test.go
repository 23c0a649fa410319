package store_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/store"

	"pgregory.net/rapid"
)

var wares = []engine.Ware{{ID: "a", Price: 550}, {ID: "b", Price: 200}, {ID: "c", Price: 90}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ended is a run that banks some intel. An odd amount is a win.
func ended(id string, intel int) engine.Record {
	run := runOf(id, 0)
	run.Snapshot.Status = engine.Status{Phase: engine.Over, Outcome: engine.Lost, Banked: intel}
	if intel%2 == 1 {
		run.Snapshot.Status.Outcome = engine.Won
	}
	return run
}

// A file is an export, with its profile as JSON.
type file struct {
	profile []byte
	runs    []store.Summary
}

// A device reopens its disk after every step, so all that it knows must have been saved.
type device struct {
	disk store.Memory
	*store.Store
}

func newDevice() *device {
	d := &device{disk: store.Memory{}}
	d.Store = must(store.Open(d.disk))
	return d
}

func (d *device) save(runs ...engine.Record) {
	must(0, d.Commit(runs...))
	d.Store = must(store.Open(d.disk))
}

func (d *device) finish(run engine.Record) {
	d.Bank(engine.Info{}, run)
	d.save(run)
}

func (d *device) buy(ware engine.Ware) {
	if p := &d.Profile; p.Intel >= ware.Price && !slices.Contains(p.Unlocks, ware.ID) {
		p.Intel -= ware.Price
		p.Unlocks = append(p.Unlocks, ware.ID)
		d.save()
	}
}

func (d *device) export() file { return file{must(json.Marshal(d.Backup())), must(d.Summaries())} }

func (d *device) imports(files ...file) *device {
	for _, f := range files {
		d.Merge(must(store.ReadBackup(f.profile)), f.runs, wares)
		d.save()
	}
	return d
}

// A totals is what a profile shows, with any debt as negative intel.
type totals struct{ intel, finished, won int }

func (d *device) totals() totals {
	return totals{d.Profile.Intel - d.Profile.Debt, d.Profile.Finished, d.Profile.Won}
}

func (a *totals) count(intel int) {
	a.intel += intel
	a.finished++
	a.won += intel % 2
}

func (a *totals) pay(unlocks []string) {
	for _, ware := range wares {
		if slices.Contains(unlocks, ware.ID) {
			a.intel -= ware.Price
		}
	}
}

// A released is a browser whose profile is of format 1.
type released struct {
	totals
	unlocks []string
	runs    map[string]engine.Record
}

func newReleased() *released { return &released{runs: map[string]engine.Record{}} }

func (r *released) finish(id string, intel int) *released {
	r.runs[id] = ended(id, intel)
	r.count(intel)
	return r
}

func (r *released) buy(ware engine.Ware) *released {
	if r.intel >= ware.Price && !slices.Contains(r.unlocks, ware.ID) {
		r.intel -= ware.Price
		r.unlocks = append(r.unlocks, ware.ID)
	}
	return r
}

func (r *released) delete(id string) *released {
	delete(r.runs, id)
	return r
}

func (r *released) export() file {
	profile := map[string]any{"format": 1, "intel": r.intel, "finished": r.finished, "won": r.won, "unlocks": r.unlocks}
	f := file{profile: must(json.Marshal(profile))}
	for _, run := range r.runs {
		f.runs = append(f.runs, store.Summarise(run))
	}
	return f
}

func (r *released) migrate() *device {
	d := newDevice()
	must(0, d.Commit(slices.Collect(maps.Values(r.runs))...))
	d.disk["profile"] = string(r.export().profile)
	d.Store = must(store.Open(d.disk))
	must(0, d.Migrate(wares))
	d.save()
	return d
}

func TestReleasedProfilesMerge(t *testing.T) {
	one := func(id string, intel int) *released { return newReleased().finish(id, intel) }
	withStranger := one("x", 122).finish("y", 40)
	withStranger.runs["theirs"] = ended("theirs", 900)
	beforeDeleting := withStranger.export()
	midRun := newReleased()
	midRun.runs["x"] = runOf("x", 0)
	firstPart := one("x", 122).finish("y", 310).delete("y")
	secondPart := one("x", 122).finish("y", 310).delete("x")

	for _, c := range []struct {
		name  string
		here  *released
		files []file
		want  totals
	}{
		{"different runs add up", one("x", 122), []file{one("y", 310).export()}, totals{432, 2, 0}},
		{"though both are deleted", one("x", 122).delete("x"),
			[]file{one("y", 310).delete("y").export()}, totals{432, 2, 0}},
		{"and though they are worth the same", one("x", 122), []file{one("y", 122).export()}, totals{244, 2, 0}},
		{"a spender adds what is left", one("x", 600), []file{one("y", 560).buy(wares[0]).export()}, totals{610, 2, 0}},
		{"an old backup is no refund", one("x", 600).buy(wares[0]), []file{one("x", 600).export()}, totals{50, 1, 0}},
		{"a deleted run banks once", one("x", 122).delete("x"),
			[]file{midRun.export(), one("x", 122).export()}, totals{122, 1, 0}},
		{"two browsers with a common past", one("s", 50).finish("x", 122),
			[]file{one("s", 50).finish("y", 310).export()}, totals{482, 3, 0}},
		{"a stranger's record earns nothing", newReleased(), []file{beforeDeleting}, totals{162, 2, 0}},
		{"nor does it hide a deleted run", withStranger.delete("y"),
			[]file{beforeDeleting, one("x", 122).finish("y", 40).export()}, totals{162, 2, 0}},
		{"an export in two parts", newReleased(), []file{firstPart.export(), secondPart.export()}, totals{432, 2, 0}},
	} {
		reversed := slices.Clone(c.files)
		slices.Reverse(reversed)
		for how, d := range map[string]*device{
			"in order":           c.here.migrate().imports(c.files...),
			"reversed and twice": c.here.migrate().imports(reversed...).imports(c.files...),
			"in a new browser":   newDevice().imports(c.files...).imports(c.here.export()),
		} {
			if got := d.totals(); got != c.want {
				t.Errorf("%s, %s: %+v, want %+v", c.name, how, got, c.want)
			}
		}
	}
}

func TestARunDeletedBeforeMigratingDoesNotBankAgainFromAMidRunBackup(t *testing.T) {
	midRun := newReleased()
	midRun.runs["x"] = runOf("x", 0)
	d := newReleased().finish("x", 122).delete("x").migrate().imports(midRun.export())
	d.finish(ended("x", 122))
	d.finish(ended("y", 122))
	if got, want := d.totals(), (totals{244, 2, 0}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}

var (
	anyIntel = rapid.IntRange(0, 400)
	anyWare  = rapid.SampledFrom(wares)
)

// drawReleased plays a released browser, and returns it with the backups that were made on the way.
func drawReleased(t *rapid.T, name string, deletes bool) (r *released, backups []file) {
	r = newReleased()
	for n := range rapid.IntRange(0, 6).Draw(t, "runs") {
		id := fmt.Sprint(name, n)
		r.runs[id] = runOf(id, 0)
		if rapid.Bool().Draw(t, "backs up in mid-run") {
			backups = append(backups, r.export())
		}
		r.finish(id, anyIntel.Draw(t, "intel"))
		r.buy(anyWare.Draw(t, "ware"))
		if rapid.Bool().Draw(t, "backs up") {
			backups = append(backups, r.export())
		}
		if deletes {
			r.delete(fmt.Sprint(name, rapid.IntRange(0, 2*n+1).Draw(t, "deleted")))
		}
	}
	return r, backups
}

func TestNoReleasedBackupAddsToItsOwnProfile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, backups := drawReleased(t, "old", true)
		d := r.migrate()
		want := r.totals
		for n := range rapid.IntRange(0, 2).Draw(t, "later runs") {
			intel := anyIntel.Draw(t, "intel")
			d.finish(ended(fmt.Sprint("new", n), intel))
			want.count(intel)
		}
		for _, f := range rapid.Permutation(append(backups, r.export())).Draw(t, "order") {
			if got := d.imports(f).totals(); got != want {
				t.Fatalf("after %s it has %+v, want %+v", f.profile, got, want)
			}
		}
	})
}

func TestEachRunCountsOnceAndEachUnlockIsPaidOnceInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var devices []*device
		var files []file
		earned := map[string]int{}
		for _, name := range []string{"p", "q", "r"} {
			r, backups := drawReleased(t, name, false)
			devices = append(devices, r.migrate())
			files = append(append(files, backups...), r.export())
			for id, run := range r.runs {
				earned[id] = run.Snapshot.Status.Banked
			}
		}
		anyDevice := rapid.SampledFrom(devices)
		anyRun := rapid.SampledFrom([]string{"u", "v", "w", "x", "y", "z"})
		t.Repeat(map[string]func(*rapid.T){
			"finish": func(t *rapid.T) { // perhaps again, or on a second device
				id := anyRun.Draw(t, "run")
				if _, known := earned[id]; !known {
					earned[id] = anyIntel.Draw(t, "intel")
				}
				anyDevice.Draw(t, "device").finish(ended(id, earned[id]))
			},
			"delete": func(t *rapid.T) { must(0, anyDevice.Draw(t, "device").Delete(anyRun.Draw(t, "run"))) },
			"buy":    func(t *rapid.T) { anyDevice.Draw(t, "device").buy(anyWare.Draw(t, "ware")) },
			"export": func(t *rapid.T) { files = append(files, anyDevice.Draw(t, "device").export()) },
			"import": func(t *rapid.T) {
				anyDevice.Draw(t,
					"device").imports(rapid.SampledFrom(files).Draw(t, "file"))
			},
		})

		var want totals
		var unlocks []string
		for _, intel := range earned {
			want.count(intel)
		}
		for _, d := range devices {
			files = append(files, d.export())
			unlocks = append(unlocks, d.Profile.Unlocks...)
		}
		want.pay(unlocks)
		for _, d := range []*device{devices[0], newDevice()} {
			if got := d.imports(rapid.Permutation(files).Draw(t, "order")...).totals(); got != want {
				t.Fatalf("it has %+v, want %+v", got, want)
			}
		}
	})
}

func TestIntelSpentTwiceIsOwed(t *testing.T) {
	d := newDevice()
	d.finish(ended("x", 600))
	other := newDevice().imports(d.export())
	d.buy(wares[0])
	other.buy(wares[1])
	d.imports(other.export())
	if p := d.Profile; p.Intel != 0 || p.Debt != 150 {
		t.Errorf("it has %d intel and owes %d, want 0 and 150", p.Intel, p.Debt)
	}
	d.finish(ended("y", 200))
	if p := d.Profile; p.Intel != 50 || p.Debt != 0 {
		t.Errorf("it has %d intel and owes %d, want 50 and 0", p.Intel, p.Debt)
	}
}

func TestARunThatEndedTwoWaysCountsOnceAtItsBest(t *testing.T) {
	d := newDevice()
	d.finish(ended("x", 100))
	d.finish(ended(store.ForkID("x", "one"), 301))
	d.finish(ended(store.ForkID("x", "two"), 200))
	if got, want := d.totals(), (totals{301, 1, 1}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestADamagedProfileKeepsWhatItsLedgerHadEarned(t *testing.T) {
	d := newDevice()
	d.finish(ended("x", 122))
	d.disk["profile"] = "{"
	if got := open(t, d.disk).Profile; got.Intel != 122 || got.Finished != 1 {
		t.Errorf("the new profile is %+v", got)
	}
}

func TestFinishingARunWritesNoMoreAfterAThousand(t *testing.T) {
	disk := &spyDisk{Memory: store.Memory{}}
	s := open(t, disk)
	for n := range 1001 {
		s.Bank(engine.Info{}, ended(fmt.Sprint(n), 2))
		commit(t, s)
	}
	if len(disk.written) != 2 || len(disk.Memory["profile"]) > 300 || s.Profile.Intel != 2002 {
		t.Errorf("it wrote %v, and the profile is %.400s", disk.written, disk.Memory["profile"])
	}
}

func TestOnlyAWholeRunUnderTheBuiltInRulesCountsAsWon(t *testing.T) {
	for _, c := range []struct {
		level  string
		custom bool
		want   int
	}{{"", false, 1}, {"puzzle", false, 0}, {"", true, 0}} {
		run := ended("x", 1)
		run.Header.Level = c.level
		run.Header.Custom = c.custom
		d := newDevice()
		d.finish(run)
		if got := d.totals(); got.won != c.want || got.finished != c.want {
			t.Errorf("%+v counts as %+v", c, got)
		}
	}
}

func TestADemoBanksNothingAndSetsNoBestScore(t *testing.T) {
	info := engine.Info{Verbs: map[engine.Verb]engine.Right{"move": {}}, Levels: []engine.Level{{ID: "one"}}}
	demo := engine.Seating{Mode: engine.AgentOnly, Partner: engine.BuiltIn}
	coop := engine.Seating{Mode: engine.Coop, Partner: engine.BuiltIn}
	agent := engine.Seating{Mode: engine.AgentOnly, Partner: engine.Agent}
	for _, c := range []struct {
		name        string
		first, last engine.Seating
		commands    string
		counts      bool
	}{
		{"watched", demo, demo, "built-in:move built-in:move", false},
		{"talked to", demo, demo, "human:say built-in:move built-in:move", false},
		{"handed over at once", coop, demo, "human:mode built-in:move", false},
		{"taken over for the last move", demo, coop, "built-in:move human:mode human:move human:say", false},
		{"taken over and played", demo, coop, "built-in:move human:mode human:move human:move", true},
		{"played and handed back", demo, demo, "human:move human:mode built-in:move", true},
		{"played by an agent", agent, agent, "agent:move", true},
		{"sat in throughout", coop, coop, "built-in:move", true},
	} {
		run := ended("x", 7)
		run.Header.Level = "one"
		run.Header.Seating = c.first
		run.Snapshot.Seating = c.last
		run.Snapshot.Status.Score = 90
		for _, command := range strings.Fields(c.commands) {
			by, verb, _ := strings.Cut(command, ":")
			run.Entries = append(run.Entries, engine.Entry{By: engine.Actor(by),
				Command: engine.Command{Verb: engine.Verb(verb)}})
		}
		s := open(t, store.Memory{})
		s.Bank(info, run)
		if p := s.Profile; (p.Intel == 7) != c.counts || (p.BestIn("", "one") == 90) != c.counts {
			t.Errorf("%s: it has %d intel and the best scores %v", c.name, p.Intel, p.Best)
		}
	}
}

func TestAnImportBringsOnlySettingsThatWereNeverChosenHere(t *testing.T) {
	other := newDevice()
	other.Profile.Difficulty = engine.Hard
	other.Profile.Settings = store.Settings{Volume: 10, Muted: true, Keys: map[string]string{"hack": "KeyP"}}
	other.Profile.Sketch = "#R#"
	d := newDevice().imports(other.export())
	if p := d.Profile; p.Difficulty != engine.Hard || p.Settings.Keys["hack"] != "KeyP" || p.Sketch != "#R#" {
		t.Fatalf("the first import gave %+v", p)
	}

	defaults := newDevice().Profile
	d.Profile.Difficulty = defaults.Difficulty
	d.Profile.Settings = defaults.Settings
	d.Profile.Sketch = "#D#"
	d.save()
	other.Profile.Contract.Talk = engine.Chatty
	p := d.imports(other.export()).Profile
	if p.Difficulty != defaults.Difficulty || engine.Digest(p.Settings) != engine.Digest(defaults.Settings) {
		t.Errorf("the second import put back %+v", p)
	}
	if p.Sketch != "#D#" || p.Contract.Talk != engine.Chatty {
		t.Errorf("the drawing is %q and the talk %q", p.Sketch, p.Contract.Talk)
	}
}
