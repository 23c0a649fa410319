package workshoptools

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine/workshop"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

func runPlaytest() *webmcp.Tool {
	type args struct {
		Runs   int          `json:"runs,omitempty" jsonschema:"How many seeds. The default is 200. Heist takes about half a second a run on each side, so try 30 while you search." min:"1" max:"2000"`
		Target table.Target `json:"target,omitempty" jsonschema:"proposal plays it beside the current version, and is the default if one is staged. base plays the draft beside the built-in rules." enum:"current proposal base"`
		Seed   string       `json:"seed,omitempty" jsonschema:"Picks another set of runs. The same seed gives the same report."`
		Level  string       `json:"level,omitempty" jsonschema:"For Turf: a map and a length, as in medium-standard. The default is small-short."`
		Poll   int          `json:"poll,omitempty" jsonschema:"Has no effect. It only tells one call from the next, for hosts that stop a repeated call."`
	}
	const description = "Has the built-in players play seeded runs, and reports wins, losses and draws with 95% intervals, length, where and why runs end, and the use of each ability. The human sees it as charts. After 15 seconds it returns the figures so far with status running, and goes on: call it again with the same arguments for the rest. Runs already played are not played again."
	return newTool("run_playtest", description, func(c *webmcp.Call, a args) (*playtest, error) {
		w := c.Table.Workshop
		plan := workshop.Plan{Runs: a.Runs, Seed: a.Seed, Level: a.Level}
		if err := w.StartPlaytest(plan, defaultTarget(w, a.Target)); err != nil {
			return nil, err
		}
		c.WaitForPlaytest() // which ends in readPlaytest
		return &playtest{Reply: webmcp.Replyf("Playing.")}, nil
	}).Waits()
}

// playtestsProposal reports whether the latest playtest is of the proposal that is staged now.
func playtestsProposal(w *table.Workshop) bool {
	trial, proposal := w.Playtest.Trial, w.Draft.Proposal
	return trial != nil && proposal != nil && slices.Equal(trial.Sides[len(trial.Sides)-1].Rules, proposal.Rules)
}

// resumePlaytest is the call that asks for the running playtest again.
func resumePlaytest(w *table.Workshop) webmcp.Step {
	trial := w.Playtest.Trial
	target := table.Current
	if playtestsProposal(w) {
		target = table.Proposed
	} else if len(trial.Sides) == 2 && slices.Equal(trial.Sides[0].Rules, w.Subject.Rules(w.Draft.Base)) {
		target = table.Base
	}
	const why = "The playtest is still running: this gives the rest."
	s := webmcp.NewStep("run_playtest", why, "runs", trial.Runs, "target", target)
	if trial.Seed != "" {
		s.Args["seed"] = trial.Seed
	}
	if trial.Level != "" {
		s.Args["level"] = trial.Level
	}
	return s
}

type playtest struct {
	*webmcp.Reply
	*figures
}

type figures struct {
	Status  string             `json:"status"`
	Played  int                `json:"played"`
	Runs    int                `json:"runs"`
	Level   string             `json:"level,omitempty"`
	Legend  string             `json:"legend"`
	Reports []report           `json:"reports"`
	Shift   *workshop.Estimate `json:"shift,omitempty"`
	Verdict string             `json:"verdict,omitempty"`
}

type report struct {
	Rules      string          `json:"rules"`
	Won        workshop.Share  `json:"won"`
	Lost       workshop.Share  `json:"lost"`
	Drawn      workshop.Share  `json:"drawn"`
	MeanLength workshop.Tenths `json:"meanLength"`
	Lengths    [5]int          `json:"lengths"`
	Where      counts          `json:"where"`
	Why        counts          `json:"why"`
	Uses       counts          `json:"uses"`
}

// counts are written as an object of values by name. A map would lose their order.
type counts []workshop.Count

func (all counts) MarshalJSON() ([]byte, error) {
	var members []string
	for _, count := range all {
		members = append(members, fmt.Sprintf("%q:%v", count.Name, count.Value))
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

func readPlaytest(c *webmcp.Call) *playtest {
	const legend = "won is by %s; low and high bound the 95%% interval; lengths are in %s: least, quartiles, most; where and why are percentages; uses are means for a run; shift is in points of win rate. %s"
	w := c.Table.Workshop
	trial, terms := w.Playtest.Trial, w.Subject.Terms()
	status, reply := progress(w)
	f := &figures{
		Status: status,
		Played: trial.Played(),
		Runs:   trial.Runs,
		Level:  trial.Level,
		Legend: fmt.Sprintf(legend, terms.Winner, terms.Unit, terms.Glossary),
	}
	for i, side := range trial.Reports() {
		f.Reports = append(f.Reports, report{
			Rules:      w.Label(trial.Sides[i].Rules),
			Won:        side.Won,
			Lost:       side.Lost,
			Drawn:      side.Drawn,
			MeanLength: side.Length,
			Lengths:    side.Lengths,
			Where:      side.Where,
			Why:        side.Why,
			Uses:       side.Uses,
		})
	}
	if len(f.Reports) == 2 && f.Played > 0 && !w.Playtest.Running() { // an early verdict invites a hasty patch
		f.Shift = new(trial.Shift())
		f.Verdict = trial.Verdict()
	}
	return &playtest{reply, f}
}

func progress(w *table.Workshop) (status string, reply *webmcp.Reply) {
	trial := w.Playtest.Trial
	seeds := fmt.Sprintf("%d of %d seeds", trial.Played(), trial.Runs)
	switch {
	case w.Playtest.Running() && w.Approval() > 0: // so calling again would return at once
		const message = "The human has approved the proposal. Call apply_approved_patch now, before that expires. %s are played, and the playtest goes on afterwards."
		return "running", webmcp.Replyf(message, seeds)
	case w.Playtest.Running():
		const message = "%s are played, and it goes on. These are the figures so far; call again for the rest."
		return "running", webmcp.Replyf(message, seeds)
	case w.Playtest.Fault != "":
		return "failed", webmcp.Replyf("The playtest met a fault of the game's own. %.300s", w.Playtest.Fault)
	case trial.Next() != nil:
		return "cancelled", webmcp.Replyf("The playtest was cancelled in the page after %s.", seeds)
	}
	return "done", webmcp.Replyf("All %d seeds are played.", trial.Runs)
}
