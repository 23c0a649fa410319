package webmcp

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

const unreadableRun engine.Code = "unreadable_run"

func listRuns() *tool {
	type args struct {
		Status string `json:"status,omitempty" jsonschema:"Only runs in this state. over is any that has ended. A match is won or lost as the human sees it." enum:"live over won lost draw unreadable"`
		Game   string `json:"game,omitempty" jsonschema:"Only runs of this game."`
		Limit  int    `json:"limit,omitempty" jsonschema:"How many to list. The default is 10." min:"1" max:"100"`
		Offset int    `json:"offset,omitempty" jsonschema:"How many to skip." min:"0"`
	}
	return newTool("list_runs", "Lists the runs saved in this browser, the latest played first. resume_run continues a live one; replay_run and export_report take any.",
		betweenRuns, func(c *call, a args) (*Result, error) {
			if a.Game != "" && !slices.Contains(table.GameIDs(), fold(a.Game)) {
				return nil, noSuchGame()
			}
			runs, err := c.table.Library.List()
			if err != nil {
				return nil, err
			}
			runs = slices.DeleteFunc(runs, func(run table.Listed) bool {
				inState := a.Status == "" || a.Status == run.State() || a.Status == "over" && run.Status.Phase == engine.Over
				return !inState || a.Game != "" && fold(a.Game) != run.Game
			})
			rest := runs[min(a.Offset, len(runs)):]
			var lines []*Result
			for _, run := range rest[:min(cmp.Or(a.Limit, 10), len(rest))] {
				lines = append(lines, runLine(run))
			}
			r := reply("Runs that match: %d.", len(runs)).set("total", len(runs)).set("runs", []any{})
			setList(r, "runs", lines, "list_runs with a greater offset")
			return r, nil
		}).untrusted().inAnyTab()
}

func runLine(run table.Listed) *Result {
	line := new(Result).set("runId", run.RunID).set("status", run.State())
	if run.Fault != "" {
		return line.set("fault", run.Fault)
	}
	return line.set("game", run.Game).set("seed", run.Seed).setIf(run.Level != "", "level", fmt.Sprintf("%.40s", run.Level)).set("difficulty", run.Difficulty).setIf(run.Custom, "customRules", true).
		set("mode", run.Mode).set("standing", run.Status.Standing).set("score", run.Status.Score).
		set("played", time.UnixMilli(run.Played).UTC().Format(time.RFC3339))
}

// findRun reads the run with an id, or else the latest played that suits.
func (c *call) findRun(id string, suits func(table.Listed) bool) (*engine.Session, error) {
	runs, err := c.table.Library.List()
	i := slices.IndexFunc(runs, func(run table.Listed) bool {
		return fold(run.RunID) == fold(id) || id == "" && run.Fault == "" && suits(run)
	})
	var run *engine.Session
	if i >= 0 {
		run, err = c.table.Library.Read(runs[i].RunID)
	}
	switch {
	case err != nil && !errors.Is(err, store.ErrNoRun):
		return nil, engine.Refuse(unreadableRun, "It cannot be read: %.400v.", err)
	case run != nil:
		return run, nil
	case id == "":
		return nil, engine.Refuse(engine.UnknownTarget, "There is no such run saved yet. start_new_run begins one.")
	}
	return nil, engine.Refuse(engine.UnknownTarget, "No saved run has the runId %s. list_runs has them.", quote(id))
}

func anyRun(table.Listed) bool { return true }

func resumeRun() *tool {
	type args struct {
		RunID    string `json:"runId,omitempty" jsonschema:"From list_runs. The default is the live run that was last played."`
		TakeOver bool   `json:"takeOver,omitempty" jsonschema:"Where another tab has the game: stop that tab, and go on here."`
		retry
	}
	return newTool("resume_run", "Continues a saved run that is still live, exactly where it was left and with the seats as they were.",
		betweenRuns, func(c *call, a args) (*Result, error) {
			if a.TakeOver && c.table.CheckWritable() != nil && a.RunID == "" {
				c.table.TakeOver()
				c.acted = true
				return c.resumed("This tab has the game now."), nil
			}
			run, err := c.findRun(a.RunID, func(run table.Listed) bool { return run.State() == table.Live })
			if err != nil {
				return nil, err
			}
			if run.Status().Phase == engine.Over {
				return nil, engine.Refuse(engine.WrongPhase, "That run is over. replay_run shows it, and export_report sums it up.")
			}
			if a.TakeOver {
				c.table.TakeOver()
			}
			if err := c.table.ResumeForAgent(run); err != nil {
				return nil, err
			}
			c.acted = true
			return c.resumed("The run is resumed."), nil
		}).inAnyTab()
}

func (c *call) resumed(message string) *Result {
	if !c.table.Live() {
		return reply("%s", message)
	}
	c.takeSeat()
	return reply("%s get_situation shows where things stand, and get_history how they came to.", message).merge(c.identity())
}
