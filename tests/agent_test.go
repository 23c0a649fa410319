package tests

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

type args = map[string]any

// A result holds the fields of a tool's result that the tests read.
type result struct {
	OK, Replayed, Pending, More bool
	Code                        engine.Code
	Message, Reason, Ending     string
	Warning, Summary, Cue       string
	Status, Plan                string
	Intent                      struct{ Doing string }
	Valid, CustomRules          bool
	Version, Played             int
	Values                      []string
	Reports                     []struct {
		Won        struct{ Count int }
		MeanLength float64
		Uses       map[string]float64
	}
	Verdict                    engine.Verdict
	RunID, StateHash, YourRole string
	Phase                      engine.Phase
	Outcome                    engine.Outcome
	Mode                       engine.Mode
	Revision, Through          int
	Floor, Bandwidth, Length   int
	Operative                  struct{ X, Y int }
	Radio                      []struct{ Text string }
	NextSteps                  []step
}

type step struct {
	Tool string
	Args args
}

// An agent calls tools through some host.
type agent struct {
	t    *testing.T
	host func(tool string, input any) (json.RawMessage, error)
}

// send is the one method that another goroutine may use.
func (a agent) send(tool string, input args) (r result, err error) {
	raw, err := a.host(tool, input)
	if err == nil {
		err = json.Unmarshal(raw, &r)
	}
	return r, err
}

// try calls a tool that may refuse.
func (a agent) try(tool string, input args) result {
	a.t.Helper()
	r, err := a.send(tool, input)
	check(a.t, err)
	return r
}

// call calls a tool that must succeed.
func (a agent) call(tool string, input args) result {
	a.t.Helper()
	r := a.try(tool, input)
	if !r.OK {
		a.t.Fatalf("%s %v was refused with %s: %s", tool, input, r.Code, r.Message)
	}
	return r
}

// checkRefused calls a tool that must refuse, with a code and some words.
func (a agent) checkRefused(tool string, input args, code engine.Code, words string) {
	a.t.Helper()
	if r := a.try(tool, input); r.OK || r.Code != code || !strings.Contains(r.Message, words) {
		a.t.Errorf("%s answered %q: %s\nwant %s: %s", tool, r.Code, r.Message, code, words)
	}
}

// checkStandsAt holds the open run to an earlier result.
func (a agent) checkStandsAt(want result) {
	a.t.Helper()
	if got := a.situation(); want.StateHash == "" || got.place() != want.place() {
		a.t.Fatalf("the run is at %s, want %s", got.place(), want.place())
	}
}

// follow makes the first recommended call some times over, and returns the last result.
func (a agent) follow(calls int) result {
	a.t.Helper()
	r := a.situation()
	for range calls {
		r = a.call(r.NextSteps[0].Tool, r.NextSteps[0].Args)
	}
	return r
}

func (a agent) situation() result {
	a.t.Helper()
	return a.call("get_situation", nil)
}

// verify reports on the latest run. How many calls that takes depends on the machine.
func (a agent) verify() result {
	a.t.Helper()
	for {
		if r := a.call("export_report", nil); r.Verdict != engine.Pending {
			return r
		}
	}
}

// begin starts a call, and returns the function that waits for its result.
func (a agent) begin(tool string, input args) (finish func() result) {
	var r result
	done := make(chan error, 1)
	go func() {
		var err error
		r, err = a.send(tool, input)
		done <- err
	}()
	return func() result {
		a.t.Helper()
		check(a.t, <-done)
		return r
	}
}

// mostCalls is far more than a floor takes.
const mostCalls = 200

// clearFloor makes each result's first recommended call, until an implant is on offer.
func (a agent) clearFloor() result {
	a.t.Helper()
	r := a.situation()
	for calls := 0; r.Phase != engine.Implant; calls++ {
		if calls == mostCalls || r.Phase == engine.Over {
			a.t.Fatalf("the floor is not cleared after %d calls. %s", calls, r.Ending)
		}
		r = a.call(r.NextSteps[0].Tool, r.NextSteps[0].Args)
	}
	return r
}

func (r result) place() string {
	return fmt.Sprintf("revision %d with the hash %s", r.Revision, r.StateHash)
}

func (r result) operative() grid.Point { return grid.Point(r.Operative) }

func at(tile grid.Point) args { return args{"x": tile.X, "y": tile.Y} }

// asStep writes a call as do_steps and set_order take it.
func asStep(tool string, input any) string { return fmt.Sprintf("%s %s", tool, asJSON(input)) }

// asJSON writes a tool's arguments.
func asJSON(input any) string {
	text, err := json.Marshal(input)
	if err != nil {
		panic(err)
	}
	if string(text) == "null" {
		return "{}"
	}
	return string(text)
}

// seatAgent relieves the built-in player and hears the news so far, so that the next wait parks.
func (a agent) seatAgent() result {
	a.t.Helper()
	for {
		if r := a.call("wait_for_partner", args{"seconds": 0}); !r.More {
			return r
		}
	}
}

func (a agent) checkHeard(r result, text string) {
	a.t.Helper()
	if r.Reason != "message" || len(r.Radio) != 1 || r.Radio[0].Text != text {
		a.t.Errorf("the wait ended with %q and heard %v, want the message %q", r.Reason, r.Radio, text)
	}
}
