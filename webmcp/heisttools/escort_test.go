package heisttools_test

import (
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
	"earpiece/webmcp"
	"earpiece/webmcp/heisttools"
)

// A moveLog is a table.Watcher that keeps each of the agent's commands with the view that it was given in.
type moveLog struct {
	view  *heist.View
	moves []loggedMove
}

type loggedMove struct {
	before *heist.View
	cmd    engine.Command
}

func (*moveLog) Settled(*table.Table) {}

func (l *moveLog) Entered(t *table.Table, entry engine.Entry) {
	l.moves = append(l.moves, loggedMove{l.view, entry.Command})
	l.view = t.View(engine.Agent).(*heist.View)
}

// followAdvice plays a run by the first next step, and shows inspect each call with the commands that it gave.
func followAdvice(p *tooltest.Page, seed string,
	inspect func(call webmcp.Step, a tooltest.Answer, moves []loggedMove)) {
	a := p.OK("start_new_run", `{"mode":"agent","seed":"`+seed+`"}`)
	log := &moveLog{view: p.View()}
	p.Runner.Do(func(t *table.Table) { t.Watch(log) })
	for calls := 0; a.Outcome == ""; calls++ {
		if calls == tooltest.MostCalls {
			p.Fatalf("the run goes nowhere: %s", a.Raw)
		}
		call := a.NextSteps[0]
		log.moves = nil
		a = p.Follow(call)
		inspect(call, a, log.moves)
	}
}

func TestFollowingTheAdviceWalksIntoNoKnownDanger(t *testing.T) {
	for n := 30; n < 50; n++ {
		seed := fmt.Sprint("player-", n)
		t.Run(seed, func(t *testing.T) {
			tooltest.OnPage(t, func(p *tooltest.Page) {
				followAdvice(p, seed, func(call webmcp.Step, a tooltest.Answer, moves []loggedMove) {
					for _, move := range moves {
						checkMove(p, call, move)
					}
					if strings.HasPrefix(a.Message, "The operative is at") && isEscorted(call) {
						checkEscortsEnd(p, a)
					}
				})
			})
		})
	}
}

// checkMove fails on a hack of a known decoy, and on a risk that is taken only because the plan is out of date.
func checkMove(p *tooltest.Page, call webmcp.Step, move loggedMove) {
	v, cmd := move.before, move.cmd
	risky := false
	switch cmd.Verb {
	case heist.Hack:
		if core := v.Thing(cmd.Target); core.Kind == heist.Core && v.Judge(*core) == heist.Decoy {
			p.Errorf("floor %d: %s hacks %s, a known decoy", v.Floor, call, core.ID)
		}
	case heist.EndTurn:
		risky = !v.Safe() && !v.LastTurn()
	case heist.Move:
		risky = !isEscorted(call) && v.Assess(cmd.Tiles).Worst().Risk > heist.Unwatched
	}
	if !risky {
		return
	}
	taken, fresh := heisttools.StepFor(v, cmd, "").String(), heisttools.PlannedSteps(v, engine.Both)[0].String()
	if taken != fresh {
		p.Errorf("floor %d, turn %d: %s risks %s, where the advice is now %s", v.Floor, v.Turn, call, taken, fresh)
	}
}

func isEscorted(call webmcp.Step) bool { return strings.Contains(call.String(), "escort") }

// checkEscortsEnd fails if the operative is left to be caught, though following the advice saves them.
func checkEscortsEnd(p *tooltest.Page, a tooltest.Answer) {
	if !strings.Contains(a.Raw, "CAUGHT") {
		return
	}
	v := p.View()
	if v.Check(engine.Command{Verb: heist.Extract}) == nil {
		return
	}
	for v.Phase == engine.Playing {
		if _, capture := v.Threats(); !capture {
			p.Errorf("escort leaves the operative to be caught, with a way out: %s", a.Raw)
			return
		}
		cmd, _ := bot.Play(v, engine.Brief{Seat: engine.Both})
		after, err := v.Imagine(cmd)
		if err != nil || cmd.Verb == heist.EndTurn {
			return
		}
		v = after
	}
}

func TestTheRunsTurnsAreTheSumOfItsFloors(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = p.OnFloor(3)
		want := 0
		for _, line := range p.View().Story() {
			var floorsTurns int
			_, turns, _ := strings.Cut(line, ": ")
			if _, err := fmt.Sscan(turns, &floorsTurns); err != nil {
				p.Fatalf("%q: %v", line, err)
			}
			want += floorsTurns
		}
		if a := p.OK("get_run_status", ""); !strings.Contains(a.Raw, fmt.Sprintf(`"totals":{"turns":%d,`, want)) {
			p.Errorf("the floors took %d turns: %s", want, a.Raw)
		}
	})
}
