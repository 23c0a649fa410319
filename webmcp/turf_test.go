package webmcp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/turf/bot"
	"earpiece/internal/table"
)

func inMatch(t *testing.T, setup table.Setup, test func(p *page)) {
	t.Helper()
	setup.Game, setup.Partner = turf.ID, engine.Agent
	onPage(t, func(p *page) {
		p.must(func(t *table.Table) error { return t.Start(setup) })
		test(p)
	})
}

func (p *page) turf() *turf.View {
	return ask(p, func(t *table.Table) *turf.View { return t.Session().View(engine.Both).(*turf.View) })
}

// humanTakesATurn plays as the built-in player would.
func (p *page) humanTakesATurn() {
	for v, seat := p.turf(), p.turf().Turn; !v.Over() && v.Turn == seat; v = p.turf() {
		cmd, _ := bot.Play(v, engine.Brief{Seat: seat})
		p.human(cmd)
	}
}

// agentTakesATurn follows nextSteps until the turn has passed.
func (p *page) agentTakesATurn(a answer) answer {
	for a.Phase == engine.Playing && a.NextSteps[0].Tool != "wait_for_partner" {
		a = p.follow(a.NextSteps[0])
	}
	return a
}

func fieldOf[T any](a answer, key string) (value T) {
	var fields map[string]json.RawMessage
	json.Unmarshal([]byte(a.raw), &fields)
	json.Unmarshal(fields[key], &value)
	return value
}

func TestNextStepsBringAMatchToItsEnd(t *testing.T) {
	for _, level := range []string{"small-short", "large-long"} {
		inMatch(t, table.Setup{Seed: "1", Level: level, Mode: engine.AgentOnly}, func(p *page) {
			a := p.ok("get_situation", "")
			for a.Phase == engine.Playing {
				for _, read := range []answer{p.ok("get_situation", ""), p.ok("get_situation", `{"section":"board"}`)} {
					if read.Omitted != "" {
						p.Fatalf("the board does not fit: %s", read.raw)
					}
				}
				a = p.follow(a.NextSteps[0])
			}
			if a.Outcome == "" || p.ok("replay_run", "").Message[:3] != "All" {
				p.Errorf("it ended %s", a.raw)
			}
		})
	}
}

func TestTheHumansEndOfTurnIsTheOnlyPrompt(t *testing.T) {
	inMatch(t, table.Setup{Seed: "2", Level: "large-long", Mode: engine.Coop}, func(p *page) {
		a := p.ok("wait_for_partner", "")
		if contract := fieldOf[map[string]any](a, "contract"); a.Reason != "timeout" || contract["length"] != "long" || contract["limits"] == nil || a.Hint != "" {
			p.Errorf("on joining: %s", a.raw)
		}
		for a.Phase == engine.Playing {
			woken := make(chan answer)
			go func() { woken <- p.ok("wait_for_partner", "") }()
			time.Sleep(time.Second)
			p.humanTakesATurn()
			a = <-woken
			if a.Phase == engine.Playing && (a.Reason != "your_move" || a.More || !strings.HasPrefix(fieldOf[string](a, "summary"), "Fox placed") ||
				!strings.Contains(a.Cue, "your own chat") || !strings.Contains(fieldOf[string](a, "continue"), "Play now") || len(fieldOf[[]string](a, "fronts")) == 0) {
				p.Fatalf("the wait gave %s", a.raw)
			}
			a = p.agentTakesATurn(a)
		}
		if human := p.turf().Status().Outcome; a.Outcome == string(human) || a.Outcome == "" {
			p.Errorf("the human %s, and the agent is told %s", human, a.raw)
		}
	})
}

