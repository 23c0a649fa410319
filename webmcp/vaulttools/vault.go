// Package vaulttools puts Vault to an agent: its tools, and its share of the results of those that all games have.
package vaulttools

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/webmcp"
)

// New returns Vault's entry in the catalog.
func New() *webmcp.Game {
	return &webmcp.Game{
		Game:       vault.Game{},
		Tools:      tools(),
		Vitals:     webmcp.NewPart(readVitals),
		Sections:   map[string]webmcp.Part{"": webmcp.NewPart(readSummary)},
		BadSection: "In Vault, section must be radio, or left out.",
		Topics:     topics,
		Essentials: []string{"goal", "items", "score", "teamwork"},
		Advise:     advise,
		Wake:       wake,
		Say:        say,
		StepFor:    stepFor,
	}
}

func viewOf(c *webmcp.Call) *vault.View { return c.View().(*vault.View) }

func topics(view engine.View, _ engine.Difficulty) []engine.Topic {
	if v, open := view.(*vault.View); open {
		return v.Rules.Topics()
	}
	return vault.DefaultRules().Topics()
}

// say files in the human's notebook what is said about one of the agent's own clues, quoted or given as target.
func say(view engine.View, a webmcp.SayArgs) (engine.Command, error) {
	v := view.(*vault.View)
	cmd := engine.Command{Verb: engine.Say, Text: a.Text}
	if a.X != nil || a.Y != nil || a.Verdict != "" {
		const message = "In Vault, say takes text, and as target the id of the clue that you are reading out."
		return cmd, webmcp.BadArgument(message)
	}
	about := v.Thing(idOf(v, a.Target))
	quoted := func(t vault.Thing) bool { return t.Untold() && webmcp.Mentions(a.Text, t.Text) }
	if i := slices.IndexFunc(v.Things, quoted); i >= 0 && a.Target == "" {
		about = v.Things[i]
	}
	switch {
	case a.Target != "" && about.ID == "":
		return cmd, v.Unknown(vault.Inspect)
	case about.Private && about.Text != "" && v.Ending == "" && v.Seats != engine.Both:
		cmd.Verb, cmd.Target = vault.ReadOut, about.ID
	}
	return cmd, nil
}
