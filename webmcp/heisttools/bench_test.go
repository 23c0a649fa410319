package heisttools_test

import (
	"testing"

	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/webmcp/catalog"
)

func BenchmarkSituation(b *testing.B) {
	runner := table.Open(store.Memory{}, nil)
	defer runner.Close()
	server := catalog.NewServer(runner)
	server.Call(b.Context(), "start_new_run", []byte(`{"seed":1,"mode":"agent"}`))
	server.Call(b.Context(), "do_steps", []byte(`{"steps":["begin_infiltration","ping_scan {\"x\":12,\"y\":8}"]}`))
	for b.Loop() {
		server.Call(b.Context(), "get_situation", nil)
	}
}
