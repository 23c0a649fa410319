package heisttools_test

import (
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/dossier"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/share"
	"earpiece/internal/table"
)

// inspected is all that the inspector shows the human.
func inspected(p *tooltest.Page) string {
	return tooltest.Ask(p, func(t *table.Table) (text string) {
		for _, call := range p.Server.Traffic(t) {
			text += fmt.Sprintln(call.Tool, call.Args, call.Result())
		}
		return text
	})
}

// secrets are written as they would be inside JSON.
type secrets struct{ files, face, answers []string }

func secretsAt(p *tooltest.Page, core string) (s secrets) {
	v := bothSeats(p)
	for _, f := range v.Dossier.Files {
		for _, line := range f.Lines {
			if len(line) > 30 { // a shorter one could be anybody's words
				s.files = append(s.files, strings.Trim(tooltest.JSON(line), `"`))
			}
		}
	}
	face := v.Dossier.Lock(core).Face
	s.face = []string{"serviced in " + face.Serviced + "”", "1: " + face.DescribePart(0)}
	moves := movesFor(p, core)
	s.answers = []string{strings.Trim(fmt.Sprint(moves), "[]"), tooltest.JSON(moves)}
	return s
}

// pry makes every call that could tell a seat something, good and bad, and returns all that it was told.
func pry(p *tooltest.Page, core string) (told string) {
	guard := p.View().Dossier.Guards[0]
	for _, call := range [][2]string{
		{"read_files", ""}, {"read_files", `{"fileId":"board chat latest tickets"}`}, {"read_files", `{"fileId":"x"}`},
		{"examine_panel", ""}, {"work_panel", `{"moves":"1"}`},
		{"work_panel", callArgs("moves", wrongMovesFor(p, core))},
		{"do_steps", `{"steps":["read_files","list_abilities"],"actionId":"a"}`},
		{"do_steps", `{"steps":["read_files","list_abilities"],"actionId":"a"}`},
		{"do_steps", `{"steps":[{"tool":"Examine_Panel"}],"wait":true}`},
		{"call_guard", callArgs("guardId", guard.ID)},
		{"call_guard", callArgs("guardId", guard.ID, "as", chiefOf(p, guard))},
		{"get_situation", ""}, {"get_situation", `{"section":"things"}`}, {"get_situation", `{"section":"radio"}`},
		{"assess_tile", callArgs("target", core)}, {"get_rules", ""}, {"get_run_status", ""},
		{"wait_for_partner", ""}, {"get_history", ""},
	} {
		told += p.Call(call[0], call[1]).Raw + "\n"
	}
	return told
}

// published is the reports of a live run, and what its link holds.
func published(p *tooltest.Page) string {
	link := tooltest.Ask(p, func(t *table.Table) string { return share.Fragment(t.Session().Record()) })
	record, err := share.ReadLink(link)
	if err != nil {
		p.Fatal(err)
	}
	text := tooltest.JSON(record)
	p.Runner.Do(func(t *table.Table) { t.Leave() })
	for _, format := range []string{"markdown", "jsonl"} {
		for page, pages := 1, 1; page <= pages; page++ {
			a := p.OK("export_report", fmt.Sprintf(`{"format":%q,"page":%d}`, format, page))
			pages = tooltest.FieldOf[int](a, "pages")
			text += tooltest.FieldOf[string](a, "text")
		}
	}
	return text
}

func checkLacks(p *tooltest.Page, where, text string, secrets []string) {
	p.Helper()
	for _, secret := range secrets {
		if i := strings.Index(text, secret); i >= 0 {
			p.Errorf("%s has %q: %s", where, secret, text[max(0, i-200):i+len(secret)])
		}
	}
}

func checkSeatLacks(p *tooltest.Page, where, text string, eyes engine.Seat, s secrets) {
	p.Helper()
	checkLacks(p, where, text, s.answers)
	if eyes&heist.Handler == 0 {
		checkLacks(p, where, text, s.files)
	}
	if eyes&heist.Operative == 0 {
		checkLacks(p, where, text, s.face)
	}
}

func TestNoSeatIsShownAnAnswerOrTheOtherSeatsHalf(t *testing.T) {
	for _, seed := range []string{"1", "2", "3", "4"} {
		tooltest.OnPage(t, func(start *tooltest.Page) {
			core := reachCore(start.Start(seed, engine.AgentOnly))
			for _, mode := range engine.Modes() {
				p := start.Reload()
				if mode != engine.AgentOnly {
					p.HumanPicks(mode)
				}
				s, where := secretsAt(p, core), fmt.Sprintf("on seed %s in %s, ", seed, mode)
				seating := tooltest.Ask(p, func(t *table.Table) engine.Seating { return t.Session().Seating() })
				told, shown := pry(p, core), inspected(p)
				checkSeatLacks(p, where+"a result", told, seating.Eyes(engine.Agent), s)
				checkSeatLacks(p, where+"the inspector", shown, seating.Eyes(engine.Human), s)
				hasBoth := strings.Contains(shown, s.files[0]) && strings.Contains(shown, s.face[1])
				if mode == engine.AgentOnly && !hasBoth {
					p.Errorf("%sa spectator is not shown both halves", where)
				}
				checkOpenCallKeepsItsAnswer(p, where)
				checkSeatLacks(p, where+"a report or link", published(p), 0, s)
			}
		})
	}
}

func checkOpenCallKeepsItsAnswer(p *tooltest.Page, where string) {
	v := p.View()
	if v.Call == nil {
		return
	}
	for _, tool := range []string{"get_situation", "wait_for_partner", "get_history"} {
		if given := dossier.AnswersIn(p.OK(tool, "").Raw, v.Dossier.Asked.Topic); given != nil {
			p.Errorf("%s%s has %v", where, tool, given)
		}
	}
}

func TestTheInspectorHidesTheFilesFromAHumanWhoTakesTheOperativesSeat(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		p.OK("read_files", "")
		p.HumanPicks(engine.Coop)
		p.Server.CallByHand(p.Context(), "read_files", nil)
		if shown := inspected(p); strings.Contains(shown, `"files"`) {
			p.Error(shown)
		}
	})
}
