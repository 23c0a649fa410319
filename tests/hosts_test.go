package tests

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"earpiece/internal/browser"
	"earpiece/internal/scripted"
)

//go:embed strict_host.js
var strictHost string

func TestScriptedAgentWinsARun(t *testing.T) {
	onBothKinds(t, func(t *testing.T, kind string, opts browser.Options) {
		opts.Width, opts.Height = 480, 400 // Every floor is drawn, but cheaply.
		b := open(t, onDisk(t, opts), "")
		b.seeText("#webmcp", kind)
		b.winRun()

		v := b.saved().view()
		if v.Floor != len(v.Rules.Floors) || v.Ending == "" {
			t.Errorf("the run ended on floor %d, saying %q", v.Floor, v.Ending)
		}
		b.see("#ending")
		b.seeText("#ending", v.Ending)
	})
}

func TestStrictHostPlaysThreeRunsInOnePageLoad(t *testing.T) {
	t.Parallel()
	opts := polyfill // The browser's own WebMCP is off, to make way for the host's.
	opts.InitScript = strictHost
	b := launchHidden(t, opts)
	b.visit("")
	b.host = func(tool string, input any) (raw json.RawMessage, err error) {
		err = b.page.Eval(fmt.Sprintf("host.call(%q, %s)", tool, asJSON(input)), &raw)
		return raw, err
	}

	for range 3 {
		b.winRun()
	}
}

func TestHostThatListsToolsOnceFinishesARun(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	b := launchFor(t, native, serve(t, withholdWasm(t, release)))
	check(t, b.page.Hide())
	// It lists them at the worst moment, before the engine has added its own.
	check(t, b.page.Open(b.home))
	b.awaitListed("do_steps", true)
	listed := b.tools()
	close(release)
	b.host = func(tool string, input any) (json.RawMessage, error) {
		if slices.Contains(listed, tool) {
			return b.page.Call(tool, input)
		}
		return b.page.Call("do_steps", args{"steps": []string{asStep(tool, input)}})
	}

	b.winRun()
}

// winRun has the scripted agent start a run and win it.
func (a agent) winRun() {
	a.t.Helper()
	outcome, err := scripted.Play(a.host, seedForAgent(a.t), scripted.AllFloors)
	check(a.t, err)
	if !outcome.Won() {
		a.t.Fatalf("the run that was won in rehearsal ended %+v", outcome)
	}
}
