package webmcp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/workshop"
	"earpiece/internal/table"
)

func workshopTools() []*tool {
	return []*tool{openWorkshop(), inspectRuleset(), createDraft(), validateRuleset(), runPlaytest(), stagePatch(), applyApprovedPatch(), closeWorkshop()}
}

func inWorkshop(t *table.Table) error {
	if t.Workshop == nil {
		return engine.Refuse(engine.WrongPhase, "The Workshop is not open. Between runs, call open_workshop.")
	}
	return nil
}

// workshopVitals are the fields that every result carries while the Workshop is open.
func workshopVitals(w *table.Workshop) *Result {
	if w == nil {
		return new(Result)
	}
	proposal := "none"
	if w.Approval() > 0 {
		proposal = "approved"
	} else if w.Draft.Proposal != nil {
		proposal = "staged"
	}
	return new(Result).set("game", w.Draft.Game).setIf(w.Draft.ID != "", "draftId", w.Draft.ID).set("version", w.Draft.Version).set("proposal", proposal)
}

func openWorkshop() *tool {
	type args struct {
		Game    string `json:"game,omitempty" jsonschema:"Whose rules. The default is the latest draft's, or heist." enum:"heist turf"`
		DraftID string `json:"draftId,omitempty" jsonschema:"A saved draft to open. The default is the game's latest, or its built-in rules."`
		retry
	}
	return newTool("open_workshop", "Opens the Workshop, where you and the human change the rules of Heist or Turf together. You can inspect a ruleset, playtest it and propose a patch. Only the human can approve one, and a draft never changes ordinary runs. Its own tools appear once it is open.",
		betweenRuns, func(c *call, a args) (*Result, error) {
			var err error
			if w := c.table.Workshop; a.DraftID != "" {
				err = c.table.OpenDraft("draft-" + strings.TrimPrefix(fold(a.DraftID), "draft"))
			} else if w == nil || a.Game != "" && a.Game != w.Draft.Game {
				err = c.table.OpenWorkshop(a.Game)
			}
			if err != nil {
				return nil, err
			}
			c.acted = true
			return overview(c.table), nil
		}).untrusted()
}

func closeWorkshop() *tool {
	return newTool("close_workshop", "Leaves the Workshop for the title screen. The draft and any proposal stay saved; a playtest stops, and an approval ends.",
		inWorkshop, func(c *call, _ struct{ retry }) (*Result, error) {
			c.table.CloseWorkshop()
			c.acted = true
			return reply("The Workshop is closed."), nil
		})
}

func createDraft() *tool {
	type args struct {
		Game string            `json:"game,omitempty" jsonschema:"The default is the one that is open." enum:"heist turf"`
		Base engine.Difficulty `json:"base,omitempty" jsonschema:"The built-in ruleset to start from. The default is normal." enum:"easy normal hard"`
		Name string            `json:"name,omitempty" jsonschema:"A few words for the human to know it by."`
		retry
	}
	return newTool("create_draft", "Starts a new draft from a built-in ruleset, and opens it. It never changes the built-in rules or replaces another draft.",
		inWorkshop, func(c *call, a args) (*Result, error) {
			if err := c.table.CreateDraft(cmp.Or(a.Game, c.table.Workshop.Draft.Game), cmp.Or(a.Base, engine.Normal), a.Name); err != nil {
				return nil, err
			}
			c.acted = true
			return reply("A new draft is open, the same as the built-in %s rules.", c.table.Workshop.Draft.Base), nil
		})
}

// overview is the Workshop as a whole.
func overview(t *table.Table) *Result {
	w := t.Workshop
	r := reply("The Workshop has a draft open. Inspect a group, stage_patch, run_playtest, then wait for the human's answer.")
	if w.Draft.ID == "" {
		r = reply("The Workshop shows the built-in rules, which are never changed. create_draft starts from them.")
	}
	r.setIf(w.Draft.Name != "", "name", w.Draft.Name).set("base", w.Draft.Base).set("groups", workshop.Groups(w.Rules().Knobs()))
	setList(r, "changedFromBase", changeLines(w.Departures()), "inspect_ruleset by group")
	if p := w.Draft.Proposal; p != nil {
		setList(r, "proposed", changeLines(w.Changes(p.Rules)), "the page shows them all")
	}
	var others []*Result
	for _, d := range slices.Backward(t.Drafts.List()) {
		if d != w.Draft && slices.Contains(table.GameIDs(), d.Game) {
			others = append(others, new(Result).set("draftId", d.ID).set("game", d.Game).setIf(d.Name != "", "name", fmt.Sprintf("%.60s", d.Name)))
		}
	}
	setList(r, "otherDrafts", others, "the page lists them")
	return r
}

