package engine_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
)

// counted is a record of 40 steps, which is more than two of a replay's strides.
func counted(t *testing.T) engine.Record {
	s := sit(t, engine.Coop, engine.Agent)
	for range 10 {
		s.accepts(engine.Human, do(left))
		s.accepts(engine.Agent, do(right))
		s.accepts(engine.Human, say("Again."))
		s.accepts(engine.Human, do(cheat))
	}
	record := s.Record()
	record.Entries = slices.Clone(record.Entries)
	return record
}

func replayed(game engine.Game, record engine.Record) *engine.Replay {
	replay := engine.NewReplay(game, record)
	for replay.Advance() {
	}
	return replay
}

func checkFound(t *testing.T, what string, replay *engine.Replay, verdict engine.Verdict, step int) {
	t.Helper()
	if got := replay.Result(); got.Verdict != verdict || got.Step != step || got.Message == "" {
		t.Errorf("%s: found %+v, want %s at %d", what, got, verdict, step)
	}
}

func TestVerifyingNamesTheFirstStepThatDiffers(t *testing.T) {
	checkFound(t, "untouched", replayed(counting{}, counted(t)), engine.Verified, 40)
	for what, c := range map[string]struct {
		step   int
		change func(*engine.Record)
	}{
		"another command":   {5, func(r *engine.Record) { r.Entries[4].Command = do(cheat) }},
		"a refused command": {5, func(r *engine.Record) { r.Entries[4].Command = do(balk) }},
		"a panic":           {5, func(r *engine.Record) { r.Entries[4].Command = do(crash) }},
		"other words":       {3, func(r *engine.Record) { r.Entries[2].Command.Text = "Again!" }},
		"a stray space":     {3, func(r *engine.Record) { r.Entries[2].Command.Text += " " }},
		"another player":    {3, func(r *engine.Record) { r.Entries[2].By = engine.Agent }},
		"no events":         {9, func(r *engine.Record) { r.Entries[8].Events = nil }},
		"no hash":           {9, func(r *engine.Record) { r.Entries[8].Hash = "" }},
		"one rules version": {9, func(r *engine.Record) { r.Entries[8].RulesVersion++ }},
		"another seed":      {1, func(r *engine.Record) { r.Header.Seed = "x" }},
		"another end":       {40, func(r *engine.Record) { r.Snapshot.State = json.RawMessage(`{"N":1}`) }},
		"other seats":       {40, func(r *engine.Record) { r.Snapshot.Seating.Mode = engine.Solo }},
	} {
		record := counted(t)
		c.change(&record)
		checkFound(t, what, replayed(counting{}, record), engine.Differs, c.step)
	}
}

func TestARunsIDTimeNotesAndWordingAreNoPartOfIt(t *testing.T) {
	record := counted(t)
	record.Header.RunID, record.Snapshot.Played, record.Notes = "copy", 7, []engine.Note{{Code: engine.NoEffect}}
	record.Entries[0].Events[0].Text = "Worded anew."
	checkFound(t, "a copy", replayed(counting{}, record), engine.Verified, 40)
}

type laterCounting struct{ counting }

func (laterCounting) Info() engine.Info {
	info := counting{}.Info()
	info.RulesVersion++
	return info
}

func TestARunFromOtherRulesResumesAndIsNotCalledChanged(t *testing.T) {
	session, err := engine.Resume(laterCounting{}, counted(t))
	if err != nil {
		t.Fatal(err)
	}
	table{session, t}.accepts(engine.Human, do(left))
	for what, game := range map[string]engine.Game{"the later rules": laterCounting{}, "the first rules": counting{}} {
		replay := replayed(game, session.Record())
		checkFound(t, what, replay, engine.OtherRules, 0)
		if got := replay.Entry(3).Command.Text; got != "Again." {
			t.Errorf("%s: step 3 of the timeline says %q", what, got)
		}
	}
	changed := counted(t)
	changed.Entries[6].Command = do(stop)
	checkFound(t, "a changed command", replayed(laterCounting{}, changed), engine.Differs, 7)
	changed = counted(t)
	changed.Snapshot.Hash = changed.Entries[0].Hash
	checkFound(t, "another end", replayed(laterCounting{}, changed), engine.Differs, 40)
}

func TestAReplayReturnsToAnyStepThatItHasPassed(t *testing.T) {
	record := counted(t)
	record.Entries[36].Command = do(cheat)
	replay := replayed(counting{}, record)
	for step := 40; step > 0; step-- {
		session, want := replay.At(step), record.Entries[min(step, 36)-1]
		if got := session.Record().Snapshot; got.Revision != want.Revision || got.Hash != want.Hash {
			t.Fatalf("step %d gave revision %d", step, got.Revision)
		}
		table{session, t}.accepts(engine.Human, do(stop)) // which must not reach the replay
	}
}

func TestABareRecordIsWholeOnceVerified(t *testing.T) {
	whole := counted(t)
	bare := engine.Record{Header: whole.Header, Snapshot: engine.Snapshot{Format: engine.Format, Revision: 40, Hash: whole.Snapshot.Hash}}
	for _, entry := range whole.Entries {
		bare.Entries = append(bare.Entries, engine.Entry{Revision: entry.Revision, By: entry.By, Command: entry.Command})
	}
	if got := replayed(counting{}, bare).Record(); engine.Digest(got) != engine.Digest(whole) {
		t.Errorf("it came out at revision %d, and bare: %v", got.Snapshot.Revision, got.Bare())
	}
	bare.Entries[0].Command = do(cheat)
	if replay := replayed(counting{}, bare); replay.Result().Verdict != engine.Differs || !replay.Record().Bare() {
		t.Errorf("with a changed command it found %+v", replay.Result())
	}
}

func TestARecordGrowsNoLongerThanCanBeImported(t *testing.T) {
	record := sit(t, engine.Solo, engine.BuiltIn).Record()
	for record.Snapshot.Revision < engine.MaxCommands-1 {
		record.Snapshot.Revision++
		record.Entries = append(record.Entries, engine.Entry{Revision: record.Snapshot.Revision, By: engine.Human})
	}
	session, err := engine.Resume(counting{}, record)
	if err != nil {
		t.Fatal(err)
	}
	table{session, t}.accepts(engine.Human, do(left))
	if _, err := session.Do(engine.Human, do(left)); err == nil || !strings.Contains(err.Error(), "100000") {
		t.Errorf("one more command gave %v", err)
	}
	for range engine.MaxNotes + 1 {
		session.NoteRefusal(strings.Repeat("é", 99), &engine.Refusal{Code: engine.NoEffect})
	}
	if notes := session.Record().Notes; len(notes) != engine.MaxNotes || notes[0].Call != strings.Repeat("é", 40) {
		t.Errorf("it kept %d notes, the first of %q", len(notes), notes[0].Call)
	}
}
