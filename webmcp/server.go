package webmcp

import (
	"context"

	"earpiece/engine"
	"earpiece/internal/table"
)

// The codes that only tools refuse with.
const (
	unknownTool    engine.Code = "unknown_tool"
	staleRevision  engine.Code = "stale_revision"
	actionIDReused engine.Code = "action_id_reused"
	internalError  engine.Code = "internal_error"
)

// A Server answers tool calls. It is safe for concurrent use.
type Server struct {
	runner *table.Runner
	tools  []*tool
	// byName has folded names.
	byName map[string]*tool

	// The rest belongs to the table's goroutine.
	cancelWait context.CancelCauseFunc
	// unread is where the latest wait ran out of room, if it did.
	unread  bookmark
	traffic []*Exchange
	// lastRunID is the run that the agent's latest result was about. It is nil before the first, and empty for no run.
	lastRunID *string
	// idleWaits counts the waits that have ended with nothing to tell.
	idleWaits int
	memo      memo
}

// NewServer returns a server for a table.
func NewServer(runner *table.Runner) *Server {
	s := &Server{runner: runner, tools: catalogue(), byName: map[string]*tool{}}
	for _, tool := range s.tools {
		s.byName[fold(tool.Name)] = tool
	}
	return s
}

// Call runs a tool for the agent. It always returns a result, and only once what the tool did is saved.
func (s *Server) Call(ctx context.Context, name string, args []byte) *Result {
	return s.serve(ctx, &call{server: s}, name, args)
}

// CallByHand is Call for the human, in the inspector. It takes no seat and no news from an agent.
func (s *Server) CallByHand(ctx context.Context, name string, args []byte) *Result {
	return s.serve(ctx, &call{server: s, byHand: true}, name, args)
}

func (s *Server) serve(ctx context.Context, c *call, name string, args []byte) *Result {
	err := s.runner.DoThen(func(t *table.Table) {
		c.table = t
		c.exchange = s.logCall(name, args)
		c.hadGame = t.CheckWritable() == nil
		c.notePresence(0)
		c.result = c.answer(name, args)
	}, c.deliver)
	if err == nil && c.thenWait != nil {
		err = s.wait(ctx, c)
	}
	if err != nil {
		s.runner.DoThen(func(t *table.Table) { c.result, c.thenWait = fault(t, err), nil }, c.deliver)
	}
	return c.result
}

// deliver finishes a call's result, once it is known whether what it did was saved.
func (c *call) deliver(t *table.Table) {
	if err := t.CheckWritable(); err != nil && c.hadGame { // so what it did was never saved
		c.result, c.thenWait = c.refusal(err), nil
	}
	if c.result == nil || c.thenWait != nil {
		return
	}
	c.exchange.finish(c.result.setIf(t.Unsaved != "", "warning", unsavedWarning))
	if !c.byHand && !c.cutShort {
		c.server.lastRunID = new(openRunID(t))
	}
}

// notePresence tells the table of a call. waits is as in Table.AgentCalled.
func (c *call) notePresence(waits int) {
	if !c.byHand {
		c.table.Presence.Called(waits)
	}
}

// fault answers for a panic. It asks nothing of the game, which might panic again.
func fault(t *table.Table, err error) *Result {
	return new(Result).set("ok", false).set("isError", true).set("code", internalError).
		set("message", "The game met a fault of its own: "+err.Error()+". The run is as it was before the step that failed.").
		set("revision", revision(t)).set("nextSteps", []step{newStep("get_situation", "See where things stand.")})
}

// inScope names the tools that are on offer now.
func (s *Server) inScope(t *table.Table) (names []string) {
	for _, tool := range s.tools {
		if tool.scope(t) == nil {
			names = append(names, tool.Name)
		}
	}
	return names
}

// Describe returns the descriptor of a tool in the catalogue.
func (s *Server) Describe(name string) Descriptor {
	tool, _ := s.lookUp(name)
	return tool.Descriptor
}

func (s *Server) lookUp(name string) (*tool, error) {
	if tool := s.byName[fold(name)]; tool != nil {
		return tool, nil
	}
	return &tool{}, engine.Refuse(unknownTool, `There is no tool %s. get_rules with topic "tools" lists them.`, quote(maskName(name)))
}
