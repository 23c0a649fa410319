package table

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/turf"
)

func TestReopeningADraftDoesNotSkipAProposalsFirstSecond(t *testing.T) {
	onPage(t, func(p *page) {
		p.must(editTurf("7"))
		p.must(func(t *Table) error { return t.Stage([]string{"income.base = 20"}, "Because.", 2) })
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
