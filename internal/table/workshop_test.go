package table

import (
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
)

func TestReopeningADraftDoesNotSkipAProposalsFirstSecond(t *testing.T) {
	onPage(t, func(p *page) {
		p.must(editTurf("7"))
		p.must(func(t *Table) error { return t.Workshop.Stage([]string{"income.base = 20"}, "Because.", 2) })
		p.run((*Table).CloseWorkshop)
		p.must(func(t *Table) error { return t.OpenDraft("draft-1") })
		if p.Workshop.Armed() {
			t.Error("it can be approved as it appears")
		}
		if pass(armingTime); !p.Workshop.Armed() {
			t.Error("it cannot be approved after a second")
		}
	})
}

func TestAReloadShowsTheSameBuiltInRuleset(t *testing.T) {
	onPage(t, func(p *page) {
		p.must(func(t *Table) error { return t.OpenBuiltIn(turf.ID, engine.Hard) })
		if draft := p.visit("").Workshop.Draft; draft.Game != turf.ID || draft.Base != engine.Hard {
			t.Errorf("it shows %s on %s", draft.Game, draft.Base)
		}
	})
}

func TestPlayItPlaysAProposalOnlyWhileItIsApproved(t *testing.T) {
	for name, c := range map[string]struct {
		approve bool
		wait    time.Duration
		income  int
	}{
		"approved": {true, 0, 20}, "only staged": {false, 0, 7}, "expired": {true, 3 * time.Minute, 7},
	} {
		onPage(t, func(p *page) {
			p.must(editTurf("7"))
			p.must(func(t *Table) error { return t.Workshop.Stage([]string{"income.base = 20"}, "Because.", 2) })
			if c.approve {
				p.must(func(t *Table) error { return t.Workshop.Approve(t.Workshop.Draft.Proposal) })
			}
			pass(c.wait)
			p.must(func(t *Table) error { return t.PlayAsApproved(Setup{Mode: engine.Solo}) })
			played := p.View(engine.Human).(*turf.View).Rules.Income.Base
			p.must(func(t *Table) error { return t.OpenDraft("draft-1") })
			kept := p.Workshop.Rules().(*turf.Rules).Income.Base
			if played != c.income || kept != c.income {
				t.Errorf("%s: the run has an income of %d and the draft of %d, want %d", name, played, kept, c.income)
			}
		})
	}
}
