package tests

import (
	"testing"

	"earpiece/engine"
	"earpiece/internal/share"
	"earpiece/internal/table"

	"github.com/google/go-cmp/cmp"
)

const (
	alreadyOpen = "already open in another tab"
	takenOver   = "Another tab has taken over"
)

func (b *tab) checkReadOnly(words string) {
	b.t.Helper()
	b.seeText("#other-tab", words)
	b.checkRefused("get_situation", nil, table.OtherTab, words)
	b.checkRefused("start_new_run", nil, table.OtherTab, words)
}

func TestSecondTabTakesOverAndTheFirstTakesBack(t *testing.T) {
	t.Parallel()
	first := open(t, native, floorOne(anySeed, engine.Coop))
	second := first.newTab("")
	second.checkReadOnly(alreadyOpen)
	first.play(freeStep(first.saved().view())) // after the second has read the disk
	last := first.seatAgent()
	parked := first.begin("wait_for_partner", longWait)
	first.see(listening)

	second.press("#play-here")
	second.seeNo("#other-tab")
	second.checkStandsAt(last)
	if r := parked(); r.Code != table.OtherTab {
		t.Errorf("the parked wait ended with %q %q: %s", r.Code, r.Reason, r.Message)
	}
	first.checkReadOnly(takenOver)

	last = second.call("say", args{"text": "From the second tab."})
	first.call("resume_run", args{"takeOver": true})
	first.checkStandsAt(last)
	first.seeText("#log", "From the second tab.")
	second.checkReadOnly(takenOver)
	first.play(freeStep(first.saved().view()))
}

func TestReplayInASecondTabLeavesTheFirstPlaying(t *testing.T) {
	t.Parallel()
	first := open(t, native, floorOne(anySeed, engine.Solo))
	before := first.disk()

	second := first.newTab(share.Fragment(talkativeRun(t)))
	second.see(verified)
	second.press("#open-share")
	second.seeText("#keep", "Take over")
	presses("#close", "#close-viewer")(second)
	second.checkReadOnly(alreadyOpen)

	if diff := cmp.Diff(before, first.disk()); diff != "" {
		t.Errorf("the second tab wrote (-before +after):\n%s", diff)
	}
	first.play(freeStep(first.saved().view()))
}

func TestAReplayInASecondTabCanBeKept(t *testing.T) {
	t.Parallel()
	first := open(t, native, floorOne(anySeed, engine.Solo))
	record := talkativeRun(t)
	second := first.newTab(share.Fragment(record))
	second.see(verified)
	presses("#open-share", "#keep")(second)
	second.see("#kept")
	second.checkHolds(record)
	first.checkReadOnly(takenOver)
}

// likePlainHTTP takes away what only a secure context has, except WebMCP.
const likePlainHTTP = "delete Navigator.prototype.locks; delete Navigator.prototype.serviceWorker;"

func TestWithoutLocksAWriteStopsTheDisplacedTab(t *testing.T) {
	t.Parallel()
	opts := native
	opts.InitScript = likePlainHTTP
	first := open(t, opts, floorOne(anySeed, engine.AgentOnly))
	first.follow(1)
	second := first.newTab("")
	last := second.call("say", args{"text": "From the second tab."})
	before := second.disk()

	first.checkRefused("say", args{"text": "From the first tab.", "actionId": "late"}, table.OtherTab, takenOver)
	first.checkReadOnly(takenOver)
	if diff := cmp.Diff(before, second.disk()); diff != "" {
		t.Errorf("the displaced tab wrote (-before +after):\n%s", diff)
	}

	first.press("#play-here")
	first.seeNo("#other-tab")
	first.checkStandsAt(last)
	second.checkRefused("say", args{"text": "Too late."}, table.OtherTab, takenOver)
	if r := first.call("say", args{"text": "From the first tab.", "actionId": "late"}); r.Replayed {
		t.Error("the call that was never saved left a receipt")
	}
}
