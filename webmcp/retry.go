package webmcp

import (
	"cmp"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

// receiptFor is a call's receipt, with no result yet. It is zero where the call has no actionId.
func receiptFor(t *table.Table, tool *Tool, args Arguments) store.Receipt {
	actionID, given := args["actionId"].(string)
	if !given {
		return store.Receipt{}
	}
	return store.Receipt{ActionID: screenOf(t) + " " + actionID, Call: engine.Digest([]any{tool.Name, args})}
}

// screenOf is where an actionId holds, since callers number them afresh for each run.
func screenOf(t *table.Table) string {
	if t.Workshop != nil {
		return "workshop/" + t.Workshop.Draft.ID
	}
	return cmp.Or(openRunID(t), string(engine.Title))
}

// keep saves a result for a repeat of its call, if that had an actionId.
func (c *Call) keep(receipt store.Receipt, result *Result) *Result {
	if receipt.ActionID != "" {
		receipt.Result = []byte(result.String())
		c.Table.Store.Keep(receipt)
	}
	return result
}

func replay(kept, repeat store.Receipt) (*Result, error) {
	if kept.Call != repeat.Call {
		return nil, engine.Refuse(actionIDReused, "That actionId was used for a different call. Use a new one.")
	}
	result, err := parseResult(kept.Result)
	if err != nil {
		return nil, err
	}
	return result.add(extras{Replayed: true}), nil
}

// checkRevision refuses if anything but talk has happened, that the agent could see, since the expectedRevision.
func (c *Call) checkRevision(args Arguments) error {
	expected, given := args["expectedRevision"].(int)
	if !given {
		return nil
	}
	now := revision(c.Table)
	if last := c.server.lastRunID; last != nil && *last != openRunID(c.Table) && !c.Acted {
		open := cmp.Or(openRunID(c.Table), "none")
		return stale("The run has changed since your last call: the open one is %s. Look again, then retry.", open)
	}
	if expected > now {
		return stale("expectedRevision is %d but the revision is only %d. It may be from another run.", expected, now)
	}
	var changes []string
	for _, entry := range c.Since(expected) {
		if slices.Contains(talkVerbs, entry.Command.Verb) || len(entry.Events) == 0 {
			continue
		}
		text := engine.Heaviest(slices.DeleteFunc(entry.Events, func(e engine.Event) bool { return e.Text == "" })).Text
		if text == "" {
			text = "A turn went by."
		}
		changes = append(changes, text)
	}
	if len(changes) == 0 {
		return nil
	}
	return stale("The game has changed since revision %d and is now at %d: %s Look again, then retry.",
		expected, now, strings.Join(changes[max(0, len(changes)-3):], " "))
}

// talkVerbs change nothing on the board, so they make no call stale.
var talkVerbs = []engine.Verb{engine.Say, engine.Ask, engine.SetPartner, engine.Propose, engine.UpdatePlan}

func stale(format string, args ...any) error { return engine.Refuse(staleRevision, format, args...) }
