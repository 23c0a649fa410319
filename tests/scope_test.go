package tests

import (
	"encoding/json"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/browser"
)

func TestToolsFollowThePhase(t *testing.T) {
	onBothKinds(t, func(t *testing.T, _ string, opts browser.Options) {
		b := open(t, opts, floorOne(seedForAgent(t), engine.AgentOnly))
		b.checkImplantScope()
	})
}

func TestNativeToolsFollowThePhaseAfterAnyNumberOfChanges(t *testing.T) {
	t.Parallel()
	b := open(t, native, "")
	b.call("start_new_run", args{"seed": seedForAgent(t), "mode": engine.AgentOnly})
	b.call("begin_infiltration", nil)
	b.spendChanges()
	b.checkImplantScope()
}

// spendChanges changes the list of tools ten times, and ends in agent mode.
func (b *tab) spendChanges() {
	b.t.Helper()
	for range 5 {
		b.call("set_play_mode", args{"mode": engine.Coop})
		if r := b.call("set_play_mode", args{"mode": engine.AgentOnly}); r.Pending {
			b.t.Fatal(r.Message)
		}
	}
}

// checkImplantScope clears a floor and chooses an implant, looking at the list as each result arrives.
func (b *tab) checkImplantScope() {
	b.t.Helper()
	watchful := agent{b.t, func(tool string, input any) (json.RawMessage, error) {
		raw, r, listed := b.callAndList(tool, input)
		for _, next := range r.NextSteps {
			if !slices.Contains(listed, next.Tool) {
				b.t.Errorf("%s recommends %s, which is not registered yet", tool, next.Tool)
			}
		}
		if tool != "choose_implant" && slices.Contains(listed, "choose_implant") != (r.Phase == engine.Implant) {
			b.t.Errorf("after %s the phase is %s and the tools are %v", tool, r.Phase, listed)
		}
		return raw, nil
	}}
	choice := watchful.clearFloor().NextSteps[0]
	if r := watchful.call("choose_implant", choice.Args); r.Floor != 2 {
		b.t.Errorf("choose_implant left the run on floor %d", r.Floor)
	}
	b.awaitListed("choose_implant", false) // It may outlast its own result.
}

// callAndList lists the tools in the page itself, with no delay in which a late registration could catch up.
func (b *tab) callAndList(tool string, input any) (raw json.RawMessage, r result, listed []string) {
	b.t.Helper()
	const thenList = `.then(async (text) => [JSON.parse(text), (await document.modelContext.getTools()).map((tool) => tool.name)])`
	b.eval(executeTool(tool, input, "{}")+thenList, &[]any{&raw, &listed})
	check(b.t, json.Unmarshal(raw, &r))
	return raw, r, listed
}
