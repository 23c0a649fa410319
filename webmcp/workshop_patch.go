package webmcp

import (
	"slices"
	"time"

	"earpiece/internal/table"
)

func stagePatch() *tool {
	type args struct {
		Operations  []string `json:"operations" jsonschema:"1 to 20, each on one listed path: [\"guards.patrol.range = 8\", \"alarm.decay += 1\", \"floors.2.wing = false\"]."`
		Reason      string   `json:"reason" jsonschema:"Why, for the human to read, in at most 500 characters."`
		BaseVersion int      `json:"baseVersion" jsonschema:"The draft's version that you inspected."`
		retry
	}
	return newTool("stage_patch", "Proposes changes to the draft. It changes nothing: the page shows the human each old and new value, and only they can approve. It replaces any earlier proposal, so you can stage, run_playtest and stage again until the figures are right. Then wait_for_partner.",
		inWorkshop, func(c *call, a args) (*Result, error) {
			if err := c.table.Workshop.Stage(a.Operations, a.Reason, a.BaseVersion); err != nil {
				return nil, err
			}
			c.acted = true
			w := c.table.Workshop
			r := reply("Staged, and nothing has changed. Playtest it if you like, then call wait_for_partner: only the human can approve it.")
			setList(r, "proposed", changeLines(w.Changes(w.Draft.Proposal.Rules)), "inspect_ruleset")
			return withFindings(r, w.Findings(w.Draft.Proposal.Rules)), nil
		})
}

func applyApprovedPatch() *tool {
	approved := func(t *table.Table) error {
		if err := inWorkshop(t); err != nil {
			return err
		}
		return t.Workshop.CheckApproved(time.Now().UnixMilli())
	}
	return newTool("apply_approved_patch", "Applies the proposal that the human has just approved in the page, whole, as the next version. An approval works once and lasts two minutes. Without one this refuses, and no argument stands in for it.",
		approved, func(c *call, _ struct{ retry }) (*Result, error) {
			if err := c.table.Workshop.ApplyApproved(); err != nil {
				return nil, err
			}
			c.acted = true
			w := c.table.Workshop
			r := reply("Applied: the draft is at version %d. The human can play it or undo it.", w.Draft.Version)
			setList(r, "applied", changeLines(w.Draft.History[len(w.Draft.History)-1].Changes), "inspect_ruleset group history")
			if trial := w.Playtest.Trial; trial != nil && len(trial.Sides) == 2 && slices.Equal(trial.Sides[1].Rules, w.Draft.Rules) {
				reports := trial.Reports()
				r.set("evidence", new(Result).set("runs", trial.Played()).set("wonBefore", reports[0].Won.String()).set("wonAfter", reports[1].Won.String()).set("verdict", trial.Verdict()))
			}
			return withFindings(r, w.Findings(w.Draft.Rules)), nil
		})
}

// workshopSteps never proposes a patch, since what to change is the agent's to think of.
func (c *call) workshopSteps() []step {
	w := c.table.Workshop
	wait := newStep("wait_for_partner", "Wakes you when the human does something here.")
	inspect := newStep("inspect_ruleset", "The groups of values, and what has been changed.")
	switch trial := w.Playtest.Trial; {
	case w.Approval() > 0:
		return []step{newStep("apply_approved_patch", "The human has approved it.")}
	case w.Playtest.Running():
		return []step{c.resumePlaytest("The playtest is still running: this gives the rest."), wait}
	case w.Draft.ID == "":
		return []step{newStep("create_draft", "A patch needs a draft."), inspect}
	case w.Draft.Proposal == nil:
		inspect.Why = "Read a group's values, then propose changes with stage_patch."
		return []step{inspect, wait}
	case trial == nil || !slices.Equal(trial.Sides[len(trial.Sides)-1].Rules, w.Draft.Proposal.Rules):
		wait.Why = "Only the human can approve the proposal."
		return []step{wait, newStep("run_playtest", "Gives them evidence, beside the current version. More runs narrow the interval.", "runs", 40)}
	}
	wait.Why = "Only the human can approve the proposal. Or stage a better one."
	return []step{wait}
}

// checkWorkshop is a wait's result while there is no run, and the Workshop is or was open. It is nil while the wait should go on.
func (w *waiter) checkWorkshop(timedOut bool) *Result {
	var why *Result
	switch shop := w.table.Workshop; {
	case shop == nil:
		why = because("phase", "The Workshop has been closed.")
	case shop != w.workshop && w.thenWait.playtest: // the overview has typed names, which run_playtest never returns
		why = because("phase", "Another ruleset has been opened, which stopped the playtest.")
	case shop != w.workshop:
		why = overview(w.table).set("reason", "phase")
	case w.thenWait.playtest && (timedOut || !shop.Playtest.Running() || shop.Approval() > 0):
		why, w.reads = playtestResult(shop), true
	case w.thenWait.playtest:
		return nil
	case shop.Approval() > 0:
		why = because("approved", "The human has approved the proposal. Call apply_approved_patch now: the approval expires in two minutes.")
	case shop.HasNews():
		why = workshopNews(shop.TakeNews())
	case timedOut:
		why = because("timeout", "The human has done nothing here yet. Wait again, or tell them in your own chat what you have staged: it stays saved.")
	default:
		return nil
	}
	r := w.envelope(why)
	if w.batch != nil {
		r.merge(w.batch).merge(why)
	}
	return w.keep(w.receipt, w.advised(r).fit(w.limit()))
}

func workshopNews(news []table.News) *Result {
	var earlier []string
	last := news[len(news)-1]
	for _, each := range news[:len(news)-1] {
		earlier = append(earlier, each.Text)
	}
	r := because(last.Reason, last.Text)
	setList(r, "events", earlier, "inspect_ruleset group history")
	return r
}
