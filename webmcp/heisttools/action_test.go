package heisttools_test

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func TestAnActionOnTheTitleScreenStartsARun(t *testing.T) {
	for _, c := range []struct {
		picked, want engine.Mode
		tool, args   string
	}{
		{"", engine.Coop, "ping_scan", `{"x":5,"y":5}`},
		{"", engine.AgentOnly, "end_turn", ""},
		{engine.AgentOnly, engine.AgentOnly, "ping_scan", `{"x":5,"y":5}`},
		{engine.Swap, engine.Swap, "end_turn", ""},
	} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p.Runner.Do(func(t *table.Table) { t.Store.Profile.Mode, t.Seed = c.picked, "1" })
			if a := p.OK(c.tool, c.args); a.Mode != c.want || a.Phase != engine.Playing || a.Revision != 1 {
				p.Errorf("with %q picked, %s answered %s", c.picked, c.tool, a.Raw)
			}
		})
	}
}

func TestARefusedActionOnTheTitleScreenStartsNothing(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Refused(engine.BadArgument, "ping_scan", `{"x":5}`)
		p.OK("set_play_mode", `{"mode":"coop"}`)
		p.Refused(engine.NotYourSeat, "end_turn", "")
	})
}

func TestTheHumansChoicesStayTheirs(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("start_new_run", `{"seed":1,"mode":"swap"}`)
		if a := p.OK("begin_infiltration", ""); a.Phase != engine.Briefing || tooltest.Offers(a, "begin_infiltration") {
			p.Errorf("being ready: %s", a.Raw)
		}
		p = p.AtImplants()
		p.HumanPicks(engine.Coop)
		last := p.View().Offer[len(p.View().Offer)-1]
		if a := p.OK("choose_implant", `{"implant_id":" `+strings.ToUpper(last)+`"}`); a.Phase != engine.Implant ||
			p.View().Advised != last {
			p.Errorf("recommending %s: %s", last, a.Raw)
		}
	})
}

func TestAnIDMayBeSpeltLoosely(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = withCamera(p)
		id := p.View().Cameras[0].ID
		p.OK("loop_camera", `{"cameraId":" `+strings.Replace(id, "cam-", "Camera ", 1)+` "}`)
		if p.View().Camera(id).LoopedFor == 0 {
			p.Errorf("%s is not looped", id)
		}
	})
}

// withCamera is a page in agent mode that knows a camera and has the bandwidth to loop it.
func withCamera(p *tooltest.Page) *tooltest.Page {
	return p.FirstSeed("a camera near the middle", func(p *tooltest.Page, seed string) bool {
		middle := p.Start(seed, engine.AgentOnly).View().Map.Rect().Centre()
		p.OK("ping_scan", `{"target":"`+middle.String()+`"}`)
		return len(p.View().Cameras) > 0
	})
}

func TestWhatTheRulesRefuseChangesNothing(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		p.Refused("unknown_tool", "fly", "")
		p.Refused(engine.UnknownTarget, "move_operative", `{"target":"moon"}`)
		p.Refused(engine.UnknownTarget, "loop_camera", `{"cameraId":"cam-99"}`)
		p.Refused(engine.NoRoute, "move_operative", `{"x":0,"y":0}`)
		p.Refused(engine.NoRoute, "move_operative", `{"x":0,"y":0,"travel":true}`)
		p.Refused(heist.OutOfReach, "operate_door", `{"target":"`+farDoor(p)+`"}`)
		for p.View().Bandwidth > 0 {
			p.OK("ping_scan", `{`+p.Here()+`}`)
		}
		p.Refused(engine.CannotAfford, "cut_power", `{"actionId":"refusals keep no receipt"}`)
	})
}

// farDoor finds a door that is not next to the operative, by a ping.
func farDoor(p *tooltest.Page) string {
	p.OK("ping_scan", `{"target":"`+p.View().Map.Rect().Centre().String()+`"}`)
	v := p.View()
	return v.Doors[slices.IndexFunc(v.Doors, func(door heist.Door) bool { return door.At.Steps(v.Operative) > 1 })].ID
}
