package tandemtools_test

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/engine/tandem/bot"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func tileOf(p *tooltest.Page, tile tandem.Tile) grid.Point {
	return tandemView(p, engine.Human).Find(tile)[0]
}

func record(p *tooltest.Page) engine.Record {
	return tooltest.Ask(p, func(t *table.Table) engine.Record { return t.Session().Record() })
}

// note is what the human reads under their open request.
func note(p *tooltest.Page) string {
	return tooltest.Ask(p, func(t *table.Table) string {
		return bot.DelayOf(t.View(engine.Human).(*tandem.View), t.Brief(t.ShownSeats()))
	})
}

// direct plays a level as a person who sends their partner everywhere. The agent only tells its sign.
func direct(p *tooltest.Page, own tandem.Seat) {
	for range 40 {
		v := tandemView(p, engine.Human)
		leg, more := v.Next(own)
		switch {
		case !more:
			return
		case leg.Path != nil && leg.Seat == own:
			p.Human(tandem.Walk(own, leg.To()))
		case leg.Path != nil:
			p.HumanAsks(tandem.Walk(leg.Seat, leg.To()))
		case leg.Seat != own:
			p.Human(engine.Command{Verb: tandem.Tell, Option: v.Word})
		case v.Word != "":
			p.Fatal("the human has a word that the agent never told")
		default:
			p.Follow(p.OK("wait_for_partner", "").NextSteps[0])
			p.Human(engine.Command{Verb: tandem.Enter, Option: tandemView(p, engine.Human).Word})
		}
	}
}

func TestAPersonCanSendTheirPartnerThroughEveryLevelAtPar(t *testing.T) {
	typed := 0
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		for _, level := range (tandem.Game{}).Info().Levels {
			inTandem(t, level.ID, mode, func(p *tooltest.Page) {
				direct(p, mode.HumanSeats())
				run := record(p)
				if status := run.Snapshot.Status; status.Score != 100 {
					p.Errorf("%s in %s: %+v", level.ID, mode, status)
				}
				for _, entry := range run.Entries {
					cmd := entry.Command
					agentMoved := entry.By == engine.Agent && cmd.Verb != tandem.Tell
					routineSpoke := entry.By == engine.Routine && cmd.Text != ""
					if agentMoved || routineSpoke {
						p.Errorf("%s in %s: the %s gave %v", level.ID, mode, entry.By, cmd)
					}
					if entry.By == engine.Routine && cmd.Verb == tandem.Enter {
						typed++
					}
				}
				p.CheckVerifies()
			})
		}
	}
	if typed == 0 {
		t.Error("the routine never had a word to enter")
	}
}

func TestASentWalkWakesNobodyAndIsToldLater(t *testing.T) {
	inTandem(t, "1", engine.Swap, func(p *tooltest.Page) {
		p.HumanAsks(tandem.Walk(tandem.Runner, tileOf(p, 'a')))
		wakesFor(p, "timeout")
		p.Human(engine.SwitchDuty(engine.Requests, false))
		p.Human(engine.SwitchDuty(engine.Requests, true))
		wakesFor(p, "timeout")
		a := p.OK("wait_for_partner", `{"since":0}`)
		if !slices.Contains(a.Events, "Routine: The runner is on plate-amber.") || a.Request != "" {
			p.Errorf("the agent is told %s", a.Raw)
		}
		if tooltest.FieldOf[string](a, "sent") == "" || a.NextSteps[0].Tool != "wait_for_partner" {
			p.Errorf("the agent is not told to stay: %s", a.Raw)
		}
		p.Human(tandem.Walk(tandem.Drone, tileOf(p, 'b')))
		wakesFor(p, "way_open")
	})
}

func TestSentToAShutPlaceTheRoutineLeavesAnOrderThatEitherCanEnd(t *testing.T) {
	for name, c := range map[string]struct {
		then    func(p *tooltest.Page)
		arrives bool
	}{
		"left alone":        {func(*tooltest.Page) {}, true},
		"the agent's move":  {func(p *tooltest.Page) { p.OK("move_drone", `{"direction":"east"}`) }, false},
		"sent to its place": {func(p *tooltest.Page) { p.HumanAsks(tandem.Walk(tandem.Drone, tileOf(p, 'D'))) }, false},
	} {
		inTandem(t, "1", engine.Coop, func(p *tooltest.Page) {
			p.HumanAsks(tandem.Walk(tandem.Drone, tileOf(p, 'b')))
			wakesFor(p, "timeout")
			c.then(p)
			runnerWalks(p, 'a')
			arrived := tandemView(p, engine.Human).Drone == tileOf(p, 'b')
			if arrived != c.arrives || record(p).Snapshot.Request != nil {
				p.Errorf("%s: arrived is %t, and the request %v", name, arrived, record(p).Snapshot.Request)
			}
		})
	}
}

