package vaulttools_test

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/dev/vaulttest"
	"earpiece/internal/table"
)

func viewFor(p *tooltest.Page, actor engine.Actor) *vault.View {
	return tooltest.Ask(p, func(t *table.Table) *vault.View { return t.View(actor).(*vault.View) })
}

func inspectAll(p *tooltest.Page) {
	for _, lead := range viewFor(p, engine.Human).Leads() {
		p.Human(lead)
	}
}

func TestTwoKeysCostsTheAgentOneCallAndThePairNoPoints(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Coop, engine.Swap} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			enterVault(p, "two-keys", "1", mode)
			if a := p.OK("wait_for_partner", ""); a.Reason != "timeout" || a.Revision != 0 {
				p.Errorf("before the human has moved: %s", a.Raw)
			}
			inspectAll(p)
			perceived := tooltest.Ask(p, func(t *table.Table) string {
				return tooltest.JSON(t.Session().Since(0, mode.HumanSeats())) + tooltest.JSON(t.View(engine.Human))
			})
			clues := viewFor(p, engine.Agent).Clues
			if len(clues) != 2 {
				p.Fatalf("the routine found %v", clues)
			}
			woken := p.OK("wait_for_partner", "")
			for _, clue := range clues {
				if strings.Contains(perceived, clue.Text) || !strings.Contains(woken.Raw, clue.Text) {
					p.Errorf("%s should be in %s and not in %s", clue.Name, woken.Raw, perceived)
				}
			}
			if woken.Reason != "your_half" || woken.More {
				p.Errorf("the wait ended with %s", woken.Raw)
			}
			p.Follow(woken.NextSteps[0])
			escape(p)
		})
	}
}

// escape answers from the human's notebook and what has been read out to them.
func escape(p *tooltest.Page) {
	p.Helper()
	v := viewFor(p, engine.Human)
	known := vaulttest.Notebook(v)
	run := tooltest.Ask(p, func(t *table.Table) engine.Record { return t.Session().Record() })
	for _, entry := range run.Entries {
		known += entry.Command.Text + "\n"
	}
	answer, err := vaulttest.Deduce(v.Room.ID, known)
	if err != nil {
		p.Fatal(err)
	}
	cmd, _ := v.Lock.Seal(answer)
	p.Human(cmd)
	if score := viewFor(p, engine.Human).Status().Score; score != 100 {
		p.Errorf("the score is %d", score)
	}
	p.CheckVerifies()
}

func TestTheRoutineInspectsItsHalfOnlyWhenOnDutyAndTheHumanHasBegun(t *testing.T) {
	pick := func(p *tooltest.Page) { p.HumanAsks(engine.Command{Verb: vault.Inspect, Target: "terminal"}) }
	pickOffDuty := func(p *tooltest.Page) {
		p.Human(engine.SwitchDuty(engine.Requests, false))
		pick(p)
	}
	for name, c := range map[string]struct {
		do     func(p *tooltest.Page)
		found  int
		reason string
	}{
		"picking its thing": {pick, 2, "your_half"},
		"asking plainly":    {func(p *tooltest.Page) { p.HumanSays("What do you see?") }, 2, "message"},
		"other talk":        {func(p *tooltest.Page) { p.HumanSays("don't read anything yet") }, 0, "message"},
		"off duty":          {pickOffDuty, 0, "request"},
	} {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			enterVault(p, "two-keys", "1", engine.Coop)
			c.do(p)
			found := viewFor(p, engine.Agent).CluesFound
			if a := p.OK("wait_for_partner", ""); found != c.found || a.Reason != c.reason {
				p.Errorf("%s: %d clues are found, and the wait ends with %s", name, found, a.Raw)
			}
		})
	}
}

func TestTheRoutineLeavesASharedRoomToThePlayers(t *testing.T) {
	for _, level := range (vault.Game{}).Info().Levels {
		tooltest.OnPage(t, func(p *tooltest.Page) {
			enterVault(p, level.ID, "1", engine.Coop)
			v := viewFor(p, engine.Human)
			p.Human(v.Leads()[0])
			if acted := p.Revision() > 1; acted != v.Split {
				p.Errorf("%s is at revision %d", level.ID, p.Revision())
			}
		})
	}
}
