package tests

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
)

const listening = `#presence [data-state="listening"]`

// longWait outlasts what a test does meanwhile, and ends well before the browser gives up on a call.
var longWait = args{"seconds": 40}

func TestCoopFloorWithAnAgentThatOnlyWaits(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(seedForPerson(t, engine.Agent), engine.Coop))
	done := make(chan error, 1)
	go func() { done <- b.waitOutTheFloor() }()
	b.see(listening)

	b.playFloor()
	check(t, <-done)
	if r := b.saved(); !r.did(engine.Routine, heist.Cycle, 0) {
		t.Error("the routine opened no maglock")
	}
}

// waitOutTheFloor is a handler that does nothing but wait, until the floor ends.
func (a agent) waitOutTheFloor() error {
	for since := 0; ; {
		r, err := a.send("wait_for_partner", args{"since": since})
		switch since = r.Through; {
		case err != nil:
			return err
		case !r.OK:
			return fmt.Errorf("the wait was refused: %s", r.Message)
		case r.Phase != engine.Playing:
			return nil
		}
	}
}

func TestAbortedWaitLosesNothing(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	b.seatAgent()
	b.eval("window.caller = new AbortController()", nil)
	b.eval("void "+executeTool("wait_for_partner", longWait, "{ signal: caller.signal }")+".catch(() => {})", nil)
	b.see(listening)

	b.eval("caller.abort()", nil)
	b.seeNo(listening)
	b.radio("after the abort")
	b.checkHeard(b.call("wait_for_partner", nil), "after the abort")
	// The caller never gets an aborted result, so only the inspector can tell it from a timeout.
	b.press("#webmcp")
	b.seeText("#calls", `"reason":"aborted"`)
}

func TestReplacedWaitLosesNothing(t *testing.T) {
	t.Parallel()
	b := open(t, polyfill, floorOne(anySeed, engine.Coop))
	b.seatAgent()
	older := b.begin("wait_for_partner", longWait)
	b.see(listening)

	newer := b.begin("wait_for_partner", longWait)
	if r := older(); r.Reason != "replaced" {
		t.Fatalf("the older wait ended with %q, want replaced", r.Reason)
	}
	b.radio("to the newer")
	b.checkHeard(newer(), "to the newer")
	b.seeNo(listening)
}

func TestWaitCutOffByAReloadLosesNothing(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	since := b.seatAgent().Through
	b.eval("void "+executeTool("wait_for_partner", longWait, "{}"), nil)
	b.see(listening)

	b.reload()
	b.radio("between waits")
	b.reload()
	b.checkHeard(b.call("wait_for_partner", nil), "between waits")
	// Had that result been lost as well, the agent would ask from where it was.
	b.checkHeard(b.call("wait_for_partner", args{"since": since}), "between waits")
}

func TestToolsAndWaitsWorkInAHiddenTab(t *testing.T) {
	t.Parallel()
	b := launchHidden(t, native)
	b.visit("")
	if r := b.call("wait_for_partner", args{"seconds": 1}); r.Reason != "timeout" {
		t.Errorf("a wait on the title screen ended with %q, want timeout", r.Reason)
	}

	b.call("start_new_run", args{"seed": seedForAgent(t), "mode": engine.AgentOnly})
	b.clearFloor()
	b.call("set_play_mode", args{"mode": engine.Coop})
	b.seatAgent()
	woken := b.begin("wait_for_partner", longWait)
	b.see(listening)
	b.call("leave_run", nil)
	if r := woken(); r.Reason != "phase" {
		t.Errorf("a wait through the end of a run ended with %q, want phase", r.Reason)
	}
	b.await("document.hidden")
}
