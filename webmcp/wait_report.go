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

// A bookmark is a place in a run's record.
type bookmark struct {
	session  *engine.Session
	revision int
}

// opening is a wait's result before the news, with whatever its batch did first.
func (w *waiter) opening(why *Result, through int) *Result {
	r := w.envelope(why).set("through", through).set("more", false)
	if w.batch != nil {
		r.merge(w.batch).merge(why)
		w.addEvents(r, "did")
	}
	return r
}

// report completes a wait with as many of the entries, oldest first, as fit.
func (w *waiter) report(why *Result, entries []engine.Entry) *Result {
	through := revision(w.table)
	w.markTold(through, false)
	r := w.opening(why, through)
	if w.session != nil && w.session.Request() != nil {
		r.set("request", w.voice().stepFor(w.view(), w.session.Request().Command).Why)
		w.offerRequest()
	}
	// The rest is made first, at its longest, and what room it leaves goes to the news.
	w.advised(r)
	room := max(leastNews, w.limit()-length(r)-len(`,"events":[],"radio":[],"unanswered":[]`))
	var news news
	if !slices.ContainsFunc(w.earlierLines(), isUnoffered) { // or they get the room, and the news the next wait
		news = w.gather(entries, room)
	}
	w.addNews(r, news, room)
	for _, entry := range entries[:news.taken] {
		w.addCue(r, entry.Events)
	}
	if news.taken < len(entries) {
		through = entries[news.taken].Revision - 1
		w.markTold(through, true)
		r.set("through", through).set("more", true).
			set("nextSteps", []step{newStep("wait_for_partner", "More has happened than fits here.", "since", through)})
	}
	w.offerNews(through)
	return r.fit(w.limit())
}

// addNews tells the news, and in the room that it leaves, what the human said earlier and has had no answer to.
func (w *waiter) addNews(r *Result, news news, room int) {
	if news.events != nil || news.radio != nil {
		room -= length(news.events) + length(news.radio)
	}
	earlier := w.offerEarlierLines(room)
	if w.thenWait.Since == nil {
		news.radio = append(earlier, news.radio...)
	} else { // radio holds only what came after since
		r.setIf(earlier != nil, "unanswered", earlier)
	}
	r.setIf(news.events != nil, "events", news.events).setIf(news.radio != nil, "radio", news.radio)
}

// markTold moves the agent's place in the record. more says that the news was cut off there.
func (w *waiter) markTold(through int, more bool) {
	if w.byHand {
		return
	}
	w.table.Store.Profile.Told = through
	w.server.unread = bookmark{}
	if more {
		w.server.unread = bookmark{w.session, through}
	}
}

// leastNews is the room that news gets even where advice must be cut for it. It holds the longest plain message.
const leastNews = engine.MaxSpeech + 80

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
			case entry.By == engine.Agent && w.ownFrom > 0 && entry.Revision >= w.ownFrom: // told under did
			case event.Kind == engine.Said && entry.By == engine.Human:
				next.radio = append(slices.Clip(next.radio), clipped(spoken(entry, event), room))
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

// clipped shortens a line of the radio whose escapes make it too long for a wait.
func clipped(line *Result, room int) *Result {
	for text := []rune(line.text("text")); length(line) > room && len(text) > 0; {
		text = text[:len(text)*9/10]
		line.set("text", string(text)).set("cut", "get_situation section radio has it whole")
	}
	return line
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
