package webmcp

import (
	"fmt"

	"earpiece/engine"
)

// historyRoom is the JSON of one call's steps, leaving a read room for the rest.
const historyRoom = 2600

func getHistory() *tool {
	type args struct {
		Since *int `json:"since,omitempty" jsonschema:"Steps after this revision; 0 is the start. The default is the latest 12." min:"0"`
	}
	return newTool("get_history", "The live run's steps, oldest first: who gave each command, what you perceived of it, and what was said. While more is true, call again with through as since.",
		duringRun, func(c *call, a args) (*Result, error) {
			through := max(0, revision(c.table)-backlog)
			if a.Since != nil {
				through = *a.Since
			}
			if through > revision(c.table) {
				return nil, badArgument("since is %d, and the revision is only %d.", through, revision(c.table))
			}
			steps, room := []*Result{}, historyRoom
			for _, entry := range c.since(through) {
				step := historyStep(entry)
				if room -= length(step) + 1; room < 0 && len(steps) > 0 {
					break
				}
				steps, through = append(steps, step), entry.Revision
			}
			r := reply("Steps listed: %d.", len(steps))
			if horizon := c.table.Session().Horizon(c.eyes()); horizon > 0 {
				r = reply("Steps listed: %d. At this difficulty, moves up to revision %d are withheld.", len(steps), horizon).set("withheldThrough", horizon)
			}
			return r.set("steps", steps).set("through", through).set("more", through < revision(c.table)), nil
		}).untrusted()
}

// historyStep always fits in historyRoom.
func historyStep(entry engine.Entry) *Result {
	var events []string
	step := new(Result).set("revision", entry.Revision).set("by", entry.By).set("command", fmt.Sprintf("%.120s", entry.Command.Unspoken()))
	for _, event := range entry.Events {
		if event.Kind == engine.Said {
			step.set("said", clipped(spoken(entry, event), historyRoom/2).text("text"))
		} else if event.Weight > engine.Silent && event.Text != "" {
			events = append(events, fmt.Sprintf("%.200s", event.Text))
		}
	}
	return step.setIf(events != nil, "events", abridge(events, historyRoom/3))
}
