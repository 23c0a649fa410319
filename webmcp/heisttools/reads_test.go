package heisttools_test

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
	"earpiece/webmcp"
	"earpiece/webmcp/heisttools"
)

// readEverything makes every kind of read, about every known thing, and returns the answers.
func readEverything(p *tooltest.Page) (all string) {
	for _, section := range strings.Fields("summary map watchers things doors rooms radio") {
		all += p.OK("get_situation", `{"section":"`+section+`"}`).Raw
	}
	all += p.OK("get_rules", "").Raw + p.OK("get_rules", `{"topic":"modes"}`).Raw +
		p.OK("get_rules", `{"topic":"tools"}`).Raw
	for _, topic := range p.View().Rules.Topics() {
		all += p.OK("get_rules", `{"topic":"`+topic.ID+`"}`).Raw
	}
	for _, mark := range heisttools.Landmarks(p.View()) {
		all += p.OK("assess_tile", `{"target":"`+mark.ID+`"}`).Raw +
			p.Call("plan_route", `{"target":"`+mark.ID+`"}`).Raw
	}
	return all + p.OK("list_abilities", "").Raw + p.OK("get_run_status", "").Raw +
		p.OK("do_steps", `{`+tooltest.StepsOf("get_rules", "get_situation", `get_situation {"section":"map"}`,
			"get_situation")+`}`).Raw
}

func TestReadsChangeNothing(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		before := p.Saved()
		p.OK("get_situation", "")
		if p.OK("get_rules", "").Phase != engine.Title ||
			p.OK("list_games", "").Revision != 0 || !maps.Equal(before, p.Saved()) {
			p.Error("a read on the title screen changed something")
		}
		p.Must(func(t *table.Table) error { return t.Start(table.Setup{Seed: "1", Direct: true}) })
		before = p.Saved()
		readEverything(p)
		if !maps.Equal(before, p.Saved()) {
			p.Error("a read changed the run, or took the built-in player's seat")
		}
	})
}

// secretsOf lists the ids and serials of the true floor that the agent's view lacks.
func secretsOf(p *tooltest.Page) (secrets []string) {
	words := regexp.MustCompile(`\b((guard|cam|core|door|intel|junction|terminal)-\d+|[A-Z]{2}-\d\d)\b`)
	truth := tooltest.Ask(p, func(t *table.Table) string { return string(t.Session().Record().Snapshot.State) })
	known := strings.Join(words.FindAllString(tooltest.JSON(p.View()), -1), " ") + " "
	for _, word := range words.FindAllString(truth, -1) {
		if !strings.Contains(known, word+" ") {
			secrets = append(secrets, word)
		}
	}
	return secrets
}

func TestReadsTellNothingUnderFog(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p = p.OnFloor(3)
			p.HumanPicks(mode)
			secrets, told := secretsOf(p), readEverything(p)
			if len(secrets) < 10 {
				p.Fatalf("a new floor hides only %v", secrets)
			}
			for _, secret := range secrets {
				if regexp.MustCompile(`\b` + secret + `\b`).MatchString(told) {
					p.Errorf("in %s a read names %s", mode, secret)
				}
			}
			hidden, absent := p.Call("assess_tile", `{"target":"`+secrets[0]+`"}`), p.Call("assess_tile",
				`{"target":"moon"}`)
			if strings.Replace(hidden.Raw, secrets[0], "moon", 1) != absent.Raw {
				p.Errorf("what is hidden answers %s, and what does not exist %s", hidden.Raw, absent.Raw)
			}
		})
	}
}

// The page checks the length of every result, so these tests only have to provoke long ones.

func TestResultsFitOnTheLargestFloor(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p = p.OnFloor(len(heist.RulesFor(engine.Normal).Floors))
		for y := 4; y < p.View().Map.H; y += 7 {
			for x := 4; x < p.View().Map.W; x += 7 {
				if p.View().Bandwidth == 0 {
					p.OK("end_turn", "")
				}
				p.Call("ping_scan", fmt.Sprintf(`{"x":%d,"y":%d}`, x, y)) // the wing refuses some
			}
		}
		if told := readEverything(p); !strings.Contains(told, `"omitted"`) {
			p.Error("nothing was long enough to be cut")
		}
		p.PlayToTheEnd()
	})
}

func TestResultsFitWhateverTheHumanTypes(t *testing.T) {
	for _, character := range []string{"a", `"`, "\x01", "\u2028", "😀"} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p = p.AtImplants() // the offer makes this the longest result
			p.HumanPicks(engine.Coop)
			told := p.Revision()
			message := "<" + strings.Repeat(character, 498) + ">"
			p.HumanSays(message)
			a := p.OK("wait_for_partner", fmt.Sprintf(`{"since":%d}`, told))
			if len(a.Radio) != 1 || strings.HasSuffix(a.Radio[0].Text, ">") == (a.Radio[0].Cut != "") ||
				character == "a" && a.Radio[0].Text != message {
				p.Errorf("%q is neither whole nor marked as cut: %s", character, a.Raw)
			}
			for range 9 {
				p.HumanSays(message)
			}
			p.OK("do_steps", `{"wait":true,`+
				tooltest.StepsOf("say "+tooltest.JSON(webmcp.Arguments{"text": message}))+`}`)
			if a := p.OK("get_situation", `{"section":"radio"}`); !strings.HasSuffix(a.Radio[0].Text, ">") ||
				a.Omitted == "" {
				p.Errorf("%q on the radio: %s", character, a.Raw)
			}
		})
	}
}
