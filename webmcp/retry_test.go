package webmcp

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

// repeats checks that a call gives its first answer again, and does nothing.
func (p *page) repeats(first answer, name, args string) {
	p.Helper()
	before := p.revision()
	if again := p.ok(name, args); again.raw != strings.TrimSuffix(first.raw, "}")+`,"replayed":true}` || p.revision() != before {
		p.Errorf("the repeat answered %s\nand the first call %s", again.raw, first.raw)
	}
}

func TestAnActionIDActsOnce(t *testing.T) {
	onPage(t, func(p *page) {
		const start = `{"seed":1,"mode":"agent","actionId":"a"}`
		started := p.ok("start_new_run", start)
		p.repeats(started, "start_new_run", start) // though it is out of scope by now
		p.ok("begin_infiltration", "")
		pinged := p.ok("ping_scan", `{"x":5,"y":5,"actionId":"b"}`)
		p.repeats(pinged, "ping_scan", `{"action_id":"b","y":"5","x":5.0}`)
		p.reload().repeats(pinged, "ping_scan", `{"x":5,"y":5,"actionId":"b"}`)
		p.refused(actionIDReused, "ping_scan", `{"x":6,"y":5,"actionId":"b"}`)
		p.refused(actionIDReused, "trigger_distraction", `{"x":5,"y":5,"actionId":"b"}`)
	})
}

func TestABatchThatWaitedIsRepeatedWhole(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		args := `{"actionId":"a","wait":true,` + stepsOf(`say {"text":"Go."}`) + `}`
		first := p.ok("do_steps", args)
		p.reload().repeats(first, "do_steps", args)
	})
}

func TestAStepsActionIDHoldsOutsideItsBatch(t *testing.T) {
	inRun(t, engine.AgentOnly, func(p *page) {
		batch := p.ok("do_steps", `{`+stepsOf(`end_turn {"actionId":"a"}`, `end_turn {"actionId":"a"}`)+`}`)
		if a := p.ok("end_turn", `{"actionId":"a"}`); !a.Replayed || batch.Revision != 1 || p.revision() != 1 {
			p.Errorf("the batch answered %s\nand the repeat %s", batch.raw, a.raw)
		}
	})
}

func TestTheLast256ActionIDsAreKept(t *testing.T) {
	onPage(t, func(p *page) {
		pick := func(n int) answer { return p.ok("set_play_mode", fmt.Sprintf(`{"mode":"coop","actionId":%d}`, n)) }
		for n := range 257 {
			pick(n)
		}
		if p = p.reload(); !pick(1).Replayed || !pick(256).Replayed || pick(0).Replayed {
			p.Error("it does not keep exactly the last 256")
		}
	})
}

func TestExpectedRevision(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		ping := func(revision int) string { return fmt.Sprintf(`{"x":5,"y":5,"expectedRevision":%d}`, revision) }
		p.refused(staleRevision, "ping_scan", ping(1))
		p.humanSays("Talk is no change.")
		p.humanAsks(engine.Command{Verb: heist.CutPower})
		seen := p.ok("ping_scan", ping(0)).Revision
		p.humanPicks(engine.Coop)
		if a := p.refused(staleRevision, "ping_scan", ping(seen)); !strings.Contains(a.Message, "Mode coop") {
			p.Errorf("it does not say what changed: %s", a.Message)
		}
		seen = p.revision()
		p.human(engine.Command{Verb: heist.EndTurn})
		p.refused(staleRevision, "ping_scan", ping(seen))
	})
}

func TestAnActionIDHoldsOnlyInItsRun(t *testing.T) {
	inRun(t, engine.AgentOnly, func(p *page) {
		const turn, leave = `{"actionId":"t1"}`, `{"actionId":"bye"}`
		first := p.header().RunID
		ended := p.ok("end_turn", turn)
		p.repeats(p.ok("leave_run", leave), "leave_run", leave)
		p.start("2", engine.AgentOnly)
		if a := p.ok("end_turn", turn); a.Replayed || p.revision() != 1 {
			p.Errorf("in the next run: %s", a.raw)
		}
		if a := p.ok("leave_run", leave); a.Replayed {
			p.Errorf("leaving the next run: %s", a.raw)
		}
		p.ok("resume_run", `{"runId":"`+first+`"}`)
		p.repeats(ended, "end_turn", turn)
	})
}

func TestExpectedRevisionHoldsOnlyInItsRun(t *testing.T) {
	inRun(t, engine.AgentOnly, func(p *page) {
		expect := fmt.Sprintf(`{"expectedRevision":%d}`, p.ok("get_situation", "").Revision)
		p.start("2", engine.AgentOnly)
		p.refused(staleRevision, "end_turn", expect)
		p.ok("end_turn", expect) // it has now been told of this run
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
	onPage(t, func(p *page) {
		disk := &fullDisk{Memory: p.disk}
		p.runner = table.Open(disk, nil)
		p.server = NewServer(p.runner)
		p.start("1", engine.AgentOnly)
		for _, disk.full = range []bool{true, false} {
			if a := p.ok("end_turn", ""); (a.Warning != "") != disk.full {
				p.Errorf("with the disk full %v: %s", disk.full, a.raw)
			}
		}
		if saved := p.reload().revision(); saved != 2 {
			p.Errorf("revision %d is saved, want 2", saved)
		}
	})
}

func TestAPanicIsAnsweredAndPlayGoesOn(t *testing.T) {
	inRun(t, engine.AgentOnly, func(p *page) {
		p.server.byName["crash"] = newTool("crash", "", always, func(*call, struct{}) (*Result, error) { panic("a bug") })
		p.refused(internalError, "crash", "")
		p.ok("end_turn", "")
		if traffic := ask(p, p.server.Traffic); len(traffic) != 2 || !traffic[0].Refused || traffic[1].Refused || traffic[1].Result() == "" {
			p.Errorf("the inspector has %s", marshal(traffic))
		}
	})
}
