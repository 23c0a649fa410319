package webmcp_test

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/tooltest"
	"earpiece/webmcp/catalog"
)

func TestFillersAndStraysAreIgnoredAndNamed(t *testing.T) {
	for _, c := range []struct{ tool, given, want, ignored string }{
		{"plan_route", `{"target":"door-1","x":0,"y":0}`, `{"target":"door-1"}`, "x y"},
		{"ping_scan", `{"target":"","x":0,"y":0}`, `{"x":0,"y":0}`, "target"},
		{"end_turn", `{"actionId":"","expectedRevision":0}`, `{}`, "actionId expectedRevision"},
		{"end_turn", `{"expectedRevision":0}`, `{"expectedRevision":0}`, ""},
		{"end_turn", `{"actionId":"a","expectedRevision":0}`, `{"actionId":"a","expectedRevision":0}`, ""},
		{"end_turn", `{"actionId":"","expectedRevision":3}`, `{"expectedRevision":3}`, "actionId"},
		{"list_runs", `{"limit":0,"offset":0}`, `{"offset":0}`, "limit"},
		{"attack", `{"from":"a","to":"b","keep":0,"rolls":"0"}`, `{"from":"a","to":"b"}`, "keep rolls"},
		{"do_steps", `{"steps":["look"],"wait_for_previous":true}`, `{"steps":["look"]}`, "wait_for_previous"},
		{"hack_terminal", `{"reason":"It is live.","target":""}`, `{}`, "reason target"},
		{"submit_answer", `{"answer":"1","4821":true}`, `{"answer":"1"}`, "••••"},
	} {
		got, ignored, err := catalog.NewServer(nil).Read(c.tool, c.given)
		if err != nil || got != c.want || strings.Join(ignored, " ") != c.ignored {
			t.Errorf("%s read %s as %s without %v, %v; want %s without %s", c.tool, c.given, got, ignored, err, c.want,
				c.ignored)
		}
	}
}

func TestEveryToolTakesAHostsOwnKey(t *testing.T) {
	server := catalog.NewServer(nil)
	for _, tool := range catalog.AllTools() {
		for _, key := range []string{"wait_for_previous", "explanation", "_meta"} {
			if err := server.IgnoreStray(tool.Name, key); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestAStrayThatChangesTheMeaningIsRefused(t *testing.T) {
	for _, c := range []struct{ tool, given, hint string }{
		{"move_operative", `{"target":"pad","sprnt":true}`, "Did you mean sprint?"},
		{"move_operative", `{"target":"pad","travle":false}`, "Did you mean travel?"},
		{"cycle_door", `{"target":"door-1","sealed":true}`, "Did you mean seal?"},
		{"start_new_run", `{"dificulty":"hard"}`, "Did you mean difficulty?"},
		{"start_new_run", `{"level_name":"2"}`, "Did you mean level?"},
		{"end_turn", `{"revision":4}`, "Did you mean expectedRevision?"},
		{"take_down_guard", `{"guard":"guard-2"}`, "Did you mean guardId?"},
		{"hack_terminal", `{"target":"core-2"}`, "Did you mean terminalId?"},
		{"resume_run", `{"id":"run-1"}`, "Did you mean runId?"},
		{"end_turn", `{"dry_run":true}`, "would really act"},
	} {
		if _, _, err := catalog.NewServer(nil).Read(c.tool, c.given); err == nil ||
			!strings.Contains(err.Error(), c.hint) {
			t.Errorf("%s %s: got %v, want %q", c.tool, c.given, err, c.hint)
		}
	}
}

func TestAFilledCallDoesWhatWasMeantInEveryGame(t *testing.T) {
	const filled = `"target":"","x":0,"y":0,"actionId":"","expectedRevision":0`
	for _, game := range []string{"heist", "tandem", "vault", "turf"} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p.OK("start_new_run", `{"mode":"agent","game":"`+game+`"}`)
			for _, verdict := range []string{"live", "none"} {
				a := p.OK("say", `{"text":"Ready.","verdict":"`+verdict+`",`+filled+`}`)
				if a.Message != "Said." || !slices.Contains(a.Ignored, "x") ||
					slices.Contains(a.Ignored, "verdict") != (verdict == "live") {
					p.Errorf("in %s: %s", game, a.Raw)
				}
			}
		})
	}
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("start_new_run", `{"mode":"agent","game":"tandem","level":1}`)
		const order = `"target":"goal","whenOpen":true,"direction":"north"`
		p.Refused(engine.BadArgument, "move_runner", `{`+order+`}`)
		if a := p.OK("move_runner", `{`+order+`,"x":0,"y":0,"word":""}`); !slices.Contains(a.Ignored, "direction") {
			p.Error(a.Raw)
		}
	})
}

func TestDeepArgumentsAreRefused(t *testing.T) {
	deep := strings.Repeat("[", 7900) + strings.Repeat("]", 7900)
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		for _, c := range [][2]string{
			{"do_steps", `{"steps":` + deep + `}`},
			{"do_steps", `{"steps":"` + deep + `"}`},
			{"do_steps", `{` + tooltest.StepsOf(`end_turn {"a":`+deep+`}`) + `}`},
			{"set_order", `{"when":"signal","step":"cut_power {\"a\":` + deep + `}"}`},
		} {
			if a := p.Refused(engine.BadArgument, c[0], c[1]); !strings.Contains(a.Message, "nested") {
				p.Errorf("%s %.30s: %s", c[0], c[1], a.Message)
			}
		}
	})
}
