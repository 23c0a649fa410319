package webmcp

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

func (p *page) humanStarts(setup table.Setup) (runID string) {
	p.Helper()
	setup.Direct = true
	p.must(func(t *table.Table) error { return t.Start(setup) })
	return p.header().RunID
}

func (p *page) seating() engine.Seating {
	return ask(p, func(t *table.Table) engine.Seating { return t.Session().Seating() })
}

func modeArgs(mode engine.Mode) string { return fmt.Sprintf(`{"mode":%q}`, mode) }

func TestNoSeatChangesWhereAPersonSitsUntilTheyAllowIt(t *testing.T) {
	for _, game := range []string{"heist", "tandem", "vault"} {
		for _, from := range []engine.Mode{engine.Coop, engine.Swap, engine.Solo} {
			for _, to := range engine.Modes() {
				if to == from {
					continue
				}
				onPage(t, func(p *page) {
					p.humanStarts(table.Setup{Game: game, Mode: from, Partner: engine.Agent})
					if a := p.ok("set_play_mode", modeArgs(to)); !a.Pending || a.Mode != from {
						p.Fatalf("%s from %s to %s: %s", game, from, to, a.raw)
					}
					p.answerWanted(to, false)
					if now := p.seating(); now.Mode != from || now.Wanted != "" {
						p.Errorf("%s from %s to %s, refused: %+v", game, from, to, now)
					}
					p.ok("set_play_mode", modeArgs(to))
					p = p.reload()
					p.answerWanted(to, true)
					if a := p.ok("wait_for_partner", ""); a.Reason != "seats" || a.Mode != to {
						p.Errorf("%s from %s to %s, allowed: %s", game, from, to, a.raw)
					}
				})
			}
		}
	}
}

func TestAnAnswerHoldsOnlyForTheRequestThatWasShown(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		p.ok("set_play_mode", modeArgs(engine.Swap))
		p.ok("set_play_mode", modeArgs(engine.AgentOnly))
		err := ask(p, func(t *table.Table) error { return t.AnswerWantedMode(engine.Swap, true) })
		if err == nil || p.seating().Mode != engine.Coop {
			p.Errorf("a stale Allow gave %+v, %v", p.seating(), err)
		}
	})
}

func TestAnAgentReseatsItsOwnRunUntilItIsTouched(t *testing.T) {
	onPage(t, func(p *page) {
		p.ok("start_new_run", modeArgs(engine.Coop))
		for _, mode := range []engine.Mode{engine.AgentOnly, engine.Swap} {
			if a := p.ok("set_play_mode", modeArgs(mode)); a.Pending || a.Mode != mode {
				p.Errorf("untouched: %s", a.raw)
			}
		}
		p.humanSays("Here.")
		if a := p.ok("set_play_mode", modeArgs(engine.AgentOnly)); !a.Pending {
			p.Errorf("touched: %s", a.raw)
		}
	})
}

func TestAnAgentCannotLeaveARunThatTheHumanControls(t *testing.T) {
	onPage(t, func(p *page) {
		p.humanStarts(table.Setup{Mode: engine.Solo})
		p.refused(engine.NotYourSeat, "leave_run", "")
		p.humanStarts(table.Setup{Mode: engine.AgentOnly, Partner: engine.Agent})
		p.humanPicks(engine.Coop)
		p.refused(engine.NotYourSeat, "leave_run", "")
	})
}

func TestTheAgentsModeIsNotTheHumansNextRuns(t *testing.T) {
	onPage(t, func(p *page) {
		p.ok("set_play_mode", modeArgs(engine.AgentOnly))
		p.humanStarts(table.Setup{})
		if mode := p.seating().Mode; mode != engine.Coop {
			p.Errorf("the human's Play is in %s mode", mode)
		}
		p.ok("leave_run", "")
		if a := p.ok("start_new_run", ""); a.Mode != engine.AgentOnly {
			p.Errorf("the agent's own run: %s", a.raw)
		}
	})
}

func TestTheSeedOfAPersonsLiveRunIsClosedToTheAgent(t *testing.T) {
	for _, game := range table.GameIDs() {
		for _, seed := range []string{"night", "daily"} {
			onPage(t, func(p *page) {
				start := fmt.Sprintf(`{"game":%q,"seed":%q,"mode":"agent"}`, game, seed)
				rehearsal := p.ok("start_new_run", start).RunID
				theirs := p.humanStarts(table.Setup{Game: game, Seed: seed})
				p.ok("leave_run", "")
				p = p.reload()
				p.refused(engine.NotYourSeat, "start_new_run", start)
				p.refused(engine.NotYourSeat, "start_new_run", fmt.Sprintf(`{"game":%q,"seed":" %s ","difficulty":"hard"}`, game, seed))
				p.refused(engine.NotYourSeat, "resume_run", `{"runId":"`+rehearsal+`"}`)
				p.ok("resume_run", `{"runId":"`+theirs+`"}`)
				p.must(func(t *table.Table) error { return t.Delete(theirs) })
				p.ok("start_new_run", start)
			})
		}
	}
}

