package webmcp

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"earpiece/engine"
	"earpiece/internal/table"
)

// listen opens a wait, and returns once it has parked or answered.
func (p *page) listen(ctx context.Context, args string) <-chan answer {
	answered := make(chan answer, 1)
	go func() { answered <- p.callWith(ctx, "wait_for_partner", args) }()
	synctest.Wait()
	return answered
}

func (p *page) presence() table.Activity {
	return ask(p, func(t *table.Table) table.Activity { return t.Presence.Activity() })
}

func TestAWaitTimesOutAsASuccess(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		for args, want := range map[string]time.Duration{"": 15 * time.Second, `{"seconds":55}`: 55 * time.Second, `{"seconds":0}`: 0} {
			began := time.Now()
			if a := p.ok("wait_for_partner", args); a.Reason != "timeout" || !offers(a, "wait_for_partner") || time.Since(began) != want {
				p.Errorf("%s answered after %v: %s", args, time.Since(began), a.raw)
			}
		}
	})
}

func TestAnAbortedWaitLosesNothing(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		ctx, abort := context.WithCancel(p.Context())
		answered := p.listen(ctx, "")
		if p.presence() != table.Listening {
			p.Errorf("during the wait the agent is %q", p.presence())
		}
		p.must(func(t *table.Table) error { // in one job, so that the wait meets both at once
			abort()
			_, err := t.Do(engine.Human, engine.Command{Verb: engine.Say, Text: "Hello?"})
			return err
		})
		if a := <-answered; a.Reason != "aborted" || p.presence() != table.Thinking {
			p.Errorf("the agent is %q after %s", p.presence(), a.raw)
		}
		if a := p.ok("wait_for_partner", ""); len(a.Radio) != 1 {
			p.Errorf("the message is lost: %s", a.raw)
		}
	})
}

func TestANewerWaitEndsAnOlderOne(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		older, newer := p.listen(p.Context(), ""), p.listen(p.Context(), "")
		if a := <-older; a.Reason != "replaced" || p.presence() != table.Listening {
			p.Errorf("the agent is %q after %s", p.presence(), a.raw)
		}
		p.humanSays("Hello?")
		if a := <-newer; a.Reason != "message" {
			p.Error(a.raw)
		}
	})
}

func TestAReloadLosesNoNewsAndRepeatsNone(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		p.humanSays("First.")
		p.ok("wait_for_partner", "")
		p.ok("say", `{"text":"Heard."}`)
		ctx, unload := context.WithCancel(p.Context())
		answered, reloaded := p.listen(ctx, ""), p.reload()
		unload()
		<-answered
		reloaded.humanSays("Second.")
		if a := reloaded.reload().ok("wait_for_partner", ""); len(a.Radio) != 1 || a.Radio[0].Text != "Second." {
			p.Error(a.raw)
		}
		if a := reloaded.ok("wait_for_partner", `{"since":0}`); len(a.Radio) != 2 {
			p.Errorf("asking again for a lost result: %s", a.raw)
		}
	})
}

func TestNewsComesInPagesWithoutDelay(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		var said, heard []string
		for n := range 6 {
			said = append(said, fmt.Sprint(n, strings.Repeat(".", 400)))
			p.humanSays(said[n])
		}
		for range 20 { // news that would wake nobody
			p.ok("set_order", `{"when":"signal","step":"cut_power"}`)
			p.ok("set_order", `{"cancel":"all"}`)
		}
		began, a := time.Now(), answer{More: true}
		for a.More {
			a = p.ok("wait_for_partner", fmt.Sprintf(`{"since":%d}`, a.Through))
			for _, line := range a.Radio {
				heard = append(heard, line.Text)
			}
		}
		if !slices.Equal(heard, said) || a.Through != p.revision() || a.Reason != "more" || time.Since(began) > 0 {
			p.Errorf("after %v it had heard %d of %d messages, ending with %s", time.Since(began), len(heard), len(said), a.raw)
		}
	})
}

func TestAWaitFollowsTheHumanIntoARunAndOut(t *testing.T) {
	onPage(t, func(p *page) {
		answered := p.listen(p.Context(), "")
		p.must(func(t *table.Table) error { return t.Start(table.Setup{Seed: "1"}) })
		a := <-answered
		if partner := ask(p, func(t *table.Table) engine.Actor { return t.Session().Seating().Partner }); a.Reason != "phase" || a.YourRole != "handler" || partner != engine.Agent {
			p.Errorf("the %s has the seat after %s", partner, a.raw)
		}
		p.humanSays("Old news.")
		p.ok("wait_for_partner", "")
		p.ok("say", `{"text":"Heard."}`)
		answered = p.listen(p.Context(), "")
		p.runner.Do((*table.Table).Leave)
		if a := <-answered; a.Reason != "phase" || a.Phase != engine.Title {
			p.Errorf("on leaving: %s", a.raw)
		}
		answered = p.listen(p.Context(), "")
		p.must(func(t *table.Table) error { return t.Resume(a.RunID) })
		if a := <-answered; a.Reason != "phase" || a.Radio != nil {
			p.Errorf("on continuing: %s", a.raw)
		}
	})
}