func changeLines(changes []workshop.Change) (lines []string) {
	for _, change := range changes {
		lines = append(lines, change.String())
	}
	return lines
}

func inspectRuleset() *tool {
	type args struct {
		Group string `json:"group,omitempty" jsonschema:"One of groups, for its values; or history. Leave out for the list of groups and what has been changed."`
	}
	return newTool("inspect_ruleset", "Shows the open ruleset, the very table that the engine plays by. With a group it gives each value's path, value, range and meaning. a.{x,y}.b = 1,2 stands for the paths a.x.b and a.y.b.",
		inWorkshop, func(c *call, a args) (*Result, error) {
			w := c.table.Workshop
			knobs, group := w.Rules().Knobs(), fold(a.Group)
			switch {
			case group == "":
				return overview(c.table), nil
			case group == "history":
				return draftHistory(w.Draft), nil
			case !slices.Contains(workshop.Groups(knobs), group):
				return nil, badArgument("group must be one of %s or history, or left out.", strings.Join(workshop.Groups(knobs), ", "))
			}
			var lines []string
			for _, row := range workshop.Rows(knobs, group) {
				var values []string
				for _, k := range row {
					values = append(values, workshop.Shown(k))
				}
				lines = append(lines, fmt.Sprintf("%s = %s (%s): %s", row.Path(), strings.Join(values, ","), workshop.Range(row[0]), row[0].Meaning))
			}
			r := reply("The %s values.", group)
			setList(r, "values", lines, "the page shows them all")
			return r, nil
		}).untrusted()
}

func draftHistory(draft *workshop.Draft) *Result {
	var steps []*Result
	for _, step := range slices.Backward(draft.History) {
		changes := changeLines(step.Changes[:min(len(step.Changes), workshop.MaxOperations)])
		steps = append(steps, new(Result).set("version", step.Version).set("kind", step.Kind).setIf(step.Reason != "", "reason", step.Reason).set("changes", changes))
	}
	r := reply("How the draft came to be, newest first.")
	setList(r, "history", steps, "the page shows them all")
	return r
}

func draftRules(w *table.Workshop, topic string) (*Result, error) {
	topics := w.Rules().Topics()
	return rulesByTopic(w.Subject.Info().Title+", as the Workshop has them", topics, topic, topics[0].ID, topics[1].ID)
}

// withFindings adds a validation to a result.
func withFindings(r *Result, findings []engine.Finding) *Result {
	r.set("valid", workshop.Unplayable(findings) == nil).set("findings", []any{})
	setList(r, "findings", findings, "validate_ruleset")
	return r
}

func validateRuleset() *tool {
	type args struct {
		Target table.Target `json:"target,omitempty" jsonschema:"The default is the staged proposal if there is one, else the current version." enum:"current proposal"`
	}
	return newTool("validate_ruleset", "Checks a ruleset for errors, warnings and notes, each with a path and a fix, and tries to generate its floors. One with an error cannot be played or playtested. It says nothing of how hard the game is: run_playtest does.",
		inWorkshop, func(c *call, a args) (*Result, error) {
			w := c.table.Workshop
			rules, target := w.Draft.Rules, defaultTarget(w, a.Target)
			if target == table.Proposed && w.Draft.Proposal == nil {
				return nil, engine.Refuse(workshop.NoProposal, "No proposal is staged.")
			} else if target == table.Proposed {
				rules = w.Draft.Proposal.Rules
			}
			return withFindings(reply("%s: %d findings.", w.Label(rules), len(w.Findings(rules))).set("target", target), w.Findings(rules)), nil
		})
}

func defaultTarget(w *table.Workshop, asked table.Target) table.Target {
	if w.Draft.Proposal != nil {
		return cmp.Or(asked, table.Proposed)
	}
	return cmp.Or(asked, table.Current)
}

func (c *call) startDraft(setup table.Setup) error {
	if err := inWorkshop(c.table); err != nil {
		return err
	}
	if draft := c.table.Workshop.Draft; cmp.Or(setup.Game, draft.Game) != draft.Game || cmp.Or(setup.Difficulty, draft.Base) != draft.Base {
		return badArgument("The draft is of %s on %s. Leave game and difficulty out.", draft.Game, draft.Base)
	}
	err := c.table.PlayDraft(setup)
	c.acted = c.acted || err == nil
	return err
}