func TestAWholeTurnSkipsWhatTheDiceMadeIllegalAndEndsInAWait(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Swap}, func(p *page) {
		v := p.turf()
		home := v.Map.Capital(turf.Fox)
		next := v.Map.Districts[home].Neighbours[0]
		onward := slices.DeleteFunc(slices.Clone(v.Map.Districts[next].Neighbours), v.Map.IsCapital)[0]
		move := func(tool string, from, to int, more string) string {
			return fmt.Sprintf(`%s {"from":%q,"to":%q%s}`, tool, v.Map.Districts[from].Name, idOfDistrict(v, to), more)
		}
		// One unit with one roll cannot take a district that has two.
		feeble := move("attack", home, next, fmt.Sprintf(`,"keep":%d,"rolls":1`, v.Holdings[home].Strength+v.Reserve-1))
		a := p.ok("do_steps", `{"wait":true,"actionId":"turn",`+stepsOf(`reinforce {"district":"`+idOfDistrict(v, home)+`"}`, "end_phase", feeble,
			move("attack", next, onward, ""), move("fortify", home, next, ""), "end_turn")+`}`)
		if a.Done != 4 || len(fieldOf[[]string](a, "skipped")) != 2 || a.Stopped != "" || a.Reason != "timeout" || p.turf().Turn != turf.Owl {
			p.Errorf("the turn gave %s", a.raw)
		}

		p.humanTakesATurn()
		p.follow(p.ok("get_situation", "").NextSteps[0])
		p.refused(turf.NotYours, "do_steps", "{"+stepsOf(move("attack", next, onward, ""), "end_turn")+"}") // no dice are to blame
		a = p.ok("do_steps", "{"+stepsOf(move("attack", home, next, `,"rolls":1`), move("attack", home, v.Map.Capital(turf.Owl), ""), "end_turn")+"}")
		if fieldOf[engine.Code](a, "stoppedCode") != turf.NotAdjacent || p.turf().Turn != turf.Fox {
			p.Errorf("a mistake after a roll gave %s", a.raw)
		}
	})
}

func TestAChangeOfSeatsThatTheAgentHasPlayedPastDoesNotWakeIt(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Solo}, func(p *page) {
		p.humanPicks(engine.Swap)
		p.agentTakesATurn(p.ok("get_situation", ""))
		if a := p.ok("wait_for_partner", ""); a.Reason != "timeout" {
			p.Errorf("the wait gave %s", a.raw)
		}
	})
}

func TestAnIllegalOrStaleMoveIsRefusedWithWhatIsLegal(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Coop}, func(p *page) {
		if a := p.refused(turf.NotYourTurn, "end_turn", ""); a.NextSteps[0].Tool != "wait_for_partner" {
			p.Errorf("out of turn: %s", a.raw)
		}
		p.refused(engine.NotYourSeat, "set_play_mode", `{"mode":"agent"}`)
		p.humanTakesATurn()
		capital := idOfDistrict(p.turf(), p.turf().Map.Capital(turf.Owl))
		for code, args := range map[engine.Code]string{staleRevision: `"expectedRevision":0,"district":"` + capital + `"`, engine.UnknownTarget: `"district":"atlantis"`} {
			if a := p.refused(code, "reinforce", "{"+args+"}"); fieldOf[string](a, "canReinforce") != capital {
				p.Errorf("%s gave %s", code, a.raw)
			}
		}
		p.ok("reinforce", `{"district":" `+strings.ToUpper(capital)+`"}`)
		if a := p.refused(turf.WrongStage, "reinforce", `{"district":"`+capital+`"}`); len(fieldOf[[]string](a, "canAttack")) == 0 || !fieldOf[bool](a, "canEndTurn") {
			p.Errorf("with nothing to place: %s", a.raw)
		}
	})
}

func TestNoRetryOrReloadRollsAgain(t *testing.T) {
	inMatch(t, table.Setup{Mode: engine.AgentOnly}, func(p *page) {
		attack := p.follow(p.ok("get_situation", "").NextSteps[0]).NextSteps[0]
		attack.Args["actionId"] = "once"
		before := p.reload()
		first := p.follow(attack)
		dice := fieldOf[[]string](first, "dice")
		for what, again := range map[string]answer{"a retry": p.follow(attack), "a retry after a reload": p.reload().follow(attack), "a reload from before": before.follow(attack)} {
			if len(dice) == 0 || !slices.Equal(dice, fieldOf[[]string](again, "dice")) || again.Revision != first.Revision {
				p.Errorf("%s gave %s after %s", what, again.raw, first.raw)
			}
		}
	})
}

