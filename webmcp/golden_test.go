package webmcp_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/tooltest"
	"earpiece/webmcp"
	"earpiece/webmcp/catalog"
)

// The transcript is there to be read: it shows every word that an agent is given on a first floor.
func TestTranscript(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		var transcript strings.Builder
		call := func(name, args string) tooltest.Answer {
			a := p.Call(name, args)
			fmt.Fprintf(&transcript, "> %s %s\n%s\n\n", name, args, a.Raw)
			return a
		}
		call("get_situation", "{}")
		call("start_new_run", `{"seed":1,"mode":"coop"}`)
		call("begin_infiltration", "{}")
		p.HumanMoves()
		p.HumanSays("Where to?")
		call("wait_for_partner", "{}")
		call("end_turn", "{}")
		call("ping_scan", `{"x":12,"y":8}`)
		call("get_situation", "{}")
		call("get_situation", `{"section":"map"}`)
		call("say", `{"text":"East. May I drive?"}`)
		call("set_play_mode", `{"mode":"agent"}`)
		p.AnswerWanted(engine.AgentOnly, true)
		for a := call("wait_for_partner", "{}"); a.Phase == engine.Playing; {
			a = call(a.NextSteps[0].Tool, tooltest.JSON(a.NextSteps[0].Args))
		}
		tooltest.CheckGolden(p.T, "testdata/transcript.txt",
			regexp.MustCompile(`"run-\w+"`).ReplaceAllString(transcript.String(), `"run-id"`))
	})
}

func TestTheToolReferenceIsCurrent(t *testing.T) {
	preamble, err := os.ReadFile("testdata/tools_preamble.md")
	if err != nil {
		t.Fatal(err)
	}
	page := string(preamble)
	for _, tool := range catalog.AllTools() {
		page += reference(tool)
	}
	tooltest.CheckGolden(t, "../docs/tools.md", page)
}

func reference(tool webmcp.Descriptor) string {
	text := fmt.Sprintf("\n### `%s`\n\n%s\n", tool.Name, tool.Description)
	if hints := hintsOf(tool.Annotations); hints != nil {
		text += "\nHints: " + strings.Join(hints, ", ") + ".\n"
	}
	schema := tool.InputSchema
	names := tooltest.Without(schema.PropertyOrder, []string{"actionId", "expectedRevision"})
	if len(names) > 0 {
		text += "\n| Argument | Takes | Meaning |\n| --- | --- | --- |\n"
	}
	for _, name := range names {
		kind := webmcp.Takes(schema.Properties[name])
		if slices.Contains(schema.Required, name) {
			kind += " (required)"
		}
		text += fmt.Sprintf("| `%s` | %s | %s |\n", name, kind,
			strings.ReplaceAll(schema.Properties[name].Description, `\`, `\\`))
	}
	return text
}

func hintsOf(annotations webmcp.Annotations) (hints []string) {
	if annotations.ReadOnly {
		hints = append(hints, "`readOnlyHint`")
	}
	if annotations.Untrusted {
		hints = append(hints, "`untrustedContentHint`")
	}
	return hints
}
