package webmcp_test

import (
	"errors"
	"testing"

	"earpiece/engine"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

// FuzzArguments holds that a step, however written, is refused briefly or read as arguments that then read
// the same again.
func FuzzArguments(f *testing.F) {
	for _, step := range []string{
		`ping_scan {"x":"7","y":7.0}`,
		`say({"text":"Go","target":null})`,
		`start_new_run {"seed":1e3,"mode":" Agent "}`,
		`do_steps {"steps":[{"tool":"extract","args":{}},"end_turn"],"wait":"true"}`,
		`export_report {"run_id":"x","page":2}`,
	} {
		f.Add(step)
	}
	server := catalog.NewServer(nil)
	f.Fuzz(func(t *testing.T, step string) {
		name, raw := webmcp.SplitStep(step)
		args, _, err := server.Read(name, raw)
		if err != nil {
			refusal, ok := errors.AsType[*engine.Refusal](err)
			if !ok || webmcp.Length(refusal.Message) > webmcp.ActionLimit/2 {
				t.Fatalf("it failed with %.2000v", err)
			}
			return
		}
		again, _, err := server.Read(name, args)
		if len(args) <= webmcp.MaxArgumentBytes && (err != nil || again != args) {
			t.Fatalf("%s was read again as %s, %v", args, again, err)
		}
	})
}
