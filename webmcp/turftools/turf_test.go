package turftools_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/turf/bot"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func inMatch(t *testing.T, setup table.Setup, test func(p *tooltest.Page)) {
	t.Helper()
	setup.Game, setup.Partner = turf.ID, engine.Agent
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Must(func(t *table.Table) error { return t.Start(setup) })
		test(p)
	})
}

func turfView(p *tooltest.Page) *turf.View {
	return tooltest.Ask(p, func(t *table.Table) *turf.View { return t.Session().View(engine.Both).(*turf.View) })
}

// humanTakesATurn plays as the built-in player would.
func humanTakesATurn(p *tooltest.Page) {
	for v, seat := turfView(p), turfView(p).Turn; !v.Over() && v.Turn == seat; v = turfView(p) {
		cmd, _ := bot.Play(v, engine.Brief{Seat: seat})
		p.Human(cmd)
	}
}

// agentTakesATurn follows nextSteps until the turn has passed.
func agentTakesATurn(p *tooltest.Page, a tooltest.Answer) tooltest.Answer {
	for a.Phase == engine.Playing && a.NextSteps[0].Tool != "wait_for_partner" {
		a = p.Follow(a.NextSteps[0])
	}
	return a
}

func TestNextStepsBringAMatchToItsEnd(t *testing.T) {
	for _, level := range []string{"small-short", "large-long"} {
		inMatch(t, table.Setup{Seed: "1", Level: level, Mode: engine.AgentOnly}, func(p *tooltest.Page) {
			a := p.OK("get_situation", "")
			for a.Phase == engine.Playing {
				for _, read := range []tooltest.Answer{p.OK("get_situation", ""),
					p.OK("get_situation", `{"section":"board"}`)} {
					if read.Omitted != "" {
						p.Fatalf("the board does not fit: %s", read.Raw)
					}
				}
				a = p.Follow(a.NextSteps[0])
			}
			if a.Outcome == "" || p.OK("replay_run", "").Message[:3] != "All" {
				p.Errorf("it ended %s", a.Raw)
			}
		})
	}
}

func TestTheHumansEndOfTurnIsTheOnlyPrompt(t *testing.T) {
	inMatch(t, table.Setup{Seed: "2", Level: "large-long", Mode: engine.Coop}, func(p *tooltest.Page) {
		a := p.OK("wait_for_partner", "")
		if contract := tooltest.FieldOf[map[string]any](a, "contract"); a.Reason != "timeout" ||
			contract["length"] != "long" || contract["limits"] == nil || a.Hint != "" {
			p.Errorf("on joining: %s", a.Raw)
		}
		for a.Phase == engine.Playing {
			woken := make(chan tooltest.Answer)
			go func() { woken <- p.OK("wait_for_partner", "") }()
			time.Sleep(time.Second)
			humanTakesATurn(p)
			a = <-woken
			if a.Phase == engine.Playing && (a.Reason != "your_move" || a.More ||
				!strings.HasPrefix(tooltest.FieldOf[string](a, "summary"), "Fox placed") ||
				!strings.Contains(a.Cue, "your own chat") || !strings.Contains(tooltest.FieldOf[string](a, "continue"),
				"Play now") || len(tooltest.FieldOf[[]string](a, "fronts")) == 0) {
				p.Fatalf("the wait gave %s", a.Raw)
			}
			a = agentTakesATurn(p, a)
		}
		if human := turfView(p).Status().Outcome; a.Outcome == string(human) || a.Outcome == "" {
			p.Errorf("the human %s, and the agent is told %s", human, a.Raw)
		}
	})
}

