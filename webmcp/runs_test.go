package webmcp

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/report"
	"earpiece/internal/table"
)

// A runsAnswer has the fields of the tools for saved runs.
type runsAnswer struct {
	Total, Pages, Step, Through int
	Verdict, Text               string
	More                        bool
	Runs                        []struct{ RunID, Status, Fault string }
}

func decoded[T any](p *page, a answer) (value T) {
	p.Helper()
	if err := json.Unmarshal([]byte(a.raw), &value); err != nil {
		p.Fatal(err)
	}
	return value
}

func (p *page) runs(name, args string) runsAnswer { return decoded[runsAnswer](p, p.ok(name, args)) }

// shelve starts a run, says something in it and leaves it.
func (p *page) shelve(seed string) (runID string) {
	time.Sleep(time.Second) // so that runs are in order
	runID = p.start(seed, engine.AgentOnly).ok("get_situation", "").RunID
	p.ok("say", `{"text":"Here."}`)
	p.ok("leave_run", "")
	return runID
}

func TestListingRunsFiltersAndPages(t *testing.T) {
	onPage(t, func(p *page) {
		if got := p.ok("list_runs", ""); !strings.Contains(got.raw, `"runs":[]`) {
			p.Errorf("with none it answered %s", got.raw)
		}
		p.start("1", engine.AgentOnly).playToTheEnd()
		var last string
		for n := range 24 {
			last = p.shelve(strings.Repeat("s", engine.MaxSeed-2) + fmt.Sprint(n))
		}
		for args, want := range map[string][2]int{``: {25, 10}, `{"status":"over"}`: {1, 1}, `{"status":"live","offset":22,"game":"Heist"}`: {24, 2}} {
			if got := p.runs("list_runs", args); got.Total != want[0] || len(got.Runs) != want[1] {
				p.Errorf("%s listed %d of %d, want %v", args, len(got.Runs), got.Total, want)
			}
		}
		if all := p.ok("list_runs", `{"limit":100}`); decoded[runsAnswer](p, all).Runs[0].RunID != last || !strings.Contains(all.Omitted, "offset") {
			p.Errorf("asked for too many it answered %s", all.raw)
		}
		p.refused(engine.BadArgument, "list_runs", `{"game":"chess"}`)
		p.refused(engine.WrongPhase, "resume_run", `{"runId":"`+p.runs("list_runs", `{"status":"over"}`).Runs[0].RunID+`"}`)
	})
}

func TestResumingARun(t *testing.T) {
	onPage(t, func(p *page) {
		p.refused(engine.UnknownTarget, "resume_run", "")
		first, damaged, last := p.shelve("1"), p.shelve("2"), p.shelve("3")
		p.disk["run/"+damaged+"/entry/00000001"] = "{"
		p.refused(engine.UnknownTarget, "resume_run", `{"runId":"run-none"}`)
		p.refused(unreadableRun, "resume_run", `{"runId":"`+damaged+`"}`)
		if got := p.runs("list_runs", `{"status":"unreadable"}`).Runs; len(got) != 1 || !strings.Contains(got[0].Fault, "entry/00000001") {
			p.Errorf("the unreadable runs are %+v", got)
		}
		for args, want := range map[string]string{``: last, `{"run_id":" ` + strings.ToUpper(first) + `"}`: first} {
			if got := p.reload().ok("resume_run", args); got.RunID != want || got.Revision != 1 || got.Phase != engine.Playing {
				p.Errorf("%s answered %s", args, got.raw)
			}
		}
	})
}

func TestReplayingARunNamesTheStepThatDiffers(t *testing.T) {
	onPage(t, func(p *page) {
		key := "run/" + p.shelve("1") + "/entry/00000001"
		if got := p.runs("replay_run", ""); got.Verdict != "verified" || ask(p, func(t *table.Table) bool { return t.Viewer == nil }) {
			p.Errorf("it answered %+v, or shows nothing", got)
		}
		p.disk[key] = strings.Replace(p.disk[key], "Here.", "There.", 1)
		if got := p.runs("replay_run", ""); got.Verdict != "differs" || got.Step != 1 {
			p.Errorf("once changed it answered %+v", got)
		}
		p.ok("start_new_run", "")
		if ask(p, func(t *table.Table) bool { return t.Viewer != nil }) {
			p.Error("the replay hides the new run")
		}
	})
}

