package table

import (
	"maps"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/store"
	"earpiece/internal/share"
)

// watched is a run of some twenty steps, left live.
func (p *page) watched() engine.Record {
	p.start(engine.AgentOnly, engine.BuiltIn)
	pass(20 * watchingPace)
	record := p.session.Record()
	p.run((*Table).Leave)
	return record
}

func (p *page) checkShows(record engine.Record, step, boardStep int) {
	p.t.Helper()
	if got := p.Shown().Record().Snapshot; p.Viewer.Step != step || got.Hash != record.Entries[boardStep-1].Hash {
		p.t.Errorf("it is at step %d with the board at %d, want %d and %d", p.Viewer.Step, got.Revision, step, boardStep)
	}
}

func TestTheViewerPlaysPausesAndSeeksAndSavesNothing(t *testing.T) {
	onPage(t, func(p *page) {
		record := p.watched()
		before := maps.Clone(p.disk.Memory)
		p.must(func(t *Table) error { return t.WatchRun(record.Header.RunID) })
		pass(3 * stepPace)
		p.checkShows(record, 3, 3)
		p.run(func(t *Table) { t.Viewer.Pause() })
		pass(9 * stepPace)
		p.checkShows(record, 3, 3)
		p.run(func(t *Table) { t.Viewer.Speed = 4; t.Viewer.Play(t) })
		pass(2 * stepPace)
		p.checkShows(record, 11, 11)
		p.run(func(t *Table) { t.Viewer.Seek(t, 2) })
		p.checkShows(record, 2, 2)
		pass(99 * stepPace)
		p.checkShows(record, len(record.Entries), len(record.Entries))
		if p.Viewer.Playing() || p.ShownSeats() != 0 || !maps.Equal(before, p.disk.Memory) {
			t.Error("it plays past the end, gives the human a seat, or has saved something")
		}
	})
}

func TestTheBoardStopsBeforeADifferenceAndTheTimelineGoesOn(t *testing.T) {
	onPage(t, func(p *page) {
		record := p.watched()
		key := "run/" + record.Header.RunID + "/entry/00000005"
		p.disk.Memory[key] = strings.Replace(p.disk.Memory[key], `"verb":"`, `"verb":"x`, 1)
		p.must(func(t *Table) error { return t.WatchRun(record.Header.RunID) })
		pass(9 * stepPace)
		if p.checkShows(record, 9, 4); p.Viewer.Replay.Result().Step != 5 {
			t.Errorf("it found %+v", p.Viewer.Replay.Result())
		}
	})
}

func TestAReplayLinkOverwritesNothingAndCanBeKept(t *testing.T) {
	onPage(t, func(p *page) {
		record, friend := p.watched(), load(t, store.Memory{}, "")
		mine := friend.start(engine.Solo, engine.BuiltIn)
		friend = friend.visit("game=heist&seed=9" + share.Fragment(record))
		if runs := friend.runs(); friend.Viewer.Replay.Result().Verdict != engine.Verified || len(runs) != 1 || friend.Store.Profile.Left != mine {
			t.Fatalf("it found %+v, with the runs %+v", friend.Viewer.Replay.Result(), runs)
		}
		friend.must(func(t *Table) error { return t.Viewer.Keep(t) })
		if friend.AddressIsStale() {
			t.Error("a reload would not show the replay again")
		}
		friend.must(func(t *Table) error { return t.Resume(record.Header.RunID) })
		if engine.Digest(friend.session.Record()) != engine.Digest(record) || friend.Viewer != nil || !friend.AddressIsStale() {
			t.Errorf("the kept run resumed at revision %d", friend.session.Revision())
		}
	})
}

func TestABrokenLinkIsExplainedAndTheRunGoesOn(t *testing.T) {
	onPage(t, func(p *page) {
		link := share.Fragment(p.watched())
		runID := p.start(engine.Solo, engine.BuiltIn)
		if p = p.visit(link[:200]); !strings.Contains(p.Notice, "cut short") || p.runID() != runID {
			t.Errorf("it opened %q, with the notice %q", p.runID(), p.Notice)
		}
	})
}

func TestALinkFromOtherRulesShowsItsTimeline(t *testing.T) {
	onPage(t, func(p *page) {
		record := p.watched()
		record.Header.RulesVersion = 0
		p = p.visit(share.Fragment(record))
		pass(3 * stepPace)
		if v := p.Viewer; v.Replay.Result().Verdict != engine.OtherRules || p.Shown() != nil || v.Replay.Entry(v.Step).Command.Verb != record.Entries[2].Command.Verb {
			t.Errorf("at step %d it found %+v", v.Step, v.Replay.Result())
		}
		p.run((*Table).CloseViewer)
	})
}
