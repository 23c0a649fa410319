package webmcp

import (
	"cmp"
	"slices"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/table"
)

// vaultVoice words Vault for an agent.
type vaultVoice struct{}

func vaultView(c *call) *vault.View { return c.view().(*vault.View) }

func (vaultVoice) tools() []*tool {
	type inspectArgs struct {
		TargetID string `json:"targetId" jsonschema:"The id of a thing in this place, or of an item in the pack."`
		retry
	}
	type goArgs struct {
		LocationID string `json:"locationId" jsonschema:"One of the ids in otherPlaces."`
		retry
	}
	type useArgs struct {
		InteractionID string `json:"interactionId" jsonschema:"One of the ids in interactions. Inspecting things finds them."`
		ItemID        string `json:"itemId,omitempty" jsonschema:"From the pack, where the interaction needs an item."`
		retry
	}
	type answerArgs struct {
		Answer string `json:"answer" jsonschema:"The lock's digits or words, in order. Letter case and punctuation do not matter."`
		retry
	}
	return []*tool{
		newTool("look", "Shows the place that you are in: its things, the interactions found, the other places, the pack, the lock and every clue so far. Free.",
			during(vault.ID, engine.Playing), func(c *call, _ struct{}) (*Result, error) { return lookRound(vaultView(c)), nil }),
		newTool("inspect", "Inspects a thing, which may give a clue, an item or an interaction. Par allows for inspecting everything once, and a second look is free. do_steps can inspect several.",
			toPlay(vault.ID, vault.Inspect), func(c *call, a inspectArgs) (*Result, error) {
				return c.playVault(engine.Command{Verb: vault.Inspect, Target: vaultID(vaultView(c), a.TargetID)})
			}),
		newTool("go_to", "Goes to any open place, in one action. Both seats go together.",
			toPlay(vault.ID, vault.Go), func(c *call, a goArgs) (*Result, error) {
				return c.playVault(engine.Command{Verb: vault.Go, Target: vaultID(vaultView(c), a.LocationID)})
			}),
		newTool("use", "Does an interaction, with an item from the pack if it needs one; that is also how two items are combined. The right item is used up. A wrong one gives success false and costs an action.",
			toPlay(vault.ID, vault.Use), func(c *call, a useArgs) (*Result, error) {
				v := vaultView(c)
				return c.playVault(engine.Command{Verb: vault.Use, Target: interactionID(v, a.InteractionID), Option: vaultID(v, a.ItemID)})
			}),
		newTool("submit_answer", "Tries an answer in the room's lock, from any place. It is written nowhere, so find every clue and work it out. A wrong one gives success false and costs points. What you submit is never shown or stored.",
			toPlay(vault.ID, vault.Answer), func(c *call, a answerArgs) (*Result, error) {
				cmd, err := vaultView(c).Lock.Seal(a.Answer)
				if err != nil {
					return nil, err
				}
				return c.playVault(cmd)
			}),
	}
}

// playVault gives a command, and tells what there is to do after it.
func (c *call) playVault(cmd engine.Command) (*Result, error) {
	first := len(c.events)
	r, err := c.play(cmd)
	if err != nil {
		return nil, err
	}
	v, failed := vaultView(c), engine.Heaviest(c.events[first:]).Weight == engine.Danger
	r.setIf(cmd.Verb == vault.Use || cmd.Verb == vault.Answer, "success", !failed)
	if c.table.Live() {
		r.setIf(v.CluesFound == v.CluesInAll, "lock", lockWords(v))
	}
	return r, nil
}

// vaultID is the id of the known thing, item or place that a model means by an id or a name, or else what it sent.
func vaultID(v *vault.View, asked string) string {
	ids := map[string]string{}
	for _, place := range v.Places {
		ids[fold(place.ID)], ids[fold(place.Name)] = place.ID, place.ID
	}
	for _, t := range v.Things {
		ids[fold(t.ID)], ids[fold(t.Name)] = t.ID, t.ID
	}
	for _, item := range v.Pack {
		ids[fold(item.ID)], ids[fold(item.Name)] = item.ID, item.ID
	}
	return cmp.Or(ids[fold(asked)], asked)
}

// interactionID also takes the thing that an interaction is on, which has only one at a time.
func interactionID(v *vault.View, asked string) string {
	for _, act := range v.Interactions {
		if fold(asked) == fold(act.ID) || fold(asked) == fold(act.Label) || vaultID(v, asked) == act.On {
			return act.ID
		}
	}
	return asked
}

func (vaultVoice) rules(t *table.Table, topic string) (*Result, error) {
	rules := vault.DefaultRules()
	if t.Session() != nil && t.Session().Info().ID == vault.ID {
		rules = t.View(engine.Agent).(*vault.View).Rules
	}
	return rulesByTopic("Vault", rules.Topics(), topic, "goal", "items", "score", "teamwork")
}

// speak files what is said about one of the agent's own clues, whether quoted or given as target, in the human's notebook.
func (vaultVoice) speak(view engine.View, a sayArgs) (engine.Command, error) {
	v, cmd := view.(*vault.View), engine.Command{Verb: engine.Say, Text: a.Text}
	if a.X != nil || a.Y != nil || a.Verdict != "" {
		return cmd, badArgument("In Vault, say takes text, and as target the id of the clue that you are reading out.")
	}
	about := v.Thing(vaultID(v, a.Target))
	if i := slices.IndexFunc(v.Things, func(t vault.Thing) bool { return t.Untold() && mentions(a.Text, t.Text) }); i >= 0 && a.Target == "" {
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
