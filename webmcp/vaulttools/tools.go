package vaulttools

import (
	"cmp"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/webmcp"
)

func tools() []*webmcp.Tool {
	return []*webmcp.Tool{
		webmcp.NewTool("look",
			"Shows the place that you are in: its things, the interactions found, the other places, the pack, the lock and every clue so far. Free.",
			webmcp.During(vault.ID, engine.Playing), look),
		webmcp.NewTool("inspect",
			"Inspects a thing, which may give a clue, an item or an interaction. Par allows for inspecting everything once, and a second look is free. do_steps can inspect several.",
			webmcp.ToPlay(vault.ID, vault.Inspect), inspect),
		webmcp.NewTool("go_to",
			"Goes to any open place, in one action. Both seats go together.",
			webmcp.ToPlay(vault.ID, vault.Go), goTo),
		webmcp.NewTool("use",
			"Does an interaction, with an item from the pack if it needs one; that is also how two items are combined. The right item is used up. A wrong one gives success false and costs an action.",
			webmcp.ToPlay(vault.ID, vault.Use), use),
		webmcp.NewTool("submit_answer",
			"Tries an answer in the room's lock, from any place. It is written nowhere, so find every clue and work it out. A wrong one gives success false and costs points. What you submit is never shown or stored.",
			webmcp.ToPlay(vault.ID, vault.Answer), submitAnswer),
	}
}

func look(c *webmcp.Call, _ struct{}) (*scene, error) { return sceneOf(viewOf(c)), nil }

type inspectArgs struct {
	TargetID string `json:"targetId" jsonschema:"The id of a thing in this place, or of an item in the pack."`
	webmcp.Retry
}

func inspect(c *webmcp.Call, a inspectArgs) (*moveResult, error) {
	return move(c, engine.Command{Verb: vault.Inspect, Target: idOf(viewOf(c), a.TargetID)})
}

type goArgs struct {
	LocationID string `json:"locationId" jsonschema:"One of the ids in otherPlaces."`
	webmcp.Retry
}

func goTo(c *webmcp.Call, a goArgs) (*moveResult, error) {
	return move(c, engine.Command{Verb: vault.Go, Target: idOf(viewOf(c), a.LocationID)})
}

type useArgs struct {
	InteractionID string `json:"interactionId" jsonschema:"One of the ids in interactions. Inspecting things finds them."`
	ItemID        string `json:"itemId,omitempty" jsonschema:"From the pack, where the interaction needs an item."`
	webmcp.Retry
}

func use(c *webmcp.Call, a useArgs) (*tryResult, error) {
	v := viewOf(c)
	return try(c, engine.Command{Verb: vault.Use, Target: interactionID(v, a.InteractionID), Option: idOf(v, a.ItemID)})
}

type answerArgs struct {
	Answer string `json:"answer" jsonschema:"The lock's digits or words, in order. Letter case and punctuation do not matter."`
	webmcp.Retry
}

func submitAnswer(c *webmcp.Call, a answerArgs) (*tryResult, error) {
	cmd, err := viewOf(c).Lock.Seal(a.Answer)
	if err != nil {
		return nil, err
	}
	return try(c, cmd)
}

type moveResult struct {
	*webmcp.Reply
	Lock string `json:"lock,omitempty"`
}

// move gives a command, and describes the lock once every clue is found.
func move(c *webmcp.Call, cmd engine.Command) (*moveResult, error) {
	reply, err := c.Play(cmd)
	if err != nil {
		return nil, err
	}
	r := &moveResult{Reply: reply}
	if v := viewOf(c); c.Table.Live() && v.CluesFound == v.CluesInAll {
		r.Lock = lockWords(v)
	}
	return r, nil
}

type tryResult struct {
	*webmcp.Reply
	Success bool   `json:"success"`
	Lock    string `json:"lock,omitempty"`
}

// try is move for a command that can be accepted and still be wrong.
func try(c *webmcp.Call, cmd engine.Command) (*tryResult, error) {
	first := len(c.Events)
	r, err := move(c, cmd)
	if err != nil {
		return nil, err
	}
	failed := engine.Heaviest(c.Events[first:]).Weight == engine.Danger
	return &tryResult{Reply: r.Reply, Success: !failed, Lock: r.Lock}, nil
}

// idOf is the id of the known thing, item or place that a model means by an id or a name, or else what it sent.
func idOf(v *vault.View, asked string) string {
	ids := map[string]string{}
	add := func(id, name string) {
		ids[webmcp.Fold(id)] = id
		ids[webmcp.Fold(name)] = id
	}
	for _, place := range v.Places {
		add(place.ID, place.Name)
	}
	for _, t := range v.Things {
		add(t.ID, t.Name)
	}
	for _, item := range v.Pack {
		add(item.ID, item.Name)
	}
	return cmp.Or(ids[webmcp.Fold(asked)], asked)
}

// interactionID also takes the thing that an interaction is on, which has only one at a time.
func interactionID(v *vault.View, asked string) string {
	folded := webmcp.Fold(asked)
	for _, act := range v.Interactions {
		if folded == webmcp.Fold(act.ID) || folded == webmcp.Fold(act.Label) || idOf(v, asked) == act.On {
			return act.ID
		}
	}
	return asked
}
