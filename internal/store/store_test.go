package store_test

import (
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/jsondepth"
	"earpiece/internal/store"
)

// A spyDisk notes the keys of its last write, and can be made to fail.
type spyDisk struct {
	store.Memory
	written []string
	fault   error
}

func (d *spyDisk) Write(items []store.Item) error {
	if d.fault != nil {
		return d.fault
	}
	d.written = nil
	for _, item := range items {
		d.written = append(d.written, item.Key)
	}
	return d.Memory.Write(items)
}

func open(t *testing.T, disk store.Disk) *store.Store {
	t.Helper()
	s, err := store.Open(disk)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func commit(t *testing.T, s *store.Store, runs ...engine.Record) {
	t.Helper()
	if err := s.Commit(runs...); err != nil {
		t.Fatal(err)
	}
}

func runOf(id string, entries int) engine.Record {
	seating := engine.Seating{Mode: engine.Solo, Partner: engine.BuiltIn}
	run := engine.Record{Header: engine.Header{Format: engine.Format, RunID: id, Seating: seating},
		Snapshot: engine.Snapshot{Format: engine.Format, Revision: entries, Seating: seating}}
	for n := range entries {
		run.Entries = append(run.Entries, engine.Entry{Revision: n + 1, By: engine.Human})
	}
	return run
}

func checkSaved(t *testing.T, disk store.Disk, want engine.Record) {
	t.Helper()
	if got, err := open(t, disk).Load(want.Header.RunID); err != nil || engine.Digest(got) != engine.Digest(want) {
		t.Errorf("loaded %d entries, %v; want %d", len(got.Entries), err, len(want.Entries))
	}
}

func TestRunsComeBackWholeAndApart(t *testing.T) {
	disk := store.Memory{}
	commit(t, open(t, disk), runOf("a", 120), runOf("ab", 0))
	checkSaved(t, disk, runOf("a", 120))
	checkSaved(t, disk, runOf("ab", 0))
}

func TestACommitWritesOnlyWhatIsNew(t *testing.T) {
	disk := &spyDisk{Memory: store.Memory{}}
	commit(t, open(t, disk), runOf("a", 99))
	s := open(t, disk)
	if _, err := s.Load("a"); err != nil {
		t.Fatal(err)
	}
	commit(t, s, runOf("a", 100))
	if want := []string{"run/a/entry/00000100", "run/a/snapshot", "summary/a"}; !slices.Equal(disk.written, want) {
		t.Errorf("it wrote %v, want %v", disk.written, want)
	}
	disk.fault = errors.New("there was nothing to write")
	commit(t, s, runOf("a", 100))
}

func TestTheNextCommitSavesWhatAFailedOneDidNot(t *testing.T) {
	disk := &spyDisk{Memory: store.Memory{}, fault: errors.New("full")}
	s := open(t, disk)
	s.Profile.Intel = 7
	s.Keep(store.Receipt{ActionID: "first"})
	if err := s.Commit(runOf("a", 1)); !errors.Is(err, disk.fault) {
		t.Fatalf("the failed commit returned %v", err)
	}
	disk.fault = nil
	commit(t, s, runOf("a", 2))
	checkSaved(t, disk, runOf("a", 2))
	if _, kept := open(t, disk).Receipt("first"); !kept || open(t, disk).Profile.Intel != 7 {
		t.Error("the receipt or the profile is lost")
	}
}

func TestAProfileThatCannotBeReadIsKeptAndTheRunsStillLoad(t *testing.T) {
	for saved, newer := range map[string]bool{`{"intel":`: false, `{"intel":"lots"}`: false, `{"format":99}`: true} {
		disk := store.Memory{}
		commit(t, open(t, disk), runOf("a", 1))
		disk["profile"] = saved
		s := open(t, disk)
		if err := s.Commit(runOf("b", 1)); errors.Is(err, engine.ErrNewer) != newer || (s.Damage == nil) != newer {
			t.Errorf("%s: saving gave %v, and the damage is %v", saved, err, s.Damage)
		}
		if !slices.Contains(slices.Collect(maps.Values(disk)), saved) || open(t, disk).Damage != nil {
			t.Errorf("%s is gone, or still in the way", saved)
		}
		checkSaved(t, disk, runOf("a", 1))
	}
}

func TestWhatAProfileLacksHasItsDefault(t *testing.T) {
	if p := open(t, store.Memory{"profile": `{"intel":5,"links":null}`}).Profile; p.Intel != 5 ||
		p.Difficulty != engine.Normal || p.Links == nil {
		t.Errorf("it read %+v", p)
	}
}

func TestADamagedRunIsAnError(t *testing.T) {
	whole := store.Memory{}
	commit(t, open(t, whole), runOf("a", 1))
	for _, part := range []string{"header", "entry/00000001", "snapshot"} {
		disk := maps.Clone(whole)
		disk["run/a/"+part] = "{"
		if _, err := open(t, disk).Load("a"); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("a damaged %s gave %v", part, err)
		}
	}
	if _, err := open(t, whole).Load("b"); err == nil {
		t.Error("a run that was never saved loads")
	}
}

func TestReceiptsAreARingThatSurvivesReopening(t *testing.T) {
	disk := store.Memory{}
	for _, first := range []int{0, 100, 200} {
		s := open(t, disk)
		for n := first; n < first+100; n++ {
			s.Keep(store.Receipt{ActionID: strconv.Itoa(n), Result: json.RawMessage("1")})
			s.Keep(store.Receipt{ActionID: strconv.Itoa(n), Result: json.RawMessage("2")}) // takes no second slot
		}
		commit(t, s)
	}
	s := open(t, disk)
	for n := range 300 {
		if receipt, kept := s.Receipt(strconv.Itoa(n)); kept != (n >= 300-256) || kept &&
			string(receipt.Result) != "2" {
			t.Errorf("receipt %d: kept %v with %s", n, kept, receipt.Result)
		}
	}
}

func TestDeepNestingOnTheDiskIsDamage(t *testing.T) {
	disk := store.Memory{}
	commit(t, open(t, disk), runOf("a", 1))
	deep := `{"format":1,"game":"turf","rules":` + strings.Repeat("[", 3000) + strings.Repeat("]", 3000) + "}"
	for _, key := range []string{"profile", "run/a/header", "summary/a", "draft/draft-1"} {
		disk[key] = deep
	}
	s := open(t, disk)
	if _, err := s.Load("a"); !errors.Is(err, jsondepth.ErrTooDeep) || !errors.Is(s.Damage, jsondepth.ErrTooDeep) {
		t.Errorf("the run gave %v, and the profile %v", err, s.Damage)
	}
	if must(s.Summaries())[0].Game != "" || must(s.Drafts())[0].Game != "" {
		t.Error("the summary or the draft was decoded")
	}
}

// The properties are checked on the same cases every time, unless -rapid.seed says otherwise.
func init() {
	must(0, flag.Set("rapid.seed", "1"))
	must(0, flag.Set("rapid.nofailfile", "true"))
}
