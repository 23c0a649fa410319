package webmcp

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

func TestABatchRunsInOrderFromTheTitleScreen(t *testing.T) {
	onPage(t, func(p *page) {
		a := p.ok("do_steps", `{`+stepsOf(`start_new_run {"seed":1,"mode":"agent"}`, " Begin_Infiltration() ", `say({"text":"In."})`, "get_run_status")+`}`)
		if a.Done != 4 || a.Stopped != "" || a.Revision != 2 || a.Seed != "1" {
			p.Error(a.raw)
		}
	})
}

func TestABatchStopsAtARefusal(t *testing.T) {
	inRun(t, engine.AgentOnly, func(p *page) {
		p.refused(unknownTool, "do_steps", `{`+stepsOf("get_situation", "fly", "end_turn")+`}`)
		a := p.ok("do_steps", `{"wait":true,`+stepsOf(`say {"text":"Hm."}`, "fly", "end_turn")+`}`)
		if a.Done != 1 || !strings.Contains(a.Stopped, "Step 2") || a.Revision != 1 || a.Reason != "" {
			p.Error(a.raw)
		}
	})
}

func TestABatchStopsAtNewDanger(t *testing.T) {
	onPage(t, func(p *page) {
		lure := slices.Repeat([]string{`trigger_distraction {"target":"operative"}`, "end_turn"}, 12)
		p.firstSeed("a guard that comes to a noise", func(p *page, seed string) bool {
			a := p.start(seed, engine.AgentOnly).ok("do_steps", `{`+stepsOf(lure...)+`}`)
			if a.Revision != a.Done || p.view().Phase == engine.Over {
				p.Errorf("it went on: %s", a.raw)
			}
			return strings.Contains(a.Stopped, "new danger")
		})
	})
}

func TestABatchThatWaitsTellsWhatItDid(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		p.humanSays("Anything?")
		a := p.ok("do_steps", `{"wait":true,`+stepsOf(`ping_scan {"x":5,"y":5}`, `say {"text":"Looking."}`)+`}`)
		if a.Reason != "message" || a.Done != 2 || strings.Count(a.raw, "Ping at 5,5") != 1 || len(a.Did) == 0 {
			p.Error(a.raw)
		}
	})
}

func TestAnOrdersTriggerHasManySpellings(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		door, v := p.farDoor(), p.view()
		room, tile := v.RoomAt(v.Operative).ID, v.Operative.String()
		for want, spellings := range map[*heist.Order][]string{
			{When: heist.OnEnter, Room: room}:      {"enter " + room, "on_enter:" + strings.ToUpper(room), "when the operative enters the " + room},
			{When: heist.OnEnter, At: v.Operative}: {"enter " + tile, "enter tile (" + strings.Replace(tile, ",", ", ", 1) + ")"},
			{When: heist.OnPass, At: at(v, door)}:  {"pass " + door, "After passing " + strings.Replace(door, "-", " ", 1)},
			{When: heist.OnHunted}:                 {"hunted", "when a guard starts hunting"},
			{When: heist.OnSignal}:                 {"signal", "on the signal"},
		} {
			for _, when := range spellings {
				p.ok("set_order", `{"when":"`+when+`","step":"cut_power"}`)
				if got := p.view().Orders[0]; got.When != want.When || got.Room != want.Room || got.At != want.At {
					p.Errorf("%q armed %+v", when, got)
				}
				p.ok("set_order", `{"when":"`+when+`","cancel":true}`)
			}
		}
	})
}

func at(v *heist.View, id string) grid.Point {
	mark, _ := named(v, id)
	return mark.at
}

func TestOrdersAreRefusedAndCancelled(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		for _, args := range []string{`{}`, `{"when":"enter","step":"cut_power"}`, `{"when":"signal"}`, `{"when":"signal","step":"end_turn"}`, `{"when":"signal","step":"ping_scan"}`} {
			p.refused(engine.BadArgument, "set_order", args)
		}
		p.refused(engine.UnknownTarget, "set_order", `{"cancel":"all"}`)
		const arm = `{"when":"signal","step":"ping_scan {\"x\":5,\"y\":5}","cancel":false}`
		for range p.view().Rules.Handler.MaxOrders {
			p.ok("set_order", arm)
		}
		p.refused(heist.TooManyOrders, "set_order", arm)
		if p.ok("set_order", `{"cancel":"Order 1"}`); p.view().Orders[0].ID != "order-2" {
			p.Errorf("cancelling the first left %v", p.view().Orders)
		}
		if p.ok("set_order", `{"cancel":"all"}`); len(p.view().Orders) > 0 {
			p.Errorf("cancelling all left %v", p.view().Orders)
		}
	})
}

func TestABatchTakesTwentyFourStepsAndNoMore(t *testing.T) {
	onPage(t, func(p *page) {
		p.ok("open_workshop", "")
		batch := func(n int) string { return "{" + stepsOf(slices.Repeat([]string{"open_workshop"}, n)...) + "}" }
		if a := p.ok("do_steps", batch(24)); a.Done != 24 {
			p.Errorf("24 steps gave %s", a.raw)
		}
		p.refused(engine.BadArgument, "do_steps", batch(25))
	})
}
