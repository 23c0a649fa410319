package tests

import (
	"testing"

	"earpiece/engine"
	"earpiece/internal/share"
)

func TestALostRunsReplaySaysSoAndClosesOnTheLiveRun(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Solo))
	b.play(freeStep(b.saved().view()))
	b.drop(fileWith(t, "lost.jsonl", share.Trace(lostRun(t), nil, engine.Both)))
	b.see(verified)
	b.eval(`{
		const scrubber = document.querySelector("#scrubber");
		scrubber.value = scrubber.max;
		scrubber.dispatchEvent(new Event("input", { bubbles: true }));
	}`, nil)
	b.seeText("#outcome", "The run was lost.")

	b.press("#close-viewer")
	b.see("#menu-button")
	b.play(freeStep(b.saved().view()))
}

func TestReloadingTheResultOfARunOpenedByAddressShowsItAgain(t *testing.T) {
	t.Parallel()
	b := open(t, native, "?game=turf&seed=1&mode=agent")
	runID := b.situation().RunID
	b.call("resign", nil)
	b.await(`location.search === ""`)
	b.reload()
	if got := b.situation(); got.RunID != runID || got.Phase != engine.Over {
		t.Errorf("the reload shows %s in the %s phase, want the end of %s", got.RunID, got.Phase, runID)
	}
}
