package tests

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
)

func TestMarkupShowsAsText(t *testing.T) {
	t.Parallel()
	const (
		fromHuman = `<img class=injected src=x>`
		fromAgent = `<b class=injected>&amp;</b>`
	)
	b := open(t, native, floorOne(anySeed, engine.Coop))
	b.seatAgent()
	b.radio(fromHuman)
	b.checkHeard(b.call("wait_for_partner", nil), fromHuman)
	b.call("say", args{"text": fromAgent})
	b.seeText("#log", fromAgent)

	b.press("#webmcp")
	b.seeText("#calls", fromHuman)
	b.seeText("#calls", fromAgent)
	if b.has(".injected") {
		t.Error("a message became an element")
	}
}

func TestTypingOnTheRadioPlaysNothing(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Solo))
	before := b.saved()
	b.radio("wasd efxqz ch 1")

	if entries := b.saved().Since(before.Revision(), engine.Both); len(entries) != 1 || entries[0].Command.Verb != engine.Say {
		t.Fatalf("want the message alone, got %+v", entries)
	}
	b.play(freeStep(before.view())) // Sending gives the keys back.
}

func TestBuiltInPlayerAnswersARightClick(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	before := b.saved()
	b.pointAt(freeStep(before.view()).Tiles[0], b.page.RightClick)

	entries := b.awaitCommand(engine.Human, engine.Ask, before.Revision()).Since(before.Revision(), engine.Both)
	if len(entries) < 2 || entries[1].By != engine.BuiltIn || entries[1].Command.Verb != entries[0].Command.Then.Verb {
		t.Fatalf("want a request and the built-in player doing it, got %+v", entries)
	}
	if words := entries[1].Command.Text; words == "" {
		t.Error("the built-in player said nothing")
	} else {
		b.seeText("#log", words)
	}
	b.seeNo("#request")
}

func TestUnansweredRequestIsOfferedToTheBuiltInPlayer(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	b.seatAgent()
	b.leaveRequestsToAgent()
	// The page looks for itself, since on a busy machine the test could look too late.
	b.eval(`new MutationObserver(() => {
		window.askedWithoutOffer ||= Boolean(document.querySelector("#request:not(:has(#use-built-in))"));
	}).observe(document.body, { childList: true, subtree: true })`, nil)
	b.pointAt(freeStep(b.saved().view()).Tiles[0], b.page.RightClick)
	asked := b.awaitCommand(engine.Human, engine.Ask, 0).Request()

	b.press("#use-built-in")
	b.awaitCommand(engine.BuiltIn, asked.Command.Verb, asked.Revision)
	b.seeNo("#request")
	var waited bool
	if b.eval("askedWithoutOffer", &waited); !waited {
		t.Error("the offer came at once, giving the agent no time")
	}
}

func TestStandingOrderFiresOnTheSignalOrIsCancelled(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	order := args{"when": "signal", "step": asStep("ping_scan", at(b.situation().operative()))}
	armed := b.call("set_order", order)
	b.see(".order")

	fired := b.play(engine.Command{Verb: heist.Signal}).view()
	if want := armed.Bandwidth - fired.Rules.Ability(heist.Ping).Cost; fired.Bandwidth != want {
		t.Errorf("bandwidth after the signal is %d, want %d", fired.Bandwidth, want)
	}
	b.seeNo(".order")

	b.call("set_order", order)
	b.press("#cancel-" + b.saved().view().Orders[0].ID)
	b.seeNo(".order")
	if v := b.saved().view(); len(v.Orders) != 0 || v.Bandwidth != fired.Bandwidth {
		t.Errorf("cancelling left %d orders and %d bandwidth, want none and %d", len(v.Orders), v.Bandwidth, fired.Bandwidth)
	}
}

func TestInspectorCallsAToolByHand(t *testing.T) {
	t.Parallel()
	b := open(t, native, floorOne(anySeed, engine.Coop))
	b.press("#webmcp")
	b.seeText("#registered", "ping_scan")
	b.eval(`document.getElementById("inspected").focus()`, nil) // A click would open a menu outside the page.
	check(t, b.page.Type("ping"))
	b.fill("#arguments", asJSON(at(b.saved().view().Operative)))
	b.press("#call")

	b.awaitCommand(engine.BuiltIn, heist.Ping, 0) // It stands in for whoever holds the seat.
	b.seeText("#calls", `"ok":true`)
}
