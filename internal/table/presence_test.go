package table

import (
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
)

var askForDark = engine.Command{Verb: engine.Ask, Then: &engine.Command{Verb: heist.CutPower}}

func (p *page) agentCalls(waits int) { p.run(func(t *Table) { t.Presence.Called(waits) }) }

func (p *page) expect(when string, presence Activity, partner engine.Actor) {
	p.t.Helper()
	if p.Presence.Activity() != presence || p.partner() != partner {
		p.t.Errorf("%s the agent is %q and the %s has the seat; want %q and the %s", when, p.Presence.Activity(), p.partner(), presence, partner)
	}
}

func TestTheBuiltInPlayerCoversAfter45SecondsOfSilence(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Coop, engine.Agent)
		p.human(engine.SwitchDuty(engine.Requests, false))
		p.expect("before any call", Absent, engine.Agent)
		p.agentCalls(1)
		pass(time.Hour)
		p.expect("during a long wait", Listening, engine.Agent)
		p.agentCalls(-1)
		pass(44 * time.Second)
		p.agentCalls(0)
		pass(44 * time.Second)
		p.expect("44 seconds after a call", Thinking, engine.Agent)
		p.human(askForDark)
		pass(time.Second)
		p.expect("45 seconds after a call", Away, engine.BuiltIn)
		if p.session.Request() != nil {
			p.t.Error("the cover has not answered the open request")
		}
		p.agentCalls(0)
		p.run((*Table).SeatAgent)
		p.expect("on its return", Thinking, engine.Agent)
	})
}

func TestAnAgentMayThinkForLongerWhileItsRoutineHasEveryDuty(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Coop, engine.Agent)
		p.agentCalls(0)
		pass(AwayBesideRoutine - time.Second)
		p.expect("a second short", Thinking, engine.Agent)
		pass(time.Second)
		p.expect("after 3 minutes", Away, engine.BuiltIn)

		p.agentCalls(0)
		p.run((*Table).SeatAgent)
		p.human(engine.Command{Verb: engine.Say, Text: "A fish hook and a snail. Which first?"})
		pass(AwayBesideRoutine / 2)
		p.expect("90 seconds after a question", Away, engine.BuiltIn)
	})
}

func TestAnAgentThatIsGoneStrandsNobody(t *testing.T) {
	for name, leave := range map[string]func(*page) *page{
		"over a reload": func(p *page) *page {
			p.start(engine.Coop, engine.Agent)
			return p.visit("")
		},
		"when the human takes control": func(p *page) *page {
			p.start(engine.AgentOnly, engine.Agent)
			pass(time.Hour)
			p.human(engine.Command{Verb: engine.SetMode, Option: string(engine.Coop)})
			return p
		},
		"when the human hands it the seat": func(p *page) *page {
			p.start(engine.Coop, engine.BuiltIn)
			pass(time.Hour)
			p.human(engine.Command{Verb: engine.SetPartner, Option: string(engine.Agent)})
			return p
		},
	} {
		onPage(t, func(p *page) {
			p = leave(p)
			p.expect(name+", at first", Absent, engine.Agent)
			pass(AwayAfter)
			p.expect(name, Absent, engine.BuiltIn)
		})
	}
}

func TestNothingMovesForAnAgentWithBothSeats(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.AgentOnly, engine.Agent)
		if pass(time.Hour); p.session.Revision() != 0 {
			p.t.Errorf("the run is at revision %d", p.session.Revision())
		}
	})
}

func TestARequestIsOverdueAfter8Seconds(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Coop, engine.Agent)
		watcher := &spy{}
		p.run(func(t *Table) { t.Watch(watcher) })
		p.human(engine.SwitchDuty(engine.Requests, false))
		p.human(askForDark)
		if pass(7 * time.Second); watcher.sawOverdue {
			p.t.Error("it is overdue after 7 seconds")
		}
		if pass(time.Second); !watcher.sawOverdue {
			p.t.Error("the page has not been told after 8 seconds")
		}
		p.human(engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)})
		if p.RequestOverdue() || p.View(engine.Human).(*heist.View).DarkFor == 0 {
			p.t.Error("the built-in player has not done it")
		}
	})
}

type spy struct{ sawOverdue bool }

func (*spy) Entered(*Table, engine.Entry) {}

func (s *spy) Settled(t *Table) { s.sawOverdue = s.sawOverdue || t.RequestOverdue() }

func TestTheBuiltInPlayerIsWatchedAtAPaceAndCanBePaused(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.AgentOnly, engine.BuiltIn)
		for _, c := range []struct {
			paused bool
			moves  int
		}{{false, 3}, {true, 3}, {false, 6}} {
			p.run(func(t *Table) { t.Pause(c.paused) })
			if pass(3 * watchingPace); p.session.Revision() != c.moves {
				p.t.Errorf("%+v: it has made %d moves", c, p.session.Revision())
			}
		}
	})
}

func TestTheBuiltInHandlerAnswersTypingOnce(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Coop, engine.BuiltIn)
		before := p.session.Revision()
		p.human(hello)
		pass(time.Hour)
		if entries := p.session.Since(before+1, engine.Both); len(entries) != 1 || entries[0].Command.Verb != engine.Say {
			p.t.Errorf("it answered %+v", entries)
		}
	})
}

// A menu closes as the page settles, which is after the built-in player has had its turn of that job.
type menu struct{ open bool }

func (*menu) Entered(*Table, engine.Entry) {}

func (m *menu) Settled(t *Table) { t.Pause(m.open) }

func TestTheBuiltInPlayerGoesOnWhenAMenuCloses(t *testing.T) {
	onPage(t, func(p *page) {
		m := &menu{open: true}
		p.run(func(t *Table) { t.Watch(m) })
		p.start(engine.AgentOnly, engine.BuiltIn)
		p.run(func(*Table) { m.open = false })
		if pass(2 * watchingPace); p.session.Revision() == 0 {
			t.Error("it has not moved")
		}
	})
}

func TestAClosedRunnerLeavesNoTimerBehind(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.AgentOnly, engine.BuiltIn)
		p.agentCalls(0)
		waiting := p.Changed()
		if len(p.runner.timers) < 2 {
			t.Fatalf("%d timers are pending, want the built-in player's and the agent's", len(p.runner.timers))
		}
		p.runner.Close()
		<-waiting
		pass(time.Hour)
		if len(p.runner.timers) != 0 || p.session.Revision() != 0 {
			t.Errorf("%d timers are pending, and the run is at revision %d", len(p.runner.timers), p.session.Revision())
		}
		if err := p.runner.Do((*Table).Leave); err != ErrClosed || p.session == nil {
			t.Errorf("a later job gave %v", err)
		}
	})
}
