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

func replayRun() *Tool {
	type args struct {
		runArg
		Retry
	}
	type result struct {
		*Reply
		ReplayedOutcome engine.Outcome `json:"replayedOutcome,omitempty"`
		ReplayedRunID   string         `json:"replayedRunId"`
		Verdict         engine.Verdict `json:"verdict"`
		Step            int            `json:"step"`
		Steps           int            `json:"steps"`
		CustomRules     bool           `json:"customRules,omitempty"`
	}
	const description = "Plays a saved run's commands again to verify its record, and shows the replay to the human. The verdict is verified, differs with the first step that does, other_rules for a run from another version, or pending for a very long one: call again."
	return NewTool("replay_run", description, BetweenRuns, func(c *Call, a args) (*result, error) {
		run, err := c.findRun(a.RunID, anyRun)
		if err == nil {
			err = c.Table.WatchRun(run.Header().RunID)
		}
		if err != nil {
			return nil, err
		}
		c.Acted = true
		found := c.Table.Verifier.Verify(run)
		words := strings.TrimSpace(fmt.Sprintf("%.400s %s", found.Message, table.Ending(run)))
		return &result{
			Reply:           Replyf("%s The replay is on the screen.", words),
			ReplayedOutcome: run.Status().Outcome,
			ReplayedRunID:   run.Header().RunID,
			Verdict:         found.Verdict,
			Step:            found.Step,
			Steps:           run.Revision(),
			CustomRules:     found.CustomRules,
		}, nil
	}).Untrusted().inAnyTab()
}

// pageRoom is the JSON of one page of a report, leaving a read room for the rest.
const pageRoom = 2800

func exportReport() *Tool {
	type args struct {
		runArg
		Format string `json:"format,omitempty" jsonschema:"markdown, the default, is the summary. jsonl is the trace of every step." enum:"markdown jsonl"`
		Page   int    `json:"page,omitempty" jsonschema:"The pages' text, joined with nothing between, is the whole file. The default is 1." min:"1"`
	}
	type result struct {
		*Reply
		ReportedRunID string         `json:"reportedRunId"`
		Verdict       engine.Verdict `json:"verdict"`
		Page          int            `json:"page,omitempty"`
		Pages         int            `json:"pages,omitempty"`
		Text          string         `json:"text,omitempty"`
	}
	const description = "Reports on a saved run: outcome, score, each seat's actions, refused calls and recoveries, rewinds, and whether the replay verified. It is how agents are compared on one seed."
	var last pagedReport
	return NewTool("export_report", description, BetweenRuns, func(c *Call, a args) (*result, error) {
		page := cmp.Or(a.Page, 1)
		trace := a.Format == "jsonl"
		if page == 1 || !last.answers(c.Table, a.RunID, trace) {
			made, err := c.pageReport(a.RunID, trace)
			if err != nil {
				return nil, err
			}
			last = made
		}
		r := &result{ReportedRunID: last.run.RunID, Verdict: last.found.Verdict, Pages: len(last.pages)}
		if r.Verdict == engine.Pending {
			r.Reply = Replyf("%s Call again for the report.", last.found.Message)
			return r, nil
		}
		if page > r.Pages {
			return nil, BadArgument("page is %d, and the report has %d.", page, r.Pages)
		}
		r.Reply = Replyf("Page %d of %d.", page, r.Pages)
		r.Page = page
		r.Text = last.pages[page-1]
		return r, nil
	}).Untrusted().inAnyTab()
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
		return Fold(run.RunID) == Fold(runID) || runID == "" && run.Fault == ""
	})
	return i >= 0 && runs[i].Summary == p.run
}

func (c *Call) pageReport(runID string, trace bool) (pagedReport, error) {
	run, err := c.findRun(runID, anyRun)
	if err != nil {
		return pagedReport{}, err
	}
	if trace && run.Sealed() {
		return pagedReport{}, wrongPhase("A match has no trace until it is over. The markdown report is there now.")
	}
	paged := pagedReport{run: store.Summarise(run.Record()), trace: trace, found: c.Table.Verifier.Verify(run)}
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
			used += escapedLength(r)
			if used > room {
				end = cmp.Or(strings.LastIndexByte(text[:i], '\n')+1, i)
				break
			}
		}
		pages = append(pages, text[:end])
		text = text[end:]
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
