package heisttools_test

import (
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

// errandPace is that of the built-in operative.
const errandPace = 900 * time.Millisecond

const stepsInAWait = 50

func letPass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// sendOnward has a human handler ask for a walk to where the built-in operative would go.
func sendOnward(p *tooltest.Page) grid.Point {
	_, goal := bot.Destination(p.View())
	p.HumanAsks(engine.At(heist.Move, goal))
	return goal
}

// noteOnRequest is what the page shows under the open request, or nil.
func noteOnRequest(p *tooltest.Page) *bot.Delay {
	return tooltest.Ask(p, func(t *table.Table) *bot.Delay {
		return bot.DelayOf(t.View(engine.Human).(*heist.View), t.Brief(t.ShownEyes()))
	})
}

// watchErrand follows a walk a step at a time until the agent wakes, and opens the locks that it waits at.
func watchErrand(p *tooltest.Page, met map[string]int) tooltest.Answer {
	woken := p.Listen(p.Context(), `{"seconds":55}`)
	for steps := 0; ; steps++ {
		if steps > 0 && steps%stepsInAWait == 0 && len(woken) == 0 { // a walk may outlast the longest wait
			woken = p.Listen(p.Context(), `{"seconds":55}`)
		}
		note := noteOnRequest(p)
		if walking := note != nil && note.Passes; walking == (len(woken) > 0) {
			p.Fatalf("after %d steps the note is %+v, and %d waits have ended", steps, note, len(woken))
		}
		if len(woken) > 0 {
			return <-woken
		}
		if tooltest.Ask(p, (*table.Table).RequestOverdue) {
			p.Fatalf("after %d steps the request is overdue", steps)
		}
		if steps == 10 {
			met["a long walk"]++
		}
		before := p.Revision()
		letPass(errandPace)
		if taken := p.Revision() - before; taken > 1 || taken == 0 && note.Reason == "" {
			p.Fatalf("it took %d steps in the time for one, with the note %+v", taken, note)
		}
		for _, door := range p.View().Doors {
			if strings.HasPrefix(note.Reason, door.ID+" is locked") && p.Revision() == before {
				met["a lock"]++
				p.Human(engine.At(heist.Cycle, door.At))
				synctest.Wait()
			}
		}
	}
}

func TestInSwapTheRoutineWalksAtAPersonsPaceAndWakesTheAgentOnlyAtTheEnd(t *testing.T) {
	met := map[string]int{}
	for seed := 1; seed <= 8; seed++ {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p.Start(strconv.Itoa(seed), engine.Swap)
			for range 6 {
				p.HumanMoves() // a handler's pings give the operative somewhere to go
				p.HumanMoves()
				goal := sendOnward(p)
				a := watchErrand(p, met)
				if note := noteOnRequest(p); note != nil {
					met["a stop"]++
					if a.Reason != "request" || note.Reason == "" {
						p.Errorf("with the note %+v the wait ended with %s", note, a.Raw)
					}
					break
				}
				away := p.View().Operative.Steps(goal)
				met["arrival "+strconv.Itoa(away)+" away"]++
				if away > 1 || a.Request != "" {
					p.Errorf("%d steps from %v the wait ended with %s", away, goal, a.Raw)
				}
			}
			p.CheckVerifies()
		})
	}
	for _, wanted := range []string{"a long walk", "a lock", "a stop", "arrival 0 away", "arrival 1 away"} {
		if met[wanted] == 0 {
			t.Errorf("no seed had %s: %v", wanted, met)
		}
	}
}

func TestInSwapEitherPlayerCanStopTheRoutinesWalk(t *testing.T) {
	for name, c := range map[string]struct {
		do     func(p *tooltest.Page)
		goesOn bool
	}{
		"the agent's words": {func(p *tooltest.Page) { p.OK("say", `{"text":"Hello."}`) }, true},
		"the agent's move":  {func(p *tooltest.Page) { p.OK("end_turn", "") }, false},
		"the switch":        {func(p *tooltest.Page) { p.OK("set_routine", `{"requests":false}`) }, false},
		"Cancel":            {func(p *tooltest.Page) { p.Human(engine.Command{Verb: engine.Dismiss}) }, false},
		"the menu":          {func(p *tooltest.Page) { p.Runner.Do(func(t *table.Table) { t.Pause(true) }) }, false},
	} {
		tooltest.InRun(t, engine.Swap, func(p *tooltest.Page) {
			start := p.View().Operative
			sendOnward(p)
			if p.View().Operative == start {
				p.Fatal("the first step was not taken at once")
			}
			if a := p.OK("get_situation", ""); a.NextSteps[0].Tool != "wait_for_partner" {
				p.Errorf("during the walk the agent is advised %v", a.NextSteps)
			}
			c.do(p)
			before := p.Revision()
			letPass(3 * errandPace)
			if wentOn := p.Revision() > before; wentOn != c.goesOn {
				p.Errorf("after %s, going on is %t", name, wentOn)
			}
		})
	}
}

func TestInSwapNoPreviewCountsOnAHandlersRoutine(t *testing.T) {
	tooltest.InRun(t, engine.Swap, func(p *tooltest.Page) {
		brief := tooltest.Ask(p, func(t *table.Table) engine.Brief { return t.Brief(heist.Operative) })
		if support := heist.SupportOf(brief); support.Doors || support.Cameras || !brief.OnDuty(engine.Requests) {
			p.Errorf("the support is %+v, and the routine %+v", support, brief.Routine)
		}
	})
}
