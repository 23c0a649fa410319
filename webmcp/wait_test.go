package webmcp_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func presenceOf(p *tooltest.Page) table.Activity {
	return tooltest.Ask(p, func(t *table.Table) table.Activity { return t.Presence.Activity() })
}

func TestAWaitTimesOutAsASuccess(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		for args, want := range map[string]time.Duration{"": 15 * time.Second, `{"seconds":55}`: 55 * time.Second,
			`{"seconds":0}`: 0} {
			began := time.Now()
			if a := p.OK("wait_for_partner", args); a.Reason != "timeout" || !tooltest.Offers(a, "wait_for_partner") ||
				time.Since(began) != want {
				p.Errorf("%s answered after %v: %s", args, time.Since(began), a.Raw)
			}
		}
	})
}

func TestAnAbortedWaitLosesNothing(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		ctx, abort := context.WithCancel(p.Context())
		answered := p.Listen(ctx, "")
		if presenceOf(p) != table.Listening {
			p.Errorf("during the wait the agent is %q", presenceOf(p))
		}
		p.Must(func(t *table.Table) error { // in one job, so that the wait meets both at once
			abort()
			_, err := t.Do(engine.Human, engine.Command{Verb: engine.Say, Text: "Hello?"})
			return err
		})
		if a := <-answered; a.Reason != "aborted" || presenceOf(p) != table.Thinking {
			p.Errorf("the agent is %q after %s", presenceOf(p), a.Raw)
		}
		if a := p.OK("wait_for_partner", ""); len(a.Radio) != 1 {
			p.Errorf("the message is lost: %s", a.Raw)
		}
	})
}

func TestANewerWaitEndsAnOlderOne(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		older, newer := p.Listen(p.Context(), ""), p.Listen(p.Context(), "")
		if a := <-older; a.Reason != "replaced" || presenceOf(p) != table.Listening {
			p.Errorf("the agent is %q after %s", presenceOf(p), a.Raw)
		}
		p.HumanSays("Hello?")
		if a := <-newer; a.Reason != "message" {
			p.Error(a.Raw)
		}
	})
}

func TestAReloadLosesNoNewsAndRepeatsNone(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		p.HumanSays("First.")
		p.OK("wait_for_partner", "")
		p.OK("say", `{"text":"Heard."}`)
		ctx, unload := context.WithCancel(p.Context())
		answered, reloaded := p.Listen(ctx, ""), p.Reload()
		unload()
		<-answered
		reloaded.HumanSays("Second.")
		if a := reloaded.Reload().OK("wait_for_partner", ""); len(a.Radio) != 1 || a.Radio[0].Text != "Second." {
			p.Error(a.Raw)
		}
		if a := reloaded.OK("wait_for_partner", `{"since":0}`); len(a.Radio) != 2 {
			p.Errorf("asking again for a lost result: %s", a.Raw)
		}
	})
}

func TestNewsComesInPagesWithoutDelay(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Must(func(t *table.Table) error {
			return t.Start(table.Setup{Game: "tandem", Mode: engine.Coop, Partner: engine.Agent, Direct: true})
		})
		var said, heard []string
		for n := range 6 {
			said = append(said, fmt.Sprint(n, strings.Repeat(".", 400)))
			p.HumanSays(said[n])
		}
		for range 40 { // news that would wake nobody
			p.Human(engine.SwitchDuty(engine.Requests, false))
			p.Human(engine.SwitchDuty(engine.Requests, true))
		}
		began, a := time.Now(), tooltest.Answer{More: true}
		for a.More {
			a = p.OK("wait_for_partner", fmt.Sprintf(`{"since":%d}`, a.Through))
			for _, line := range a.Radio {
				heard = append(heard, line.Text)
			}
		}
		if !slices.Equal(heard, said) || a.Through != p.Revision() || a.Reason != "more" || time.Since(began) > 0 {
			p.Errorf("after %v it had heard %d of %d messages, ending with %s", time.Since(began), len(heard),
				len(said), a.Raw)
		}
	})
}

func TestAWaitFollowsTheHumanIntoARunAndOut(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		answered := p.Listen(p.Context(), "")
		p.Must(func(t *table.Table) error { return t.Start(table.Setup{Seed: "1"}) })
		a := <-answered
		if partner := tooltest.Ask(p,
			func(t *table.Table) engine.Actor { return t.Session().Seating().Partner }); a.Reason != "phase" ||
			a.YourRole != "handler" || partner != engine.Agent {
			p.Errorf("the %s has the seat after %s", partner, a.Raw)
		}
		p.HumanSays("Old news.")
		p.OK("wait_for_partner", "")
		p.OK("say", `{"text":"Heard."}`)
		answered = p.Listen(p.Context(), "")
		p.Runner.Do((*table.Table).Leave)
		if a := <-answered; a.Reason != "phase" || a.Phase != engine.Title {
			p.Errorf("on leaving: %s", a.Raw)
		}
		answered = p.Listen(p.Context(), "")
		p.Must(func(t *table.Table) error { return t.Resume(a.RunID) })
		if a := <-answered; a.Reason != "phase" || a.Radio != nil {
			p.Errorf("on continuing: %s", a.Raw)
		}
	})
}
