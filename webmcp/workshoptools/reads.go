package workshoptools

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/workshop"
	"earpiece/internal/table"
	"earpiece/webmcp"
)

// An overview is the Workshop as a whole.
type overview struct {
	Message         string            `json:"message"`
	Name            string            `json:"name,omitempty"`
	Base            engine.Difficulty `json:"base"`
	Groups          []string          `json:"groups"`
	ChangedFromBase []string          `json:"changedFromBase,omitempty" rest:"inspect_ruleset by group"`
	Proposed        []string          `json:"proposed,omitempty" rest:"the page shows them all"`
	OtherDrafts     []draftLine       `json:"otherDrafts,omitempty" rest:"the page lists them"`
}

type draftLine struct {
	DraftID string `json:"draftId"`
	Game    string `json:"game"`
	Name    string `json:"name,omitempty"`
}

func readOverview(c *webmcp.Call) *overview {
	w := c.Table.Workshop
	r := &overview{
		Message:         "The Workshop has a draft open. Inspect a group, stage_patch, run_playtest, then wait for the human's answer.",
		Name:            w.Draft.Name,
		Base:            w.Draft.Base,
		Groups:          workshop.Groups(w.Rules().Knobs()),
		ChangedFromBase: changeLines(w.Departures()),
	}
	if w.Draft.ID == "" {
		r.Message = "The Workshop shows the built-in rules, which are never changed. create_draft starts from them."
	}
	if p := w.Draft.Proposal; p != nil {
		r.Proposed = changeLines(w.Changes(p.Rules))
	}
	for _, d := range slices.Backward(c.Table.Drafts.List()) {
		if d != w.Draft && slices.Contains(table.GameIDs(), d.Game) {
			r.OtherDrafts = append(r.OtherDrafts, draftLine{d.ID, d.Game, fmt.Sprintf("%.60s", d.Name)})
		}
	}
	return r
}

func changeLines(changes []workshop.Change) (lines []string) {
	for _, change := range changes {
		lines = append(lines, change.String())
	}
	return lines
}

func inspectRuleset() *webmcp.Tool {
	type args struct {
		Group string `json:"group,omitempty" jsonschema:"One of groups, for its values; or history. Leave out for the list of groups and what has been changed."`
	}
	type result struct {
		Message string `json:"message"`
		*overview
		History []version `json:"history,omitempty" rest:"the page shows them all"`
		Values  []string  `json:"values,omitempty" rest:"the page shows them all"`
	}
	const description = "Shows the open ruleset, the very table that the engine plays by. With a group it gives each value's path, value, range and meaning. a.{x,y}.b = 1,2 stands for the paths a.x.b and a.y.b."
	return newTool("inspect_ruleset", description, func(c *webmcp.Call, a args) (*result, error) {
		w := c.Table.Workshop
		knobs := w.Rules().Knobs()
		groups := workshop.Groups(knobs)
		switch group := webmcp.Fold(a.Group); {
		case group == "":
			all := readOverview(c)
			return &result{Message: all.Message, overview: all}, nil
		case group == "history":
			return &result{Message: "How the draft came to be, newest first.", History: history(w.Draft)}, nil
		case slices.Contains(groups, group):
			return &result{Message: "The " + group + " values.", Values: valueLines(knobs, group)}, nil
		}
		return nil, webmcp.BadArgument("group must be one of %s or history, or left out.", strings.Join(groups, ", "))
	}).Untrusted()
}

func valueLines(knobs []engine.Knob, group string) (lines []string) {
	for _, row := range workshop.Rows(knobs, group) {
		var values []string
		for _, k := range row {
			values = append(values, workshop.Shown(k))
		}
		lines = append(lines, fmt.Sprintf("%s = %s (%s): %s",
			row.Path(), strings.Join(values, ","), workshop.Range(row[0]), row[0].Meaning))
	}
	return lines
}

type version struct {
	Version int           `json:"version"`
	Kind    workshop.Kind `json:"kind"`
	Reason  string        `json:"reason,omitempty"`
	Changes []string      `json:"changes"`
}

func history(draft *workshop.Draft) (versions []version) {
	for _, step := range slices.Backward(draft.History) {
		changes := changeLines(step.Changes[:min(len(step.Changes), workshop.MaxOperations)])
		versions = append(versions, version{step.Version, step.Kind, step.Reason, changes})
	}
	return versions
}

type validation struct {
	Valid    bool             `json:"valid"`
	Findings []engine.Finding `json:"findings" rest:"validate_ruleset"`
}

func validate(w *table.Workshop, rules json.RawMessage) validation {
	findings := w.Findings(rules)
	return validation{Valid: workshop.Unplayable(findings) == nil, Findings: append([]engine.Finding{}, findings...)}
}

func validateRuleset() *webmcp.Tool {
	type args struct {
		Target table.Target `json:"target,omitempty" jsonschema:"The default is the staged proposal if there is one, else the current version." enum:"current proposal"`
	}
	type result struct {
		*webmcp.Reply
		Target table.Target `json:"target"`
		validation
	}
	const description = "Checks a ruleset for errors, warnings and notes, each with a path and a fix, and tries to generate its floors. One with an error cannot be played or playtested. It says nothing of how hard the game is: run_playtest does."
	return newTool("validate_ruleset", description, func(c *webmcp.Call, a args) (*result, error) {
		w := c.Table.Workshop
		target := defaultTarget(w, a.Target)
		rules := w.Draft.Rules
		if target == table.Proposed {
			if w.Draft.Proposal == nil {
				return nil, engine.Refuse(workshop.NoProposal, "No proposal is staged.")
			}
			rules = w.Draft.Proposal.Rules
		}
		found := validate(w, rules)
		return &result{webmcp.Replyf("%s: %d findings.", w.Label(rules), len(found.Findings)), target, found}, nil
	})
}

func defaultTarget(w *table.Workshop, asked table.Target) table.Target {
	if w.Draft.Proposal != nil {
		return cmp.Or(asked, table.Proposed)
	}
	return cmp.Or(asked, table.Current)
}
