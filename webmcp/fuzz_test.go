package webmcp

import (
	"errors"
	"testing"

	"earpiece/engine"
)

// FuzzArguments holds that a step, however written, is refused briefly or read as arguments that then read the same again.
func FuzzArguments(f *testing.F) {
	for _, step := range []string{
		`ping_scan {"x":"7","y":7.0}`, `say({"text":"Go","target":null})`, `start_new_run {"seed":1e3,"mode":" Agent "}`,
		`do_steps {"steps":[{"tool":"extract","args":{}},"end_turn"],"wait":"true"}`, `export_report {"run_id":"x","page":2}`,
	} {
		f.Add(step)
	}
	server := NewServer(nil)
	f.Fuzz(func(t *testing.T, step string) {
		tool, raw, err := server.parseStep(step)
		var first reading
		if err == nil {
			first, err = tool.read(raw)
		}
		if err != nil {
			if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || length(refusal.Message) > actionLimit/2 {
				t.Fatalf("it failed with %.2000v", err)
			}
			return
		}
		args := first.args
		second, err := tool.read(marshal(args))
		again := second.args
		if len(marshal(args)) <= maxArgumentBytes && (err != nil || string(marshal(again)) != string(marshal(args))) {
			t.Fatalf("%s was read again as %s, %v", marshal(args), marshal(again), err)
		}
	})
}
