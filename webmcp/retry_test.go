package webmcp_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/store"
)

// repeats checks that a call gives its first answer again, and does nothing.
func repeats(p *tooltest.Page, first tooltest.Answer, name, args string) {
	p.Helper()
	before := p.Revision()
	if again := p.OK(name, args); again.Raw != strings.TrimSuffix(first.Raw, "}")+`,"replayed":true}` ||
		p.Revision() != before {
		p.Errorf("the repeat answered %s\nand the first call %s", again.Raw, first.Raw)
	}
}

func TestAnActionIDActsOnce(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		const start = `{"seed":1,"mode":"agent","actionId":"a"}`
		started := p.OK("start_new_run", start)
		repeats(p, started, "start_new_run", start) // though it is out of scope by now
		p.OK("begin_infiltration", "")
		pinged := p.OK("ping_scan", `{"x":5,"y":5,"actionId":"b"}`)
		repeats(p, pinged, "ping_scan", `{"action_id":"b","y":"5","x":5.0}`)
		repeats(p.Reload(), pinged, "ping_scan", `{"x":5,"y":5,"actionId":"b"}`)
		p.Refused("action_id_reused", "ping_scan", `{"x":6,"y":5,"actionId":"b"}`)
		p.Refused("action_id_reused", "trigger_distraction", `{"x":5,"y":5,"actionId":"b"}`)
	})
}

func TestABatchThatWaitedIsRepeatedWhole(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		args := `{"actionId":"a","wait":true,` + tooltest.StepsOf(`say {"text":"Go."}`) + `}`
		first := p.OK("do_steps", args)
		repeats(p.Reload(), first, "do_steps", args)
	})
}

func TestAStepsActionIDHoldsOutsideItsBatch(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		batch := p.OK("do_steps", `{`+tooltest.StepsOf(`end_turn {"actionId":"a"}`, `end_turn {"actionId":"a"}`)+`}`)
		if a := p.OK("end_turn", `{"actionId":"a"}`); !a.Replayed || batch.Revision != 1 || p.Revision() != 1 {
			p.Errorf("the batch answered %s\nand the repeat %s", batch.Raw, a.Raw)
		}
	})
}

func TestTheLast256ActionIDsAreKept(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		pick := func(n int) tooltest.Answer {
			return p.OK("set_play_mode", fmt.Sprintf(`{"mode":"coop","actionId":%d}`, n))
		}
		for n := range 257 {
			pick(n)
		}
		p = p.Reload()
		if !pick(1).Replayed || !pick(256).Replayed || pick(0).Replayed {
			p.Error("it does not keep exactly the last 256")
		}
	})
}

func TestExpectedRevision(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		ping := func(revision int) string { return fmt.Sprintf(`{"x":5,"y":5,"expectedRevision":%d}`, revision) }
		p.Refused("stale_revision", "ping_scan", ping(1))
		p.WithoutDuties(engine.Requests)
		p.HumanSays("Talk is no change.")
		p.HumanAsks(engine.Command{Verb: heist.CutPower})
		seen := p.OK("ping_scan", ping(1)).Revision
		p.HumanPicks(engine.Coop)
		if a := p.Refused("stale_revision", "ping_scan", ping(seen)); !strings.Contains(a.Message, "Mode coop") {
			p.Errorf("it does not say what changed: %s", a.Message)
		}
		seen = p.Revision()
		p.Human(engine.Command{Verb: heist.EndTurn})
		p.Refused("stale_revision", "ping_scan", ping(seen))
	})
}

func TestAnActionIDHoldsOnlyInItsRun(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		const turn, leave = `{"actionId":"t1"}`, `{"actionId":"bye"}`
		first := p.Header().RunID
		ended := p.OK("end_turn", turn)
		repeats(p, p.OK("leave_run", leave), "leave_run", leave)
		p.Start("2", engine.AgentOnly)
		if a := p.OK("end_turn", turn); a.Replayed || p.Revision() != 1 {
			p.Errorf("in the next run: %s", a.Raw)
		}
		if a := p.OK("leave_run", leave); a.Replayed {
			p.Errorf("leaving the next run: %s", a.Raw)
		}
		p.OK("resume_run", `{"runId":"`+first+`"}`)
		repeats(p, ended, "end_turn", turn)
	})
}

func TestExpectedRevisionHoldsOnlyInItsRun(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		expect := fmt.Sprintf(`{"expectedRevision":%d}`, p.OK("get_situation", "").Revision)
		p.Start("2", engine.AgentOnly)
		p.Refused("stale_revision", "end_turn", expect)
		p.OK("end_turn", expect) // it has now been told of this run
	})
}

type fullDisk struct {
	store.Memory
	full bool
}

func (d *fullDisk) Write(items []store.Item) error {
	if d.full {
		return errors.New("the disk is full")
	}
	return d.Memory.Write(items)
}

func TestAResultWarnsExactlyWhenItWasNotSaved(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		disk := &fullDisk{Memory: p.Disk}
		p.Open(disk)
		p.Start("1", engine.AgentOnly)
		for _, disk.full = range []bool{true, false} {
			if a := p.OK("end_turn", ""); (a.Warning != "") != disk.full {
				p.Errorf("with the disk full %v: %s", disk.full, a.Raw)
			}
		}
		if saved := p.Reload().Revision(); saved != 2 {
			p.Errorf("revision %d is saved, want 2", saved)
		}
	})
}
