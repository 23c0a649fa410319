// Package webmcp is the protocol between the game and an agent: how a tool is declared, called,
// answered and put on the page, with the tools that every game shares. It knows no game. Each has a
// package of its own that fills in a [Game], and package catalog lists them.
//
// A [Server] is plain Go and is tested natively. One file, the bridge, registers its tools on the
// page's modelContext. Every result is made from the agent's view of the run, so none can tell what is under fog.
package webmcp

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/internal/table"
)

// A Descriptor is what a host is told of a tool. It never changes while the page lives.
type Descriptor struct {
	Name        string      `json:"name"`
	Title       string      `json:"title"`
	Description string      `json:"description"`
	InputSchema *Schema     `json:"inputSchema"`
	Annotations Annotations `json:"annotations"`
}

// Annotations are WebMCP's hints to a host.
type Annotations struct {
	ReadOnly bool `json:"readOnlyHint"`
	// Untrusted marks a tool whose result can carry what a person typed.
	Untrusted bool `json:"untrustedContentHint"`
}

// A Tool is a descriptor with the code that answers it.
type Tool struct {
	Descriptor
	scope Scope
	// run is given arguments that have passed the schema.
	run func(c *Call, args json.RawMessage) (*Result, error)
	// results are the types that run returns, for the contract listing.
	results []reflect.Type

	anyTab    bool
	waits     bool
	diceCodes []engine.Code
	unmasked  bool
	private   engine.Seat
}

// Retry is embedded in the arguments of every tool that changes anything.
type Retry struct {
	ActionID         string `json:"actionId,omitempty" jsonschema:"Optional unique id. Repeating it with the same arguments, in the same run, acts once and returns the first result."`
	ExpectedRevision *int   `json:"expectedRevision,omitempty" jsonschema:"Optional. Refuses if the game has changed since this revision." min:"0"`
}

// NewTool declares a tool by its handler, whose two structs are all that there is to write.
//
// Args gives the input schema, by the tags json (required unless omitempty), jsonschema (the description),
// enum, min, max and joins (text that may come as a list).
// The tool is a read unless Args is or embeds [Retry].
//
// Out is or embeds [Reply], and is written by encoding/json. A list with a rest tag loses items from its end
// when the result is too long, and the tag tells the agent how to get them:
//
//	Doors []door `json:"doors,omitempty" rest:"get_situation section doors"`
func NewTool[Args, Out any](name, description string, scope Scope, handle func(*Call, Args) (*Out, error)) *Tool {
	schema := schemaFor(reflect.TypeFor[Args]())
	return &Tool{
		Descriptor: Descriptor{
			Name:        name,
			Title:       engine.Capital(strings.ReplaceAll(name, "_", " ")),
			Description: description,
			InputSchema: schema,
			Annotations: Annotations{ReadOnly: schema.Properties["actionId"] == nil},
		},
		scope:   scope,
		results: []reflect.Type{reflect.TypeFor[Out]()},
		run: func(c *Call, raw json.RawMessage) (*Result, error) {
			var args Args
			if err := json.Unmarshal(raw, &args); err != nil {
				return nil, err
			}
			out, err := handle(c, args)
			return newResult(out), err
		},
	}
}

// Untrusted marks a tool whose result can carry what a person typed.
func (t *Tool) Untrusted() *Tool {
	t.Annotations.Untrusted = true
	return t
}

// Private marks a tool whose result is one seat's secret, which the inspector keeps from a human in the other.
func (t *Tool) Private(seat engine.Seat) *Tool {
	t.private = seat
	return t
}

// Unmasked marks a tool whose arguments are said or done in the open, so that the inspector always shows them.
func (t *Tool) Unmasked() *Tool {
	t.unmasked = true
	return t
}

// Waits marks a tool that ends in a wait, which only the last step of a batch may do.
func (t *Tool) Waits() *Tool {
	t.waits = true
	return t
}

// SkippedAfterDice lists the refusals that the dice can cause. A batch that has rolled skips such a step, and goes on.
func (t *Tool) SkippedAfterDice(codes ...engine.Code) *Tool {
	t.diceCodes = codes
	return t
}

// inAnyTab marks a tool that still answers while another tab has the game.
func (t *Tool) inAnyTab() *Tool {
	t.anyTab = true
	return t
}

// returning names the structs of a tool whose handler merges a Result itself.
func (t *Tool) returning(results ...any) *Tool {
	t.results = nil
	for _, result := range results {
		t.results = append(t.results, reflect.TypeOf(result))
	}
	return t
}

// startedRun is added to the result of a tool that started a run in order to act.
type startedRun struct {
	StoppedCode engine.Code `json:"stoppedCode,omitempty"`
	*Identity
}

// StartsRun offers a tool on the title screen too, where start opens a run for it to act in.
func (t *Tool) StartsRun(start func(*Call) error) *Tool {
	inRun := *t
	t.results = append(t.results, reflect.TypeFor[startedRun]())
	t.scope = func(at *table.Table) error {
		if at.Phase() == engine.Title {
			return notSuspended(at)
		}
		return inRun.scope(at)
	}
	t.run = func(c *Call, args json.RawMessage) (*Result, error) {
		if c.Table.Session() != nil {
			return inRun.run(c, args)
		}
		if err := t.checkPlace(args); err != nil {
			return nil, err // wrong on any map, so it starts no run
		}
		if err := start(c); err != nil {
			return nil, err
		}
		started := startedRun{}
		r, err := inRun.run(c, args)
		if err != nil { // the run has started all the same, so this is no refusal
			c.Halt = "the run started but the action was refused"
			r = newResult(Replyf("A run has started, but %s did nothing: %v", t.Name, err))
			started.StoppedCode = asRefusal(err).Code
		}
		started.Identity = c.Identity()
		return r.add(started), nil
	}
	return t
}

// sharedWith returns a tool that stands for another of its name while that one's game is open.
func (t *Tool) sharedWith(game string, other *Tool) *Tool {
	pick := func(at *table.Table) *Tool {
		if at.Session() != nil && at.Session().Info().ID == game {
			return other
		}
		return t
	}
	return &Tool{
		Descriptor: t.Descriptor,
		scope:      func(at *table.Table) error { return pick(at).scope(at) },
		run:        func(c *Call, args json.RawMessage) (*Result, error) { return pick(c.Table).run(c, args) },
		results:    slices.Concat(t.results, other.results),
	}
}
