package vaulttools_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/dev/vaulttest"
	"earpiece/internal/report"
	"earpiece/internal/store"
	"earpiece/internal/table"
	"earpiece/webmcp/vaulttools"
)

func enterVault(p *tooltest.Page, room, seed string, mode engine.Mode) tooltest.Answer {
	p.Helper()
	return p.OK("start_new_run", fmt.Sprintf(`{"game":"vault","level":%q,"seed":%q,"mode":%q}`, room, seed, mode))
}

func vaultStep(p *tooltest.Page, cmd engine.Command) tooltest.Answer {
	p.Helper()
	if cmd.Option != "" {
		return p.OK("use", fmt.Sprintf(`{"interactionId":%q,"itemId":%q}`, cmd.Target, cmd.Option))
	}
	return p.Follow(vaulttools.New().StepFor(nil, cmd))
}

// deduce works the answer out from what look says.
func deduce(p *tooltest.Page, room string) string {
	p.Helper()
	var seen struct{ Clues []string }
	json.Unmarshal([]byte(p.OK("look", "").Raw), &seen)
	answer, err := vaulttest.Deduce(room, strings.Join(seen.Clues, "\n"))
	if err != nil {
		p.Fatal(err)
	}
	return answer
}

// everythingShown is the inspector's calls with their results, all that is saved, and both reports.
func everythingShown(p *tooltest.Page) string {
	reports := tooltest.Ask(p, func(t *table.Table) string {
		r := report.New(t.Session(), engine.Verification{}, engine.Agent)
		return r.Markdown() + r.Trace()
	})
	return reports + fmt.Sprint(p.Saved()) + tooltest.JSON(tooltest.Ask(p, p.Server.Traffic))
}

func TestEveryRoomIsEscapedByToolsWithoutShowingItsAnswer(t *testing.T) {
	levels, seeds := vault.Game{}.Info().Levels, 200
	if testing.Short() {
		seeds = len(levels)
	}
	tooltest.OnPage(t, func(outer *tooltest.Page) {
		for seed := range seeds {
			p, room := tooltest.Load(outer.T, store.Memory{}), levels[seed%len(levels)].ID
			results := enterVault(p, room, strconv.Itoa(seed), engine.AgentOnly).Raw
			for _, cmd := range vaulttest.Route(room) {
				results += vaultStep(p, cmd).Raw
			}
			answer := deduce(p, room)
			results += p.OK("get_situation", "").Raw
			end := p.OK("submit_answer", fmt.Sprintf(`{"answer":%q,"actionId":"a"}`, answer))
			if end.Outcome != "won" || !strings.Contains(end.Raw, `"score":100`) {
				t.Fatalf("%s on seed %d ended with %s", room, seed, end.Raw)
			}
			if shown := results + everythingShown(p); vaulttest.Mentions(shown, answer) {
				t.Fatalf("%s on seed %d shows %s in %s", room, seed, answer, shown)
			}
		}
	})
}

func TestASubmittedAnswerIsNeverShownBack(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		enterVault(p, "night-office", "1", engine.AgentOnly)
		for _, c := range [][2]string{
			{"submit_answer", `{"answer":"9070","actionId":"a"}`}, {"submit_answer",
				`{"answer":"9070","actionId":"a"}`},
			{"submitAnswer", `{"Answer":9070,"expectedRevision":0}`}, {"submit_answer",
				`{"code":"9070"}`}, {"submit_answer", `{"9070":true}`},
			{"submit_answer", `9070`}, {"submit_answer", `{"answer":"9070 9070"}`}, {"use",
				`{"interactionId":"door","answer":"9070"}`},
			{"submit_answer:9070", ""}, {"do_steps",
				`{"steps":["inspect {\"targetId\":\"desk\"}","submit_answer {\"answer\":\"9070\"}"]}`},
			{"do_steps", `{"steps":[{"args":{"answer":"9070"},"tool":"submit_answer"}]}`}, {"do_steps",
				`{"steps":["submit_answer=9070"]}`},
			{"do_steps", `{"steps":"submit_answer 9070"}`}, {"do_steps", `{"steps":["submit_answer 9070"],"oops":1}`},
		} {
			p.Call(c[0], c[1])
		}
		p.OK("do_steps", "{"+tooltest.StepsOf(`say {"text":"Is the answer 1111?"}`)+"}")
		p.OK("get_history", "")
		if shown := everythingShown(p); vaulttest.Mentions(shown, "9 0 7 0") {
			t.Errorf("it is in %s", shown)
		}
		if calls := tooltest.JSON(tooltest.Ask(p, p.Server.Traffic)); !strings.Contains(calls, `answer 1111?\\\"`) ||
			!strings.Contains(calls, `desk\\\"`) {
			t.Errorf("the radio or another step was masked too: %s", calls)
		}
	})
}

