package table

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/engine/workshop"
)

func TestAPanicBetweenAPlaytestsRunsEndsOnlyThePlaytest(t *testing.T) {
	onPage(t, func(p *page) {
		p.runner.AfterRun = func() { panic("a bug") }
		p.must(func(t *Table) error { return t.OpenWorkshop(turf.ID) })
		p.must(func(t *Table) error { return t.Workshop.StartPlaytest(workshop.Plan{Runs: 2}, Current) })
		if playtest := &p.Workshop.Playtest; playtest.Running() || !strings.Contains(playtest.Fault, "bug") {
			p.t.Errorf("running is %t, with the fault %q", playtest.Running(), playtest.Fault)
		}
	})
}

// A brokenWatcher panics at every command.
type brokenWatcher struct{}

func (brokenWatcher) Entered(*Table, engine.Entry) { panic("a bug") }
func (brokenWatcher) Settled(*Table)               {}

func TestAPanicInShowingAStepIsNotBlamedOnTheStep(t *testing.T) {
	onPage(t, func(p *page) {
		p.start(engine.Solo, engine.BuiltIn)
		p.run(func(t *Table) { t.Watch(brokenWatcher{}) })
		p.human(hello)
		if saved := p.visit("").session.Revision(); saved != 1 || !strings.Contains(p.Notice, "The run is safe") {
			p.t.Errorf("revision %d is saved, with the notice %q", saved, p.Notice)
		}
	})
}
