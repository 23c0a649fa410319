package webmcp_test

import (
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func humanStarts(p *tooltest.Page, setup table.Setup) (runID string) {
	p.Helper()
	setup.Direct = true
	p.Must(func(t *table.Table) error { return t.Start(setup) })
	return p.Header().RunID
}

func seatingOf(p *tooltest.Page) engine.Seating {
	return tooltest.Ask(p, func(t *table.Table) engine.Seating { return t.Session().Seating() })
}

func modeArgs(mode engine.Mode) string { return fmt.Sprintf(`{"mode":%q}`, mode) }

func TestNoSeatChangesWhereAPersonSitsUntilTheyAllowIt(t *testing.T) {
	for _, game := range []string{"heist", "tandem", "vault"} {
		for _, from := range []engine.Mode{engine.Coop, engine.Swap, engine.Solo} {
			for _, to := range engine.Modes() {
				if to == from {
					continue
				}
				tooltest.OnPage(t, func(p *tooltest.Page) {
					humanStarts(p, table.Setup{Game: game, Mode: from, Partner: engine.Agent})
					if a := p.OK("set_play_mode", modeArgs(to)); !a.Pending || a.Mode != from {
						p.Fatalf("%s from %s to %s: %s", game, from, to, a.Raw)
					}
					p.AnswerWanted(to, false)
					if now := seatingOf(p); now.Mode != from || now.Wanted != "" {
						p.Errorf("%s from %s to %s, refused: %+v", game, from, to, now)
					}
					if a := p.OK("wait_for_partner", ""); a.Message != fmt.Sprintf("The human keeps %s mode.", from) {
						p.Errorf("%s from %s to %s, refused: %s", game, from, to, a.Raw)
					}
					p.OK("set_play_mode", modeArgs(to))
					p = p.Reload()
					p.AnswerWanted(to, true)
					if a := p.OK("wait_for_partner", ""); a.Reason != "seats" || a.Mode != to {
						p.Errorf("%s from %s to %s, allowed: %s", game, from, to, a.Raw)
					}
				})
			}
		}
	}
}

func TestAnAnswerHoldsOnlyForTheRequestThatWasShown(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		p.OK("set_play_mode", modeArgs(engine.Swap))
		p.OK("set_play_mode", modeArgs(engine.AgentOnly))
		err := tooltest.Ask(p, func(t *table.Table) error { return t.AnswerWantedMode(engine.Swap, true) })
		if err == nil || seatingOf(p).Mode != engine.Coop {
			p.Errorf("a stale Allow gave %+v, %v", seatingOf(p), err)
		}
	})
}

func TestAnAgentReseatsItsOwnRunUntilItIsTouched(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("start_new_run", modeArgs(engine.Coop))
		for _, mode := range []engine.Mode{engine.AgentOnly, engine.Swap} {
			if a := p.OK("set_play_mode", modeArgs(mode)); a.Pending || a.Mode != mode {
				p.Errorf("untouched: %s", a.Raw)
			}
		}
		p.HumanSays("Here.")
		if a := p.OK("set_play_mode", modeArgs(engine.AgentOnly)); !a.Pending {
			p.Errorf("touched: %s", a.Raw)
		}
	})
}

func TestAnAgentCannotLeaveARunThatTheHumanControls(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		humanStarts(p, table.Setup{Mode: engine.Solo})
		p.Refused(engine.NotYourSeat, "leave_run", "")
		humanStarts(p, table.Setup{Mode: engine.AgentOnly, Partner: engine.Agent})
		p.HumanPicks(engine.Coop)
		p.Refused(engine.NotYourSeat, "leave_run", "")
	})
}

func TestTheAgentsModeIsNotTheHumansNextRuns(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("set_play_mode", modeArgs(engine.AgentOnly))
		humanStarts(p, table.Setup{})
		if mode := seatingOf(p).Mode; mode != engine.Coop {
			p.Errorf("the human's Play is in %s mode", mode)
		}
		p.OK("leave_run", "")
		if a := p.OK("start_new_run", ""); a.Mode != engine.AgentOnly {
			p.Errorf("the agent's own run: %s", a.Raw)
		}
	})
}

func TestTheSeedOfAPersonsLiveRunIsClosedToTheAgent(t *testing.T) {
	for _, game := range table.GameIDs() {
		for _, seed := range []string{"night", "daily"} {
			tooltest.OnPage(t, func(p *tooltest.Page) {
				start := fmt.Sprintf(`{"game":%q,"seed":%q,"mode":"agent"}`, game, seed)
				rehearsal := p.OK("start_new_run", start).RunID
				theirs := humanStarts(p, table.Setup{Game: game, Seed: seed})
				p.OK("leave_run", "")
				p = p.Reload()
				p.Refused(engine.NotYourSeat, "start_new_run", start)
				p.Refused(engine.NotYourSeat, "start_new_run",
					fmt.Sprintf(`{"game":%q,"seed":" %s ","difficulty":"hard"}`, game, seed))
				p.Refused(engine.NotYourSeat, "resume_run", `{"runId":"`+rehearsal+`"}`)
				p.OK("resume_run", `{"runId":"`+theirs+`"}`)
				p.Must(func(t *table.Table) error { return t.Delete(theirs) })
				p.OK("start_new_run", start)
			})
		}
	}
}

