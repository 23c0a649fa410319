package webmcp_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

func hasRequest(p *tooltest.Page) bool {
	return tooltest.Ask(p, func(t *table.Table) bool { return t.Session().Request() != nil })
}

func TestARequestStaysUntilItIsKnowinglyDeclined(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		p.WithoutDuties(engine.Requests).HumanAsks(engine.Command{Verb: heist.CutPower})
		p.OK("say", `{"text":"Nice place."}`)
		p.OK("do_steps", `{`+tooltest.StepsOf(`say {"text":"Very nice."}`)+`}`)
		p = p.Reload()
		for _, when := range []string{"after small talk", "after a dropped result"} {
			if a := p.OK("wait_for_partner", `{"seconds":55}`); a.Reason != "request" || a.Request == "" {
				p.Fatalf("%s: %s", when, a.Raw)
			}
		}
		p.OK("say", `{"text":"Not yet: I am saving it."}`)
		if hasRequest(p) {
			p.Error("it is open after being declined")
		}
		if found := tooltest.Ask(p,
			func(t *table.Table) engine.Verification {
				return t.Verifier.Verify(t.Session())
			}); found.Verdict != engine.Verified {
			p.Errorf("the record: %+v", found)
		}
	})
}

func TestALineReachesTheAgentHoweverItWasMissed(t *testing.T) {
	const line = "Is anyone there?"
	for name, miss := range map[string]func(*tooltest.Page) *tooltest.Page{
		"long before the first wait": func(p *tooltest.Page) *tooltest.Page {
			humanStarts(p, table.Setup{Seed: "1"})
			p.HumanSays(line)
			for range 2 * webmcp.Backlog {
				p.HumanPicks(engine.Coop)
			}
			return p.Reload()
		},
		"just before a change of run": func(p *tooltest.Page) *tooltest.Page {
			p.Start("1", engine.Coop).HumanSays(line)
			humanStarts(p, table.Setup{Game: "vault"})
			return p
		},
		"in a result that the host dropped": func(p *tooltest.Page) *tooltest.Page {
			p.Start("1", engine.Coop).HumanSays(line)
			p.OK("wait_for_partner", "")
			return p
		},
		"behind the agent's own words": func(p *tooltest.Page) *tooltest.Page {
			p.Start("1", engine.Coop).HumanSays(line)
			p.OK("say", `{"text":"Unrelated."}`)
			return p
		},
	} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p = miss(p)
			began := time.Now()
			if a := p.OK("wait_for_partner", ""); len(a.Radio) != 1 || a.Radio[0].Text != line ||
				time.Since(began) > 0 {
				p.Errorf("%s, after %v: %s", name, time.Since(began), a.Raw)
			}
		})
	}
}

func TestALineIsOfferedUntilItIsAnsweredWithoutASpin(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		p.HumanSays("Well?")
		began := time.Now()
		var a tooltest.Answer
		for n := range 4 {
			a = p.OK("wait_for_partner", "")
			if a.Reason != "message" || len(a.Radio) != 1 || a.Radio[0].Again != (n > 0) {
				p.Errorf("wait %d: %s", n+1, a.Raw)
			}
		}
		if took := time.Since(began); took != 2*webmcp.DefaultWait {
			p.Errorf("four waits took %v, want the last two to run out", took)
		}
		if a := p.OK("wait_for_partner", fmt.Sprintf(`{"since":%d}`, a.Through)); a.Reason != "timeout" ||
			a.Radio != nil || len(a.Unanswered) != 1 {
			p.Errorf("with since: %s", a.Raw)
		}
		p.OK("say", `{"text":"Yes."}`)
		if a := p.OK("wait_for_partner", ""); a.Reason != "timeout" || a.Radio != nil {
			p.Errorf("once answered: %s", a.Raw)
		}
	})
}

func TestLongLinesFromAnEarlierRunAllArrive(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		unheard := map[string]bool{}
		for n := range 4 {
			line := fmt.Sprint(n, strings.Repeat("é", engine.MaxSpeech-1))
			unheard[line] = true
			p.HumanSays(line)
		}
		p.Start("2", engine.Coop)
		for range 4 {
			for _, line := range p.OK("wait_for_partner", "").Radio {
				delete(unheard, line.Text)
			}
		}
		if len(unheard) > 0 {
			p.Errorf("%d lines never arrived whole", len(unheard))
		}
	})
}

func TestAnAgentThatNeverWaitsIsToldOfALine(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		p.HumanSays("Go north.")
		next := p.OK("end_turn", "").NextSteps[0]
		if a := p.Follow(next); len(a.Radio) != 1 || a.NextSteps[0].Tool == "wait_for_partner" {
			p.Errorf("%v answered %s", next, a.Raw)
		}
	})
}

func TestIdleWaitsNeverSuggestTheSameCall(t *testing.T) {
	for name, open := range map[string]func(*tooltest.Page){
		"the title": func(*tooltest.Page) {},
		"a run":     func(p *tooltest.Page) { p.Start("1", engine.Coop) },
		"a match":   func(p *tooltest.Page) { p.OK("start_new_run", `{"game":"turf"}`) },
		"the Workshop": func(p *tooltest.Page) {
			p.OK("do_steps", `{`+tooltest.StepsOf("open_workshop", "create_draft")+`}`)
		},
	} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			open(p)
			made := map[string]bool{}
			next := webmcp.NewStep("wait_for_partner", "")
			for range 8 {
				made[next.String()] = true
				steps := p.Follow(next).NextSteps
				next = steps[len(steps)-1]
			}
			if len(made) != 8 || next.Tool != "wait_for_partner" {
				p.Errorf("in %s, eight waits were %v", name, made)
			}
		})
	}
}