func TestAWholeTurnSkipsWhatTheDiceMadeIllegalAndEndsInAWait(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Swap}, func(p *tooltest.Page) {
		v := turfView(p)
		home := v.Map.Capital(turf.Fox)
		next := v.Map.Districts[home].Neighbours[0]
		onward := slices.DeleteFunc(slices.Clone(v.Map.Districts[next].Neighbours), v.Map.IsCapital)[0]
		move := func(tool string, from, to int, more string) string {
			return fmt.Sprintf(`%s {"from":%q,"to":%q%s}`, tool, v.Map.Districts[from].Name, idOfDistrict(v, to), more)
		}
		// One unit with one roll cannot take a district that has two.
		feeble := move("attack", home, next, fmt.Sprintf(`,"keep":%d,"rolls":1`, v.Holdings[home].Strength+v.Reserve-1))
		a := p.OK("do_steps", `{"wait":true,"actionId":"turn",`+
			tooltest.StepsOf(`reinforce {"district":"`+idOfDistrict(v, home)+`"}`, "end_phase", feeble,
				move("attack", next, onward, ""), move("fortify", home, next, ""), "end_turn")+`}`)
		if a.Done != 4 || len(tooltest.FieldOf[[]string](a, "skipped")) != 2 || a.Stopped != "" ||
			a.Reason != "timeout" || turfView(p).Turn != turf.Owl {
			p.Errorf("the turn gave %s", a.Raw)
		}

		humanTakesATurn(p)
		p.Follow(p.OK("get_situation", "").NextSteps[0])
		p.Refused(turf.NotYours, "do_steps",
			"{"+tooltest.StepsOf(move("attack", next, onward, ""), "end_turn")+"}") // no dice are to blame
		a = p.OK("do_steps", "{"+tooltest.StepsOf(move("attack", home, next, `,"rolls":1`),
			move("attack", home, v.Map.Capital(turf.Owl), ""), "end_turn")+"}")
		if tooltest.FieldOf[engine.Code](a, "stoppedCode") != turf.NotAdjacent || turfView(p).Turn != turf.Fox {
			p.Errorf("a mistake after a roll gave %s", a.Raw)
		}
	})
}

func TestAChangeOfSeatsThatTheAgentHasPlayedPastDoesNotWakeIt(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Solo}, func(p *tooltest.Page) {
		p.HumanPicks(engine.Swap)
		agentTakesATurn(p, p.OK("get_situation", ""))
		if a := p.OK("wait_for_partner", ""); a.Reason != "timeout" {
			p.Errorf("the wait gave %s", a.Raw)
		}
	})
}

func TestAnIllegalOrStaleMoveIsRefusedWithWhatIsLegal(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Coop}, func(p *tooltest.Page) {
		if a := p.Refused(turf.NotYourTurn, "end_turn", ""); a.NextSteps[0].Tool != "wait_for_partner" {
			p.Errorf("out of turn: %s", a.Raw)
		}
		p.Refused(engine.NotYourSeat, "set_play_mode", `{"mode":"agent"}`)
		humanTakesATurn(p)
		capital := idOfDistrict(turfView(p), turfView(p).Map.Capital(turf.Owl))
		for code, args := range map[engine.Code]string{"stale_revision": `"expectedRevision":0,"district":"` + capital +
			`"`, engine.UnknownTarget: `"district":"atlantis"`} {
			if a := p.Refused(code, "reinforce", "{"+args+"}"); tooltest.FieldOf[string](a, "canReinforce") != capital {
				p.Errorf("%s gave %s", code, a.Raw)
			}
		}
		p.OK("reinforce", `{"district":" `+strings.ToUpper(capital)+`"}`)
		if a := p.Refused(turf.WrongStage, "reinforce", `{"district":"`+capital+`"}`); len(tooltest.FieldOf[[]string](a,
			"canAttack")) == 0 || !tooltest.FieldOf[bool](a, "canEndTurn") {
			p.Errorf("with nothing to place: %s", a.Raw)
		}
	})
}

func TestNoRetryOrReloadRollsAgain(t *testing.T) {
	inMatch(t, table.Setup{Mode: engine.AgentOnly}, func(p *tooltest.Page) {
		attack := p.Follow(p.OK("get_situation", "").NextSteps[0]).NextSteps[0]
		attack.Args["actionId"] = "once"
		before := p.Reload()
		first := p.Follow(attack)
		dice := tooltest.FieldOf[[]string](first, "dice")
		for what, again := range map[string]tooltest.Answer{"a retry": p.Follow(attack),
			"a retry after a reload": p.Reload().Follow(attack), "a reload from before": before.Follow(attack)} {
			if len(dice) == 0 || !slices.Equal(dice, tooltest.FieldOf[[]string](again, "dice")) ||
				again.Revision != first.Revision {
				p.Errorf("%s gave %s after %s", what, again.Raw, first.Raw)
			}
		}
	})
}