func TestAnAgentMayRepeatASeedThatOnlyItHasPlayed(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		for _, mode := range []engine.Mode{engine.Coop, engine.AgentOnly, engine.AgentOnly} {
			p.OK("start_new_run", fmt.Sprintf(`{"seed":1,"mode":%q}`, mode))
			p.OK("leave_run", "")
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
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p.Runner.Do(func(t *table.Table) { t.Seed = c.typed })
			p.OK("start_new_run", `{"game":"turf",`+c.args+`}`)
			if secret := p.Header().Secret != ""; secret != c.secret {
				p.Errorf("with %q typed and %s, secret is %v", c.typed, c.args, secret)
			}
		})
	}
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("start_new_run", `{"game":"turf","mode":"agent","seed":7}`)
		p.Refused(engine.NotYourSeat, "set_play_mode", modeArgs(engine.Coop))
	})
}

func TestThePersonsChoiceOfPartnerHolds(t *testing.T) {
	for name, choose := range map[string]func(*tooltest.Page){
		"a built-in rival": func(p *tooltest.Page) { humanStarts(p, table.Setup{Game: "turf", Chosen: true}) },
		"a demo": func(p *tooltest.Page) {
			humanStarts(p, table.Setup{Mode: engine.AgentOnly, Chosen: true})
		},
		"the menu": func(p *tooltest.Page) {
			humanStarts(p, table.Setup{Mode: engine.Swap, Partner: engine.Agent})
			p.Human(engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)})
		},
	} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			p.Runner.Do(func(t *table.Table) { t.Pause(true) })
			waiting := p.Listen(p.Context(), "")
			choose(p)
			<-waiting
			p = p.Reload()
			p.Runner.Do(func(t *table.Table) { t.Pause(true) })
			p.OK("wait_for_partner", `{"seconds":0}`)
			p.OK("say", `{"text":"Let me."}`)
			p.Refused(engine.NotYourSeat, "end_turn", "")
			if a := p.OK("get_situation", ""); a.YourRole != "spectator" || seatingOf(p).Partner != engine.BuiltIn {
				p.Fatalf("%s: the %s has the seat after %s", name, seatingOf(p).Partner, a.Raw)
			}
			if again := tooltest.Ask(p, (*table.Table).Again); !again.Chosen {
				p.Errorf("%s: the choice is lost in %+v", name, again)
			}
			mode := seatingOf(p).Mode
			if a := p.OK("set_play_mode", modeArgs(mode)); !a.Pending {
				p.Errorf("%s: %s", name, a.Raw)
			}
			p.AnswerWanted(mode, true)
			if now := seatingOf(p); now.Partner != engine.Agent || now.Mode != mode {
				p.Errorf("%s, allowed: %+v", name, now)
			}
		})
	}
}

func TestACallByHandIsNoAgentOnTheLine(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		byHand := func(name, args string) {
			result := p.Server.CallByHand(p.Context(), name, []byte(args)).String()
			if !strings.HasPrefix(result, `{"ok":true`) {
				p.Fatalf("%s: %s", name, result)
			}
		}
		byHand("get_situation", "")
		byHand("start_new_run", `{"seed":1}`)
		p.Human(engine.Command{Verb: heist.Begin})
		byHand("say", `{"text":"Testing."}`)
		byHand("ping_scan", `{"x":5,"y":5}`)
		p.HumanSays("For the real agent.")
		byHand("wait_for_partner", `{"seconds":1}`)
		if presenceOf(p) != table.Absent || seatingOf(p).Partner != engine.BuiltIn {
			p.Errorf("the agent is %q, and the %s has the seat", presenceOf(p), seatingOf(p).Partner)
		}
		if a := p.OK("wait_for_partner", ""); len(a.Radio) != 1 || a.Radio[0].Again {
			p.Errorf("the real agent's first wait: %s", a.Raw)
		}
	})
}

func TestARunBehindAReplayWaitsForTheHuman(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		theirs := p.Header().RunID
		waiting := p.Listen(p.Context(), "")
		p.Must(func(t *table.Table) error { return t.WatchRun(theirs) })
		if a := <-waiting; len(a.NextSteps) != 1 || !tooltest.Offers(a, "wait_for_partner") {
			p.Errorf("as the replay opens: %s", a.Raw)
		}
		for _, tool := range []string{"start_new_run", "resume_run", "open_workshop", "cut_power"} {
			p.Refused(engine.WrongPhase, tool, "")
		}
		waiting = p.Listen(p.Context(), "")
		p.Runner.Do((*table.Table).CloseViewer)
		if a := <-waiting; a.RunID != theirs {
			p.Errorf("as it closes: %s", a.Raw)
		}
	})
}
