package webmcp

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

func TestTheCatalogueFitsEveryHost(t *testing.T) {
	tools, names := Catalogue(), map[string]bool{}
	if size := len(marshal(tools)); len(tools) > 100 || size > 60_000 {
		t.Errorf("it has %d tools in %d bytes", len(tools), size)
	}
	for _, tool := range tools {
		if !regexp.MustCompile(`^[a-z_]{1,30}$`).MatchString(tool.Name) || names[tool.Name] {
			t.Errorf("%s is a bad or repeated name", tool.Name)
		}
		names[tool.Name] = true
		if fold(tool.Title) != fold(tool.Name) || strings.Contains(tool.Title, "_") {
			t.Errorf("%s has the title %q", tool.Name, tool.Title)
		}
		if n := utf8.RuneCountInString(tool.Description); n == 0 || n > 500 {
			t.Errorf("%s is described in %d characters", tool.Name, n)
		}
		if !strings.HasPrefix(string(marshal(tool.InputSchema)), `{"type":"object","properties":{`) {
			t.Errorf("%s does not take an object with properties", tool.Name)
		}
		checkParameters(t, tool)
	}
}

func checkParameters(t *testing.T, tool Descriptor) {
	properties := tool.InputSchema.Properties
	for name, property := range properties {
		if n := utf8.RuneCountInString(property.Description); n == 0 || n > 150 || len(name) > 30 {
			t.Errorf("%s's %s is described in %d characters", tool.Name, name, n)
		}
		if property.Type == "object" || property.Items != nil && property.Items.Type != "string" {
			t.Errorf("%s's %s is not flat", tool.Name, name)
		}
	}
	if properties["x"] != nil && properties["target"] == nil {
		t.Errorf("%s takes x and y but no target", tool.Name)
	}
}

func TestHintsMarkReadsAndWhatAPersonTyped(t *testing.T) {
	reads := strings.Fields("get_situation get_rules wait_for_partner list_games assess_tile plan_route list_abilities get_run_status list_runs export_report get_history look list_legal_moves estimate_attack inspect_ruleset validate_ruleset run_playtest")
	typed := strings.Fields("get_situation wait_for_partner do_steps start_new_run get_run_status list_runs replay_run export_report get_history open_workshop inspect_ruleset")
	for _, tool := range Catalogue() {
		if want := (Annotations{slices.Contains(reads, tool.Name), slices.Contains(typed, tool.Name)}); tool.Annotations != want {
			t.Errorf("%s has %+v, want %+v", tool.Name, tool.Annotations, want)
		}
	}
}

func TestScopeFollowsPhaseAndSeat(t *testing.T) {
	const (
		idle      = "list_games start_new_run list_runs resume_run replay_run export_report open_workshop "
		live      = "get_history leave_run list_abilities get_run_status "
		floor     = live + "assess_tile plan_route "
		operative = "move_operative hack_terminal grab_intel take_down_guard operate_door extract end_turn "
		handler   = "ping_scan cycle_door loop_camera trigger_distraction cut_power reroute_patrol set_order "
	)
	onPage(t, func(p *page) {
		expect := func(when, names string) {
			want := strings.Fields("get_situation get_rules set_play_mode say wait_for_partner do_steps " + names)
			if got := p.inScope(); len(without(got, want))+len(without(want, got)) > 0 || len(got) > 30 {
				p.Errorf("%s the tools are %v, want %v", when, got, want)
			}
		}
		expect("on the title screen", idle+operative+handler)
		p.ok("start_new_run", `{"seed":1}`)
		expect("at the briefing", floor+"begin_infiltration")
		p.human(engine.Command{Verb: heist.Begin})
		for mode, names := range map[engine.Mode]string{engine.Coop: handler, engine.Swap: operative, engine.Solo: "", engine.AgentOnly: operative + handler} {
			p.humanPicks(mode)
			expect("in "+string(mode), floor+names)
		}
		p = p.atImplants()
		expect("at the implants", live+"choose_implant")
		p.playToTheEnd()
		expect("at the end", idle+"purchase_upgrade get_run_status")
	})
}

func TestAToolOutOfScopeIsRefused(t *testing.T) {
	onPage(t, func(p *page) {
		p.refused(engine.WrongPhase, "plan_route", `{"target":"pad"}`)
		p.refused(engine.WrongPhase, "say", `{"text":"Anyone?"}`)
		p.start("1", engine.Coop)
		p.refused(engine.WrongPhase, "start_new_run", "")
		p.refused(engine.WrongPhase, "choose_implant", `{"implantId":"reflex"}`)
		p.refused(engine.NotYourSeat, "end_turn", "")
		p.refused(engine.NotYourSeat, "do_steps", `{"steps":["end_turn"]}`)
		p.humanPicks(engine.Swap)
		p.refused(engine.NotYourSeat, "cut_power", "")
		p.refused(engine.NotYourSeat, "move_operative", `{"x":1,"y":1,"escort":true}`)
	})
}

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
		onPage(t, func(p *page) {
			p.runner.Do(func(t *table.Table) { t.Store.Profile.Mode, t.Seed = c.picked, "1" })
			if a := p.ok(c.tool, c.args); a.Mode != c.want || a.Phase != engine.Playing || a.Revision != 1 {
				p.Errorf("with %q picked, %s answered %s", c.picked, c.tool, a.raw)
			}
		})
	}
}

func TestARefusedActionOnTheTitleScreenStartsNothing(t *testing.T) {
	onPage(t, func(p *page) {
		p.refused(engine.BadArgument, "ping_scan", `{"x":5}`)
		p.ok("set_play_mode", `{"mode":"coop"}`)
		p.refused(engine.NotYourSeat, "end_turn", "")
	})
}

func TestTheHumansChoicesStayTheirs(t *testing.T) {
	onPage(t, func(p *page) {
		p.ok("start_new_run", `{"seed":1,"mode":"swap"}`)
		if a := p.ok("begin_infiltration", ""); a.Phase != engine.Briefing || offers(a, "begin_infiltration") {
			p.Errorf("being ready: %s", a.raw)
		}
		p = p.atImplants()
		p.humanPicks(engine.Coop)
		last := p.view().Offer[len(p.view().Offer)-1]
		if a := p.ok("choose_implant", `{"implant_id":" `+strings.ToUpper(last)+`"}`); a.Phase != engine.Implant || p.view().Advised != last {
			p.Errorf("recommending %s: %s", last, a.raw)
		}
	})
}
