package workshoptools

import (
	"slices"
	"time"

	"earpiece/internal/table"
	"earpiece/webmcp"
)

func stagePatch() *webmcp.Tool {
	type args struct {
		Operations  []string `json:"operations" jsonschema:"1 to 20, each on one listed path: [\"guards.patrol.range = 8\", \"alarm.decay += 1\", \"floors.2.wing = false\"]."`
		Reason      string   `json:"reason" jsonschema:"Why, for the human to read, in at most 500 characters."`
		BaseVersion int      `json:"baseVersion" jsonschema:"The draft's version that you inspected."`
		webmcp.Retry
	}
	type result struct {
		Message  string   `json:"message"`
		Proposed []string `json:"proposed,omitempty" rest:"inspect_ruleset"`
		validation
	}
	const description = "Proposes changes to the draft. It changes nothing: the page shows the human each old and new value, and only they can approve. It replaces any earlier proposal, so you can stage, run_playtest and stage again until the figures are right. Then wait_for_partner."
	return newTool("stage_patch", description, func(c *webmcp.Call, a args) (*result, error) {
		w := c.Table.Workshop
		if err := w.Stage(a.Operations, a.Reason, a.BaseVersion); err != nil {
			return nil, err
		}
		c.Acted = true
		return &result{
			Message:    "Staged, and nothing has changed. Playtest it if you like, then call wait_for_partner: only the human can approve it.",
			Proposed:   changeLines(w.Changes(w.Draft.Proposal.Rules)),
			validation: validate(w, w.Draft.Proposal.Rules),
		}, nil
	})
}

func applyApprovedPatch() *webmcp.Tool {
	type result struct {
		*webmcp.Reply
		Applied  []string  `json:"applied,omitempty" rest:"inspect_ruleset group history"`
		Evidence *evidence `json:"evidence,omitempty"`
		validation
	}
	const description = "Applies the proposal that the human has just approved in the page, whole, as the next version. An approval works once and lasts two minutes. Without one this refuses, and no argument stands in for it."
	apply := func(c *webmcp.Call, _ webmcp.Retry) (*result, error) {
		w := c.Table.Workshop
		if err := w.ApplyApproved(); err != nil {
			return nil, err
		}
		c.Acted = true
		const message = "Applied: the draft is at version %d. The human can play it or undo it."
		return &result{
			Reply:      webmcp.Replyf(message, w.Draft.Version),
			Applied:    changeLines(w.Draft.History[len(w.Draft.History)-1].Changes),
			Evidence:   evidenceFor(w),
			validation: validate(w, w.Draft.Rules),
		}, nil
	}
	return webmcp.NewTool("apply_approved_patch", description, whileApproved, apply)
}

func whileApproved(t *table.Table) error {
	if err := webmcp.InWorkshop(t); err != nil {
		return err
	}
	return t.Workshop.CheckApproved(time.Now().UnixMilli())
}

type evidence struct {
	Runs      int    `json:"runs"`
	WonBefore string `json:"wonBefore"`
	WonAfter  string `json:"wonAfter"`
	Verdict   string `json:"verdict"`
}

// evidenceFor is nil unless the latest playtest compared the draft, as it is now, with other rules.
func evidenceFor(w *table.Workshop) *evidence {
	trial := w.Playtest.Trial
	if trial == nil || len(trial.Sides) != 2 || !slices.Equal(trial.Sides[1].Rules, w.Draft.Rules) {
		return nil
	}
	reports := trial.Reports()
	return &evidence{trial.Played(), reports[0].Won.String(), reports[1].Won.String(), trial.Verdict()}
}
