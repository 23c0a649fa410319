package webmcp_test

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/internal/dev/tooltest"
	"earpiece/webmcp/catalog"
)

func TestWhatAModelPlainlyMeansIsTaken(t *testing.T) {
	for _, c := range []struct{ tool, given, want string }{
		{"ping_scan", `{"x":"7","y":7.0}`, `{"x":7,"y":7}`},
		{"ping_scan", `{"X":" 7 ","y":7,"target":null,"action_id":""}`, `{"x":7,"y":7}`},
		{"cycle_door", `{"target":"door-1","seal":"TRUE"}`, `{"seal":true,"target":"door-1"}`},
		{"loop_camera", `{"camera_id":"cam-1"}`, `{"cameraId":"cam-1"}`},
		{"start_new_run", `{"seed":7,"mode":" Agent "}`, `{"mode":"agent","seed":"7"}`},
		{"start_new_run", `{"seed":7.0}`, `{"seed":"7"}`},
		{"start_new_run", `{"seed":12345678901234567890}`, `{"seed":"12345678901234567890"}`},
		{"end_turn", ``, `{}`},
		{"end_turn", `null`, `{}`},
		{"do_steps", `{"steps":"end_turn"}`, `{"steps":["end_turn"]}`},
		{"do_steps", `{"steps":"[\"extract\"]"}`, `{"steps":["extract"]}`},
		{"do_steps", `{"steps":[{"tool":"extract","args":{},"why":"."}]}`, `{"steps":["extract {}"]}`},
	} {
		if got, _, err := catalog.NewServer(nil).Read(c.tool, c.given); err != nil || got != c.want {
			t.Errorf("%s read %s as %s, %v; want %s", c.tool, c.given, got, err, c.want)
		}
	}
}

func TestTheRestIsRefusedByName(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		for _, c := range []struct{ tool, args, names string }{
			{"ping_scan", `{"x":1.5,"y":2}`, "x must be a whole number"},
			{"ping_scan", `{"x":"NaN","y":2}`, "x must be"},
			{"ping_scan", `{"x":1e99,"y":2}`, "x must be"},
			{"ping_scan", `{"x":[1],"y":2}`, "x must be"},
			{"ping_scan", `{"x":1,"X":2,"y":2}`, "x is given twice"},
			{"ping_scan", `{"x":1}`, "both x and y"},
			{"ping_scan", `{"x":-1,"y":2}`, "off the floor"},
			{"ping_scan", `[1,2]`, "JSON object"},
			{"ping_scan", `{"x":1,"y":2} more`, "JSON object"},
			{"ping_scan", `{"target":"operative","x":0,"y":1}`, "not at that x and y"},
			{"cycle_door", `{"x":1,"y":2,"seal":"maybe"}`, "seal must be true or false"},
			{"loop_camera", `{}`, "needs cameraId"},
			{"move_operative", `{"x":1,"y":2,"sprint":true,"travel":true}`, "sprint or travel"},
			{"set_play_mode", `{"mode":"god"}`, "one of coop, agent, swap, solo"},
			{"wait_for_partner", `{"seconds":56}`, "from 0 to 55"},
			{"get_situation", `{"section":"secrets"}`, "section must be"},
			{"get_rules", `{"topic":"secrets"}`, "topic must be"},
			{"say", `{"text":" "}`, "text is empty"},
			{"say", `{"text":"` + strings.Repeat("é", 501) + `"}`, "most is 500"},
			{"say", `{"text":"` + strings.Repeat("a", 16<<10) + `"}`, "most is 16384"},
			{"say", `{"` + strings.Repeat(`\u0001`, 2000) + `":1}`, "needs text"},
			{"do_steps", `{` + tooltest.StepsOf(slices.Repeat([]string{"end_turn"}, 25)...) + `}`, "1 to 24"},
			{"do_steps", `{"steps":[7]}`, "a list of text"},
			{"do_steps", `{"steps":["do_steps"]}`, "its own steps"},
			{"do_steps", `{"steps":["wait_for_partner","end_turn"]}`, "the last step"},
		} {
			if a := p.Refused(engine.BadArgument, c.tool, c.args); !strings.Contains(a.Message, c.names) {
				p.Errorf("%s %.60s said %q, want %q in it", c.tool, c.args, a.Message, c.names)
			}
		}
	})
}
