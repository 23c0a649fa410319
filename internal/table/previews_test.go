package table

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/plan"
)

// upsetsForecast reports whether something came out of the fog, or the guards were stirred by more than a walk.
func (s played) upsetsForecast() bool {
	stirred := slices.ContainsFunc(s.Events, func(e engine.Event) bool {
		return e.Kind == heist.Spotted && s.before.v.Watcher(e.Subject) == nil
	})
	rescue := s.By == engine.Routine && s.Command.Verb != heist.Ping && s.Command.Verb != heist.Loop &&
		(s.Command.Verb != heist.Cycle || s.Command.Option == heist.Seal)
	return stirred || rescue || s.has(heist.WatcherFound, heist.MoodChanged, heist.StageBegan)
}

// calmDown plays a little at random, and then leaves nothing under way or asked for.
func (p *pair) calmDown() bool {
	for n := 0; n < 3 && p.goesOn(); n++ {
		p.during(p.anyInput)
	}
	p.run((*Table).StopWalking)
	p.give(engine.Human, engine.Command{Verb: engine.Dismiss})
	if !p.goesOn() {
		return false
	}
	for _, place := range []grid.Point{p.goal(), p.goal()} { // so that less is left to come out of the fog
		p.give(engine.Agent, engine.At(heist.Ping, place))
	}
	p.give(engine.Human, endTurn)
	return p.goesOn()
}

func (p *pair) nearMaglock() grid.Point {
	v := p.last.v
	locks := slices.DeleteFunc(slices.Clone(v.Doors), func(d heist.Door) bool { return v.Map.At(d.At) != heist.Maglock })
	return cmp.Or(nearOne(p, locks, func(d heist.Door) grid.Point { return d.At }).At, p.goal())
}

func TestAWalkGoesAsItsPreviewSaid(t *testing.T) {
	t.Parallel()
	met := playPairs(t, 40, func(p *pair) {
		for n := 0; n < 12 && p.calmDown(); n++ {
			oneOf(p, p.arm, p.arm, p.setRoutine)()
			route := p.humanView().RouteToward(oneOf(p, p.goal(), p.goal(), p.nearMaglock()))
			steps := p.during(func() {
				p.walk(route)
				p.finishWalk()
			})
			checkUnseen(p, route, steps)
			if len(route.Steps) > 0 && !slices.ContainsFunc(steps, played.upsetsForecast) {
				checkHelpComes(p, route, steps)
			}
		}
	})
	met.require(t, map[string]int{"clear steps": 300, "the routine's loop": 5, "an order's loop": 5, "the routine's cycle": 3})
}

// checkUnseen fails if a known watcher sees a step that was called clear, within the forecast.
func checkUnseen(p *pair, route heist.Route, steps []played) {
	taken := 0
	for _, step := range steps {
		if step.upsetsForecast() {
			return
		}
		taken += len(step.walked())
		if taken == 0 {
			continue
		}
		rated := route.Steps[taken-1]
		if rated.Unknown || rated.Risk != heist.Unwatched {
			return
		}
		p.met["clear steps"] += len(step.walked())
		if step.has(heist.Spotted) {
			p.fail("%+v was called clear, and is seen at step %d", rated, step.Revision)
		}
	}
}

// checkHelpComes is for a walk that met nothing new.
func checkHelpComes(p *pair, route heist.Route, steps []played) {
	if route.Sightings != nil || route.Shut != nil {
		return
	}
	if halt := p.Intent.Halt; halt != nil {
		if strings.HasPrefix(halt.Subject, "cam-") || strings.HasPrefix(halt.Subject, "door-") {
			p.fail("the preview counted on %v, and then: %v", route.Help, halt)
		}
		return
	}
	given := helpIn(steps)
	last := p.last.v
	if last.ActionPoints > 0 && !last.LeavesFrom(last.Operative) { // a preview rates the end of the last turn too
		steps = p.during(func() { p.give(engine.Human, endTurn) })
		given = append(given, helpIn(steps)...)
	}
	for _, help := range route.Help {
		i := slices.IndexFunc(given, func(h helping) bool { return h.what == help.String() })
		if i < 0 && !slices.ContainsFunc(steps, played.upsetsForecast) {
			p.fail("the preview counted on %v, and got %v", route.Help, given)
		}
		if i >= 0 {
			p.met[given[i].whose+" "+string(help.Verb)]++
		}
	}
}

type helping struct{ whose, what string }

func helpIn(steps []played) (given []helping) {
	for _, step := range steps {
		if step.By == engine.Routine {
			given = append(given, helping{"the routine's", step.Command.String()})
		}
		for _, order := range step.before.v.Orders {
			fired := func(e engine.Event) bool { return e.Kind == heist.OrderFired && e.Subject == order.ID }
			if slices.ContainsFunc(step.Events, fired) {
				given = append(given, helping{"an order's", order.Step.String()})
			}
		}
	}
	return given
}

func TestATimedPlanThatWasCalledClearIsNotSeen(t *testing.T) {
	t.Parallel()
	met := playPairs(t, 30, func(p *pair) {
		for n := 0; n < 10 && p.calmDown(); n++ {
			timed := engine.Command{Verb: heist.Move, Option: plan.Timed, Tiles: []grid.Point{p.goal()}}
			p.give(engine.Agent, engine.Command{Verb: engine.Propose, Steps: []engine.Command{timed}})
			course, _ := p.Offer().(*plan.Course)
			if course == nil {
				continue
			}
			checkClearTurns(p, course.Schedule)
		}
	})
	met.require(t, map[string]int{"clear turns": 100, "past a guard": 20})
}

