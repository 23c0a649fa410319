package webmcp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/vaulttest"
	"earpiece/internal/report"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

func (p *page) enterVault(room, seed string, mode engine.Mode) answer {
	p.Helper()
	return p.ok("start_new_run", fmt.Sprintf(`{"game":"vault","level":%q,"seed":%q,"mode":%q}`, room, seed, mode))
}

func (p *page) vaultStep(cmd engine.Command) answer {
	p.Helper()
	if cmd.Option != "" {
		return p.ok("use", fmt.Sprintf(`{"interactionId":%q,"itemId":%q}`, cmd.Target, cmd.Option))
	}
	return p.follow(vaultVoice{}.stepFor(nil, cmd))
}

// deduce works the answer out from what look says.
func (p *page) deduce(room string) string {
	p.Helper()
	var seen struct{ Clues []string }
	json.Unmarshal([]byte(p.ok("look", "").raw), &seen)
	answer, err := vaulttest.Deduce(room, strings.Join(seen.Clues, "\n"))
	if err != nil {
		p.Fatal(err)
	}
	return answer
}

// everythingShown is the inspector's calls with their results, all that is saved, and both reports.
func (p *page) everythingShown() string {
	reports := ask(p, func(t *table.Table) string {
		r := report.New(t.Session(), engine.Verification{}, engine.Agent)
		return r.Markdown() + r.Trace()
	})
	return reports + fmt.Sprint(p.saved()) + string(marshal(ask(p, p.server.Traffic)))
}

func TestEveryRoomIsEscapedByToolsWithoutShowingItsAnswer(t *testing.T) {
	levels, seeds := vault.Game{}.Info().Levels, 200
	if testing.Short() {
		seeds = len(levels)
	}
	onPage(t, func(*page) {
		for seed := range seeds {
			p, room := load(t, store.Memory{}), levels[seed%len(levels)].ID
			results := p.enterVault(room, strconv.Itoa(seed), engine.AgentOnly).raw
			for _, cmd := range vaulttest.Route(room) {
				results += p.vaultStep(cmd).raw
			}
			answer := p.deduce(room)
			results += p.ok("get_situation", "").raw
			end := p.ok("submit_answer", fmt.Sprintf(`{"answer":%q,"actionId":"a"}`, answer))
			if end.Outcome != "won" || !strings.Contains(end.raw, `"score":100`) {
				t.Fatalf("%s on seed %d ended with %s", room, seed, end.raw)
			}
			if shown := results + p.everythingShown(); vaulttest.Mentions(shown, answer) {
				t.Fatalf("%s on seed %d shows %s in %s", room, seed, answer, shown)
			}
		}
	})
}

func TestASubmittedAnswerIsNeverShownBack(t *testing.T) {
	onPage(t, func(p *page) {
		p.enterVault("night-office", "1", engine.AgentOnly)
		for _, c := range [][2]string{
			{"submit_answer", `{"answer":"9070","actionId":"a"}`}, {"submit_answer", `{"answer":"9070","actionId":"a"}`},
			{"submitAnswer", `{"Answer":9070,"expectedRevision":0}`}, {"submit_answer", `{"code":"9070"}`}, {"submit_answer", `{"9070":true}`},
			{"submit_answer", `9070`}, {"submit_answer", `{"answer":"9070 9070"}`}, {"use", `{"interactionId":"door","answer":"9070"}`},
			{"submit_answer:9070", ""}, {"do_steps", `{"steps":["inspect {\"targetId\":\"desk\"}","submit_answer {\"answer\":\"9070\"}"]}`},
			{"do_steps", `{"steps":[{"args":{"answer":"9070"},"tool":"submit_answer"}]}`}, {"do_steps", `{"steps":["submit_answer=9070"]}`},
			{"do_steps", `{"steps":"submit_answer 9070"}`}, {"do_steps", `{"steps":["submit_answer 9070"],"oops":1}`},
		} {
			p.call(c[0], c[1])
		}
		p.ok("do_steps", "{"+stepsOf(`say {"text":"Is the answer 1111?"}`)+"}")
		p.ok("get_history", "")
		if shown := p.everythingShown(); vaulttest.Mentions(shown, "9 0 7 0") {
			t.Errorf("it is in %s", shown)
		}
		if calls := string(marshal(ask(p, p.server.Traffic))); !strings.Contains(calls, `answer 1111?\\\"`) || !strings.Contains(calls, `desk\\\"`) {
			t.Errorf("the radio or another step was masked too: %s", calls)
		}
	})
}