func TestAnAgentMayRepeatASeedThatOnlyItHasPlayed(t *testing.T) {
	onPage(t, func(p *page) {
		for _, mode := range []engine.Mode{engine.Coop, engine.AgentOnly, engine.AgentOnly} {
			p.ok("start_new_run", fmt.Sprintf(`{"seed":1,"mode":%q}`, mode))
			p.ok("leave_run", "")
		}
	})
}

func TestDiceAgainstAPersonAreSecretUnlessTheyGaveTheSeed(t *testing.T) {
	for _, c := range []struct {
		typed, args string
		secret      bool
	}{
		{"", `"mode":"coop","seed":7`, true},
		{"", `"mode":"swap","seed":"daily"`, true},
		{"", `"mode":"solo","seed":7`, true},
		{"8", `"mode":"coop","seed":7`, true},
		{"7", `"mode":"coop","seed":7`, false},
		{"7", `"mode":"coop"`, false},
		{"", `"mode":"agent","seed":7`, false},
	} {
		onPage(t, func(p *page) {
			p.runner.Do(func(t *table.Table) { t.Seed = c.typed })
			p.ok("start_new_run", `{"game":"turf",`+c.args+`}`)
			if secret := p.header().Secret != ""; secret != c.secret {
				p.Errorf("with %q typed and %s, secret is %v", c.typed, c.args, secret)
			}
		})
	}
	onPage(t, func(p *page) {
		p.ok("start_new_run", `{"game":"turf","mode":"agent","seed":7}`)
		p.refused(engine.NotYourSeat, "set_play_mode", modeArgs(engine.Coop))
	})
}

func TestThePersonsChoiceOfPartnerHolds(t *testing.T) {
	for name, choose := range map[string]func(*page){
		"a built-in rival": func(p *page) { p.humanStarts(table.Setup{Game: "turf", Chosen: true}) },
		"a demo":           func(p *page) { p.humanStarts(table.Setup{Mode: engine.AgentOnly, Chosen: true}) },
		"the menu": func(p *page) {
			p.humanStarts(table.Setup{Mode: engine.Swap, Partner: engine.Agent})
			p.human(engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)})
		},
	} {
		onPage(t, func(p *page) {
			p.runner.Do(func(t *table.Table) { t.Pause(true) })
			waiting := p.listen(p.Context(), "")
			choose(p)
			<-waiting
			p = p.reload()
			p.runner.Do(func(t *table.Table) { t.Pause(true) })
			p.ok("wait_for_partner", `{"seconds":0}`)
			p.ok("say", `{"text":"Let me."}`)
			p.refused(engine.NotYourSeat, "end_turn", "")
			if a := p.ok("get_situation", ""); a.YourRole != "spectator" || p.seating().Partner != engine.BuiltIn {
				p.Fatalf("%s: the %s has the seat after %s", name, p.seating().Partner, a.raw)
			}
			if again := ask(p, (*table.Table).Again); !again.Chosen {
				p.Errorf("%s: the choice is lost in %+v", name, again)
			}
			mode := p.seating().Mode
			if a := p.ok("set_play_mode", modeArgs(mode)); !a.Pending {
				p.Errorf("%s: %s", name, a.raw)
			}
			p.answerWanted(mode, true)
			if now := p.seating(); now.Partner != engine.Agent || now.Mode != mode {
				p.Errorf("%s, allowed: %+v", name, now)
			}
		})
	}
}

func TestACallByHandIsNoAgentOnTheLine(t *testing.T) {
	onPage(t, func(p *page) {
		byHand := func(name, args string) {
			if result := p.server.CallByHand(p.Context(), name, []byte(args)); result.find("code") != nil {
				p.Fatalf("%s: %s", name, marshal(result))
			}
		}
		byHand("get_situation", "")
		byHand("start_new_run", `{"seed":1}`)
		p.human(engine.Command{Verb: heist.Begin})
		byHand("say", `{"text":"Testing."}`)
		byHand("ping_scan", `{"x":5,"y":5}`)
		p.humanSays("For the real agent.")
		byHand("wait_for_partner", `{"seconds":1}`)
		if p.presence() != table.Absent || p.seating().Partner != engine.BuiltIn {
			p.Errorf("the agent is %q, and the %s has the seat", p.presence(), p.seating().Partner)
		}
		if a := p.ok("wait_for_partner", ""); len(a.Radio) != 1 || a.Radio[0].Again {
			p.Errorf("the real agent's first wait: %s", a.raw)
		}
	})
}

func TestARunBehindAReplayWaitsForTheHuman(t *testing.T) {
	inRun(t, engine.Coop, func(p *page) {
		theirs := p.header().RunID
		waiting := p.listen(p.Context(), "")
		p.must(func(t *table.Table) error { return t.WatchRun(theirs) })
		if a := <-waiting; len(a.NextSteps) != 1 || !offers(a, "wait_for_partner") {
			p.Errorf("as the replay opens: %s", a.raw)
		}
		for _, tool := range []string{"start_new_run", "resume_run", "open_workshop", "cut_power"} {
			p.refused(engine.WrongPhase, tool, "")
		}
		waiting = p.listen(p.Context(), "")
		p.runner.Do((*table.Table).CloseViewer)
		if a := <-waiting; a.RunID != theirs {
			p.Errorf("as it closes: %s", a.raw)
		}
	})
}
