// Package workshoptools puts the Workshop to an agent, for any game that has knobs.
package workshoptools

import (
	"cmp"
	"strings"

	"earpiece/engine"
	"earpiece/webmcp"
)

// New returns the Workshop's entry in the catalog.
func New() *webmcp.Workshop {
	return &webmcp.Workshop{
		Tools: []*webmcp.Tool{
			openWorkshop(), inspectRuleset(), createDraft(), validateRuleset(),
			runPlaytest(), stagePatch(), applyApprovedPatch(), closeWorkshop(),
		},
		Vitals:   webmcp.NewPart(readVitals),
		Overview: webmcp.NewPart(readOverview),
		Playtest: webmcp.NewPart(readPlaytest),
		Advise:   advise,
	}
}

type vitals struct {
	Game     string `json:"game"`
	DraftID  string `json:"draftId,omitempty"`
	Version  int    `json:"version"`
	Proposal string `json:"proposal"`
}

func readVitals(c *webmcp.Call) *vitals {
	w := c.Table.Workshop
	r := &vitals{Game: w.Draft.Game, DraftID: w.Draft.ID, Version: w.Draft.Version, Proposal: "none"}
	if w.Approval() > 0 {
		r.Proposal = "approved"
	} else if w.Draft.Proposal != nil {
		r.Proposal = "staged"
	}
	return r
}

// advise never proposes a patch, since what to change is the agent's to think of.
func advise(c *webmcp.Call) []webmcp.Step {
	w := c.Table.Workshop
	wait := webmcp.NewStep("wait_for_partner", "Wakes you when the human does something here.")
	inspect := webmcp.NewStep("inspect_ruleset", "The groups of values, and what has been changed.")
	switch {
	case w.Approval() > 0:
		return []webmcp.Step{webmcp.NewStep("apply_approved_patch", "The human has approved it.")}
	case w.Playtest.Running():
		return []webmcp.Step{resumePlaytest(w), wait}
	case w.Draft.ID == "":
		return []webmcp.Step{webmcp.NewStep("create_draft", "A patch needs a draft."), inspect}
	case w.Draft.Proposal == nil:
		inspect.Why = "Read a group's values, then propose changes with stage_patch."
		return []webmcp.Step{inspect, wait}
	case !playtestsProposal(w):
		wait.Why = "Only the human can approve the proposal."
		const why = "Gives them evidence, beside the current version. More runs narrow the interval."
		return []webmcp.Step{wait, webmcp.NewStep("run_playtest", why, "runs", 40)}
	}
	wait.Why = "Only the human can approve the proposal. Or stage a better one."
	return []webmcp.Step{wait}
}

func openWorkshop() *webmcp.Tool {
	type args struct {
		Game    string `json:"game,omitempty" jsonschema:"Whose rules. The default is the latest draft's, or heist." enum:"heist turf"`
		DraftID string `json:"draftId,omitempty" jsonschema:"A saved draft to open. The default is the game's latest, or its built-in rules."`
		webmcp.Retry
	}
	const description = "Opens the Workshop, where you and the human change the rules of Heist or Turf together. You can inspect a ruleset, playtest it and propose a patch. Only the human can approve one, and a draft never changes ordinary runs. Its own tools appear once it is open."
	open := func(c *webmcp.Call, a args) (*overview, error) {
		var err error
		if w := c.Table.Workshop; a.DraftID != "" {
			err = c.Table.OpenDraft("draft-" + strings.TrimPrefix(webmcp.Fold(a.DraftID), "draft"))
		} else if w == nil || a.Game != "" && a.Game != w.Draft.Game {
			err = c.Table.OpenWorkshop(a.Game)
		}
		if err != nil {
			return nil, err
		}
		c.Acted = true
		return readOverview(c), nil
	}
	return webmcp.NewTool("open_workshop", description, webmcp.BetweenRuns, open).Untrusted()
}

// newTool declares a tool that is on offer while the Workshop is open.
func newTool[Args, Out any](name, description string, handle func(*webmcp.Call, Args) (*Out, error)) *webmcp.Tool {
	return webmcp.NewTool(name, description, webmcp.InWorkshop, handle)
}

func closeWorkshop() *webmcp.Tool {
	const description = "Leaves the Workshop for the title screen. The draft and any proposal stay saved; a playtest stops, and an approval ends."
	return newTool("close_workshop", description, func(c *webmcp.Call, _ webmcp.Retry) (*webmcp.Reply, error) {
		c.Table.CloseWorkshop()
		c.Acted = true
		return webmcp.Replyf("The Workshop is closed."), nil
	})
}

func createDraft() *webmcp.Tool {
	type args struct {
		Game string            `json:"game,omitempty" jsonschema:"The default is the one that is open." enum:"heist turf"`
		Base engine.Difficulty `json:"base,omitempty" jsonschema:"The built-in ruleset to start from. The default is normal. Only Heist has expert." enum:"easy normal hard expert"`
		Name string            `json:"name,omitempty" jsonschema:"A few words for the human to know it by."`
		webmcp.Retry
	}
	const description = "Starts a new draft from a built-in ruleset, and opens it. It never changes the built-in rules or replaces another draft."
	return newTool("create_draft", description, func(c *webmcp.Call, a args) (*webmcp.Reply, error) {
		game := cmp.Or(a.Game, c.Table.Workshop.Draft.Game)
		if err := c.Table.CreateDraft(game, cmp.Or(a.Base, engine.Normal), a.Name); err != nil {
			return nil, err
		}
		c.Acted = true
		base := c.Table.Workshop.Draft.Base
		return webmcp.Replyf("A new draft is open, the same as the built-in %s rules.", base), nil
	})
}
