package table

import (
	"strings"
	"testing"

	"earpiece/engine"
)

func TestAnAddressWithAGameGoesStraightToPlayAndResumes(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.visit("game=Heist&seed=Moon&mode=AGENT")
		if header := p.session.Header(); p.Phase() != engine.Playing || header.Seed != "Moon" || header.Seating != (engine.Seating{Mode: engine.AgentOnly, Partner: engine.Agent}) {
			p.t.Errorf("it opened %s in %+v", header.Seed, header.Seating)
		}
		if p.visit("mode=agent&seed=Moon&game=heist&tools=all").runID() != p.runID() {
			p.t.Error("the same address opened another run")
		}
	})
}

func TestAnAddressKeepsTheRunThatItReplacesUnderContinue(t *testing.T) {
	onPage(t, func(p *page) {
		first := p.visit("game=heist&seed=1")
		second := first.visit("game=heist&seed=2")
		again := second.visit("game=heist&seed=1")
		if second.Store.Profile.Left != first.runID() || again.runID() != first.runID() || again.Store.Profile.Left != second.runID() {
			p.t.Errorf("the profile went from %+v to %+v", second.Store.Profile, again.Store.Profile)
		}
	})
}

func TestAnAddressWithNoGameSetsUpTheNextRun(t *testing.T) {
	onPage(t, func(p *page) {
		if p = p.visit("seed=7&mode=swap"); p.Phase() != engine.Title {
			p.t.Errorf("it opened in the %s phase", p.Phase())
		}
		for _, wantSeed := range []bool{true, false} {
			p.must(func(t *Table) error { return t.Start(Setup{}) })
			if header := p.session.Header(); (header.Seed == "7") != wantSeed || header.Seating.Mode != engine.Swap {
				p.t.Errorf("it started %s in %s", header.Seed, header.Seating.Mode)
			}
		}
	})
}

func TestABadAddressIsExplainedAndCostsNothing(t *testing.T) {
	long := strings.Repeat("9", engine.MaxSeed+1)
	for address, want := range map[string]string{"game=chess": "game must be", "mode=god": "mode=god", "seed=" + long: "seed", "game=heist&seed=" + long: "seed"} {
		onPage(t, func(p *page) {
			runID := p.start(engine.Coop, engine.BuiltIn)
			if p = p.visit(address); !strings.Contains(p.Notice, want) || p.runID() != runID {
				p.t.Errorf("%s opened %q, with the notice %q", address, p.runID(), p.Notice)
			}
			p.must(func(t *Table) error { return t.Start(Setup{}) })
		})
	}
}

func TestAnAddressIsDroppedWhenItsRunEndsSoThatAReloadShowsTheResult(t *testing.T) {
	onPage(t, func(p *page) {
		p = p.visit("game=heist&seed=1&mode=solo")
		if p.AddressIsStale() {
			t.Error("the address of a live run is dropped")
		}
		p.playOut()
		if !p.AddressIsStale() || p.visit("").runID() != p.runID() {
			t.Error("a reload would not show the result")
		}
	})
}
