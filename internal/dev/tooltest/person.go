package tooltest

import (
	"testing/synctest"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/plan"
	"earpiece/internal/table"
)

// beat is how long each leg of a person's walk takes to show.
const beat = 300 * time.Millisecond

func onTheBeat([]engine.Event) time.Duration { return beat }

// Click has the human set out for a tile, as the board does. It reports whether there was a way to walk.
func (p *Page) Click(goal grid.Point) bool {
	return Ask(p, func(t *table.Table) bool {
		v := t.View(engine.Human).(*heist.View).With(heist.SupportOf(t.Brief(heist.Operative)))
		route, err := v.Route(goal)
		if err != nil {
			route = v.RouteToward(goal)
		}
		if len(route.Steps) == 0 {
			return false
		}
		t.Follow(plan.Walk(route, t.Intent.Halt), onTheBeat)
		return true
	})
}

// RunPlan is the human's Enter on the plan that is on offer.
func (p *Page) RunPlan() {
	p.Helper()
	p.Must(func(t *table.Table) error { return t.RunPlan(t.Session().Plan().Revision, onTheBeat) })
}

func (p *Page) HasPlan() bool {
	return Ask(p, func(t *table.Table) bool { return t.Session().Plan() != nil })
}

func (p *Page) IsWalking() bool { return Ask(p, (*table.Table).IsWalking) }

func (p *Page) Intent() table.Intent {
	return Ask(p, func(t *table.Table) table.Intent { return t.Intent })
}

// WalkOn lets a walk take its next leg.
func (p *Page) WalkOn() {
	time.Sleep(beat)
	synctest.Wait()
}

// FinishWalk lets a walk go on until it ends or is stopped.
func (p *Page) FinishWalk() {
	for p.IsWalking() {
		p.WalkOn()
	}
}
