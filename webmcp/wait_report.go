package webmcp

import (
	"slices"

	"earpiece/engine"
)

// backlog is how many commands back a wait with no since begins, for an agent that joins late.
const backlog = 12

// told is the revision up to which the agent knows what happened. It is kept
// in the profile, so that a wait cut off by a reload loses nothing.
func (c *Call) told() int {
	entries := c.Table.Session().Record().Entries
	told := min(c.Table.Store.Profile.Told, len(entries))
	older := entries[:max(0, len(entries)-backlog)]
	if told == 0 && !slices.ContainsFunc(older, func(e engine.Entry) bool { return e.By == engine.Agent }) {
		told = len(older)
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

// A cursor says how far into the record a result goes.
type cursor struct {
	Through int  `json:"through"`
	More    bool `json:"more"`
}

// waitNews is what a wait tells besides its reason. Like extras, it is added a few fields at a time.
type waitNews struct {
	// Did is what the batch before the wait did.
	Did        []string    `json:"did,omitempty" rest:"get_situation shows where things stand"`
	Request    string      `json:"request,omitempty"`
	Unanswered []radioLine `json:"unanswered,omitempty"`
	Events     []string    `json:"events,omitempty"`
	RoutineDid string      `json:"routineDid,omitempty"`
	Radio      []radioLine `json:"radio,omitempty"`
}

// opening is a wait's result before the news, with whatever its batch did first.
func (w *waiter) opening(why *Wake, through int) *Result {
	body := newResult(why, why.details)
	r := w.envelope(body).add(cursor{Through: through})
	if w.batch != nil {
		did, cut := w.ownEvents(why.Message)
		r.add(w.batch, body, waitNews{Did: did})
		r.noteCut("did", cut)
	}
	return r
}

// report completes a wait with as many of the entries, oldest first, as fit.
func (w *waiter) report(why *Wake, entries []engine.Entry) *Result {
	through := revision(w.Table)
	w.wake = why
	w.markTold(through, false)
	if w.sifts() {
		entries = w.game().Sift(w.Call, entries)
	}
	r := w.opening(why, through)
	r.add(w.humanStatus(w.since), waitNews{RoutineDid: w.routineDid(entries)})
	if w.session != nil && w.request() != nil {
		r.add(waitNews{Request: w.game().StepFor(w.View(), w.session.Request().Command).Why})
		w.offerRequest()
	}
	// The rest is made first, at its longest, and what room it leaves goes to the news.
	w.addAdvice(r)
	room := max(leastNews, w.limit()-r.length()-len(`,"events":[],"radio":[],"unanswered":[]`))
	var news news
	if !slices.ContainsFunc(w.earlierLines(), isUnoffered) { // or they get the room, and the news the next wait
		news = w.gather(entries, room)
	}
	r.add(w.withEarlierLines(news, room))
	for _, entry := range entries[:news.taken] {
		w.addCue(r, entry.Events)
	}
	if news.taken < len(entries) {
		through = entries[news.taken].Revision - 1
		w.leaveMore(r, through)
	}
	if w.sifts() {
		w.addWeightiest(r, entries[:news.taken])
	}
	w.offerNews(through)
	w.raise(why.matters, through)
	return r.fit(w.limit())
}

// sifts reports whether the agent is beside a routine, and so needs where things stand more than all that led there.
func (w *waiter) sifts() bool { return w.Table.HasRoutine() && w.Seats() == w.game().SiftedSeat }

// leaveMore ends a result at a revision. A trouble that it names cannot wait for the rest, so that step stays first.
func (w *waiter) leaveMore(r *Result, through int) {
	w.markTold(through, true)
	steps := []Step{NewStep("wait_for_partner", "More has happened than fits here.", "since", through)}
	if first := decode[[]Step](r.find("nextSteps"))[0]; w.wake.matters != nil && first.Tool != "wait_for_partner" {
		steps = slices.Insert(steps, 0, first)
	}
	r.add(cursor{Through: through, More: true}, extras{NextSteps: steps})
}

// addWeightiest tells the events of some entries in the room that a result has left.
func (w *waiter) addWeightiest(r *Result, entries []engine.Entry) {
	const noteRoom = len(`,"omitted":"99 events: get_situation shows where things stand"`)
	var events []engine.Event
	for _, entry := range entries {
		events = append(events, w.newsIn(entry)...)
	}
	events = slices.DeleteFunc(events, func(e engine.Event) bool { return e.Text == w.wake.Message })
	room := w.limit() - r.length() - len(`,"events":`)
	if Length(textsOf(events)) > room {
		room -= noteRoom
	}
	cut := 0
	for len(events) > 1 && Length(textsOf(events)) > room {
		events = withoutLightest(events)
		cut++
	}
	r.add(extras{Events: textsOf(events)})
	r.noteCut("events", cut)
}

// withEarlierLines tells the news, and in the room that it leaves, what the human has had no answer to.
func (w *waiter) withEarlierLines(news news, room int) waitNews {
	if news.events != nil || news.radio != nil {
		room -= Length(news.events) + Length(news.radio)
	}
	earlier := w.offerEarlierLines(room)
	if w.thenWait.Since == nil {
		return waitNews{Events: news.events, Radio: append(earlier, news.radio...)}
	}
	return waitNews{Unanswered: earlier, Events: news.events, Radio: news.radio} // radio has only what came after since
}

// markTold moves the agent's place in the record. more says that the news was cut off there.
func (w *waiter) markTold(through int, more bool) {
	if w.byHand {
		return
	}
	w.Table.Store.Profile.Told = through
	w.server.unread = bookmark{}
	if more {
		w.server.unread = bookmark{w.session, through}
	}
}

// leastNews is the room that news gets even where advice must be cut for it. It holds the longest plain message.
const leastNews = engine.MaxSpeech + 80

type news struct {
	events []string
	radio  []radioLine
	// taken is how many entries it covers.
	taken int
}

// gather takes whole entries while they fit, and always at least one with something to tell.
// Beside a routine it takes only what the human said, and the events get what room is left.
func (w *waiter) gather(entries []engine.Entry, room int) (all news) {
	for _, entry := range entries {
		next := all
		for _, event := range entry.Events {
			if event.Kind == engine.Said && entry.By == engine.Human {
				next.radio = append(slices.Clip(next.radio), spoken(entry, event).clipped(room))
			}
		}
		if !w.sifts() {
			next.events = append(slices.Clip(next.events), textsOf(w.newsIn(entry))...)
		}
		grew := len(next.events)+len(next.radio) > len(all.events)+len(all.radio)
		if grew && Length(next.events)+Length(next.radio) > room {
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

// newsIn is the events of an entry that no other field tells.
// Ordinary steps are left out: the result says where everyone stands now.
func (w *waiter) newsIn(entry engine.Entry) (events []engine.Event) {
	if entry.By == engine.Agent && w.wasTold(entry) {
		return nil
	}
	for i, event := range entry.Events {
		switch {
		case event.Weight < engine.News || event.Text == "":
			continue
		case event.Kind == engine.PlanUpdated:
			latest, _ := latestOfPlan(w.session.Record().Entries)
			if !closesPlan(entry) || entry.Revision == latest.Revision { // told under plan
				continue
			}
			event.Text = "Your earlier plan was " + fate(entry) + "."
		case entry.By == engine.Routine && w.game().DescribeActs == nil:
			event.Text = "Routine: " + event.Text
		case entry.By == engine.Routine && i == 0: // told under routineDid
			continue
		}
		events = append(events, event)
	}
	return events
}

// wasTold reports whether an entry of the agent's is under did or, beside a routine, was in its own call's result.
func (w *waiter) wasTold(entry engine.Entry) bool {
	seen := w.server.lastSeen
	inBatch := w.ownFrom > 0 && entry.Revision >= w.ownFrom
	return inBatch || w.sifts() && !w.byHand && seen.session == w.session && entry.Revision <= seen.revision
}

// routineDid sums up the routine's latest commands among some entries.
func (w *waiter) routineDid(entries []engine.Entry) string {
	const most = 12
	var commands []engine.Command
	for _, entry := range entries {
		if _, isMove := w.session.Info().Verbs[entry.Command.Verb]; isMove && entry.By == engine.Routine {
			commands = append(commands, entry.Command)
		}
	}
	if commands == nil || w.game().DescribeActs == nil {
		return ""
	}
	return w.game().DescribeActs(w.View(), commands[max(0, len(commands)-most):])
}

// abridge fits the events of one command that alone are too many, keeping the last.
func abridge(events []string, room int) []string {
	const note = "Earlier events of this step are left out: get_situation shows where things stand."
	if Length(events) <= room {
		return events
	}
	for len(events) > 1 && Length(events)+len(note) > room {
		events = events[1:]
	}
	return append([]string{note}, events...)
}
