package webmcp

import (
	"context"
	"errors"
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/internal/table"
)

// defaultWait is under the time that every known host allows a call.
const defaultWait = 15 * time.Second

var errReplaced = errors.New("a newer wait began")

type waitArgs struct {
	Since   *int `json:"since,omitempty" jsonschema:"Report what happened after this revision: the last result's through. The default is what you have not yet been told." min:"0"`
	Seconds *int `json:"seconds,omitempty" jsonschema:"How long to wait at most. The default is 15." min:"0" max:"55"`
	Poll    int  `json:"poll,omitempty" jsonschema:"Has no effect. It only tells one wait from the next, for hosts that stop a repeated call."`

	// playtest is set for the wait that run_playtest ends in.
	playtest bool
}

func waitForPartner() *tool {
	return newTool("wait_for_partner",
		"Waits until you are needed: the human speaks or asks for something, it is your move or turn, the phase changes, they answer in the Workshop, or in Heist danger or a maglock comes up. reason says why it returned; after timeout, simply call it again. Call it whenever you have nothing to do, and keep on until the run is over: while you wait the human sees that you are listening.",
		always, func(c *call, a waitArgs) (*Result, error) {
			c.thenWait = &a
			return reply("Waiting."), nil
		}).untrusted()
}

// A waiter is one wait. Its methods run on the table, between which it parks outside it.
type waiter struct {
	*call
	session *engine.Session
	since   int
	// workshop is the one that was open when the wait began, or nil.
	workshop *table.Workshop
}

// wait parks until the agent is needed, and gives the call a result with what it has missed.
func (s *Server) wait(ctx context.Context, c *call) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	patience := defaultWait
	if c.thenWait.Seconds != nil {
		patience = time.Duration(*c.thenWait.Seconds) * time.Second
	}
	timeout := time.NewTimer(patience)
	defer timeout.Stop()

	w := &waiter{call: c}
	err := s.runner.Do(func(*table.Table) { w.begin(cancel) })
	defer s.runner.DoThen(w.end, c.deliver)
	for timedOut := false; err == nil; {
		var changed <-chan struct{}
		err = s.runner.Do(func(t *table.Table) { changed, c.result = t.Changed(), w.check(ctx, timedOut) })
		if c.result != nil {
			break
		}
		select {
		case <-changed:
		case <-ctx.Done():
		case <-timeout.C:
			timedOut = true
		}
	}
	return err
}

func (w *waiter) begin(cancel context.CancelCauseFunc) {
	w.notePresence(1)
	if !w.byHand {
		w.server.replaceWait(cancel)
	}
	if w.session, w.workshop = w.table.Session(), w.table.Workshop; w.session == nil {
		return
	}
	w.since = w.told()
	if given := w.thenWait.Since; given != nil && *given <= w.session.Revision() { // a later one is from another run
		w.since = *given
	}
	w.takeSeat()
}

// replaceWait ends the wait that is open, if any, and keeps the means to end the next.
func (s *Server) replaceWait(cancel context.CancelCauseFunc) {
	if s.cancelWait != nil {
		s.cancelWait(errReplaced)
	}
	s.cancelWait = cancel
}

func (w *waiter) end(*table.Table) {
	w.thenWait = nil
	w.notePresence(-1)
}

// check returns the wait's result, or nil while it should go on.
func (w *waiter) check(ctx context.Context, timedOut bool) *Result {
	if ctx.Err() != nil {
		return w.cutOff(context.Cause(ctx))
	}
	w.idle = timedOut
	if err := w.table.CheckWritable(); err != nil {
		return w.refusal(err)
	}
	if answer := w.purchaseAnswer(); answer != nil {
		return w.keep(w.receipt, w.report(answer, w.call.since(w.since)))
	}
	if w.table.Session() == nil && (w.workshop != nil || w.table.Workshop != nil) {
		return w.checkWorkshop(timedOut)
	}
	var why *Result
	if w.table.Session() != w.session {
		why = w.changeRun()
	}
	entries := w.call.since(w.since)
	if why == nil {
		why = w.need(entries)
	}
	if why == nil {
		why = w.reminder(timedOut)
	}
	switch {
	case why != nil:
	case w.session != nil && w.server.unread == bookmark{w.session, w.since}:
		why = because("more", "This is more of what has happened.")
	case timedOut:
		why = because("timeout", "Nothing needs you yet. Wait again.")
		if _, isMatch := w.rival(); isMatch && w.seats() != 0 {
			why.set("message", "The human is still taking their turn, which you are told when it ends. Wait again.")
		}
	default:
		return nil
	}
	return w.keep(w.receipt, w.report(why, entries))
}

// purchaseAnswer is what the human said to a purchase, or nil.
func (w *waiter) purchaseAnswer() *Result {
	if w.byHand {
		return nil
	}
	answer := w.table.TakePurchaseAnswer()
	if answer == nil {
		return nil
	}
	return because(answer.Reason, answer.Text)
}

// cutOff is a result that may reach nobody, so it reports nothing and moves no cursor.
func (w *waiter) cutOff(cause error) *Result {
	w.cutShort = true
	w.idle = true
	reason := "aborted"
	if errors.Is(cause, errReplaced) {
		reason = "replaced"
	}
	return w.advised(w.opening(because(reason, "This wait was "+reason+". Nothing is lost."), w.since)).fit(w.limit())
}

// changeRun follows the page to another run, or to the title screen.
func (w *waiter) changeRun() *Result {
	w.session, w.since, w.events, w.ownFrom = w.table.Session(), 0, nil, 0
	if w.table.Suspended() != nil {
		return because("phase", suspendedRun)
	}
	if w.session == nil {
		return because("phase", "The run has been put away.")
	}
	w.since = w.told()
	w.takeSeat()
	return because("phase", "A run has been opened.").merge(w.identity())
}

func because(reason, message string) *Result { return reply("%s", message).set("reason", reason) }

// need says why the agent should wake, or is nil.
func (w *waiter) need(entries []engine.Entry) *Result {
	if w.session == nil {
		return nil
	}
	others := slices.DeleteFunc(slices.Clone(entries), func(e engine.Entry) bool { return e.By == engine.Agent })
	request := w.session.Request()
	switch {
	case request != nil && request.Revision > w.since && w.seats() != 0:
		return requested()
	case hasEvent(others, func(e engine.Event) bool { return e.Kind == engine.Said && e.Subject == string(engine.Human) }):
		if _, isMatch := w.rival(); isMatch && w.voice().wake(w.call, others) != nil {
			return w.voice().wake(w.call, others) // a turn that is waiting comes first, and the words come with it
		}
		return spokenTo()
	case len(others) > 0 && !w.table.Live():
		return because("phase", "The run is over.")
	case slices.ContainsFunc(others, func(e engine.Entry) bool {
		return e.By == engine.Human && e.Revision > w.lastMove() && hasEvent([]engine.Entry{e}, isReseating)
	}):
		return because("seats", "The seats have changed.").merge(w.identity())
	case !w.table.Live():
		return nil
	}
	return w.voice().wake(w.call, others)
}

func hasEvent(entries []engine.Entry, matches func(engine.Event) bool) bool {
	return slices.ContainsFunc(entries, func(e engine.Entry) bool { return slices.ContainsFunc(e.Events, matches) })
}

func isReseating(e engine.Event) bool { return e.Kind == engine.Reseated }