func TestAReportsPagesJoinIntoTheFileAndCountRefusals(t *testing.T) {
	inRun(t, engine.AgentOnly, func(p *page) {
		p.refused(unknownTool, "<b>fly</b>", "")
		p.ok("do_steps", `{`+stepsOf("end_turn", "extract")+`}`)
		for range 8 {
			p.ok("say", string(marshal(arguments{"text": strings.Repeat("\x01\"🎧", 160) + "."})))
		}
		run := ask(p, (*table.Table).Session)
		p.ok("leave_run", "")
		p = p.reload()
		want := report.New(run, ask(p, func(t *table.Table) engine.Verification { return t.Verifier.Verify(run) }), engine.Agent)
		if want.Refused != 2 || want.Recovered != 2 {
			p.Errorf("it counts %d refusals and %d recoveries", want.Refused, want.Recovered)
		}
		for format, want := range map[string]string{"markdown": want.Markdown(), "jsonl": want.Trace()} {
			got, pages := "", 1
			for page := 1; page <= pages; page++ {
				a := p.runs("export_report", fmt.Sprintf(`{"format":%q,"page":%d}`, format, page))
				got, pages = got+a.Text, a.Pages
			}
			if got != want || pages < 2 {
				p.Errorf("%d pages of %s have %d bytes, want %d", pages, format, len(got), len(want))
			}
			p.refused(engine.BadArgument, "export_report", fmt.Sprintf(`{"format":%q,"page":%d}`, format, pages+1))
		}
	})
}

func TestHistoryTellsEveryStepOnceAndOnlyWhatWasPerceived(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.onFloor(3)
		p.playUntil(func(answer) bool { return p.view().Pending(heist.Core) != nil && p.view().Untold() != nil })
		p.humanSays(strings.Repeat("\"", engine.MaxSpeech))
		tell := func() (all string) {
			for next := 1; next <= p.revision(); {
				a := p.ok("get_history", fmt.Sprintf(`{"since":%d}`, next-1))
				for _, step := range decoded[struct{ Steps []struct{ Revision int } }](p, a).Steps {
					if next++; step.Revision != next-1 {
						p.Fatalf("step %d came where %d should", step.Revision, next-1)
					}
				}
				if all += a.raw; a.Through != next-1 || a.More != (next <= p.revision()) {
					p.Fatalf("after step %d it answered %s", next-1, a.raw)
				}
			}
			return all
		}
		const operativeOnly = "The casing of"
		both := tell()
		if p.humanPicks(engine.Coop); !strings.Contains(both, operativeOnly) || strings.Contains(tell(), operativeOnly) {
			p.Error("a serial went to the wrong seat")
		}
		p.refused(engine.BadArgument, "get_history", `{"since":99999}`)
	})
}

// A link can carry any request that the engine accepts, not only those that the page makes.
func TestNoRequestFaultsAToolOrTheBuiltInPlayer(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		inRun(t, mode, func(p *page) {
			for verb := range (heist.Game{}).Info().Verbs {
				for _, tiles := range [][]grid.Point{nil, {grid.Pt(-9, 999)}, {grid.Pt(0, 0)}} {
					q := p.reload()
					q.runner.Do(func(t *table.Table) {
						t.Do(engine.Human, engine.Command{Verb: engine.Ask, Then: new(engine.At(verb, tiles...))})
					})
					q.ok("get_situation", "")
					q.ok("wait_for_partner", `{"seconds":0}`)
					q.human(engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)})
					time.Sleep(time.Second)
					if notice := ask(q, func(t *table.Table) string { t.Leave(); return t.Notice }); notice != "" {
						p.Errorf("%s %v in %s: %s", verb, tiles, mode, notice)
					}
				}
			}
		})
	}
}
