package webmcp

import (
	"slices"

	"earpiece/engine/workshop"
	"earpiece/internal/table"
)

func runPlaytest() *tool {
	type args struct {
		Runs   int          `json:"runs,omitempty" jsonschema:"How many seeds. The default is 200. Heist takes about half a second a run on each side, so try 30 while you search." min:"1" max:"2000"`
		Target table.Target `json:"target,omitempty" jsonschema:"proposal plays it beside the current version, and is the default if one is staged. base plays the draft beside the built-in rules." enum:"current proposal base"`
		Seed   string       `json:"seed,omitempty" jsonschema:"Picks another set of runs. The same seed gives the same report."`
		Level  string       `json:"level,omitempty" jsonschema:"For Turf: a map and a length, as in medium-standard. The default is small-short."`
		Poll   int          `json:"poll,omitempty" jsonschema:"Has no effect. It only tells one call from the next, for hosts that stop a repeated call."`
	}
	return newTool("run_playtest", "Has the built-in players play seeded runs, and reports wins, losses and draws with 95% intervals, length, where and why runs end, and the use of each ability. The human sees it as charts. After 15 seconds it returns the figures so far with status running, and goes on: call it again with the same arguments for the rest. Runs already played are not played again.",
		inWorkshop, func(c *call, a args) (*Result, error) {
			if err := c.table.Workshop.StartPlaytest(workshop.Plan{Runs: a.Runs, Seed: a.Seed, Level: a.Level}, defaultTarget(c.table.Workshop, a.Target)); err != nil {
				return nil, err
			}
			c.thenWait = &waitArgs{playtest: true}
			return reply("Playing."), nil
		})
}

// resumePlaytest is the call that asks for the running playtest again.
func (c *call) resumePlaytest(why string) step {
	w := c.table.Workshop
	trial, target := w.Playtest.Trial, table.Current
	if p := w.Draft.Proposal; p != nil && slices.Equal(trial.Sides[len(trial.Sides)-1].Rules, p.Rules) {
		target = table.Proposed
	} else if len(trial.Sides) == 2 && slices.Equal(trial.Sides[0].Rules, w.Subject.Rules(w.Draft.Base)) {
		target = table.Base
	}
	s := newStep("run_playtest", why, "runs", trial.Runs, "target", target)
	for key, value := range map[string]string{"seed": trial.Seed, "level": trial.Level} {
		if value != "" {
			s.Args[key] = value
		}
	}
	return s
}

func playtestResult(w *table.Workshop) *Result {
	trial, terms := w.Playtest.Trial, w.Subject.Terms()
	var r *Result
	switch {
	case w.Playtest.Running() && w.Approval() > 0: // so calling again would return at once
		r = reply("The human has approved the proposal. Call apply_approved_patch now, before that expires. %d of %d seeds are played, and the playtest goes on afterwards.",
			trial.Played(), trial.Runs).set("status", "running")
	case w.Playtest.Running():
		r = reply("%d of %d seeds are played, and it goes on. These are the figures so far; call again for the rest.", trial.Played(), trial.Runs).set("status", "running")
	case w.Playtest.Fault != "":
		r = reply("The playtest met a fault of the game's own. %.300s", w.Playtest.Fault).set("status", "failed")
	case trial.Next() != nil:
		r = reply("The playtest was cancelled in the page after %d of %d seeds.", trial.Played(), trial.Runs).set("status", "cancelled")
	default:
		r = reply("All %d seeds are played.", trial.Runs).set("status", "done")
	}
	r.set("played", trial.Played()).set("runs", trial.Runs).setIf(trial.Level != "", "level", trial.Level).
		set("legend", "won is by "+terms.Winner+"; low and high bound the 95% interval; lengths are in "+terms.Unit+": least, quartiles, most; where and why are percentages; uses are means for a run; shift is in points of win rate. "+terms.Glossary)
	var reports []*Result
	for i, report := range trial.Reports() {
		reports = append(reports, reportResult(w.Label(trial.Sides[i].Rules), report))
	}
	r.set("reports", reports)
	if len(reports) == 2 && trial.Played() > 0 && !w.Playtest.Running() { // an early one invites a hasty patch
		r.set("shift", trial.Shift()).set("verdict", trial.Verdict())
	}
	return r
}

func reportResult(label string, report workshop.Report) *Result {
	named := func(counts []workshop.Count) *Result {
		r := new(Result)
		for _, count := range counts {
			r.set(count.Name, count.Value)
		}
		return r
	}
	return new(Result).set("rules", label).set("won", report.Won).set("lost", report.Lost).set("drawn", report.Drawn).set("meanLength", report.Length).
		set("lengths", report.Lengths).set("where", named(report.Where)).set("why", named(report.Why)).set("uses", named(report.Uses))
}
