package table

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/vault"
)

func (p *page) startAndLeave(setup Setup, moves ...engine.Command) (runID string) {
	p.t.Helper()
	setup.Direct = true
	p.must(func(t *Table) error { return t.Start(setup) })
	runID = p.runID()
	for _, move := range moves {
		p.human(move)
	}
	p.run((*Table).Leave)
	return runID
}

// firstLook is a move in Vault's first room.
func firstLook(p *page) engine.Command {
	p.must(func(t *Table) error { return t.Start(Setup{Game: vault.ID, Mode: engine.Solo}) })
	look := p.View(engine.Human).(*vault.View).Leads()[0]
	p.must(func(t *Table) error { return t.Delete(p.runID()) })
	return look
}

func TestOnlyTheHumansOwnPlayTakesOverContinue(t *testing.T) {
	for name, setup := range map[string]Setup{
		"a demo":           {Mode: engine.AgentOnly, Chosen: true},
		"the agent's run":  {Mode: engine.AgentOnly, Partner: engine.Agent, By: engine.Agent},
		"an empty seat":    {Mode: engine.Coop, Partner: engine.Agent, By: engine.Agent},
		"training":         {Level: heist.Training},
		"a room only seen": {Game: vault.ID, Mode: engine.Solo},
	} {
		onPage(t, func(p *page) {
			theirs := p.startAndLeave(Setup{})
			p.startAndLeave(setup)
			if left := p.Store.Profile.Left; left != theirs {
				t.Errorf("after %s, Continue is %q, want %s", name, left, theirs)
			}
		})
	}
}

func TestAHalfPlayedRoomIsContinued(t *testing.T) {
	onPage(t, func(p *page) {
		look := firstLook(p)
		heistRun := p.startAndLeave(Setup{})
		room := p.startAndLeave(Setup{Game: vault.ID, Mode: engine.Solo}, look)
		p = p.visit("")
		begun := p.HalfPlayed(vault.ID)
		if p.Store.Profile.Left != room || len(begun) != 1 || begun[vault.Game{}.Info().Levels[0].ID].RunID != room {
			t.Errorf("Continue is %q and the half-played rooms are %v, want %s", p.Store.Profile.Left, begun, room)
		}
		p.must(func(t *Table) error { return t.Resume(room) })
		if left := p.Store.Profile.Left; left != heistRun {
			t.Errorf("once it is resumed Continue is %q, want %s again", left, heistRun)
		}
	})
}
