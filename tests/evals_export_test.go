package tests

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/webmcp/catalog"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite evals.json")

// An exportedCase is a case of evals.json, as Chrome Labs' webmcp-evals reads it.
// That runner opens a new page for each case, and fails one in which any call is refused.
type exportedCase struct {
	Name         string         `json:"name"`
	Messages     []args         `json:"messages"`
	ExpectedCall []expectedCall `json:"expectedCall"`
}

type expectedCall struct {
	FunctionName string `json:"functionName"`
	Arguments    args   `json:"arguments"`
}

// A request is a sentence from the person, and the call that answers it.
type request struct {
	words string
	call  step
}

// exportSeeds is how many seeds are tried for a use before it is left out as needing more play.
const exportSeeds = 20

// export makes a case of a use, with all the calls that lead up to it from the title screen.
// It finds none for a use that needs a long stretch of play, or a person's click.
func (u use) export(t *testing.T) (c exportedCase, found bool) {
	for n := range exportSeeds {
		requests := append(u.leadUp(strconv.Itoa(n)), request{u.request, step{u.tool, u.input}})
		a := newPage(t, store.Memory{})
		refused := slices.ContainsFunc(requests, func(r request) bool { return !a.try(r.call.Tool, r.call.Args).OK })
		if !refused {
			return newExportedCase(u.tool, append(requests, tidyUp(a.situation().Phase)...)), true
		}
	}
	return c, false
}

// leadUp asks for the calls that reach a use's scene.
func (u use) leadUp(seed string) []request {
	requests := u.scene.requests(seed)
	if u.scene.place == heist.ID && u.tool != "begin_infiltration" {
		requests = append(requests, request{"Start the infiltration.", step{"begin_infiltration", args{}}})
	}
	return requests
}

// tidyUp asks for the title screen. The runner's pages share their storage, so the next would resume an open run.
func tidyUp(phase engine.Phase) []request {
	switch phase {
	case engine.Briefing, engine.Playing, engine.Implant:
		return []request{{"Then put the run away.", step{"leave_run", args{}}}}
	case engine.Workshop:
		return []request{{"Then close the Workshop.", step{"close_workshop", args{}}}}
	}
	return nil
}

func newExportedCase(name string, requests []request) exportedCase {
	c := exportedCase{Name: name}
	var sentences []string
	for _, r := range requests {
		sentences = append(sentences, r.words)
		c.ExpectedCall = append(c.ExpectedCall, expectedCall{r.call.Tool, r.call.Args})
	}
	c.Messages = []args{{"role": "user", "type": "message", "content": strings.Join(sentences, " ")}}
	return c
}

// newPage loads the game natively, at the site's plain address.
func newPage(t *testing.T, disk store.Memory) agent {
	runner := table.Open(disk, nil)
	check(t, runner.Do(func(tb *table.Table) { tb.Arrive("") }))
	server := catalog.NewServer(runner)
	return agent{t, func(tool string, input any) (json.RawMessage, error) {
		return server.Call(context.Background(), tool, []byte(asJSON(input))).MarshalJSON()
	}}
}

func TestEvalsFileIsCurrent(t *testing.T) {
	var lines []string
	for _, u := range uses {
		if c, found := u.export(t); found {
			lines = append(lines, asJSON(c))
		}
	}
	want := "[\n" + strings.Join(lines, ",\n") + "\n]\n"
	if *update {
		check(t, os.WriteFile("evals.json", []byte(want), 0o644))
	}
	got, err := os.ReadFile("evals.json")
	check(t, err)
	if diff := cmp.Diff(string(got), want); diff != "" {
		t.Errorf("evals.json is stale: run go test ./tests -run EvalsFile -update, and read the change.\n%s", diff)
	}
}

func exportedCases(t *testing.T) (cases []exportedCase) {
	t.Helper()
	text, err := os.ReadFile("evals.json")
	check(t, err)
	check(t, json.Unmarshal(text, &cases))
	return cases
}

func TestEvalsFilePassesOnPagesThatShareTheirStorage(t *testing.T) {
	disk := store.Memory{}
	for _, c := range exportedCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			a := newPage(t, disk)
			for _, call := range c.ExpectedCall {
				a.call(call.FunctionName, call.Arguments)
			}
		})
	}
}
