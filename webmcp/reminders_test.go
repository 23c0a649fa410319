package webmcp

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

func (p *page) hasRequest() bool {
	return ask(p, func(t *table.Table) bool { return t.Session().Request() != nil })
}

func TestARequestStaysUntilItIsKnowinglyDeclined(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		p.humanAsks(engine.Command{Verb: heist.CutPower})
		p.ok("say", `{"text":"Nice place."}`)
		p.ok("do_steps", `{`+stepsOf(`say {"text":"Very nice."}`)+`}`)
		p = p.reload()
		for _, when := range []string{"after small talk", "after a dropped result"} {
			if a := p.ok("wait_for_partner", `{"seconds":55}`); a.Reason != "request" || a.Request == "" {
				p.Fatalf("%s: %s", when, a.raw)
			}
		}
		p.ok("say", `{"text":"Not yet: I am saving it."}`)
		if p.hasRequest() {
			p.Error("it is open after being declined")
		}
		if found := ask(p, func(t *table.Table) engine.Verification { return t.Verifier.Verify(t.Session()) }); found.Verdict != engine.Verified {
			p.Errorf("the record: %+v", found)
		}
	})
}

func TestALineReachesTheAgentHoweverItWasMissed(t *testing.T) {
	const line = "Is anyone there?"
	for name, miss := range map[string]func(*page) *page{
		"long before the first wait": func(p *page) *page {
			p.humanStarts(table.Setup{Seed: "1"})
			p.humanSays(line)
			for range 2 * backlog {
				p.humanPicks(engine.Coop)
			}
			return p.reload()
		},
		"just before a change of run": func(p *page) *page {
			p.start("1", engine.Coop).humanSays(line)
			p.humanStarts(table.Setup{Game: "vault"})
			return p
		},
		"in a result that the host dropped": func(p *page) *page {
			p.start("1", engine.Coop).humanSays(line)
			p.ok("wait_for_partner", "")
			return p
		},
		"behind the agent's own words": func(p *page) *page {
			p.start("1", engine.Coop).humanSays(line)
			p.ok("say", `{"text":"Unrelated."}`)
			return p
		},
	} {
		onPage(t, func(p *page) {
			p = miss(p)
			began := time.Now()
			if a := p.ok("wait_for_partner", ""); len(a.Radio) != 1 || a.Radio[0].Text != line || time.Since(began) > 0 {
				p.Errorf("%s, after %v: %s", name, time.Since(began), a.raw)
			}
		})
	}
}

func TestALineIsOfferedUntilItIsAnsweredWithoutASpin(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		p.humanSays("Well?")
		began := time.Now()
		var a answer
		for n := range 4 {
			a = p.ok("wait_for_partner", "")
			if a.Reason != "message" || len(a.Radio) != 1 || a.Radio[0].Again != (n > 0) {
				p.Errorf("wait %d: %s", n+1, a.raw)
			}
		}
		if took := time.Since(began); took != 2*defaultWait {
			p.Errorf("four waits took %v, want the last two to run out", took)
		}
		if a := p.ok("wait_for_partner", fmt.Sprintf(`{"since":%d}`, a.Through)); a.Reason != "timeout" || a.Radio != nil || len(a.Unanswered) != 1 {
			p.Errorf("with since: %s", a.raw)
		}
		p.ok("say", `{"text":"Yes."}`)
		if a := p.ok("wait_for_partner", ""); a.Reason != "timeout" || a.Radio != nil {
			p.Errorf("once answered: %s", a.raw)
		}
	})
}

func TestLongLinesFromAnEarlierRunAllArrive(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		unheard := map[string]bool{}
		for n := range 4 {
			line := fmt.Sprint(n, strings.Repeat("é", engine.MaxSpeech-1))
			unheard[line] = true
			p.humanSays(line)
		}
		p.start("2", engine.Coop)
		for range 4 {
			for _, line := range p.ok("wait_for_partner", "").Radio {
				delete(unheard, line.Text)
			}
		}
		if len(unheard) > 0 {
			p.Errorf("%d lines never arrived whole", len(unheard))
		}
	})
}

func TestAnAgentThatNeverWaitsIsToldOfALine(t *testing.T) {
	inRun(t, engine.AgentOnly, func(p *page) {
		p.humanSays("Go north.")
		next := p.ok("end_turn", "").NextSteps[0]
		if a := p.follow(next); len(a.Radio) != 1 || a.NextSteps[0].Tool == "wait_for_partner" {
			p.Errorf("%v answered %s", next, a.raw)
		}
	})
}

func TestIdleWaitsNeverSuggestTheSameCall(t *testing.T) {
	for name, open := range map[string]func(*page){
		"the title":    func(*page) {},
		"a run":        func(p *page) { p.start("1", engine.Coop) },
		"a match":      func(p *page) { p.ok("start_new_run", `{"game":"turf"}`) },
		"the Workshop": func(p *page) { p.ok("do_steps", `{`+stepsOf("open_workshop", "create_draft")+`}`) },
	} {
		onPage(t, func(p *page) {
			open(p)
			made := map[string]bool{}
			next := newStep("wait_for_partner", "")
			for range 8 {
				made[next.String()] = true
				steps := p.follow(next).NextSteps
				next = steps[len(steps)-1]
			}
			if len(made) != 8 || next.Tool != "wait_for_partner" {
				p.Errorf("in %s, eight waits were %v", name, made)
			}
		})
	}
}
