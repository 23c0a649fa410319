// Earpiece is a game for a person and an AI agent to play together in a browser.
// This file only wires its parts; docs/architecture.md describes them.
package main

import (
	"net/url"
	"strings"
	"syscall/js"

	"earpiece/engine/store"
	"earpiece/internal/table"
	"earpiece/render"
	"earpiece/webmcp"
)

func main() {
	// A malformed pair in the address is skipped, and the rest still count.
	query, _ := url.ParseQuery(strings.TrimPrefix(js.Global().Get("location").Get("search").String(), "?"))
	runner := table.Open(store.OpenIndexedDB())
	runner.Do(func(t *table.Table) { t.Arrive(query) })
	server := webmcp.NewServer(runner)
	bridge := webmcp.Connect(server, js.Global().Get("earpieceLoader"), query.Get("tools"))
	render.Run(runner, server, bridge)
}