func TestVaultsNextStepsAreCallableAndGiveNothingAway(t *testing.T) {
	onPage(t, func(p *page) {
		for _, level := range (vault.Game{}).Info().Levels {
			last := p.enterVault(level.ID, "1", engine.AgentOnly)
			for _, cmd := range vaulttest.Route(level.ID) {
				for _, s := range last.NextSteps {
					if p.reload().follow(s); s.Args["itemId"] != nil || s.Tool == "submit_answer" || s.Tool == "wait_for_partner" {
						t.Errorf("%s advises %v", level.ID, s)
					}
				}
				last = p.vaultStep(cmd)
			}
			p.ok("leave_run", "")
		}
	})
}

func TestInVaultAWrongItemIsAResultAndAWrongIDARefusal(t *testing.T) {
	onPage(t, func(p *page) {
		p.refused(engine.WrongPhase, "look", "")
		p.enterVault("lighthouse", "1", engine.AgentOnly)
		p.ok("do_steps", "{"+stepsOf(`inspect {"targetId":" Oilskin coat"}`, `inspect {"target_id":"STOVE"}`, `inspect {"targetId":"trapdoor"}`)+"}")
		p.refused(engine.UnknownTarget, "inspect", `{"targetId":"chart"}`)
		p.refused(staleRevision, "go_to", `{"locationId":"gallery","expectedRevision":1}`)
		wrong := `{"interactionId":"trapdoor","itemId":"match"}`
		if a := p.ok("use", wrong); !strings.Contains(a.raw, `"success":false`) || !strings.Contains(a.raw, "not match") {
			t.Errorf("the wrong item gave %s", a.raw)
		}
		if a := p.ok("do_steps", "{"+stepsOf("use "+wrong, `go_to {"locationId":"gallery"}`)+"}"); a.Done != 1 {
			t.Errorf("a batch went on after a mistake: %s", a.raw)
		}
		p.humanPicks(engine.Solo)
		if scope := p.inScope(); !slices.Contains(scope, "look") || slices.Contains(scope, "use") || slices.Contains(scope, "end_turn") {
			t.Errorf("with no seat it has %v", scope)
		}
	})
}

func TestAWaitInVaultWakesForTheRightReasons(t *testing.T) {
	onPage(t, func(p *page) {
		wakesFor := func(reason string) {
			t.Helper()
			if a := p.ok("wait_for_partner", ""); a.Reason != reason {
				t.Errorf("want %s, got %s", reason, a.raw)
			}
		}
		humanView := func() *vault.View {
			return ask(p, func(t *table.Table) *vault.View { return t.View(engine.Human).(*vault.View) })
		}
		last := p.enterVault("two-keys", "1", engine.Coop)
		wakesFor("your_half")
		p.refused(engine.NotYourSeat, "inspect", `{"targetId":"mosaic"}`)
		for last.NextSteps[0].Tool != "wait_for_partner" {
			last = p.follow(last.NextSteps[0])
		}
		if v := humanView(); !v.Thing("camera").Told || !v.Thing("terminal").Told {
			t.Errorf("following nextSteps left %+v", v.Things)
		}
		p.human(engine.Command{Verb: vault.Inspect, Target: "statue"})
		wakesFor("timeout")
		p.human(engine.Command{Verb: vault.Inspect, Target: "mosaic"})
		wakesFor("all_clues")
		guess, _ := humanView().Lock.Seal("00000")
		p.human(guess)
		wakesFor("mistake")
		if told := p.ok("look", "").raw + p.ok("get_history", `{"since":0}`).raw; strings.Contains(told, "North row") {
			t.Errorf("the human's half is in %s", told)
		}
		p.human(humanView().Thing("mosaic").ReadingOut())
		wakesFor("message")
		p.humanPicks(engine.Solo)
		p.ok("say", `{"text":"With no seat I can still talk.","target":"camera"}`)
	})
}
