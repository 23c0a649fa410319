package tests

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

//go:embed hold_writes.js
var holdWrites string

// A rehearsedCall is one call that changes a run, with the results before and after it.
type rehearsedCall struct {
	step
	before, after result
}

// rehearseWin plays a winning run natively, and gives each call after its start an actionId.
func rehearseWin(t *testing.T, start args) (calls []rehearsedCall) {
	a, _ := rehearseAgent(t)
	catalogue := catalog.AllTools()
	for r := a.call("start_new_run", start); r.Phase != engine.Over; {
		call := rehearsedCall{step: r.NextSteps[0], before: r}
		acts := slices.ContainsFunc(catalogue, func(d webmcp.Descriptor) bool { return d.Name == call.Tool && !d.Annotations.ReadOnly })
		if r = a.call(call.Tool, call.Args); acts {
			call.Args["actionId"], call.after = fmt.Sprint("call-", len(calls)), r
			calls = append(calls, call)
		}
	}
	return calls
}

// An interruption reloads the page once, somewhere about a call.
type interruption func(*tab, rehearsedCall)

var interruptions = []interruption{reloadBeforeTheWrite, reloadDuringTheCall, reloadBeforeTheAnswer, reloadAfterTheAnswer}

func reloadBeforeTheWrite(b *tab, call rehearsedCall) {
	b.eval(holdWrites, nil)
	b.fire(call)
	b.await("writeHeld")
	var answered bool
	if b.eval(`"answer" in window`, &answered); answered {
		b.t.Errorf("%s was answered before it was saved", call.Tool)
	}
	b.reload()
	b.checkStandsAt(call.before)
}

// reloadDuringTheCall races it, so the call may have been saved or not, but never in part.
func reloadDuringTheCall(b *tab, call rehearsedCall) {
	b.fire(call)
	b.reload()
	if b.situation().place() != call.before.place() {
		b.checkStandsAt(call.after)
	}
}

func reloadBeforeTheAnswer(b *tab, call rehearsedCall) {
	b.fire(call)
	b.awaitSaved(call.Tool, func(r run) bool { return r.Revision() == call.after.Revision })
	b.reload()
	b.checkStandsAt(call.after)
}

func reloadAfterTheAnswer(b *tab, call rehearsedCall) {
	answer := b.call(call.Tool, call.Args)
	b.reload()
	b.checkStandsAt(answer)
}

// fire starts a call whose answer the agent will never get.
func (b *tab) fire(call rehearsedCall) {
	b.eval("void "+executeTool(call.Tool, call.Args, "{}")+".then((answer) => { window.answer = answer })", nil)
}

// finish makes a call, which must act unless it has done so already.
func (b *tab) finish(call rehearsedCall) {
	b.t.Helper()
	done := b.situation().Revision > call.before.Revision
	if r := b.call(call.Tool, call.Args); r.Replayed != done || r.place() != call.after.place() {
		b.t.Fatalf("%s %v led to %s, replayed %v; want %s, replayed %v", call.Tool, call.Args, r.place(), r.Replayed, call.after.place(), done)
	}
}

// planReloads spreads them over the calls. The last call, which banks, gets one on each side of its write.
func planReloads(reloads, calls int) map[int][]interruption {
	plan := map[int][]interruption{calls - 1: {reloadBeforeTheWrite, reloadBeforeTheAnswer, reloadAfterTheAnswer}}
	points := rand.New(rand.NewPCG(1, 2)).Perm(calls - 1)
	for i := range reloads - len(plan[calls-1]) {
		point := points[i%len(points)]
		if i < len(points) {
			plan[point] = []interruption{interruptions[i%len(interruptions)]}
		} else { // a short run has fewer calls than reloads
			plan[point] = append(plan[point], reloadAfterTheAnswer)
		}
	}
	return plan
}

func TestFiftyReloadsInOneRunLoseNothingAndBankOnce(t *testing.T) {
	t.Parallel()
	start := args{"seed": seedForAgent(t), "mode": engine.AgentOnly}
	calls := rehearseWin(t, start)
	plan := planReloads(50, len(calls))
	b := launchHidden(t, onDisk(t, native))
	b.visit("?tools=all") // A call that ended its phase can be repeated only where its tool stays.
	b.call("start_new_run", start)
	for i, call := range calls {
		for _, interrupt := range plan[i] {
			interrupt(b, call)
		}
		b.finish(call)
	}

	if r := b.verify(); r.Verdict != engine.Verified {
		t.Errorf("the record is %s: %s", r.Verdict, r.Message)
	}
	banked, profile := b.saved().Status().Banked, b.saves().Profile
	if banked == 0 || profile.Intel != banked || profile.Finished != 1 || profile.Won != 1 {
		t.Errorf("the profile has %d intel from %d runs, %d won; want %d from one that was won", profile.Intel, profile.Finished, profile.Won, banked)
	}
}
