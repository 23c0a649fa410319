package webmcp

import (
	"fmt"

	"earpiece/engine"
)

// historyRoom is the JSON of one call's steps, leaving a read room for the rest.
const historyRoom = 2600

func getHistory() *Tool {
	type args struct {
		Since *int `json:"since,omitempty" jsonschema:"Steps after this revision; 0 is the start. The default is the latest 12." min:"0"`
	}
	const description = "The live run's steps, oldest first: who gave each command, what you perceived of it, and what was said. While more is true, call again with through as since."
	return NewTool("get_history", description, duringRun, func(c *Call, a args) (*history, error) {
		latest := revision(c.Table)
		through := max(0, latest-backlog)
		if a.Since != nil {
			through = *a.Since
		}
		if through > latest {
			return nil, BadArgument("since is %d, and the revision is only %d.", through, latest)
		}
		r := &history{Steps: []historyStep{}, WithheldThrough: c.Table.Session().Horizon(c.eyes())}
		room := historyRoom
		for _, entry := range c.Since(through) {
			if entry.Command.Verb == c.game().AnswerVerb {
				entry.Command.Option = ""
			}
			step := newHistoryStep(entry)
			room -= Length(step) + 1
			if room < 0 && len(r.Steps) > 0 {
				break
			}
			r.Steps = append(r.Steps, step)
			through = entry.Revision
		}
		r.cursor = cursor{Through: through, More: through < latest}
		r.Reply = Replyf("Steps listed: %d.", len(r.Steps))
		if r.WithheldThrough > 0 {
			r.Message += fmt.Sprintf(" At this difficulty, moves up to revision %d are withheld.", r.WithheldThrough)
		}
		return r, nil
	}).Untrusted()
}

type history struct {
	*Reply
	WithheldThrough int           `json:"withheldThrough,omitempty"`
	Steps           []historyStep `json:"steps"`
	cursor
}

// A historyStep always fits in historyRoom.
type historyStep struct {
	Revision int          `json:"revision"`
	By       engine.Actor `json:"by"`
	Command  string       `json:"command"`
	Said     string       `json:"said,omitempty"`
	Events   []string     `json:"events,omitempty"`
}

func newHistoryStep(entry engine.Entry) historyStep {
	step := historyStep{Revision: entry.Revision, By: entry.By}
	step.Command = fmt.Sprintf("%.120s", entry.Command.Unspoken())
	for _, event := range entry.Events {
		if event.Kind == engine.Said {
			step.Said = spoken(entry, event).clipped(historyRoom / 2).Text
		} else if event.Weight > engine.Silent && event.Text != "" {
			step.Events = append(step.Events, fmt.Sprintf("%.200s", event.Text))
		}
	}
	step.Events = abridge(step.Events, historyRoom/3)
	return step
}
