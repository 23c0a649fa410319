package webmcp_test

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/tooltest"
)

func TestABatchRunsInOrderFromTheTitleScreen(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		a := p.OK("do_steps", `{`+tooltest.StepsOf(`start_new_run {"seed":1,"mode":"agent"}`, " Begin_Infiltration() ",
			`say({"text":"In."})`, "get_run_status")+`}`)
		if a.Done != 4 || a.Stopped != "" || a.Revision != 2 || a.Seed != "1" {
			p.Error(a.Raw)
		}
	})
}

func TestABatchStopsAtARefusal(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		p.Refused("unknown_tool", "do_steps", `{`+tooltest.StepsOf("get_situation", "fly", "end_turn")+`}`)
		a := p.OK("do_steps", `{"wait":true,`+tooltest.StepsOf(`say {"text":"Hm."}`, "fly", "end_turn")+`}`)
		if a.Done != 1 || !strings.Contains(a.Stopped, "Step 2") || a.Revision != 1 || a.Reason != "" {
			p.Error(a.Raw)
		}
	})
}

func TestABatchStopsAtNewDanger(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		lure := slices.Repeat([]string{`trigger_distraction {"target":"operative"}`, "end_turn"}, 12)
		p.FirstSeed("a guard that comes to a noise", func(p *tooltest.Page, seed string) bool {
			a := p.Start(seed, engine.AgentOnly).OK("do_steps", `{`+tooltest.StepsOf(lure...)+`}`)
			if a.Revision != a.Done || p.View().Phase == engine.Over {
				p.Errorf("it went on: %s", a.Raw)
			}
			return strings.Contains(a.Stopped, "new danger")
		})
	})
}

func TestABatchThatWaitsTellsWhatItDid(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		p.HumanSays("Anything?")
		a := p.OK("do_steps", `{"wait":true,`+tooltest.StepsOf(`ping_scan {"x":5,"y":5}`,
			`say {"text":"Looking."}`)+`}`)
		if a.Reason != "message" || a.Done != 2 || strings.Count(a.Raw, "Ping at 5,5") != 1 || len(a.Did) == 0 {
			p.Error(a.Raw)
		}
	})
}

func TestABatchTakesTwentyFourStepsAndNoMore(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("open_workshop", "")
		batch := func(n int) string {
			return "{" + tooltest.StepsOf(slices.Repeat([]string{"open_workshop"}, n)...) + "}"
		}
		if a := p.OK("do_steps", batch(24)); a.Done != 24 {
			p.Errorf("24 steps gave %s", a.Raw)
		}
		p.Refused(engine.BadArgument, "do_steps", batch(25))
	})
}