// checkClearTurns runs a plan. In its clear turns no known watcher may see it, or stop it by being about to.
func checkClearTurns(p *pair, shown *plan.Schedule) {
	known := p.last.v
	unclearFrom := known.Turn + shown.Clear()
	for _, step := range p.runPlan() {
		now := step.before.v
		if step.upsetsForecast() || now.Turn >= unclearFrom {
			return
		}
		near := func(g heist.Guard) bool { return g.At.Within(now.Operative, 7) }
		p.met.note("clear turns", step.Command.Verb == heist.EndTurn)
		p.met.note("past a guard", step.Command.Verb == heist.EndTurn && slices.ContainsFunc(now.Guards, near))
		stoppedBy := step.Command.Verb == engine.UpdatePlan && now.Watcher(step.Command.Target) != nil
		if step.has(heist.Spotted) || stoppedBy {
			p.fail("the plan was %s, and met a watcher at step %d: %v", shown.Verdict(), step.Revision, shown.Commands)
		}
	}
}

// withOtherFog returns a record whose floor differs in what neither seat knows: no hidden watchers, and no hidden cover.
func withOtherFog(p *pair) engine.Record {
	record := p.session.Record()
	var saved struct {
		Starts json.RawMessage `json:"starts,omitempty"`
		Now    heist.Scene     `json:"now"`
	}
	p.must(func(*Table) error { return json.Unmarshal(record.Snapshot.State, &saved) })
	truth, known := &saved.Now, p.last.v
	p.met.note("hidden guards", len(truth.Guards) > len(known.Guards))
	p.met.note("hidden cameras", len(truth.Cameras) > len(known.Cameras))
	truth.Guards = slices.DeleteFunc(truth.Guards, func(g heist.Guard) bool { return known.Guard(g.ID) == nil })
	truth.Cameras = slices.DeleteFunc(truth.Cameras, func(c heist.Camera) bool { return known.Camera(c.ID) == nil })
	truth.Reserve = nil
	truth.Phones = slices.DeleteFunc(truth.Phones, func(id string) bool { return truth.Guard(id) == nil })
	rows := truth.Map.Rows()
	for tile := range truth.Map.Rect().Grow(-1).All() {
		if solid := truth.Map.At(tile); !truth.Known.Has(tile) && (solid == heist.Cover || solid == heist.Wall) {
			rows[tile.Y] = rows[tile.Y][:tile.X] + string(heist.Ground) + rows[tile.Y][tile.X+1:]
		}
	}
	p.must(func(*Table) error { return truth.Map.UnmarshalJSON(engine.MustMarshal(rows)) })
	record.Snapshot.State = engine.MustMarshal(saved)
	return record
}

// answersOn opens a record at a table of its own, and returns all that is said there of a goal and some steps:
// the previews, the plan that was on offer, a new one, and the routine's first act before a move.
func answersOn(p *pair, record engine.Record, goal grid.Point, steps []engine.Command, move engine.Command) (answers []string) {
	other := load(p.t, nil, "")
	defer other.runner.Close()
	other.must(func(t *Table) error {
		session, err := engine.Resume(heist.Game{}, record)
		t.open(session)
		return err
	})
	tell := func(facts ...any) { answers = append(answers, fmt.Sprintf("%+v", facts)) }
	tellOffer := func() {
		course, _ := other.Offer().(*plan.Course)
		p.met.note("offers", course != nil)
		p.met.note("withdrawals", other.Withdrawal != "")
		if course != nil {
			tell(*course.Schedule, course.Schedule.Verdict())
		}
		tell(other.Withdrawal)
	}
	tell(supportedView(other.Table, heist.Operative).Route(goal))
	tell(supportedView(other.Table, heist.Handler).Route(goal))
	tellOffer()
	other.run(func(t *Table) { t.Do(engine.Agent, engine.Command{Verb: engine.Propose, Steps: steps}) })
	tellOffer()
	from := other.session.Revision()
	other.run(func(t *Table) { t.Do(engine.Human, move) })
	for _, first := range other.session.Since(from, engine.Both) {
		p.met.note("routine's acts", first.By == engine.Routine)
		tell(first.By, first.Command)
		break
	}
	return answers
}

func TestWhatIsUnderFogChangesNoPlanPreviewOrReflex(t *testing.T) {
	t.Parallel()
	met := playPairs(t, 12, func(p *pair) {
		for range 8 {
			p.getOffer()
			if !p.goesOn() {
				return
			}
			goal, steps, v := p.goal(), p.planSteps(), p.humanView()
			stride, _ := v.Stride(v.RouteToward(goal), false)
			move := oneOf(p, stride, endTurn)
			real := answersOn(p, p.session.Record(), goal, steps, move)
			if other := answersOn(p, withOtherFog(p), goal, steps, move); !slices.Equal(real, other) {
				p.fail("the answers depend on what is under fog:\n%q\n%q", real, other)
			}
		}
	})
	met.require(t, map[string]int{"hidden guards": 30, "hidden cameras": 30, "offers": 60, "withdrawals": 10, "routine's acts": 15})
}
