package table

import (
	"maps"
	"slices"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/plan"
)

// getOffer plays a little at random, and has the agent offer a plan. It returns the plan's schedule, if it stands.
func (p *pair) getOffer() *plan.Schedule {
	for n := 0; n < 3 && p.goesOn(); n++ {
		p.during(p.anyInput)
	}
	p.run((*Table).StopWalking)
	if !p.goesOn() {
		return nil
	}
	p.during(p.propose)
	course, _ := p.Offer().(*plan.Course)
	if course == nil {
		return nil
	}
	return course.Schedule
}

// checkStandsStill fails if the operative is moved while something is done, or for a good while after.
func (p *pair) checkStandsStill(when string, do func()) {
	p.t.Helper()
	steps := p.during(func() {
		do()
		pass(5 * time.Second)
	})
	if slices.ContainsFunc(steps, played.movesOperative) || p.IsWalking() {
		p.fail("the operative was moved %s", when)
	}
}

func TestAPlanMovesNobodyWithoutAYesToThatPlan(t *testing.T) {
	t.Parallel()
	met := playPairs(t, 12, func(p *pair) {
		for range 10 {
			if p.getOffer() == nil {
				continue
			}
			shown := p.session.Plan().Revision
			p.checkStandsStill("by the agent", func() {
				p.give(engine.Agent, engine.Command{Verb: engine.UpdatePlan, Option: string(engine.PlanStarted)})
				oneOf(p, p.useAbility, p.arm, p.setRoutine)()
			})
			p.checkStandsStill("by an offer", p.propose)
			p.met.note("swapped", p.Offer() != nil && p.session.Plan().Revision != shown)
			if p.Offer() != nil && p.session.Plan().Revision != shown {
				p.checkStandsStill("by a yes to the plan before", func() { p.run(func(t *Table) { t.RunPlan(shown, evenPace) }) })
			}
		}
	})
	met.require(t, map[string]int{"swapped": 30})
}

// interruptions are all that must stop a plan for good. Each leaves the pair in its run and seats.
var interruptions = map[string]func(p *pair){
	"a key":     func(p *pair) { p.run((*Table).StopWalking) },
	"typing":    func(p *pair) { p.run(func(t *Table) { t.SetTyping(true) }) },
	"a line":    func(p *pair) { p.give(engine.Human, hello) },
	"a request": func(p *pair) { p.give(engine.Human, askForDark) },
	"a switch":  func(p *pair) { p.give(engine.Human, engine.SwitchDuty(heist.BlackoutDuty, true)) },
	"a rewind":  func(p *pair) { p.give(engine.Human, engine.Command{Verb: heist.Rewind}) },
	"a no":      func(p *pair) { p.must((*Table).DeclinePlan) },
	"a reload": func(p *pair) {
		p.runner.Close()
		p.sitAt(p.visit(""))
	},
	"a menu": func(p *pair) {
		p.run(func(t *Table) { t.Pause(true) })
		p.run(func(t *Table) { t.Pause(false) })
	},
	"a replay": func(p *pair) {
		p.must(func(t *Table) error { return t.WatchRun(p.runID()) })
		p.run((*Table).CloseViewer)
	},
	"another run": func(p *pair) {
		id := p.runID()
		p.start(engine.Coop, engine.Agent)
		pass(time.Second)
		p.must(func(t *Table) error { return t.Resume(id) })
	},
	"a change of seats": func(p *pair) {
		p.give(engine.Human, engine.Command{Verb: engine.SetMode, Option: string(engine.Solo)})
		pass(time.Second)
		p.give(engine.Human, engine.Command{Verb: engine.SetMode, Option: string(engine.Coop)})
	},
	"the agent's leaving": func(p *pair) {
		p.run((*Table).Cover)
		p.run((*Table).SeatAgent)
	},
	"its withdrawal": func(p *pair) {
		p.give(engine.Agent, engine.Command{Verb: engine.UpdatePlan, Option: string(engine.PlanWithdrawn)})
	},
}

func TestAPlanStopsForGoodAtAnyInterruption(t *testing.T) {
	t.Parallel()
	names, turn := slices.Sorted(maps.Keys(interruptions)), 0
	met := playPairs(t, 20, func(p *pair) {
		for range 10 {
			if p.getOffer() == nil {
				continue
			}
			p.sayYes()
			pass(stepTime * time.Duration(p.dice.IntN(3)))
			if p.PlanIsRunning() {
				name := names[turn%len(names)]
				turn++
				p.met[name]++
				p.checkStandsStill("after "+name, func() { interruptions[name](p) })
			}
		}
	})
	least := map[string]int{}
	for _, name := range names {
		least[name] = 3
	}
	met.require(t, least)
}

func TestAPlanDoesOnlyWhatItsCardShowedUntilASurprise(t *testing.T) {
	t.Parallel()
	met := playPairs(t, 24, func(p *pair) {
		for range 10 {
			if shown := p.getOffer(); shown != nil {
				checkFollows(p, shown, p.runPlan())
			}
		}
	})
	met.require(t, map[string]int{"done": 30, "surprised": 10, "abilities": 20})
}

func (p *pair) runPlan() []played {
	return p.during(func() {
		p.sayYes()
		p.finishWalk()
	})
}

// spelledOut writes commands with each step of a walk apart, since a walk may be given in any strides.
func spelledOut(commands ...engine.Command) (words []string) {
	for _, cmd := range commands {
		if cmd.Verb != heist.Move {
			words = append(words, cmd.String())
			continue
		}
		for _, tile := range cmd.Tiles {
			words = append(words, tile.String())
		}
	}
	return words
}

// walked is the tiles that a move really took, which may be fewer than it was given.
func (s played) walked() []grid.Point {
	if s.Command.Verb != heist.Move {
		return nil
	}
	return s.Events[0].Tiles[1:]
}

func checkFollows(p *pair, shown *plan.Schedule, steps []played) {
	left, surprised := spelledOut(shown.Commands...), false
	for _, step := range steps {
		if step.Command.Option == string(engine.PlanDone) && len(left) > 0 {
			p.fail("the plan is called done with %v to go", left)
		}
		if step.By == engine.Routine || !step.movesOperative() && !step.isAbility() {
			continue
		}
		if surprised {
			p.fail("step %d came after a surprise", step.Revision)
		}
		surprised = engine.Heaviest(step.Events).Weight == engine.Danger
		given := spelledOut(step.Command)
		if step.Command.Verb == heist.Move {
			given = spelledOut(engine.At(heist.Move, step.walked()...))
		}
		switch {
		case len(given) <= len(left) && slices.Equal(given, left[:len(given)]):
			left = left[len(given):]
		case step.Command.Verb != heist.EndTurn || step.before.v.ActionPoints > 0: // a spent turn ends by itself
			p.fail("step %d is %v, and the card had %v next", step.Revision, given, left)
		}
		p.met.note("abilities", step.isAbility())
	}
	p.met.note("done", len(left) == 0)
	p.met.note("surprised", surprised)
}
