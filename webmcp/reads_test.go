package webmcp

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

// readEverything makes every kind of read, about every known thing, and returns the answers.
func (p *page) readEverything() (all string) {
	for _, section := range strings.Fields("summary map watchers things doors rooms radio") {
		all += p.ok("get_situation", `{"section":"`+section+`"}`).raw
	}
	all += p.ok("get_rules", "").raw + p.ok("get_rules", `{"topic":"modes"}`).raw + p.ok("get_rules", `{"topic":"tools"}`).raw
	for _, topic := range p.view().Rules.Topics() {
		all += p.ok("get_rules", `{"topic":"`+topic.ID+`"}`).raw
	}
	for _, mark := range landmarks(p.view()) {
		all += p.ok("assess_tile", `{"target":"`+mark.id+`"}`).raw + p.call("plan_route", `{"target":"`+mark.id+`"}`).raw
	}
	return all + p.ok("list_abilities", "").raw + p.ok("get_run_status", "").raw +
		p.ok("do_steps", `{`+stepsOf("get_rules", "get_situation", `get_situation {"section":"map"}`, "get_situation")+`}`).raw
}

func TestReadsChangeNothing(t *testing.T) {
	onPage(t, func(p *page) {
		before := p.saved()
		if p.ok("get_situation", ""); p.ok("get_rules", "").Phase != engine.Title || p.ok("list_games", "").Revision != 0 || !maps.Equal(before, p.saved()) {
			p.Error("a read on the title screen changed something")
		}
		p.must(func(t *table.Table) error { return t.Start(table.Setup{Seed: "1", Direct: true}) })
		before = p.saved()
		if p.readEverything(); !maps.Equal(before, p.saved()) {
			p.Error("a read changed the run, or took the built-in player's seat")
		}
	})
}

// secrets lists the ids and serials of the true floor that the agent's view lacks.
func (p *page) secrets() (secrets []string) {
	words := regexp.MustCompile(`\b((guard|cam|core|door|intel|junction|terminal)-\d+|[A-Z]{2}-\d\d)\b`)
	truth := ask(p, func(t *table.Table) string { return string(t.Session().Record().Snapshot.State) })
	known := strings.Join(words.FindAllString(string(marshal(p.view())), -1), " ") + " "
	for _, word := range words.FindAllString(truth, -1) {
		if !strings.Contains(known, word+" ") {
			secrets = append(secrets, word)
		}
	}
	return secrets
}

func TestReadsTellNothingUnderFog(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		onPage(t, func(p *page) {
			p = p.onFloor(3)
			p.humanPicks(mode)
			secrets, told := p.secrets(), p.readEverything()
			if len(secrets) < 10 {
				p.Fatalf("a new floor hides only %v", secrets)
			}
			for _, secret := range secrets {
				if regexp.MustCompile(`\b` + secret + `\b`).MatchString(told) {
					p.Errorf("in %s a read names %s", mode, secret)
				}
			}
			hidden, absent := p.call("assess_tile", `{"target":"`+secrets[0]+`"}`), p.call("assess_tile", `{"target":"moon"}`)
			if strings.Replace(hidden.raw, secrets[0], "moon", 1) != absent.raw {
				p.Errorf("what is hidden answers %s, and what does not exist %s", hidden.raw, absent.raw)
			}
		})
	}
}

// The page checks the length of every result, so these tests only have to provoke long ones.

func TestResultsFitOnTheLargestFloor(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.onFloor(len(heist.RulesFor(engine.Normal).Floors))
		for y := 4; y < p.view().Map.H; y += 7 {
			for x := 4; x < p.view().Map.W; x += 7 {
				if p.view().Bandwidth == 0 {
					p.ok("end_turn", "")
				}
				p.call("ping_scan", fmt.Sprintf(`{"x":%d,"y":%d}`, x, y)) // the wing refuses some
			}
		}
		if told := p.readEverything(); !strings.Contains(told, `"omitted"`) {
			p.Error("nothing was long enough to be cut")
		}
		p.playToTheEnd()
	})
}

func TestResultsFitWhateverTheHumanTypes(t *testing.T) {
	for _, character := range []string{"a", `"`, "\x01", "\u2028", "😀"} {
		onPage(t, func(p *page) {
			p = p.atImplants() // the offer makes this the longest result
			p.humanPicks(engine.Coop)
			told := p.revision()
			message := "<" + strings.Repeat(character, 498) + ">"
			p.humanSays(message)
			a := p.ok("wait_for_partner", fmt.Sprintf(`{"since":%d}`, told))
			if len(a.Radio) != 1 || strings.HasSuffix(a.Radio[0].Text, ">") == (a.Radio[0].Cut != "") || character == "a" && a.Radio[0].Text != message {
				p.Errorf("%q is neither whole nor marked as cut: %s", character, a.raw)
			}
			for range 9 {
				p.humanSays(message)
			}
			p.ok("do_steps", `{"wait":true,`+stepsOf("say "+string(marshal(arguments{"text": message})))+`}`)
			if a := p.ok("get_situation", `{"section":"radio"}`); !strings.HasSuffix(a.Radio[0].Text, ">") || a.Omitted == "" {
				p.Errorf("%q on the radio: %s", character, a.raw)
			}
		})
	}
}
