package webmcp

import (
	"slices"

	"earpiece/engine"
)

// backlog is how many commands back a wait with no since begins, for an agent that joins late.
const backlog = 12

// told is the revision up to which the agent knows what happened. It is kept
// in the profile, so that a wait cut off by a reload loses nothing.
func (c *call) told() int {
	entries := c.table.Session().Record().Entries
	told := min(c.table.Store.Profile.Told, len(entries))
	if told == 0 && !slices.ContainsFunc(entries[:max(0, len(entries)-backlog)], func(e engine.Entry) bool { return e.By == engine.Agent }) {
		told = max(0, len(entries)-backlog)
	}
	for told < len(entries) && entries[told].By == engine.Agent {
		told++
	}
	return told
}

// report completes a wait with as many of the entries, oldest first, as fit.
func (w *waiter) report(why *Result, entries []engine.Entry) *Result {
	if w.batch != nil && w.batch.text("message") != "Waiting." {
		why = new(Result).merge(w.batch).set("did", w.batch.text("message")).merge(why)
	}
	if w.table.Session() == nil {
		return w.complete(why.set("through", 0).set("more", false))
	}
	if request := w.table.Session().Request(); request != nil {
		why.set("request", w.voice().stepFor(w.view(), request.Command).Why)
	}
	limit := actionLimit
	if w.reads {
		limit = readLimit
	}
	// The envelope is made once, at its longest, and what room it leaves goes to the news.
	w.table.Store.Profile.Told = revision(w.table)
	r := w.envelope(why.set("through", revision(w.table)).set("more", false))
	for _, entry := range entries {
		w.addCue(r, entry.Events)
	}
	news := w.gather(entries, max(leastNews, limit-length(r))-len(`,"events":[],"radio":[]`))
	r.setIf(news.events != nil, "events", news.events).setIf(news.radio != nil, "radio", news.radio)
	if news.taken < len(entries) {
		through := entries[news.taken].Revision - 1
		w.table.Store.Profile.Told = through
		r.set("through", through).set("more", true).
			set("nextSteps", []step{newStep("wait_for_partner", "More has happened than fits here.", "since", through)})
	}
	return r.fit(limit)
}

// leastNews is the room that events get even where advice must be cut for them.
const leastNews = 450

type news struct {
	events []string
	radio  []*Result
	// taken is how many entries it covers.
	taken int
}

// gather takes whole entries while they fit, and always at least one with something to tell.
// Ordinary steps are left out: the result says where everyone stands now.
func (w *waiter) gather(entries []engine.Entry, room int) (all news) {
	for _, entry := range entries {
		next := all
		for _, event := range entry.Events {
			switch {
			case event.Kind == engine.Said && entry.By == engine.Human:
				next.radio = append(slices.Clip(next.radio), spoken(entry, event))
			case event.Weight >= engine.News && event.Text != "":
				next.events = append(slices.Clip(next.events), event.Text)
			}
		}
		grew := len(next.events)+len(next.radio) > len(all.events)+len(all.radio)
		if grew && length(next.events)+length(next.radio) > room {
			if all.events != nil || all.radio != nil {
				break
			}
			next.events = abridge(next.events, room)
		}
		all = next
		all.taken++
	}
	return all
}

// abridge fits the events of one command that alone are too many, keeping the last.
func abridge(events []string, room int) []string {
	const note = "Earlier events of this step are left out: get_situation shows where things stand."
	if length(events) <= room {
		return events
	}
	for len(events) > 1 && length(events)+len(note) > room {
		events = events[1:]
	}
	return append([]string{note}, events...)
}