func TestTheRoutineNeverCancelsOrWalksBackTheAgentsOrder(t *testing.T) {
	inTandem(t, "1", engine.Coop, func(p *tooltest.Page) {
		p.OK("move_drone", `{"target":"plate-blue","whenOpen":true}`)
		p.HumanAsks(tandem.Walk(tandem.Drone, tileOf(p, 'D').Add(grid.East)))
		if v := tandemView(p, engine.Human); v.Order == nil || v.Moves > 0 || !strings.Contains(note(p), "own order") {
			p.Errorf("the order is %v after %d moves, and the note %q", v.Order, v.Moves, note(p))
		}
		wakesFor(p, "request")
		runnerWalks(p, 'a')
		if v := tandemView(p, engine.Human); v.Drone != tileOf(p, 'b') || !strings.Contains(note(p), "moved on") {
			p.Errorf("once the order has fired the drone is at %v, and the note %q", v.Drone, note(p))
		}
	})
}

func TestSentToItsSignTheRoutineLeavesTheTellingToTheAgent(t *testing.T) {
	inTandem(t, "password", engine.Swap, func(p *tooltest.Page) {
		p.HumanAsks(tandem.Walk(tandem.Runner, tileOf(p, tandem.RunnerSign)))
		word := tandemView(p, engine.Agent).Word
		perceived := tooltest.Ask(p, func(t *table.Table) []engine.Entry { return t.Session().Since(0, tandem.Drone) })
		if word == "" || tandemView(p, engine.Human).Word != "" || strings.Contains(tooltest.JSON(perceived), word) {
			p.Errorf("the word is %q, and the human has perceived %v", word, perceived)
		}
		p.Follow(wakesFor(p, "sign").NextSteps[0])
		if told := tandemView(p, engine.Human).Word; told != word {
			p.Errorf("the human was told %q", told)
		}
	})
}

func TestTheRoutineEntersOnlyAWordThatTheHumanReadOutWhileItStandsOnTheKeypad(t *testing.T) {
	readOut := func(p *tooltest.Page) {
		p.Human(engine.Command{Verb: tandem.Tell, Option: tandemView(p, engine.Human).Word})
	}
	walkThere := func(p *tooltest.Page) { p.OK("move_drone", `{"target":"keypad"}`) }
	sendThere := func(p *tooltest.Page) { p.HumanAsks(tandem.Walk(tandem.Drone, tileOf(p, tandem.Keypad))) }
	undo := func(p *tooltest.Page) { p.OK("reset_level", `{"undo":true}`) }
	guess := func(p *tooltest.Page) {
		p.Must(func(t *table.Table) error {
			_, err := t.Do(engine.Agent, engine.Command{Verb: tandem.Tell, Option: tandem.Words[0]})
			return err
		})
	}
	for name, c := range map[string]struct {
		steps []func(*tooltest.Page)
		opens bool
	}{
		"read out to it there":      {[]func(*tooltest.Page){walkThere, readOut}, true},
		"sent there with the word":  {[]func(*tooltest.Page){readOut, sendThere}, true},
		"sent there with no word":   {[]func(*tooltest.Page){sendThere}, false},
		"read out to it elsewhere":  {[]func(*tooltest.Page){readOut}, false},
		"the agent is on its way":   {[]func(*tooltest.Page){readOut, walkThere}, false},
		"the agent took it back":    {[]func(*tooltest.Page){walkThere, readOut, undo}, false},
		"a word from somebody else": {[]func(*tooltest.Page){walkThere, guess}, false},
	} {
		inTandem(t, "password", engine.Coop, func(p *tooltest.Page) {
			runnerWalks(p, tandem.RunnerSign)
			for _, step := range c.steps {
				step(p)
			}
			if v := tandemView(p, engine.Human); v.Latched(tandem.Keypad) != c.opens || v.Faults > 0 {
				p.Errorf("%s: %+v", name, v.Progress)
			}
			if c.opens {
				wakesFor(p, "way_open")
			}
		})
	}
}