func TestTheDicesSeedIsHiddenUntilTheEnd(t *testing.T) {
	secretOf := func(p *page) string {
		return ask(p, func(t *table.Table) string { return t.Session().Header().Secret })
	}
	inMatch(t, table.Setup{Seed: "given"}, func(p *page) {
		if secretOf(p) != "" {
			p.Error("a match with a given seed has a secret")
		}
	})
	inMatch(t, table.Setup{Mode: engine.Coop}, func(p *page) {
		secret, told := secretOf(p), ""
		p.humanTakesATurn()
		for _, tool := range strings.Fields("get_situation get_rules list_legal_moves get_history wait_for_partner leave_run list_runs export_report replay_run") {
			told += p.ok(tool, "").raw
		}
		told += p.refused(engine.WrongPhase, "export_report", `{"format":"jsonl"}`).raw + p.ok("resume_run", "").raw
		if len(secret) < 16 || strings.Contains(told, secret) {
			p.Errorf("the secret %q is in %s", secret, told)
		}
		if a := p.ok("resign", ""); fieldOf[string](a, "diceSeed") != secret || a.Outcome != "lost" || !strings.Contains(p.ok("export_report", `{"format":"jsonl"}`).raw, secret) {
			p.Errorf("at the end: %s", a.raw)
		}
	})
}

func TestOnEasyNoToolTellsOlderTurns(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Coop, Difficulty: engine.Easy}, func(p *page) {
		p.humanSays("Good luck.")
		p.humanTakesATurn()
		if a := p.agentTakesATurn(p.ok("wait_for_partner", "")); a.Phase != engine.Playing {
			p.Fatal(a.raw)
		}
		p.humanTakesATurn()
		for _, tool := range []string{"get_history", "wait_for_partner"} {
			if a := p.ok(tool, `{"since":0}`); strings.Contains(a.raw, "Round 1:") || !strings.Contains(a.raw, "Round 2: Fox") || !strings.Contains(a.raw, "Good luck.") {
				p.Errorf("%s gave %s", tool, a.raw)
			}
		}
	})
}

func TestEstimateGivesTheEnginesOdds(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Coop}, func(p *page) {
		v := p.turf()
		from := v.Map.Districts[v.Map.Capital(turf.Fox)].Neighbours[0]
		pair := fmt.Sprintf(`"from":%q,"to":%q`, idOfDistrict(v, from), idOfDistrict(v, v.Map.Capital(turf.Fox)))
		want := float64(v.Battle(12, v.Holdings[v.Map.Capital(turf.Fox)].Strength, v.Map.Capital(turf.Fox)).Taken) / float64(turf.Certain)
		if got := fieldOf[float64](p.ok("estimate_attack", "{"+pair+`,"strength":15,"keep":3}`), "chance"); got < want-1e-6 || got > want+1e-6 {
			p.Errorf("the chance is %v, want %v", got, want)
		}
		p.refused(turf.StackFull, "estimate_attack", "{"+pair+`,"strength":1000}`)
	})
}

func TestASlowRivalKeepsItsSeatAndTheBuiltInOneTakesWholeTurns(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		inMatch(t, table.Setup{Seed: "1", Mode: mode}, func(p *page) {
			if mode == engine.Coop {
				p.humanTakesATurn()
			}
			rival := p.turf().Turn
			time.Sleep(10 * table.AwayAfter)
			if p.turf().Turn != rival || !ask(p, (*table.Table).RivalAway) {
				p.Error("the rival lost its turn, or is not shown as away")
			}
			if p.human(engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)}); p.turf().Turn == rival {
				p.Error("the built-in rival has not taken its turn")
			}
		})
	}
}
