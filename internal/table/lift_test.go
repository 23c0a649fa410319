package table

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/plan"
)

func TestAWalkOntoACacheLiftsItWhateverPointsAreLeft(t *testing.T) {
	met := playPairs(t, 20, func(p *pair) {
		for range 6 {
			p.give(engine.Agent, p.agentView().MappingPing(p.goal()))
			p.playWell()
			for _, cache := range p.last.v.Pending(heist.Cache) {
				route, err := p.humanView().Route(cache.At)
				if err != nil || len(route.Steps) == 0 || !p.goesOn() {
					continue
				}
				course := plan.Walk(route, nil)
				course.Then(engine.Command{Verb: heist.Lift, Target: cache.ID})
				p.run(func(t *Table) { t.Follow(course, evenPace) })
				p.finishWalk()
				lifted := p.last.v.Thing(cache.ID).Done
				if halt := p.Intent.Halt; !lifted && p.Phase() == engine.Playing && (halt == nil || halt.Subject == "") {
					p.fail("%s is not lifted: %v", cache.ID, halt)
				}
				p.met.note("lifted", lifted)
			}
		}
	})
	met.require(t, map[string]int{"lifted": 5})
}
