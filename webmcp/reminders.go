package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

// mostWakes is how often one unanswered line or request ends a wait early. The second time is for a result
// that the host dropped. After that it is told as each wait runs out, so that an agent that ignores it does not spin.
const mostWakes = 2

func requested() *Wake {
	return Because("request", "The human asks for something. Do it, or say why not.")
}

func spokenTo() *Wake { return Because("message", "The human has spoken. Answer with say.") }

// reminder wakes the agent for what the human said or asked before the wait's since, or is nil.
func (w *waiter) reminder(timedOut bool) *Wake {
	due := func(offers int) bool {
		if w.thenWait.Since != nil { // which shows that the result before this one arrived
			return offers == 0
		}
		return offers < mostWakes || timedOut
	}
	inbox := &w.Table.Inbox
	if w.Table.Live() && w.request() != nil && w.Seats() != 0 && due(inbox.RequestOffers) {
		return requested()
	}
	if w.session == nil && inbox.Unoffered() {
		return Because("message", "The human spoke before the run was put away. Answer in your own chat.")
	}
	if w.session != nil && slices.ContainsFunc(inbox.Lines, func(line *table.Line) bool { return due(line.Offers) }) {
		return spokenTo()
	}
	return nil
}

func isUnoffered(line *table.Line) bool { return line.Offers == 0 }

// earlierLines are the unanswered lines that the news after the wait's since does not have.
// The least offered come first, so that each gets its turn where not all fit.
func (w *waiter) earlierLines() (lines []*table.Line) {
	for _, line := range w.Table.Inbox.Lines {
		if line.RunID != openRunID(w.Table) || line.Entry.Revision <= w.since {
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b *table.Line) int { return a.Offers - b.Offers })
	return lines
}

// offerEarlierLines words as many of them as fit.
func (w *waiter) offerEarlierLines(room int) (shown []radioLine) {
	for _, line := range w.earlierLines() {
		cmd := line.Entry.Command
		said := spoken(line.Entry, engine.Event{Speech: cmd.Text, Tiles: cmd.Tiles})
		said.Again = line.Offers > 0
		said.EarlierRun = line.RunID != openRunID(w.Table)
		if shown == nil && room >= leastNews {
			said = said.clipped(room)
		}
		if Length(append(slices.Clip(shown), said)) > room+len("[]") {
			break
		}
		shown = append(shown, said)
		w.offerLine(line)
	}
	return shown
}

// offerNews notes that a result has the open run's lines after the wait's since, up to a revision.
func (w *waiter) offerNews(through int) {
	for _, line := range w.Table.Inbox.Lines {
		if line.RunID == openRunID(w.Table) && line.Entry.Revision > w.since && line.Entry.Revision <= through {
			w.offerLine(line)
		}
	}
}

func (c *Call) offerLine(line *table.Line) {
	if !c.byHand {
		line.Offers++
	}
}

// offerRequest notes that a result has the open request, which the agent's next words therefore decline.
func (c *Call) offerRequest() {
	if !c.byHand {
		c.Table.Inbox.RequestOffers++
	}
}
