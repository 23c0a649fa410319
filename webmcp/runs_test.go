package webmcp_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/report"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

// A runsAnswer has the fields of the tools for saved runs.
type runsAnswer struct {
	Total, Pages, Step, Through int
	Verdict, Text               string
	More                        bool
	Runs                        []struct{ RunID, Status, Fault string }
}

func decoded[T any](p *tooltest.Page, a tooltest.Answer) (value T) {
	p.Helper()
	if err := json.Unmarshal([]byte(a.Raw), &value); err != nil {
		p.Fatal(err)
	}
	return value
}

func callRuns(p *tooltest.Page, name, args string) runsAnswer {
	return decoded[runsAnswer](p, p.OK(name, args))
}

// shelve starts a run, says something in it and leaves it.
func shelve(p *tooltest.Page, seed string) (runID string) {
	time.Sleep(time.Second) // so that runs are in order
	runID = p.Start(seed, engine.AgentOnly).OK("get_situation", "").RunID
	p.OK("say", `{"text":"Here."}`)
	p.OK("leave_run", "")
	return runID
}

func TestListingRunsFiltersAndPages(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		if got := p.OK("list_runs", ""); !strings.Contains(got.Raw, `"runs":[]`) {
			p.Errorf("with none it answered %s", got.Raw)
		}
		p.Start("1", engine.AgentOnly).PlayToTheEnd()
		var last string
		for n := range 24 {
			last = shelve(p, strings.Repeat("s", engine.MaxSeed-2)+fmt.Sprint(n))
		}
		for args, want := range map[string][2]int{``: {25, 10}, `{"status":"over"}`: {1, 1},
			`{"status":"live","offset":22,"game":"Heist"}`: {24, 2}} {
			if got := callRuns(p, "list_runs", args); got.Total != want[0] || len(got.Runs) != want[1] {
				p.Errorf("%s listed %d of %d, want %v", args, len(got.Runs), got.Total, want)
			}
		}
		if all := p.OK("list_runs", `{"limit":100}`); decoded[runsAnswer](p, all).Runs[0].RunID != last ||
			!strings.Contains(all.Omitted, "offset") {
			p.Errorf("asked for too many it answered %s", all.Raw)
		}
		p.Refused(engine.BadArgument, "list_runs", `{"game":"chess"}`)
		p.Refused(engine.WrongPhase, "resume_run",
			`{"runId":"`+callRuns(p, "list_runs", `{"status":"over"}`).Runs[0].RunID+`"}`)
	})
}

func TestResumingARun(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Refused(engine.UnknownTarget, "resume_run", "")
		first := shelve(p, "1")
		damaged := shelve(p, "2")
		last := shelve(p, "3")
		p.Disk["run/"+damaged+"/entry/00000001"] = "{"
		p.Refused(engine.UnknownTarget, "resume_run", `{"runId":"run-none"}`)
		p.Refused("unreadable_run", "resume_run", `{"runId":"`+damaged+`"}`)
		if got := callRuns(p, "list_runs", `{"status":"unreadable"}`).Runs; len(got) != 1 ||
			!strings.Contains(got[0].Fault, "entry/00000001") {
			p.Errorf("the unreadable runs are %+v", got)
		}
		for args, want := range map[string]string{``: last, `{"run_id":" ` + strings.ToUpper(first) + `"}`: first} {
			if got := p.Reload().OK("resume_run", args); got.RunID != want || got.Revision != 1 ||
				got.Phase != engine.Playing {
				p.Errorf("%s answered %s", args, got.Raw)
			}
		}
	})
}

func TestReplayingARunNamesTheStepThatDiffers(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		key := "run/" + shelve(p, "1") + "/entry/00000001"
		if got := callRuns(p, "replay_run", ""); got.Verdict != "verified" ||
			tooltest.Ask(p, func(t *table.Table) bool { return t.Viewer == nil }) {
			p.Errorf("it answered %+v, or shows nothing", got)
		}
		p.Disk[key] = strings.Replace(p.Disk[key], "Here.", "There.", 1)
		if got := callRuns(p, "replay_run", ""); got.Verdict != "differs" || got.Step != 1 {
			p.Errorf("once changed it answered %+v", got)
		}
		p.OK("start_new_run", "")
		if tooltest.Ask(p, func(t *table.Table) bool { return t.Viewer != nil }) {
			p.Error("the replay hides the new run")
		}
	})
}

