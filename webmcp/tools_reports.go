package webmcp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/internal/report"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

type runArg struct {
	RunID string `json:"runId,omitempty" jsonschema:"From list_runs. The default is the run that was last played."`
}

func replayRun() *tool {
	type args struct {
		runArg
		retry
	}
	return newTool("replay_run",
		"Plays a saved run's commands again to verify its record, and shows the replay to the human. The verdict is verified, differs with the first step that does, other_rules for a run from another version, or pending for a very long one: call again.",
		betweenRuns, func(c *call, a args) (*Result, error) {
			run, err := c.findRun(a.RunID, anyRun)
			if err == nil {
				err = c.table.WatchRun(run.Header().RunID)
			}
			if err != nil {
				return nil, err
			}
			c.acted = true
			found := c.table.Verifier.Verify(run)
			words := strings.TrimSpace(fmt.Sprintf("%.400s %s", found.Message, table.Ending(run)))
			outcome := run.Status().Outcome
			return reply("%s The replay is on the screen.", words).setIf(outcome != "", "replayedOutcome", outcome).
				set("replayedRunId", run.Header().RunID).set("verdict", found.Verdict).set("step", found.Step).set("steps", run.Revision()).
				setIf(found.CustomRules, "customRules", true), nil
		}).untrusted().inAnyTab()
}

// pageRoom is the JSON of one page of a report, leaving a read room for the rest.
const pageRoom = 2800

func exportReport() *tool {
	type args struct {
		runArg
		Format string `json:"format,omitempty" jsonschema:"markdown, the default, is the summary. jsonl is the trace of every step." enum:"markdown jsonl"`
		Page   int    `json:"page,omitempty" jsonschema:"The pages' text, joined with nothing between, is the whole file. The default is 1." min:"1"`
	}
	var last pagedReport
	return newTool("export_report",
		"Reports on a saved run: outcome, score, each seat's actions, refused calls and recoveries, rewinds, and whether the replay verified. It is how agents are compared on one seed.",
		betweenRuns, func(c *call, a args) (*Result, error) {
			page := cmp.Or(a.Page, 1)
			trace := a.Format == "jsonl"
			if page == 1 || !last.answers(c.table, a.RunID, trace) {
				made, err := c.pageReport(a.RunID, trace)
				if err != nil {
					return nil, err
				}
				last = made
			}
			r := new(Result).set("reportedRunId", last.run.RunID).set("verdict", last.found.Verdict)
			if last.found.Verdict == engine.Pending {
				return reply("%s Call again for the report.", last.found.Message).merge(r), nil
			}
			pages := len(last.pages)
			if page > pages {
				return nil, badArgument("page is %d, and the report has %d.", page, pages)
			}
			r.set("page", page).set("pages", pages).set("text", last.pages[page-1])
			return reply("Page %d of %d.", page, pages).merge(r), nil
		}).untrusted().inAnyTab()
}

// A pagedReport is cached from its first page, so that the others need not load, verify and write the run again.
type pagedReport struct {
	run   store.Summary
	trace bool
	found engine.Verification
	// pages is empty while the verdict is pending.
	pages []string
}

// answers reports whether it is the report asked for, and its run is unchanged.
func (p pagedReport) answers(t *table.Table, runID string, trace bool) bool {
	if p.pages == nil || p.trace != trace {
		return false
	}
	runs, _ := t.Library.List() // a list that cannot be read lacks the run
	i := slices.IndexFunc(runs, func(run table.Listed) bool {
		return fold(run.RunID) == fold(runID) || runID == "" && run.Fault == ""
	})
	return i >= 0 && runs[i].Summary == p.run
}

func (c *call) pageReport(runID string, trace bool) (pagedReport, error) {
	run, err := c.findRun(runID, anyRun)
	if err != nil {
		return pagedReport{}, err
	}
	if trace && run.Sealed() {
		const sealed = "A match has no trace until it is over. The markdown report is there now."
		return pagedReport{}, engine.Refuse(engine.WrongPhase, sealed)
	}
	paged := pagedReport{run: store.Summarise(run.Record()), trace: trace, found: c.table.Verifier.Verify(run)}
	if paged.found.Verdict == engine.Pending {
		return paged, nil
	}
	write := report.Report.Markdown
	if trace {
		write = report.Report.Trace
	}
	paged.pages = paginate(write(report.New(run, paged.found, engine.Agent)), pageRoom)
	return paged, nil
}

// paginate cuts text into pages of at most room characters of JSON, between lines where it can.
func paginate(text string, room int) (pages []string) {
	for text != "" {
		end, used := len(text), 0
		for i, r := range text {
			if used += escapedLength(r); used > room {
				end = cmp.Or(strings.LastIndexByte(text[:i], '\n')+1, i)
				break
			}
		}
		pages, text = append(pages, text[:end]), text[end:]
	}
	return pages
}

// escapedLength is at least what a character takes in a JSON string.
func escapedLength(r rune) int {
	switch {
	case r == '"' || r == '\\' || r == '\n' || r > 0xFFFF:
		return 2
	case r < ' ' || r == '\u2028' || r == '\u2029':
		return 6
	}
	return 1
}