func TestTheDicesSeedIsHiddenUntilTheEnd(t *testing.T) {
	secretOf := func(p *tooltest.Page) string {
		return tooltest.Ask(p, func(t *table.Table) string { return t.Session().Header().Secret })
	}
	inMatch(t, table.Setup{Seed: "given"}, func(p *tooltest.Page) {
		if secretOf(p) != "" {
			p.Error("a match with a given seed has a secret")
		}
	})
	inMatch(t, table.Setup{Mode: engine.Coop}, func(p *tooltest.Page) {
		secret, told := secretOf(p), ""
		humanTakesATurn(p)
		const tools = "get_situation get_rules list_legal_moves get_history wait_for_partner leave_run list_runs export_report replay_run"
		for _, tool := range strings.Fields(tools) {
			told += p.OK(tool, "").Raw
		}
		told += p.Refused(engine.WrongPhase, "export_report", `{"format":"jsonl"}`).Raw + p.OK("resume_run", "").Raw
		if len(secret) < 16 || strings.Contains(told, secret) {
			p.Errorf("the secret %q is in %s", secret, told)
		}
		if a := p.OK("resign", ""); tooltest.FieldOf[string](a, "diceSeed") != secret || a.Outcome != "lost" ||
			!strings.Contains(p.OK("export_report", `{"format":"jsonl"}`).Raw, secret) {
			p.Errorf("at the end: %s", a.Raw)
		}
	})
}

func TestOnEasyNoToolTellsOlderTurns(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Coop, Difficulty: engine.Easy}, func(p *tooltest.Page) {
		p.HumanSays("Good luck.")
		humanTakesATurn(p)
		if a := agentTakesATurn(p, p.OK("wait_for_partner", "")); a.Phase != engine.Playing {
			p.Fatal(a.Raw)
		}
		humanTakesATurn(p)
		for _, tool := range []string{"get_history", "wait_for_partner"} {
			if a := p.OK(tool, `{"since":0}`); strings.Contains(a.Raw, "Round 1:") ||
				!strings.Contains(a.Raw, "Round 2: Fox") || !strings.Contains(a.Raw, "Good luck.") {
				p.Errorf("%s gave %s", tool, a.Raw)
			}
		}
	})
}

func TestEstimateGivesTheEnginesOdds(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Coop}, func(p *tooltest.Page) {
		v := turfView(p)
		from := v.Map.Districts[v.Map.Capital(turf.Fox)].Neighbours[0]
		pair := fmt.Sprintf(`"from":%q,"to":%q`, idOfDistrict(v, from), idOfDistrict(v, v.Map.Capital(turf.Fox)))
		want := float64(v.Battle(12, v.Holdings[v.Map.Capital(turf.Fox)].Strength,
			v.Map.Capital(turf.Fox)).Taken) / float64(turf.Certain)
		if got := tooltest.FieldOf[float64](p.OK("estimate_attack", "{"+pair+`,"strength":15,"keep":3}`),
			"chance"); got < want-1e-6 || got > want+1e-6 {
			p.Errorf("the chance is %v, want %v", got, want)
		}
		p.Refused(turf.StackFull, "estimate_attack", "{"+pair+`,"strength":1000}`)
	})
}

func TestASlowRivalKeepsItsSeatAndTheBuiltInOneTakesWholeTurns(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		inMatch(t, table.Setup{Seed: "1", Mode: mode}, func(p *tooltest.Page) {
			if mode == engine.Coop {
				humanTakesATurn(p)
			}
			rival := turfView(p).Turn
			time.Sleep(10 * table.AwayAfter)
			if turfView(p).Turn != rival || !tooltest.Ask(p, (*table.Table).RivalAway) {
				p.Error("the rival lost its turn, or is not shown as away")
			}
			p.Human(engine.Command{Verb: engine.SetPartner,
				Option: string(engine.BuiltIn)})
			if turfView(p).Turn == rival {
				p.Error("the built-in rival has not taken its turn")
			}
		})
	}
}

func idOfDistrict(v *turf.View, d int) string { return v.Map.Districts[d].ID }