func TestAReportsPagesJoinIntoTheFileAndCountRefusals(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		p.Refused("unknown_tool", "<b>fly</b>", "")
		p.OK("do_steps", `{`+tooltest.StepsOf("end_turn", "extract")+`}`)
		for range 8 {
			p.OK("say", tooltest.JSON(webmcp.Arguments{"text": strings.Repeat("\x01\"🎧", 160) + "."}))
		}
		run := tooltest.Ask(p, (*table.Table).Session)
		p.OK("leave_run", "")
		p = p.Reload()
		want := report.New(run,
			tooltest.Ask(p, func(t *table.Table) engine.Verification { return t.Verifier.Verify(run) }), engine.Agent)
		if want.Refused != 2 || want.Recovered != 2 {
			p.Errorf("it counts %d refusals and %d recoveries", want.Refused, want.Recovered)
		}
		for format, want := range map[string]string{"markdown": want.Markdown(), "jsonl": want.Trace()} {
			got, pages := "", 1
			for page := 1; page <= pages; page++ {
				a := callRuns(p, "export_report", fmt.Sprintf(`{"format":%q,"page":%d}`, format, page))
				got, pages = got+a.Text, a.Pages
			}
			if got != want || pages < 2 {
				p.Errorf("%d pages of %s have %d bytes, want %d", pages, format, len(got), len(want))
			}
			p.Refused(engine.BadArgument, "export_report", fmt.Sprintf(`{"format":%q,"page":%d}`, format, pages+1))
		}
	})
}

func TestHistoryTellsEveryStepOnceAndOnlyWhatWasPerceived(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = p.OnFloor(3)
		p.PlayUntil(func(tooltest.Answer) bool {
			return p.View().Pending(heist.Core) != nil && p.View().Untold() != nil
		})
		p.HumanSays(strings.Repeat("\"", engine.MaxSpeech))
		tell := func() (all string) {
			for next := 1; next <= p.Revision(); {
				a := p.OK("get_history", fmt.Sprintf(`{"since":%d}`, next-1))
				for _, step := range decoded[struct{ Steps []struct{ Revision int } }](p, a).Steps {
					next++
					if step.Revision != next-1 {
						p.Fatalf("step %d came where %d should", step.Revision, next-1)
					}
				}
				all += a.Raw
				if a.Through != next-1 || a.More != (next <= p.Revision()) {
					p.Fatalf("after step %d it answered %s", next-1, a.Raw)
				}
			}
			return all
		}
		const operativeOnly = "The casing of"
		both := tell()
		p.HumanPicks(engine.Coop)
		if !strings.Contains(both, operativeOnly) ||
			strings.Contains(tell(), operativeOnly) {
			p.Error("a serial went to the wrong seat")
		}
		p.Refused(engine.BadArgument, "get_history", `{"since":99999}`)
	})
}

// A link can carry any request that the engine accepts, not only those that the page makes.
func TestNoRequestFaultsAToolOrTheBuiltInPlayer(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		tooltest.InRun(t, mode, func(p *tooltest.Page) {
			for verb := range (heist.Game{}).Info().Verbs {
				for _, tiles := range [][]grid.Point{nil, {grid.Pt(-9, 999)}, {grid.Pt(0, 0)}} {
					q := p.Reload()
					q.Runner.Do(func(t *table.Table) {
						t.Do(engine.Human, engine.Command{Verb: engine.Ask, Then: new(engine.At(verb, tiles...))})
					})
					q.OK("get_situation", "")
					q.OK("wait_for_partner", `{"seconds":0}`)
					q.Human(engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)})
					time.Sleep(time.Second)
					if notice := tooltest.Ask(q,
						func(t *table.Table) string { t.Leave(); return t.Notice }); notice != "" {
						p.Errorf("%s %v in %s: %s", verb, tiles, mode, notice)
					}
				}
			}
		})
	}
}
