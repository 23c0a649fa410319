package table

import (
	"maps"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/turf"
	"earpiece/internal/share"
	"earpiece/internal/store"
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
		p.run(func(t *Table) { t.Viewer.Speed = 4; t.Viewer.Play() })
		pass(2 * stepPace)
		p.checkShows(record, 11, 11)
		p.run(func(t *Table) { t.Viewer.Seek(2) })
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
		if runs := friend.runs(); friend.Viewer.Replay.Result().Verdict != engine.Verified || len(runs) != 1 || friend.Suspended().Header().RunID != mine {
			t.Fatalf("it found %+v, with the runs %+v", friend.Viewer.Replay.Result(), runs)
		}
		friend.must(func(t *Table) error { return t.KeepReplay() })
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

func TestAReplayOverALiveRunHoldsItStillAndReturnsToIt(t *testing.T) {
	onPage(t, func(p *page) {
		record := p.watched()
		for how, open := range map[string]func(*Table) error{
			"from the list": func(t *Table) error { return t.WatchRun(record.Header.RunID) },
			"of itself":     func(t *Table) error { return t.WatchRun(p.runID()) },
			"from a link":   func(t *Table) error { return t.OpenLink(share.Fragment(record)) },
			"from a trace": func(t *Table) error {
				_, err := t.Import(share.Trace(record, nil, engine.Both))
				return err
			},
		} {
			runID := p.start(engine.Swap, engine.BuiltIn)
			p.human(hello)
			revision := p.session.Revision()
			p.must(open)
			pass(time.Hour)
			p.run(func(tb *Table) {
				if _, err := tb.Do(engine.Agent, engine.Command{Verb: heist.EndTurn}); err == nil {
					t.Errorf("%s: an agent moved behind the replay", how)
				}
			})
			if got := p.visit("").runID(); got != runID {
				t.Errorf("%s: a reload opened %q", how, got)
			}
			p.run((*Table).CloseViewer)
			if p.runID() != runID || p.session.Revision() != revision {
				t.Fatalf("%s: closing it opened %q", how, p.runID())
			}
			pass(3 * playingPace)
			if p.session.Revision() == revision {
				t.Errorf("%s: the built-in player does not go on", how)
			}
		}
	})
}

func TestAnImportUpdatesTheRunBehindAReplay(t *testing.T) {
	onPage(t, func(p *page) {
		runID := p.start(engine.Solo, engine.BuiltIn)
		other := p.visit("")
		other.human(hello)
		p.must(func(t *Table) error { return t.WatchRun(runID) })
		p.imports(other.recordFile())
		p.run((*Table).CloseViewer)
		p.human(hello)
		if got := p.visit("").session.Revision(); got != 2 {
			t.Errorf("it is at revision %d, want 2", got)
		}
	})
}

func TestAnEndingIsSaidInWords(t *testing.T) {
	onPage(t, func(p *page) {
		check := func(want string) {
			t.Helper()
			if got := Ending(p.session); got != want {
				t.Errorf("it says %q, want %q", got, want)
			}
		}
		p.start(engine.Solo, engine.BuiltIn)
		check("")
		p.playOut()
		check("The run was " + string(p.session.Status().Outcome) + ".")
		for mode, want := range map[engine.Mode]string{engine.Coop: "The human lost the match.", engine.Solo: "Owl won the match."} {
			p.must(func(t *Table) error { return t.Start(Setup{Game: turf.ID, Seed: "1", Mode: mode, Direct: true}) })
			p.human(engine.Command{Verb: turf.Resign})
			check(want)
		}
	})
}
