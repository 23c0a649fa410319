package webmcp

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"earpiece/engine"
)

var update = flag.Bool("update", false, "rewrite the transcripts, the tool reference and the contract")

func checkGolden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
		t.Errorf("%s is stale: run go test ./webmcp -update, and read the change. %v\n%s", path, err, diff)
	}
}

// The transcript is there to be read: it shows every word that an agent is given on a first floor.
func TestTranscript(t *testing.T) {
	onPage(t, func(p *page) {
		var transcript strings.Builder
		call := func(name, args string) answer {
			a := p.call(name, args)
			fmt.Fprintf(&transcript, "> %s %s\n%s\n\n", name, args, a.raw)
			return a
		}
		call("get_situation", "{}")
		call("start_new_run", `{"seed":1,"mode":"coop"}`)
		call("begin_infiltration", "{}")
		p.humanMoves()
		p.humanSays("Where to?")
		call("wait_for_partner", "{}")
		call("end_turn", "{}")
		call("ping_scan", `{"x":12,"y":8}`)
		call("get_situation", "{}")
		call("get_situation", `{"section":"map"}`)
		call("say", `{"text":"East. May I drive?"}`)
		call("set_play_mode", `{"mode":"agent"}`)
		p.answerWanted(engine.AgentOnly, true)
		for a := call("wait_for_partner", "{}"); a.Phase == engine.Playing; {
			a = call(a.NextSteps[0].Tool, string(marshal(a.NextSteps[0].Args)))
		}
		checkGolden(p.T, "testdata/transcript.txt", regexp.MustCompile(`"run-\w+"`).ReplaceAllString(transcript.String(), `"run-id"`))
	})
}

func TestTheToolReferenceIsCurrent(t *testing.T) {
	preamble, err := os.ReadFile("testdata/tools_preamble.md")
	if err != nil {
		t.Fatal(err)
	}
	page := string(preamble)
	for _, tool := range catalogue() {
		page += reference(tool)
	}
	checkGolden(t, "../docs/tools.md", page)
}

func reference(tool *tool) string {
	text := fmt.Sprintf("\n### `%s`\n\n%s\n", tool.Name, tool.Description)
	if hints := hintsOf(tool.Annotations); hints != nil {
		text += "\nHints: " + strings.Join(hints, ", ") + ".\n"
	}
	schema := tool.InputSchema
	names := without(schema.PropertyOrder, []string{"actionId", "expectedRevision"})
	if len(names) > 0 {
		text += "\n| Argument | Takes | Meaning |\n| --- | --- | --- |\n"
	}
	for _, name := range names {
		kind := takes(schema.Properties[name])
		if slices.Contains(schema.Required, name) {
			kind += " (required)"
		}
		text += fmt.Sprintf("| `%s` | %s | %s |\n", name, kind, strings.ReplaceAll(schema.Properties[name].Description, `\`, `\\`))
	}
	return text
}

func hintsOf(annotations Annotations) (hints []string) {
	if annotations.ReadOnly {
		hints = append(hints, "`readOnlyHint`")
	}
	if annotations.Untrusted {
		hints = append(hints, "`untrustedContentHint`")
	}
	return hints
}
