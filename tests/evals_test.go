package tests

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"earpiece/engine"
	"earpiece/webmcp/catalog"

	"github.com/google/go-cmp/cmp"
)

// The most characters that a result may have.
const (
	actionLimit = 1500
	readLimit   = 4000
)

func TestEvalsHaveASuccessAndARefusalOfEveryTool(t *testing.T) {
	cases := evalMatrix()
	for _, tool := range catalog.AllTools() {
		for kind, succeeds := range map[string]bool{"success": true, "refusal": false} {
			if !slices.ContainsFunc(cases, func(c evalCase) bool { return c.call.Tool == tool.Name && (c.code == "") == succeeds }) {
				t.Errorf("%s has no %s: add it to uses", tool.Name, kind)
			}
		}
	}
}

func TestEvalsPassOnTheLivePage(t *testing.T) {
	t.Parallel()
	b := launchHidden(t, native)
	b.visit("?tools=all")
	b.awaitListed("resign", true)
	for _, place := range wrongPlaces {
		b.goBy(place.start)
		b.checkRefusals(place.cases())
	}
	for _, u := range uses {
		b.goBy(u.approach(t)...)
		if u.tool == applyTool {
			b.see("#approve:enabled")
			b.press("#approve")
			b.seeNo("#approve:enabled")
		}
		b.checkRefusals(u.badArguments())
		b.checkAnswer(u.success())
	}
}

// goBy makes some calls from the title screen.
func (b *tab) goBy(path ...step) {
	b.t.Helper()
	if b.situation().Phase == engine.Workshop {
		b.call("close_workshop", nil)
	} else {
		b.call("set_play_mode", args{"mode": engine.AgentOnly})
		b.try("leave_run", nil)
	}
	for _, call := range path {
		b.call(call.Tool, call.Args)
	}
}

// checkRefusals also holds the situation and the disk to what they were.
func (b *tab) checkRefusals(cases []evalCase) {
	b.t.Helper()
	before := b.standing()
	for _, c := range cases {
		b.checkAnswer(c)
	}
	if diff := cmp.Diff(before, b.standing()); diff != "" {
		b.t.Errorf("the refusals from %q on changed something (-before +after):\n%s", cases[0].name, diff)
	}
}

// standing is all that a refusal must leave alone: what the agent sees, and the disk apart from its notes of refusals.
func (b *tab) standing() map[string]string {
	b.t.Helper()
	situation, err := b.page.Call("get_situation", nil)
	check(b.t, err)
	items := map[string]string{"situation": string(situation)}
	for key, value := range b.disk() {
		items[key] = string(value)
	}
	maps.DeleteFunc(items, func(key, _ string) bool { return strings.Contains(key, "/note/") })
	return items
}

func (b *tab) checkAnswer(c evalCase) {
	b.t.Helper()
	raw, err := b.page.Call(c.call.Tool, c.call.Args)
	check(b.t, err)
	var r struct {
		OK, IsError bool
		Code        engine.Code
		Message     string
		Ignored     []string
		NextSteps   []step
	}
	check(b.t, json.Unmarshal(raw, &r))
	limit := actionLimit
	if r.OK && descriptorOf(c.call.Tool).Annotations.ReadOnly {
		limit = readLimit
	}
	switch {
	case r.OK != (c.code == "") || r.Code != c.code:
		b.t.Errorf("%s: the code is %q, want %q: %s", c.name, r.Code, c.code, r.Message)
	case r.IsError == r.OK:
		b.t.Errorf("%s: ok and isError are both %t", c.name, r.OK)
	case r.OK && len(r.Ignored) != 1:
		b.t.Errorf("%s: it ignored %q, want only %s", c.name, r.Ignored, strayKey)
	case r.Message == "" || !strings.Contains(r.Message, c.cause):
		b.t.Errorf("%s: the message %q does not name %q", c.name, r.Message, c.cause)
	case len(r.NextSteps) == 0 || len(r.NextSteps) > 3:
		b.t.Errorf("%s: there are %d nextSteps, want one to three", c.name, len(r.NextSteps))
	case utf8.RuneCount(raw) > limit:
		b.t.Errorf("%s: the result has %d characters, want at most %d", c.name, utf8.RuneCount(raw), limit)
	}
}
