// Earpiece is a game for a person and an AI agent to play together in a browser.
// This file only wires its parts; docs/architecture.md describes them.
package main

import (
	"syscall/js"

	"earpiece/internal/share"
	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/internal/workers"
	"earpiece/render"
	"earpiece/render/screens"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

func main() {
	if workers.InWorker() {
		workers.Serve()
		return
	}
	address := js.Global().Get("location").Get("href").String()
	runner := table.Open(store.OpenIndexedDB())
	runner.Do(func(t *table.Table) { t.Arrive(address) })
	server := catalog.NewServer(runner)
	bridge := webmcp.Connect(server, js.Global().Get("earpieceLoader"), share.Query(address).Get("tools"))
	render.Run(runner, server, bridge, screens.New)
}
