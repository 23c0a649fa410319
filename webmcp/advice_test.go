package webmcp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/scripted"
)

// mostCalls is far more than any run takes.
const mostCalls = 3000

// atImplants is a page in agent mode that has just cleared the first floor.
func (p *page) atImplants() *page {
	return p.firstSeed("a first floor that the script clears", func(p *page, seed string) bool {
		outcome, err := scripted.Play(p.script, seed, 1)
		return err == nil && outcome.Outcome == ""
	})
}

// playUntil has the agent follow its first next step and the human move in turn. It reports whether
// done came true before the run ended.
func (p *page) playUntil(done func(answer) bool) bool {
	p.Helper()
	a := p.ok("get_situation", "")
	for range mostCalls {
		if finished := done(a); finished || a.Outcome != "" {
			return finished
		}
		if a.NextSteps[0].Tool == "wait_for_partner" {
			p.humanMoves()
		}
		a = p.follow(a.NextSteps[0])
	}
	p.Fatalf("the run goes nowhere: %s", a.raw)
	return false
}

func (p *page) playToTheEnd() { p.playUntil(func(answer) bool { return false }) }

// tryEach takes each next step on a copy of the game.
func (p *page) tryEach(a answer) {
	p.Helper()
	for _, s := range a.NextSteps {
		if !slices.Contains(p.inScope(), s.Tool) {
			p.Errorf("%s is recommended but out of scope: %s", s.Tool, a.raw)
		}
		p.reload().follow(s)
	}
}

func TestEveryNextStepCanBeTaken(t *testing.T) {
	for _, mode := range engine.Modes() {
		t.Run(string(mode), func(t *testing.T) {
			onPage(t, func(p *page) {
				p.tryEach(p.ok("get_situation", ""))
				p.ok("start_new_run", `{"seed":1,"mode":"`+string(mode)+`"}`)
				tried := map[string]bool{}
				p.playUntil(func(a answer) bool {
					kind := fmt.Sprint(a.Phase, a.Reason, describeAll(nil, a.NextSteps, func(_ *heist.View, s step) string { return s.Tool }))
					if !tried[kind] {
						tried[kind] = true
						p.tryEach(a)
					}
					return false
				})
			})
		})
	}
}

func TestALossThatWaitsForTheHumanCanBeEndedByAnAgentAlone(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.firstSeed("a loss", func(p *page, seed string) bool {
			for p.start(seed, engine.Solo); p.view().Turn < 20 && !p.view().Fallen; p.human(engine.Command{Verb: heist.EndTurn}) {
				p.human(engine.At(heist.Distract, p.view().Operative))
			}
			return p.view().Fallen
		})
		for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
			p.humanPicks(mode)
			p.tryEach(p.ok("get_situation", ""))
		}
		p.humanPicks(engine.AgentOnly)
		if a := p.follow(p.ok("get_situation", "").NextSteps[0]); a.Outcome != "lost" {
			p.Error(a.raw)
		}
	})
}

func TestAnOperativeAgentReadsASerialOutOnce(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.firstSeed("a serial read in swap", func(p *page, seed string) bool {
			return p.start(seed, engine.Swap).playUntil(func(a answer) bool {
				return a.NextSteps[0].Tool == "say" && p.view().Untold() != nil
			})
		})
		core := p.view().Untold().ID
		a := p.follow(p.ok("get_situation", "").NextSteps[0])
		if !p.view().Thing(core).Told || strings.Contains(a.raw, core+" reads") {
			p.Errorf("the serial of %s has not reached the handler: %s", core, a.raw)
		}
	})
}

func TestARequestComesFirstAndIsClosedByItsStep(t *testing.T) {
	for name, c := range map[string]struct {
		mode    engine.Mode
		request func(*heist.View) engine.Command
		tool    string
	}{
		"an ability":       {engine.Coop, func(v *heist.View) engine.Command { return engine.At(heist.Ping, v.Operative) }, "ping_scan"},
		"the impossible":   {engine.Coop, func(v *heist.View) engine.Command { return engine.At(heist.Cycle, v.Operative) }, "say"},
		"a walk of no way": {engine.Swap, func(v *heist.View) engine.Command { return engine.At(heist.Move, v.Map.Rect().Min) }, "say"},
		"a walk to here":   {engine.Swap, func(v *heist.View) engine.Command { return engine.At(heist.Move, v.Operative) }, "say"},
	} {
		inRun(t, c.mode, func(p *page) {
			p.humanAsks(c.request(p.view()))
			a := p.ok("wait_for_partner", "")
			if a.Reason != "request" || a.Request == "" || a.NextSteps[0].Tool != c.tool {
				p.Fatalf("%s: %s", name, a.raw)
			}
			p.follow(a.NextSteps[0])
			if a := p.ok("get_situation", ""); a.Request != "" {
				p.Errorf("%s is still asked for: %s", name, a.raw)
			}
		})
	}
}
