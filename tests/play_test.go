package tests

import (
	"regexp"
	"strconv"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

func TestPersonWinsAFloorWithTheBuiltInHandler(t *testing.T) {
	t.Parallel()
	seed := seedForPerson(t, engine.BuiltIn)
	b := open(t, native, "")
	b.press("#open-setup")
	b.fill("#seed", seed)
	b.press("#start")
	b.see("#briefing")
	b.keys("Enter")
	b.seeNo("#briefing")

	b.playFloor()
	implant := b.saved().view().Offer[0]
	b.press("#implant-" + implant)

	r := b.awaitCommand(engine.Human, heist.Choose, 0)
	if v := r.view(); v.Floor != 2 || len(v.Implants) != 1 || v.Implants[0] != implant {
		t.Errorf("on floor %d with %v, want floor 2 with %s", v.Floor, v.Implants, implant)
	}
	if !r.did(engine.BuiltIn, heist.Cycle, 0) {
		t.Error("the built-in handler opened no maglock")
	}
}

func TestHoverShowsThePlannedRouteAndAClickWalksIt(t *testing.T) {
	t.Parallel()
	seed, path := quietWalk(t)
	goal := path[len(path)-1]
	b := open(t, native, floorOne(seed, engine.Solo))
	firstTurn := b.saved().view().Turn

	b.pointAt(goal, b.page.Hover)
	tip, err := b.page.Text("#tip")
	check(t, err)
	length := b.call("plan_route", at(goal)).Length
	if shown := regexp.MustCompile(`\d+`).FindString(tip); shown != strconv.Itoa(length) {
		t.Errorf("the tip says %q, and plan_route %d steps", tip, length)
	}

	b.pointAt(goal, b.page.Click)
	r := b.awaitSaved("the end of the walk", func(r run) bool { return r.view().Operative == goal })
	if turn := r.view().Turn; turn != firstTurn+1 {
		t.Errorf("the walk ended on turn %d, want %d", turn, firstTurn+1)
	}
}

func TestUndoTakesBackAMove(t *testing.T) {
	t.Parallel()
	var out, back engine.Command
	seed := findSeed(t, table.Setup{Mode: engine.Solo}, func(r *rehearsal) bool {
		out, back = freeStep(r.view()), engine.At(heist.Move, r.view().Operative)
		r.play(out)
		r.play(back) // A step back is the likeliest to reveal nothing.
		return len(r.view().Undoable) > 0
	})
	b := open(t, native, floorOne(seed, engine.Solo))
	want := b.play(out).view()
	b.play(back)

	got := b.play(engine.Command{Verb: heist.Undo}).view()
	if got.Operative != want.Operative || got.ActionPoints != want.ActionPoints {
		t.Errorf("at %v with %d points, want %v with %d", got.Operative, got.ActionPoints, want.Operative, want.ActionPoints)
	}
}

func TestRewindGoesBackATurn(t *testing.T) {
	t.Parallel()
	seed, path := quietWalk(t)
	b := open(t, native, floorOne(seed, engine.Solo))
	start := b.saved().view()
	for _, tile := range path {
		b.play(engine.At(heist.Move, tile))
	}

	b.press("#rewind")
	got := b.awaitCommand(engine.Human, heist.Rewind, 0).view()
	if got.Turn != start.Turn || got.Operative != start.Operative || got.Rewinds != start.Rewinds-1 {
		t.Errorf("turn %d at %v with %d rewinds, want turn %d at %v with %d",
			got.Turn, got.Operative, got.Rewinds, start.Turn, start.Operative, start.Rewinds-1)
	}
}
