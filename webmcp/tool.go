// Package webmcp is the agent's side of the game: the catalogue of tools, what
// each answers, and which are offered when.
//
// A [Server] is plain Go and is tested natively. One file, the bridge, registers
// its tools on the page's modelContext. Each tool is declared by one struct,
// which gives its schema, its validation and its handler's argument. Every result
// is made from the agent's view of the run, so none can tell what is under fog.
package webmcp

import (
	"encoding/json"
	"reflect"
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

type tool struct {
	Descriptor
	scope scope
	// anyTab is set for a tool that still answers while another tab has the game.
	anyTab bool
	// luck lists the refusals that the dice can cause. A batch that has rolled skips such a step, and goes on.
	luck []engine.Code
	// run is given arguments that have passed the schema.
	run func(c *call, args json.RawMessage) (*Result, error)
}

// retry is embedded in the arguments of every tool that changes anything.
type retry struct {
	ActionID         string `json:"actionId,omitempty" jsonschema:"Optional unique id. Repeating it with the same arguments, in the same run, acts once and returns the first result."`
	ExpectedRevision *int   `json:"expectedRevision,omitempty" jsonschema:"Optional. Refuses if the game has changed since this revision." min:"0"`
}

// newTool declares a tool. It is a read unless its arguments embed retry.
func newTool[Args any](name, description string, scope scope, run func(*call, Args) (*Result, error)) *tool {
	return declare(name, description, scope, reflect.TypeFor[Args](), func(c *call, raw json.RawMessage) (*Result, error) {
		var args Args
		if err := json.Unmarshal(raw, &args); err != nil {
			return nil, err
		}
		return run(c, args)
	})
}

// declare is the part of newTool that need not be compiled again for each tool.
func declare(name, description string, scope scope, args reflect.Type, run func(*call, json.RawMessage) (*Result, error)) *tool {
	schema := schemaFor(args)
	descriptor := Descriptor{
		Name:        name,
		Title:       engine.Capital(strings.ReplaceAll(name, "_", " ")),
		Description: description,
		InputSchema: schema,
		Annotations: Annotations{ReadOnly: schema.Properties["actionId"] == nil},
	}
	return &tool{Descriptor: descriptor, scope: scope, run: run}
}

// orIn returns a tool that stands for another of its name while a game is open.
func (t *tool) orIn(game string, other *tool) *tool {
	pick := func(at *table.Table) *tool {
		if at.Session() != nil && at.Session().Info().ID == game {
			return other
		}
		return t
	}
	return &tool{
		Descriptor: t.Descriptor,
		scope:      func(at *table.Table) error { return pick(at).scope(at) },
		run:        func(c *call, args json.RawMessage) (*Result, error) { return pick(c.table).run(c, args) },
	}
}

func (t *tool) unlucky(codes ...engine.Code) *tool {
	t.luck = codes
	return t
}

func (t *tool) inAnyTab() *tool {
	t.anyTab = true
	return t
}

func (t *tool) untrusted() *tool {
	t.Annotations.Untrusted = true
	return t
}
