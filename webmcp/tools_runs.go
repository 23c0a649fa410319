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

func listRuns() *Tool {
	type args struct {
		Status string `json:"status,omitempty" jsonschema:"Only runs in this state. over is any that has ended. A match is won or lost as the human sees it." enum:"live over won lost draw unreadable"`
		Game   string `json:"game,omitempty" jsonschema:"Only runs of this game."`
		Limit  int    `json:"limit,omitempty" jsonschema:"How many to list. The default is 10." min:"1" max:"100"`
		Offset int    `json:"offset,omitempty" jsonschema:"How many to skip." min:"0"`
	}
	type result struct {
		*Reply
		Total int       `json:"total"`
		Runs  []runLine `json:"runs" rest:"list_runs with a greater offset"`
	}
	const description = "Lists the runs saved in this browser, the latest played first. resume_run continues a live one; replay_run and export_report take any."
	return NewTool("list_runs", description, BetweenRuns, func(c *Call, a args) (*result, error) {
		if a.Game != "" && c.server.games[Fold(a.Game)] == nil {
			return nil, c.noSuchGame()
		}
		runs, err := c.Table.Library.List()
		if err != nil {
			return nil, err
		}
		runs = slices.DeleteFunc(runs, func(run table.Listed) bool {
			over := run.Status.Phase == engine.Over
			inState := a.Status == "" || a.Status == run.State() || a.Status == "over" && over
			return !inState || a.Game != "" && Fold(a.Game) != run.Game
		})
		r := &result{Reply: Replyf("Runs that match: %d.", len(runs)), Total: len(runs), Runs: []runLine{}}
		rest := runs[min(a.Offset, len(runs)):]
		for _, run := range rest[:min(cmp.Or(a.Limit, 10), len(rest))] {
			r.Runs = append(r.Runs, newRunLine(run))
		}
		return r, nil
	}).Untrusted().inAnyTab()
}

// A runLine has either a fault or the details.
type runLine struct {
	RunID  string `json:"runId"`
	Status string `json:"status"`
	Fault  string `json:"fault,omitempty"`
	*runDetails
}

type runDetails struct {
	Game        string            `json:"game"`
	Seed        string            `json:"seed"`
	Level       string            `json:"level,omitempty"`
	Difficulty  engine.Difficulty `json:"difficulty"`
	CustomRules bool              `json:"customRules,omitempty"`
	Mode        engine.Mode       `json:"mode"`
	Standing    string            `json:"standing"`
	Score       int               `json:"score"`
	Played      string            `json:"played"`
}

func newRunLine(run table.Listed) runLine {
	line := runLine{RunID: run.RunID, Status: run.State(), Fault: run.Fault}
	if run.Fault == "" {
		line.runDetails = &runDetails{
			Game:        run.Game,
			Seed:        run.Seed,
			Level:       fmt.Sprintf("%.40s", run.Level),
			Difficulty:  run.Difficulty,
			CustomRules: run.Custom,
			Mode:        run.Mode,
			Standing:    run.Status.Standing,
			Score:       run.Status.Score,
			Played:      time.UnixMilli(run.Played).UTC().Format(time.RFC3339),
		}
	}
	return line
}

// findRun reads the run with an id, or else the latest played that suits.
func (c *Call) findRun(id string, suits func(table.Listed) bool) (*engine.Session, error) {
	runs, err := c.Table.Library.List()
	i := slices.IndexFunc(runs, func(run table.Listed) bool {
		return Fold(run.RunID) == Fold(id) || id == "" && run.Fault == "" && suits(run)
	})
	var run *engine.Session
	if i >= 0 {
		run, err = c.Table.Library.Read(runs[i].RunID)
	}
	switch {
	case err != nil && !errors.Is(err, store.ErrNoRun):
		return nil, engine.Refuse(unreadableRun, "It cannot be read: %.400v.", err)
	case run != nil:
		return run, nil
	case id == "":
		return nil, engine.Refuse(engine.UnknownTarget, "There is no such run saved yet. start_new_run begins one.")
	}
	return nil, engine.Refuse(engine.UnknownTarget, "No saved run has the runId %s. list_runs has them.", Quote(id))
}

func anyRun(table.Listed) bool { return true }

func resumeRun() *Tool {
	type args struct {
		RunID    string `json:"runId,omitempty" jsonschema:"From list_runs. The default is the live run that was last played."`
		TakeOver bool   `json:"takeOver,omitempty" jsonschema:"Where another tab has the game: stop that tab, and go on here."`
		Retry
	}
	const description = "Continues a saved run that is still live, exactly where it was left and with the seats as they were."
	return NewTool("resume_run", description, BetweenRuns, func(c *Call, a args) (*RunReply, error) {
		if a.TakeOver && c.Table.CheckWritable() != nil && a.RunID == "" {
			c.Table.TakeOver()
			return c.resumed("This tab has the game now."), nil
		}
		run, err := c.findRun(a.RunID, func(run table.Listed) bool { return run.State() == table.Live })
		if err != nil {
			return nil, err
		}
		if run.Status().Phase == engine.Over {
			return nil, wrongPhase("That run is over. replay_run shows it, and export_report sums it up.")
		}
		if a.TakeOver {
			c.Table.TakeOver()
		}
		if err := c.Table.ResumeForAgent(run); err != nil {
			return nil, err
		}
		return c.resumed("The run is resumed."), nil
	}).inAnyTab()
}

// A RunReply is the result of a tool that opens a run.
type RunReply struct {
	*Reply
	*Identity
}

func (c *Call) resumed(message string) *RunReply {
	c.Acted = true
	if !c.Table.Live() {
		return &RunReply{Reply: &Reply{message}}
	}
	c.TakeSeat()
	message += " get_situation shows where things stand, and get_history how they came to."
	return &RunReply{&Reply{message}, c.Identity()}
}
