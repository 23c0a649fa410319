package heisttools_test

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
)

func TestEveryNextStepCanBeTaken(t *testing.T) {
	for _, mode := range engine.Modes() {
		t.Run(string(mode), func(t *testing.T) {
			tooltest.OnPage(t, func(p *tooltest.Page) {
				p.TryEach(p.OK("get_situation", ""))
				p.OK("start_new_run", `{"seed":1,"mode":"`+string(mode)+`"}`)
				tried := map[string]bool{}
				p.PlayUntil(func(a tooltest.Answer) bool {
					kind := string(a.Phase) + a.Reason
					for _, s := range a.NextSteps {
						kind += " " + s.Tool
					}
					if !tried[kind] {
						tried[kind] = true
						p.TryEach(a)
					}
					return false
				})
			})
		})
	}
}

func TestALossThatWaitsForTheHumanCanBeEndedByAnAgentAlone(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = p.FirstSeed("a loss", func(p *tooltest.Page, seed string) bool {
			for p.Start(seed, engine.Solo); p.View().Turn < 20 &&
				!p.View().AwaitingRewind; p.Human(engine.Command{Verb: heist.EndTurn}) {
				p.Human(engine.At(heist.Distract, p.View().Operative))
			}
			return p.View().AwaitingRewind
		})
		for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
			p.HumanPicks(mode)
			p.TryEach(p.OK("get_situation", ""))
		}
		p.HumanPicks(engine.AgentOnly)
		if a := p.Follow(p.OK("get_situation", "").NextSteps[0]); a.Outcome != "lost" {
			p.Error(a.Raw)
		}
	})
}

func TestAnOperativeAgentReadsASerialOutOnce(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = p.FirstSeed("a serial read in swap", func(p *tooltest.Page, seed string) bool {
			return p.Start(seed, engine.Swap).PlayUntil(func(a tooltest.Answer) bool {
				return a.NextSteps[0].Tool == "say" && p.View().Untold() != nil
			})
		})
		core := p.View().Untold().ID
		a := p.Follow(p.OK("get_situation", "").NextSteps[0])
		if !p.View().Thing(core).Told || strings.Contains(a.Raw, core+" reads") {
			p.Errorf("the serial of %s has not reached the handler: %s", core, a.Raw)
		}
	})
}

func TestARequestComesFirstAndIsClosedByItsStep(t *testing.T) {
	for name, c := range map[string]struct {
		mode    engine.Mode
		request func(*heist.View) engine.Command
		tool    string
	}{
		"an ability": {engine.Coop,
			func(v *heist.View) engine.Command { return engine.At(heist.Ping, v.Operative) }, "ping_scan"},
		"the impossible": {engine.Coop,
			func(v *heist.View) engine.Command { return engine.At(heist.Cycle, v.Operative) }, "say"},
		"a walk of no way": {engine.Swap,
			func(v *heist.View) engine.Command { return engine.At(heist.Move, v.Map.Rect().Min) }, "say"},
		"a walk to here": {engine.Swap,
			func(v *heist.View) engine.Command { return engine.At(heist.Move, v.Operative) }, "say"},
	} {
		tooltest.InRun(t, c.mode, func(p *tooltest.Page) {
			p.WithoutDuties(engine.Requests).HumanAsks(c.request(p.View()))
			a := p.OK("wait_for_partner", "")
			if a.Reason != "request" || a.Request == "" || a.NextSteps[0].Tool != c.tool {
				p.Fatalf("%s: %s", name, a.Raw)
			}
			p.Follow(a.NextSteps[0])
			if a := p.OK("get_situation", ""); a.Request != "" {
				p.Errorf("%s is still asked for: %s", name, a.Raw)
			}
		})
	}
}
