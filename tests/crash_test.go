package tests

import (
	"testing"

	"earpiece/engine"
)

func TestKilledBrowserLosesNothingThatWasAnswered(t *testing.T) {
	t.Parallel()
	opts := native
	opts.Profile = t.TempDir()
	b := launchHidden(t, opts)
	b.visit("")
	b.call("start_new_run", args{"seed": seedForAgent(t), "mode": engine.AgentOnly})
	last := b.follow(5)
	check(t, b.page.Kill())

	next := launchFor(t, opts, b.home)
	next.visit("")
	if next.has("#other-tab") {
		t.Error("the killed browser still has the game")
	}
	next.checkStandsAt(last)
	if r := next.follow(1); next.saved().Revision() != r.Revision || r.Revision == last.Revision {
		t.Errorf("the next call led to revision %d, and %d is saved", r.Revision, next.saved().Revision())
	}
}

func TestLostWebGLContextLosesNothing(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	b.see("canvas[data-tile]")
	last := b.call("ping_scan", at(b.stepAndEndTurn()))

	b.eval(`window.doomed = true; document.querySelector("body > canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`, nil)
	b.await("!window.doomed")
	b.see("canvas[data-tile]")
	b.checkStandsAt(last)
	b.play(freeStep(b.saved().view()))
}
