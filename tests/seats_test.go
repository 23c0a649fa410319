package tests

import (
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
)

func TestNoToolMovesTheOperativeInCoop(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	start := b.saved().view()
	move := at(freeStep(start).Tiles[0])
	if tools := b.tools(); slices.Contains(tools, "move_operative") || !slices.Contains(tools, "ping_scan") {
		t.Errorf("the tools are not the handler's: %v", tools)
	}

	b.visit(floorOne(anySeed, engine.Coop) + "&tools=all")
	for tool, input := range map[string]args{
		"move_operative": move, "end_turn": nil, "do_steps": {"steps": []string{asStep("move_operative", move)}},
	} {
		if r := b.try(tool, input); r.Code != engine.NotYourSeat {
			t.Errorf("%s answered %q (%s), want %s", tool, r.Code, r.Message, engine.NotYourSeat)
		}
	}
	if now := b.situation().operative(); now != start.Operative {
		t.Errorf("the operative went from %v to %v", start.Operative, now)
	}
}

func TestSpectatorCannotPlayUntilTakingControl(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.AgentOnly))
	before, step := b.situation(), freeStep(b.saved().view())

	b.keys("w", "a", "s", "d", "e", "Space")
	b.pointAt(step.Tiles[0], b.page.Click)
	if after := b.situation(); after.Revision != before.Revision {
		t.Fatalf("a spectator's input took the revision from %d to %d", before.Revision, after.Revision)
	}

	b.press("#take-control")
	b.seeNo("#spectating")
	if now := b.play(step).view().Operative; now != step.Tiles[0] {
		t.Errorf("the operative is at %v, want %v", now, step.Tiles[0])
	}
}

func TestClickUsesAnAbilityInSwap(t *testing.T) {
	t.Parallel()
	b := open(t, native, "")
	// With the agent as operative nothing moves, as it would with the built-in player.
	b.call("start_new_run", args{"seed": anySeed, "mode": engine.Swap})
	b.press("#begin")
	before := b.awaitCommand(engine.Human, heist.Begin, 0).view()

	b.press("#ability-ping")
	b.pointAt(before.Operative, b.page.Click)
	after := b.awaitCommand(engine.Human, heist.Ping, 0).view()
	if want := before.Bandwidth - before.Rules.Ability(heist.Ping).Cost; after.Bandwidth != want {
		t.Errorf("bandwidth is %d, want %d", after.Bandwidth, want)
	}
}
