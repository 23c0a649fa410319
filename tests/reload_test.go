package tests

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"

	"github.com/google/go-cmp/cmp"
)

func TestReloadResumesExactly(t *testing.T) {
	t.Parallel()
	b := open(t, onDisk(t, native), floorOne(anySeed, engine.Coop))
	b.call("ping_scan", at(b.situation().operative())) // first, or a scan for the step would spend the bandwidth
	b.play(freeStep(b.saved().view()))
	b.call("set_play_mode", args{"mode": engine.Swap}) // Not the address's mode.
	b.press("#allow-takeover")
	b.seeNo("#takeover")
	before := b.situation()
	if before.StateHash == "" || before.Revision == 0 {
		t.Fatalf("nothing to compare in %+v", before)
	}

	b.reload()
	after := b.situation()
	after.Intent = before.Intent // it is what the human is doing just now, and is not saved
	if diff := cmp.Diff(before, after); diff != "" {
		t.Errorf("the situation (-before +after):\n%s", diff)
	}
	if got := b.saved().Seating(); got.Mode != engine.Swap || got.Partner != engine.Agent {
		t.Errorf("the seats are %+v, want swap with the agent", got)
	}
}

func TestActionIDReplaysAcrossAReload(t *testing.T) {
	t.Parallel()
	b := open(t, onDisk(t, native), floorOne(anySeed, engine.AgentOnly))
	ping := at(b.situation().operative())
	ping["actionId"] = "first-ping"
	want := b.call("ping_scan", ping)
	want.Replayed = true

	b.reload()
	if diff := cmp.Diff(want, b.call("ping_scan", ping)); diff != "" {
		t.Errorf("the repeat (-want +got):\n%s", diff)
	}
	if b.saved().did(engine.Agent, heist.Ping, want.Revision) {
		t.Error("the repeat pinged again")
	}
	if r := b.try("end_turn", args{"actionId": ping["actionId"]}); r.Code != "action_id_reused" {
		t.Errorf("another call with that id answered %q: %s", r.Code, r.Message)
	}
}
