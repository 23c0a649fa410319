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
	memo    memo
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
// It hurries, so whoever shows the page posts a job once the result is on its way.
func (s *Server) Call(ctx context.Context, name string, args []byte) *Result {
	c := &call{server: s}
	err := s.runner.Hurry(func(t *table.Table) {
		t.AgentCalled(0)
		c.table, c.exchange, c.hadGame = t, s.logCall(name, args), t.Barred() == nil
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
	if err := t.Barred(); err != nil && c.hadGame { // so what it did was never saved
		c.result, c.thenWait = c.refusal(err), nil
	}
	if c.result != nil && c.thenWait == nil {
		c.exchange.finish(c.result.setIf(t.Unsaved != "", "warning", unsavedWarning))
	}
}

// fault answers for a panic. It asks nothing of the game, which might panic again.
func fault(t *table.Table, err error) *Result {
	return new(Result).set("ok", false).set("code", internalError).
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
