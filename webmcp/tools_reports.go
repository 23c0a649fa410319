package webmcp

import (
	"cmp"
	"strings"

	"earpiece/engine"
	"earpiece/internal/report"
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
			found := c.table.Verify(run)
			return reply("%.400s The replay is on the screen.", found.Message).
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
	return newTool("export_report",
		"Reports on a saved run: outcome, score, each seat's actions, refused calls and recoveries, rewinds, and whether the replay verified. It is how agents are compared on one seed.",
		betweenRuns, func(c *call, a args) (*Result, error) {
			run, err := c.findRun(a.RunID, anyRun)
			if err != nil {
				return nil, err
			}
			if a.Format == "jsonl" && run.Sealed() {
				return nil, engine.Refuse(engine.WrongPhase, "A match has no trace until it is over. The markdown report is there now.")
			}
			found := c.table.Verify(run)
			r := new(Result).set("reportedRunId", run.Header().RunID).set("verdict", found.Verdict)
			if found.Verdict == engine.Pending {
				return reply("%s Call again for the report.", found.Message).merge(r), nil
			}
			write := report.Report.Markdown
			if a.Format == "jsonl" {
				write = report.Report.Trace
			}
			pages, page := paginate(write(report.New(run, found, engine.Agent)), pageRoom), cmp.Or(a.Page, 1)
			if page > len(pages) {
				return nil, badArgument("page is %d, and the report has %d.", page, len(pages))
			}
			return reply("Page %d of %d.", page, len(pages)).merge(r).set("page", page).set("pages", len(pages)).set("text", pages[page-1]), nil
		}).untrusted().inAnyTab()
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
