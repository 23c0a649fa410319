package webmcp

import (
	"context"
	"errors"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/store"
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

	// The rest belongs to the table's goroutine.
	cancelWait context.CancelCauseFunc
	traffic    []*Exchange
}

// NewServer returns a server for a table.
func NewServer(runner *table.Runner) *Server { return &Server{runner: runner, tools: catalogue()} }

// Call runs a tool for the agent. It always returns a result, and only once what the tool did is saved.
func (s *Server) Call(ctx context.Context, name string, args []byte) *Result {
	var result *Result
	var c *call
	var exchange *Exchange
	err := s.runner.Do(func(t *table.Table) {
		t.AgentCalled(0)
		c, exchange = &call{server: s, table: t}, s.logCall(name, args)
		result = c.answer(name, args)
		if c.thenWait == nil {
			exchange.finish(result)
		}
	})
	if err == nil && c.thenWait != nil {
		result, err = s.wait(ctx, c, exchange)
	}
	if err != nil {
		result = new(Result).set("ok", false).set("code", internalError).
			set("message", "The game met a fault of its own: "+err.Error()+". The run is as it was before the step that failed.").
			set("nextSteps", []step{newStep("get_situation", "See where things stand.")})
		s.runner.Do(func(t *table.Table) {
			result.set("revision", revision(t))
			exchange.finish(result)
		})
	}
	return result
}

// InScope names the tools that are on offer now.
func (s *Server) InScope(t *table.Table) (names []string) {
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
	if i := slices.IndexFunc(s.tools, func(t *tool) bool { return fold(t.Name) == fold(name) }); i >= 0 {
		return s.tools[i], nil
	}
	return &tool{}, engine.Refuse(unknownTool, `There is no tool %s. get_rules with topic "tools" lists them.`, quote(name))
}

// A call is one use of a tool, inside a job on the table.
type call struct {
	server *Server
	table  *table.Table
	// events are what the agent perceived of its own commands.
	events []engine.Event
	// acted is set once anything has changed, and reads once a read has answered.
	acted, reads bool
	// halt is why a batch should not go on after this step.
	halt string
	// thenWait is set by a tool that ends in a wait, which happens outside the job.
	thenWait *waitArgs
	// batch is what do_steps did before it waited.
	batch *Result
}

// answer runs a tool and completes its result.
func (c *call) answer(name string, raw []byte) *Result {
	tool, err := c.server.lookUp(name)
	var result *Result
	if err == nil {
		result, err = c.invoke(tool, raw, c.complete)
	}
	if err != nil {
		c.thenWait = nil
		return c.refusal(err)
	}
	return result
}

// invoke runs a tool once for each actionId. finish makes what is returned, and kept, of its answer.
func (c *call) invoke(tool *tool, raw []byte, finish func(*Result) *Result) (*Result, error) {
	args, err := tool.readArguments(raw)
	if err != nil {
		return nil, err
	}
	actionID, _ := args["actionId"].(string)
	fingerprint := engine.Digest([]any{tool.Name, args})
	if receipt, seen := c.table.Store.Receipt(actionID); seen {
		return replay(receipt, fingerprint)
	}
	if err := tool.scope(c.table); err != nil {
		return nil, err
	}
	if expected, given := args["expectedRevision"].(int); given {
		if err := c.checkRevision(expected); err != nil {
			return nil, err
		}
	}
	body, err := tool.run(c, marshal(args))
	if err != nil {
		return nil, err
	}
	c.reads = c.reads || tool.Annotations.ReadOnly && c.thenWait == nil
	result := finish(body)
	if actionID != "" {
		c.table.Store.Keep(store.Receipt{ActionID: actionID, Call: fingerprint, Result: marshal(result)})
	}
	return result, nil
}

func replay(receipt store.Receipt, fingerprint string) (*Result, error) {
	if receipt.Call != fingerprint {
		return nil, engine.Refuse(actionIDReused, "That actionId was used for a different call. Use a new one.")
	}
	result := new(Result)
	err := result.UnmarshalJSON(receipt.Result)
	return result.set("replayed", true), err
}

// checkRevision refuses if anything but talk has happened, that the agent could see, since a revision.
func (c *call) checkRevision(expected int) error {
	now := revision(c.table)
	if expected > now {
		return engine.Refuse(staleRevision, "expectedRevision is %d but the revision is only %d. It may be from another run.", expected, now)
	}
	var changes []string
	for _, entry := range c.since(expected) {
		if verb := entry.Command.Verb; verb == engine.Say || verb == engine.Ask || verb == engine.SetPartner || len(entry.Events) == 0 {
			continue
		}
		text := engine.Heaviest(slices.DeleteFunc(entry.Events, func(e engine.Event) bool { return e.Text == "" })).Text
		if text == "" {
			text = "A turn went by."
		}
		changes = append(changes, text)
	}
	if len(changes) == 0 {
		return nil
	}
	return engine.Refuse(staleRevision, "The game has changed since revision %d and is now at %d: %s Look again, then retry.",
		expected, now, strings.Join(changes[max(0, len(changes)-3):], " "))
}

// do gives a command as the agent.
func (c *call) do(cmd engine.Command) error {
	entry, err := c.table.Do(engine.Agent, cmd)
	if err == nil {
		c.acted = true
		c.events = append(c.events, engine.Perceived(entry.Events, c.eyes())...)
	}
	return err
}

func (c *call) view() engine.View { return c.table.View(engine.Agent) }

func (c *call) seating() engine.Seating { return c.table.Session().Seating() }

func (c *call) eyes() engine.Seat { return c.seating().Eyes(engine.Agent) }

func (c *call) seats() engine.Seat { return c.seating().Seats(engine.Agent) }

// voice is the open run's game, or the main game on the title screen.
func (c *call) voice() voice {
	if session := c.table.Session(); session != nil {
		return voices()[session.Info().ID]
	}
	return voices()[table.GameIDs()[0]]
}

func (c *call) since(revision int) []engine.Entry {
	if c.table.Session() == nil {
		return nil
	}
	return c.table.Session().Since(revision, c.eyes())
}

func revision(t *table.Table) int {
	if t.Session() == nil {
		return 0
	}
	return t.Session().Revision()
}

func asRefusal(err error) *engine.Refusal {
	var refusal *engine.Refusal
	if !errors.As(err, &refusal) {
		refusal = &engine.Refusal{Code: internalError, Message: err.Error()}
	}
	return refusal
}
