package tests

import (
	"testing"

	"earpiece/engine"
	"earpiece/internal/table"
)

func TestATakeoverWaitsForARealClickOrKey(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Solo))
	takeOver := args{"mode": engine.AgentOnly}
	if r := b.call("set_play_mode", takeOver); !r.Pending || r.Mode != engine.Solo {
		t.Fatalf("the takeover did not wait: %s", r.Message)
	}
	b.see("#allow-takeover")
	b.eval(`document.querySelector("#allow-takeover").click()`, nil)
	b.seeText("#notice", "real click")
	b.eval(`dispatchEvent(new KeyboardEvent("keydown", { code: "KeyO", key: "o" }))`, nil)
	b.press("#deny-takeover")
	b.seeNo("#takeover")
	if mode := b.saved().Seating().Mode; mode != engine.Solo {
		t.Fatalf("a script's click, its key and Not now left mode %s", mode)
	}

	b.call("set_play_mode", takeOver)
	b.see("#takeover")
	b.keys("o")
	b.see("#spectating")
	b.call("end_turn", nil)
}

func TestACallByHandLeavesANewcomerTheirTraining(t *testing.T) {
	t.Parallel()
	b := open(t, native, "")
	b.press("#webmcp")
	b.press("#call")
	b.see("#calls [data-state=ok]")
	b.press("#close")
	b.press("#play")
	b.see("#board")
	if header := b.saved().Header(); header.Level != "tutorial" {
		t.Errorf("Play began level %q, want the training floor", header.Level)
	}
}

func TestTheBuiltInRivalKeepsItsSeatFromAWaitingAgent(t *testing.T) {
	t.Parallel()
	b := open(t, native, "")
	b.call("wait_for_partner", args{"seconds": 0})
	b.press("#open-turf")
	b.press("#rival-built-in")
	b.press("#start-match")
	b.see("#board")
	b.call("wait_for_partner", args{"seconds": 0})
	if partner := b.saved().Seating().Partner; partner != engine.BuiltIn {
		t.Errorf("the rival is the %s", partner)
	}
}

func TestAHalfPlayedRoomGoesOnFromTheTitleAndFromItsCard(t *testing.T) {
	t.Parallel()
	b := open(t, native, "")
	b.press("#open-vault")
	b.press("#levels button")
	b.see("#board")
	b.call("wait_for_partner", args{"seconds": 0})
	first := b.call("get_situation", nil).NextSteps[0]
	b.call(first.Tool, first.Args)
	begun := b.saved().Header().RunID

	for _, way := range [][]string{{"#continue"}, {"#open-vault", "#levels button"}} {
		b.press("#menu-button")
		b.press("#leave")
		for _, control := range way {
			b.press(control)
		}
		b.see("#board")
		if now := b.saved().Header().RunID; now != begun {
			t.Fatalf("%v opened %s, want %s", way, now, begun)
		}
	}
	b.press("#menu-button")
	b.press("#open-lobby")
	b.press("#levels .link")
	b.awaitSaved("a fresh run", func(r run) bool { return r.Header().RunID != begun })
}

func TestAPurchaseWaitsForTheHumansClick(t *testing.T) {
	t.Parallel()
	b := open(t, native, "")
	b.winRun()
	before := b.saves().Profile.Intel
	ware := table.Wares()[0]
	if r := b.call("purchase_upgrade", args{"implantId": ware.ID}); !r.Pending || b.saves().Profile.Intel != before {
		t.Fatalf("the purchase did not wait: %s", r.Message)
	}
	b.seeText("#purchase", ware.Name)
	b.press("#allow-purchase")
	if r := b.call("wait_for_partner", nil); r.Reason != "approved" || b.saves().Profile.Intel != before-ware.Price {
		t.Errorf("%d of %d intel is left after %q", b.saves().Profile.Intel, before, r.Message)
	}
}
