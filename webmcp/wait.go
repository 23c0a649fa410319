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
}

func waitForPartner() *tool {
	return newTool("wait_for_partner",
		"Waits until you are needed: the human speaks or asks for something, danger or a maglock comes up, or the phase changes. Quiet walking does not wake you. reason says why it returned; after timeout, simply call it again. Call it whenever you have nothing to do, and keep on until the run is over: while you wait the human sees that you are listening.",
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
}

// wait parks until the agent is needed, and returns the call's result with what it has missed.
func (s *Server) wait(ctx context.Context, c *call, exchange *Exchange) (result *Result, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	patience := defaultWait
	if c.thenWait.Seconds != nil {
		patience = time.Duration(*c.thenWait.Seconds) * time.Second
	}
	timeout := time.NewTimer(patience)
	defer timeout.Stop()

	w := &waiter{call: c}
	err = s.runner.Do(func(*table.Table) { w.begin(cancel) })
	defer s.runner.Do(func(t *table.Table) {
		t.AgentCalled(-1)
		exchange.finish(result)
	})
	for ending := ""; err == nil; {
		var changed <-chan struct{}
		err = s.runner.Do(func(t *table.Table) { changed, result = t.Changed(), w.check(ctx, ending) })
		if result != nil {
			break
		}
		select {
		case <-changed:
		case <-ctx.Done():
		case <-timeout.C:
			ending = "timeout"
		}
	}
	return result, err
}

func (w *waiter) begin(cancel context.CancelCauseFunc) {
	w.table.AgentCalled(1)
	if w.server.cancelWait != nil {
		w.server.cancelWait(errReplaced)
	}
	w.server.cancelWait = cancel
	if w.session = w.table.Session(); w.session == nil {
		return
	}
	w.since = w.told()
	if given := w.thenWait.Since; given != nil && *given <= w.session.Revision() { // a later one is from another run
		w.since = *given
	}
	w.table.SeatAgent()
}

// check returns the wait's result, or nil while it should go on.
func (w *waiter) check(ctx context.Context, ending string) *Result {
	if ctx.Err() != nil { // the result may reach nobody, so it reports nothing and moves no cursor
		reason := "aborted"
		if errors.Is(context.Cause(ctx), errReplaced) {
			reason = "replaced"
		}
		return w.complete(reply("This wait was %s. Nothing is lost.", reason).set("reason", reason).set("through", w.since).set("more", false))
	}
	var why *Result
	if w.table.Session() != w.session {
		why, w.since, w.events = because("phase", "The human has left the run."), 0, nil
		if w.table.Session() != nil {
			w.table.SeatAgent()
			why = because("phase", "The human has opened a run.").merge(w.identity())
		}
	}
	entries := w.call.since(w.since)
	if why == nil {
		why = w.need(entries)
	}
	if why == nil && ending == "" {
		return nil
	}
	if why == nil {
		why = because(ending, "Nothing needs you yet. Wait again.")
	}
	return w.report(why, entries)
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
	case request != nil && request.Revision > w.since:
		return because("request", "The human asks for something. Do it, or say why not.")
	case hasEvent(others, func(e engine.Event) bool { return e.Kind == engine.Said && e.Subject == string(engine.Human) }):
		return because("message", "The human has spoken. Answer with say.")
	case len(others) > 0 && !w.table.Live():
		return because("phase", "The run is over.")
	case slices.ContainsFunc(others, func(e engine.Entry) bool { return e.By == engine.Human && hasEvent([]engine.Entry{e}, isReseating) }):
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
