package tests

import (
	"maps"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/vault"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

// An evalCase is one call of the matrix, and the answer that is due.
type evalCase struct {
	name string
	call step
	// code is empty for a success. cause is what a refusal's message must name.
	code  engine.Code
	cause string
}

// strayKey is one that a host adds to calls of its own accord.
const strayKey = "wait_for_previous"

// success is a use's call, with a stray key that must be ignored.
func (u use) success() evalCase {
	input := maps.Clone(u.input)
	input[strayKey] = true
	return evalCase{name: u.tool + ": succeeds", call: step{u.tool, input}}
}

// badArguments spoils a use's call in each way that its schema allows, one at a time.
func (u use) badArguments() []evalCase {
	schema := descriptorOf(u.tool).InputSchema
	var cases []evalCase
	// A name as short as x is too near to other words to have a misspelling.
	if i := slices.IndexFunc(schema.PropertyOrder, func(name string) bool { return len(name) > 2 }); i >= 0 {
		name := schema.PropertyOrder[i]
		misspelt := u.with("a misspelling of "+name, name+"e", "red")
		misspelt.cause = "Did you mean " + name
		cases = append(cases, misspelt)
	}
	for _, name := range schema.Required {
		cases = append(cases, u.without(name))
	}
	for _, name := range schema.PropertyOrder {
		property := schema.Properties[name]
		wrong := wrongTypes[property.Type]
		if property.Joins { // a list would be taken
			wrong = args{"first": 1}
		}
		cases = append(cases, u.with("the wrong type of "+name, name, wrong))
		if property.Enum != nil {
			cases = append(cases, u.with("an unlisted "+name, name, "sideways"))
		}
		if property.Minimum != nil {
			tooLow := min(*property.Minimum-1, -1) // 0 would be taken for a filler
			cases = append(cases, u.with("too low a value of "+name, name, tooLow))
		}
		if property.Maximum != nil {
			cases = append(cases, u.with("too high a value of "+name, name, *property.Maximum+1))
		}
	}
	return cases
}

// wrongTypes has, for each type, a value that cannot be taken to mean one of it.
var wrongTypes = args{"string": []int{1, 2}, "integer": "many", "boolean": "perhaps", "array": 7}

func (u use) with(flaw, name string, value any) evalCase {
	input := maps.Clone(u.input)
	input[name] = value
	return evalCase{u.tool + ": refuses " + flaw, step{u.tool, input}, engine.BadArgument, name}
}

func (u use) without(name string) evalCase {
	input := maps.Clone(u.input)
	delete(input, name)
	return evalCase{u.tool + ": refuses a missing " + name, step{u.tool, input}, engine.BadArgument, "needs " + name}
}

// A wrongPlace is somewhere that tools are out of scope.
type wrongPlace struct {
	when  string
	start step
	code  engine.Code
	// causes has, by words that the refusal must hold, the tools that it is for.
	causes map[string]string
}

const (
	operativeTools = "move_operative hack_terminal grab_intel take_down_guard operate_door extract end_turn "
	handlerTools   = "ping_scan cycle_door loop_camera trigger_distraction cut_power reroute_patrol set_order "
	paperTools     = "call_guard examine_panel work_panel "
)

var wrongPlaces = []wrongPlace{
	{"on the title screen", step{Tool: "get_situation"}, engine.WrongPhase, map[string]string{
		"No run is live": paperTools + "read_files say get_history leave_run look inspect go_to use submit_answer",
		"Workshop":       "inspect_ruleset create_draft validate_ruleset run_playtest stage_patch close_workshop " + applyTool,
	}},
	{"during a run of Vault", step{"start_new_run", args{"game": vault.ID, "mode": engine.AgentOnly}}, engine.WrongPhase, map[string]string{
		"A run is live":     "list_games start_new_run list_runs resume_run replay_run export_report open_workshop",
		"between runs":      "purchase_upgrade",
		"belongs to heist":  operativeTools + handlerTools + paperTools + "read_files assess_tile plan_route list_abilities get_run_status begin_infiltration choose_implant",
		"belongs to tandem": "move_drone move_runner get_hint reset_level change_level",
		"belongs to turf":   "list_legal_moves estimate_attack reinforce attack fortify end_phase resign",
	}},
	{"at the briefing", step{"start_new_run", args{"game": heist.ID, "mode": engine.Coop}}, engine.WrongPhase, map[string]string{
		"briefing": operativeTools + handlerTools + paperTools + "choose_implant",
	}},
	{"while the human has both seats", step{"start_new_run", args{"game": "tandem", "mode": engine.Solo}}, engine.NotYourSeat, map[string]string{
		"no seat": "move_drone move_runner",
	}},
}

// cases makes, in the order of uses, the calls that the place must refuse.
func (p wrongPlace) cases() (cases []evalCase) {
	causes := map[string]string{}
	for cause, tools := range p.causes {
		for tool := range strings.FieldsSeq(tools) {
			causes[tool] = cause
		}
	}
	for _, u := range uses {
		if cause, refused := causes[u.tool]; refused {
			cases = append(cases, evalCase{u.tool + ": refuses " + p.when, step{u.tool, u.input}, p.code, cause})
		}
	}
	return cases
}

func descriptorOf(tool string) webmcp.Descriptor {
	for _, descriptor := range catalog.AllTools() {
		if descriptor.Name == tool {
			return descriptor
		}
	}
	panic("the catalogue has no " + tool)
}

func evalMatrix() (cases []evalCase) {
	for _, u := range uses {
		cases = append(append(cases, u.success()), u.badArguments()...)
	}
	for _, place := range wrongPlaces {
		cases = append(cases, place.cases()...)
	}
	return cases
}