func TestVaultsNextStepsAreCallableAndGiveNothingAway(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		for _, level := range (vault.Game{}).Info().Levels {
			last := enterVault(p, level.ID, "1", engine.AgentOnly)
			for _, cmd := range vaulttest.Route(level.ID) {
				for _, s := range last.NextSteps {
					p.Reload().Follow(s)
					if s.Args["itemId"] != nil || s.Tool == "submit_answer" ||
						s.Tool == "wait_for_partner" {
						t.Errorf("%s advises %v", level.ID, s)
					}
				}
				last = vaultStep(p, cmd)
			}
			p.OK("leave_run", "")
		}
	})
}

func TestInVaultAWrongItemIsAResultAndAWrongIDARefusal(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Refused(engine.WrongPhase, "look", "")
		enterVault(p, "lighthouse", "1", engine.AgentOnly)
		p.OK("do_steps", "{"+tooltest.StepsOf(`inspect {"targetId":" Oilskin coat"}`, `inspect {"target_id":"STOVE"}`,
			`inspect {"targetId":"trapdoor"}`)+"}")
		p.Refused(engine.UnknownTarget, "inspect", `{"targetId":"chart"}`)
		p.Refused("stale_revision", "go_to", `{"locationId":"gallery","expectedRevision":1}`)
		wrong := `{"interactionId":"trapdoor","itemId":"match"}`
		if a := p.OK("use", wrong); !strings.Contains(a.Raw, `"success":false`) ||
			!strings.Contains(a.Raw, "not match") {
			t.Errorf("the wrong item gave %s", a.Raw)
		}
		if a := p.OK("do_steps",
			"{"+tooltest.StepsOf("use "+wrong, `go_to {"locationId":"gallery"}`)+"}"); a.Done != 1 {
			t.Errorf("a batch went on after a mistake: %s", a.Raw)
		}
		p.HumanPicks(engine.Solo)
		if scope := p.InScope(); !slices.Contains(scope, "look") || slices.Contains(scope, "use") ||
			slices.Contains(scope, "end_turn") {
			t.Errorf("with no seat it has %v", scope)
		}
	})
}

func TestAWaitInVaultWakesForTheRightReasons(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		wakesFor := func(reason string) {
			t.Helper()
			if a := p.OK("wait_for_partner", ""); a.Reason != reason {
				t.Errorf("want %s, got %s", reason, a.Raw)
			}
		}
		humanView := func() *vault.View {
			return tooltest.Ask(p, func(t *table.Table) *vault.View { return t.View(engine.Human).(*vault.View) })
		}
		last := enterVault(p, "two-keys", "1", engine.Coop)
		p.OK("set_routine", `{"requests":false}`)
		wakesFor("your_half")
		p.Refused(engine.NotYourSeat, "inspect", `{"targetId":"mosaic"}`)
		for last.NextSteps[0].Tool != "wait_for_partner" {
			last = p.Follow(last.NextSteps[0])
		}
		if v := humanView(); !v.Thing("camera").Told || !v.Thing("terminal").Told {
			t.Errorf("following nextSteps left %+v", v.Things)
		}
		p.Human(engine.Command{Verb: vault.Inspect, Target: "statue"})
		wakesFor("timeout")
		p.Human(engine.Command{Verb: vault.Inspect, Target: "mosaic"})
		wakesFor("all_clues")
		guess, _ := humanView().Lock.Seal("00000")
		p.Human(guess)
		wakesFor("mistake")
		if told := p.OK("look", "").Raw + p.OK("get_history", `{"since":0}`).Raw; strings.Contains(told, "North row") {
			t.Errorf("the human's half is in %s", told)
		}
		p.Human(humanView().Thing("mosaic").ReadingOut())
		wakesFor("message")
		p.HumanPicks(engine.Solo)
		p.OK("say", `{"text":"With no seat I can still talk.","target":"camera"}`)
	})
}
