// Package native gives the script a game with no browser. The engine is
// deterministic, so a seed plays here exactly as it does on the page.
package native

import (
	"context"
	"encoding/json"

	"earpiece/internal/dev/scripted"
	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/webmcp/catalog"
)

// NewCall opens a fresh game and returns its tools.
func NewCall() scripted.Call { return toolsOf(table.Open(discard{}, nil)) }

func toolsOf(runner *table.Runner) scripted.Call {
	server := catalog.NewServer(runner)
	return func(name string, args any) (json.RawMessage, error) {
		input, err := json.Marshal(args)
		if err != nil {
			return nil, err
		}
		return server.Call(context.Background(), name, input).MarshalJSON()
	}
}

// discard is a disk that keeps nothing, so that a table that is never closed does not hold every record.
type discard struct{}

func (discard) Read(string) ([]store.Item, error) { return nil, nil }

func (discard) Write([]store.Item) error { return nil }
