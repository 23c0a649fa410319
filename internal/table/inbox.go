package table

import (
	"slices"
	"time"

	"earpiece/engine"
)

// An Inbox holds what the human has said until the agent answers it, and counts how often
// the agent has been shown each line and the open request. A host may drop a result,
// so having been sent once is not having been heard.
type Inbox struct {
	// Lines are oldest first.
	Lines []*Line
	// RequestOffers is how many results have carried the open request.
	RequestOffers int
}

// A Line is something that the human typed.
type Line struct {
	RunID string
	Entry engine.Entry
	// Offers is how many results have carried it.
	Offers int

	// typed is zero for a line that was read back from a record.
	typed time.Time
}

const (
	// keptLines bounds the inbox. Older lines are still in the run's history.
	keptLines = 6
	// staleLine is the age at which a line that no agent was there for stays behind with its run.
	staleLine = time.Minute
)

func isTyped(entry engine.Entry) bool {
	return entry.By == engine.Human && entry.Command.Verb == engine.Say
}

func isReply(entry engine.Entry) bool {
	return entry.By == engine.Agent && entry.Command.Text != ""
}

// markAside keeps the agent's words from closing a request that it has not been shown.
func (in *Inbox) markAside(cmd engine.Command, request *engine.Request) engine.Command {
	if cmd.Verb == engine.Say && request != nil && in.RequestOffers == 0 {
		cmd.Option = engine.Aside
	}
	return cmd
}

func (in *Inbox) note(runID string, entry engine.Entry) {
	switch {
	case entry.Command.Verb == engine.Ask:
		in.RequestOffers = 0
	case isTyped(entry):
		in.add(&Line{RunID: runID, Entry: entry, typed: time.Now()})
	case isReply(entry):
		in.Lines = slices.DeleteFunc(in.Lines, func(line *Line) bool { return line.Offers > 0 })
	}
}

func (in *Inbox) add(line *Line) {
	known := func(other *Line) bool {
		return other.RunID == line.RunID && other.Entry.Revision == line.Entry.Revision
	}
	if slices.ContainsFunc(in.Lines, known) {
		return
	}
	in.Lines = append(in.Lines, line)
	in.Lines = in.Lines[max(0, len(in.Lines)-keptLines):]
}

// follow carries the lines over to another run, or to none, and adds those that went unanswered in it.
// told is the revision up to which the agent has had that run's news.
func (in *Inbox) follow(run *engine.Session, told int, agentIsThere bool) {
	in.RequestOffers = 0
	if !agentIsThere {
		in.Lines = slices.DeleteFunc(in.Lines, func(line *Line) bool { return time.Since(line.typed) > staleLine })
	}
	if run == nil {
		return
	}
	entries := run.Record().Entries
	answered := len(entries)
	for answered > 0 && !isReply(entries[answered-1]) {
		answered--
	}
	for _, entry := range entries[min(answered, told):] {
		if isTyped(entry) {
			in.add(&Line{RunID: run.Header().RunID, Entry: entry})
		}
	}
}

// Unoffered reports whether there is a line that the agent has never been shown.
func (in *Inbox) Unoffered() bool {
	return slices.ContainsFunc(in.Lines, func(line *Line) bool { return line.Offers == 0 })
}
