package webmcp_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

func TestTheCatalogFitsEveryHost(t *testing.T) {
	tools, names := catalog.AllTools(), map[string]bool{}
	if size := len(tooltest.JSON(tools)); len(tools) > 100 || size > 60_000 {
		t.Errorf("it has %d tools in %d bytes", len(tools), size)
	}
	for _, tool := range tools {
		if !regexp.MustCompile(`^[a-z_]{1,30}$`).MatchString(tool.Name) || names[tool.Name] {
			t.Errorf("%s is a bad or repeated name", tool.Name)
		}
		names[tool.Name] = true
		if webmcp.Fold(tool.Title) != webmcp.Fold(tool.Name) || strings.Contains(tool.Title, "_") {
			t.Errorf("%s has the title %q", tool.Name, tool.Title)
		}
		if n := utf8.RuneCountInString(tool.Description); n == 0 || n > 500 {
			t.Errorf("%s is described in %d characters", tool.Name, n)
		}
		if !strings.HasPrefix(tooltest.JSON(tool.InputSchema), `{"type":"object","properties":{`) {
			t.Errorf("%s does not take an object with properties", tool.Name)
		}
		checkParameters(t, tool)
	}
}

func checkParameters(t *testing.T, tool webmcp.Descriptor) {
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
	reads := strings.Fields("get_situation get_rules wait_for_partner list_games assess_tile plan_route list_abilities get_run_status list_runs export_report get_history look list_legal_moves estimate_attack inspect_ruleset validate_ruleset run_playtest read_files examine_panel")
	typed := strings.Fields("get_situation wait_for_partner do_steps start_new_run get_run_status list_runs replay_run export_report get_history open_workshop inspect_ruleset")
	for _, tool := range catalog.AllTools() {
		if want := (webmcp.Annotations{ReadOnly: slices.Contains(reads, tool.Name),
			Untrusted: slices.Contains(typed, tool.Name)}); tool.Annotations != want {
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
		reading   = "read_files call_guard "
		panels    = "examine_panel work_panel "
		handler   = "ping_scan cycle_door loop_camera trigger_distraction cut_power reroute_patrol set_order "
	)
	tooltest.OnPage(t, func(p *tooltest.Page) {
		expect := func(when, names string) {
			want := strings.Fields("get_situation get_rules set_play_mode say wait_for_partner do_steps " + names)
			if got := p.InScope(); len(tooltest.Without(got, want))+len(tooltest.Without(want, got)) > 0 ||
				len(got) > 30 {
				p.Errorf("%s the tools are %v, want %v", when, got, want)
			}
		}
		expect("on the title screen", idle+operative+handler)
		p.OK("start_new_run", `{"seed":1}`)
		expect("at the briefing", floor+"begin_infiltration set_routine read_files")
		p.Human(engine.Command{Verb: heist.Begin})
		for mode, names := range map[engine.Mode]string{engine.Coop: handler + reading + "set_routine propose_plan",
			engine.Swap: operative + panels + "set_routine", engine.Solo: "",
			engine.AgentOnly: operative + handler + reading + panels} {
			p.HumanPicks(mode)
			expect("in "+string(mode), floor+names)
		}
		p = p.AtImplants()
		expect("at the implants", live+"choose_implant")
		p.PlayToTheEnd()
		expect("at the end", idle+"purchase_upgrade get_run_status")
	})
}

func TestAToolOutOfScopeIsRefused(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Refused(engine.WrongPhase, "plan_route", `{"target":"pad"}`)
		p.Refused(engine.WrongPhase, "say", `{"text":"Anyone?"}`)
		p.Start("1", engine.Coop)
		p.Refused(engine.WrongPhase, "start_new_run", "")
		p.Refused(engine.WrongPhase, "choose_implant", `{"implantId":"reflex"}`)
		p.Refused(engine.NotYourSeat, "end_turn", "")
		p.Refused(engine.NotYourSeat, "do_steps", `{"steps":["end_turn"]}`)
		p.HumanPicks(engine.Swap)
		p.Refused(engine.NotYourSeat, "cut_power", "")
		p.Refused(engine.NotYourSeat, "move_operative", `{"x":1,"y":1,"escort":true}`)
	})
}
