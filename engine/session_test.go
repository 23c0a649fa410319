package engine_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"earpiece/engine"
)

// played is a short run with some of everything in its record.
func played(t *testing.T) table {
	s := sit(t, engine.Coop, engine.Agent)
	s.accepts(engine.Human, do(left))
	s.accepts(engine.Agent, do(right))
	s.accepts(engine.Agent, say("<b>not UTF-8: \xff</b>"))
	s.accepts(engine.Human, do(left))
	s.accepts(engine.Human, ask(do(right)))
	return s
}

// stored is a record after a trip through JSON.
func (s table) stored() (record engine.Record) {
	s.t.Helper()
	data, err := json.Marshal(s.Record())
	if err == nil {
		err = json.Unmarshal(data, &record)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return record
}

func resume(t *testing.T, record engine.Record) table {
	t.Helper()
	session, err := engine.Resume(counting{}, record)
	if err != nil {
		t.Fatal(err)
	}
	return table{session, t}
}

func TestEachStoredEntryCoversTheOneBefore(t *testing.T) {
	hashOf := func(value any) string {
		data, _ := json.Marshal(value)
		return fmt.Sprintf("%x", sha256.Sum256(data))
	}
	record := played(t).stored()
	previous := hashOf(record.Header)
	for _, entry := range record.Entries {
		got := entry.Hash
		entry.Hash = previous
		if previous = hashOf(entry); got != previous {
			t.Fatalf("the chain breaks at revision %d", entry.Revision)
		}
	}
	if record.Snapshot.Hash != previous {
		t.Error("the snapshot is not at the end of the chain")
	}
}

func TestAResumedRunGoesOnIdentically(t *testing.T) {
	original := played(t)
	resumed := resume(t, original.stored())
	if resumed.Request() == nil {
		t.Error("the open request was lost")
	}
	original.accepts(engine.Agent, do(right))
	resumed.accepts(engine.Agent, do(right))
	if diff := cmp.Diff(original.Record(), resumed.Record()); diff != "" {
		t.Errorf("(-original +resumed):\n%s", diff)
	}
}

func TestSessionsResumedFromOneRecordStayApart(t *testing.T) {
	original := played(t)
	resumed := resume(t, original.Record())
	original.accepts(engine.Human, do(left))
	before := original.fingerprint()
	resumed.accepts(engine.Agent, do(right))
	if original.fingerprint() != before {
		t.Error("one session wrote in the other's record")
	}
}

func TestResumeRejectsWhatItCannotRead(t *testing.T) {
	for cause, damage := range map[string]func(*engine.Record){
		"a newer version":          func(r *engine.Record) { r.Snapshot.Format++ },
		"entries but its snapshot": func(r *engine.Record) { r.Entries = r.Entries[1:] },
		"entry 1 is numbered 7":    func(r *engine.Record) { r.Entries[0].Revision = 7 },
		"entry 1 is by no one":     func(r *engine.Record) { r.Entries[0].By = "ghost" },
		"seats are held by no one": func(r *engine.Record) { r.Snapshot.Seating.Mode = "duel" },
		"snapshot is damaged":      func(r *engine.Record) { r.Snapshot.State = []byte(`{"N":`) },
	} {
		record := played(t).stored()
		damage(&record)
		if _, err := engine.Resume(counting{}, record); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got the error %v, want %q", err, cause)
		}
	}
}

func TestSinceShowsOnlyWhatASeatPerceived(t *testing.T) {
	s := played(t)
	for _, want := range []struct {
		after  int
		seats  engine.Seat
		events []int
	}{
		{0, engine.Second, []int{0, 1, 1, 0, 1}},
		{-1, engine.First, []int{1, 1, 1, 1, 1}},
		{3, engine.Second, []int{0, 1}},
		{99, engine.Both, nil},
	} {
		var got []int
		for _, entry := range s.Since(want.after, want.seats) {
			got = append(got, len(entry.Events))
		}
		if !cmp.Equal(got, want.events) {
			t.Errorf("Since(%d, %d) has %v events, want %v", want.after, want.seats, got, want.events)
		}
	}
}

func TestAPanicLeavesTheLastGoodState(t *testing.T) {
	s := played(t)
	before := s.fingerprint()
	defer func() {
		if recover() == nil || s.fingerprint() != before {
			t.Error("the panic was swallowed, or changed the run")
		}
		s.accepts(engine.Human, do(left))
		if n := s.View(engine.Both).(count).N; n != 4 {
			t.Errorf("the count is %d, want 4", n)
		}
	}()
	s.accepts(engine.Human, do(crash))
}
