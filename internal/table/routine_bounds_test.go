package table

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// playAtRandom gives a property each command of some random runs. It is made anew for each run.
func playAtRandom(t *testing.T, runs int, property func(p *pair) func(played)) coverage {
	t.Helper()
	return playPairs(t, runs, func(p *pair) {
		check, checked := property(p), 0
		for n := 0; n < 80 && p.goesOn(); n++ {
			p.during(p.anyInput)
			for ; checked < len(p.log); checked++ {
				check(p.log[checked])
			}
		}
	})
}

// startsAfresh reports whether a command leaves nothing of what came before it in force.
func (s played) startsAfresh() bool { return s.has(heist.Rewound, heist.FloorBegan) }

func TestTheRoutineNeverUndoesTheAgentsWork(t *testing.T) {
	t.Parallel()
	met := playAtRandom(t, 30, func(p *pair) func(played) {
		work := agentsWork{map[grid.Point]heist.Tile{}, map[string]grid.Point{}}
		return func(step played) {
			if step.By == engine.Routine {
				work.checkStands(p, step)
			}
			work.follow(step)
			if request := step.after.request; request != nil && request.Command.Verb == heist.Cycle {
				p.met.note("asked to undo", work.doors[request.Command.Tiles[0]] != 0)
			}
		}
	})
	met.require(t, map[string]int{"beside a door": 30, "beside an errand": 8, "asked to undo": 5})
}

// agentsWork is what the agent and its orders have done that is still in force.
type agentsWork struct {
	// doors are as it left them, until the operative passes or anyone else changes them.
	doors map[grid.Point]heist.Tile
	// errands are where it has sent known guards.
	errands map[string]grid.Point
}

func (w agentsWork) follow(step played) {
	after := step.after.v
	if step.startsAfresh() {
		clear(w.doors)
		clear(w.errands)
	}
	for i, event := range step.Events {
		agents := step.By == engine.Agent || i > 0 && step.Events[i-1].Kind == heist.OrderFired
		switch place := len(event.Tiles) - 1; {
		case event.Kind == heist.DoorChanged && agents:
			w.doors[event.Tiles[0]] = after.Map.At(event.Tiles[0])
		case event.Kind == heist.Rerouted && agents:
			w.errands[event.Subject] = event.Tiles[place]
		case event.Kind == heist.Distracted && agents:
			for _, g := range after.Guards {
				if g.Goal == event.Tiles[0] {
					w.errands[g.ID] = g.Goal
				}
			}
		}
	}
	maps.DeleteFunc(w.doors, func(door grid.Point, left heist.Tile) bool {
		passed := step.movesOperative() && slices.Contains(step.Command.Tiles, door)
		return passed || after.Map.At(door) != left || left == heist.ShutDoor
	})
	maps.DeleteFunc(w.errands, func(id string, goal grid.Point) bool {
		g := after.Guard(id)
		return g == nil || g.Goal != goal || !g.Diverted && g.Mood != heist.Suspicious
	})
}

func (w agentsWork) checkStands(p *pair, step played) {
	before, after := step.before.v, step.after.v
	p.met.note("beside a door", len(w.doors) > 0)
	p.met.note("beside an errand", len(w.errands) > 0)
	for door, left := range w.doors {
		if after.Map.At(door) != left {
			p.fail("step %d undid the agent's door at %v", step.Revision, door)
		}
	}
	for id, goal := range w.errands {
		if after.Guard(id).Goal != goal {
			p.fail("step %d recalled %s from %v", step.Revision, id, goal)
		}
		if canWalk(before, before.Guard(id).At, goal) && !canWalk(after, after.Guard(id).At, goal) {
			p.fail("step %d shut %s out of %v", step.Revision, id, goal)
		}
	}
}

// canWalk reports whether mapped ground with no lock on it joins two tiles.
func canWalk(v *heist.View, from, to grid.Point) bool {
	reached := []grid.Point{from}
	for i := 0; i < len(reached) && reached[i] != to; i++ {
		for _, way := range grid.Ways {
			if next := reached[i].Add(way); v.Map.At(next).Walkable() && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.Contains(reached, to)
}

func TestTheRoutineNeverOutspendsOrPreEmptsTheAgent(t *testing.T) {
	t.Parallel()
	met := playAtRandom(t, 40, func(p *pair) func(played) {
		var taken []played // by the routine, since the agent last did anything
		return func(step played) {
			switch {
			case step.startsAfresh(), step.By == engine.Agent && step.planned == nil:
				taken = nil
			case step.By == engine.Routine && step.isAbility():
				checkLeavesRoom(p, step)
				taken = append(taken, step)
			}
			checkOrdersFire(p, step, taken)
		}
	})
	met.require(t, map[string]int{"with a reserve": 15, "with orders": 100, "during a plan": 10, "fired after it": 10})
}

func checkLeavesRoom(p *pair, step played) {
	reserve := step.before.settings.Reserve
	p.met.note("with a reserve", reserve > 0)
	p.met.note("with orders", len(step.before.v.Orders) > 0)
	p.met.note("during a plan", step.planned != nil)
	if step.after.v.Bandwidth < reserve {
		p.fail("step %d left %d of a reserve of %d", step.Revision, step.after.v.Bandwidth, reserve)
	}
	claims := slices.Clone(step.planned)
	for _, order := range step.before.v.Orders {
		claims = append(claims, order.Step)
	}
	for _, claim := range claims {
		if claim.String() == step.Command.String() || claim.Target != "" && claim.Target == step.Command.Target {
			p.fail("step %d did what the agent had armed or planned: %v", step.Revision, claim)
		}
	}
	due := 0 // what the plan will spend before the turn ends
	for _, cmd := range step.planned {
		if cmd.Verb == heist.EndTurn {
			break
		}
		due += step.before.v.Rules.Ability(cmd.Verb).Cost
	}
	if step.after.v.Bandwidth < due {
		p.fail("step %d left %d for a plan that needs %d", step.Revision, step.after.v.Bandwidth, due)
	}
}

// checkOrdersFire blames the routine for an order that fails for want of something that it has taken.
func checkOrdersFire(p *pair, step played, taken []played) {
	p.met.note("fired after it", step.has(heist.OrderFired) && taken != nil)
	for _, event := range step.Events {
		_, cause, failed := strings.Cut(event.Text, "could not fire")
		if !failed {
			continue
		}
		now := step.after.v
		for _, act := range taken {
			age, lasts := now.Turn-act.after.v.Turn, now.Rules.Ability(act.Command.Verb).Turns
			tookEffect := len(act.after.v.Effects()) > len(act.before.v.Effects()) || act.Command.Verb == heist.Loop
			switch {
			case strings.Contains(cause, "bandwidth") && age == 0,
				strings.Contains(cause, "lasting effects") && tookEffect && age < lasts,
				strings.Contains(cause, "breakers") && act.Command.Verb == heist.CutPower:
				p.fail("for what step %d took, %s", act.Revision, event.Text)
			}
		}
	}
}

func TestTheRoutineActsOnlyOnDutyAndAtTheLastMoment(t *testing.T) {
	t.Parallel()
	met := playPairs(t, 24, func(p *pair) {
		for n := 0; n < 80 && p.goesOn(); n++ {
			steps := p.during(p.anyInput)
			for i, step := range steps {
				if step.By == engine.Routine {
					checkDuty(p, step)
					checkMoment(p, step, steps[i:])
				}
			}
		}
		p.give(engine.Human, engine.Command{Verb: engine.SetMode, Option: string(engine.AgentOnly)})
		for n := 0; n < 10 && p.Phase() == engine.Playing; n++ {
			cmd, _ := gameOf(p.session.Header()).Player(p.session.View(heist.Operative), engine.Brief{Seat: heist.Operative})
			for _, step := range p.during(func() { p.give(engine.Agent, cmd) }) {
				p.met["with both seats"]++
				if step.By != engine.Agent {
					p.fail("the %s acted for an agent with both seats", step.By)
				}
			}
		}
	})
	met.require(t, map[string]int{"a duty off": 20, "asked": 15, "bumped": 2, "before a move": 80, "with both seats": 50})
}

var dutyFor = map[engine.Verb]string{
	heist.Ping: "scan", heist.Cycle: "doors", heist.Loop: "cameras", heist.Reroute: "guards", heist.Distract: "guards",
	heist.CutPower: "blackout", heist.CallCore: "requests",
}

// wasAskedFor reports whether the human had asked, in so many words, for the very thing.
func (s played) wasAskedFor() bool {
	request := s.before.request
	return request != nil && !request.Implied && request.Command.String() == s.Command.String()
}

func checkDuty(p *pair, step played) {
	if step.has(engine.Said) {
		p.fail("the routine spoke at step %d", step.Revision)
	}
	off := step.before.settings.Off
	p.met.note("a duty off", off != nil)
	onRequest := step.wasAskedFor() && !slices.Contains(off, "requests")
	if slices.Contains(off, dutyFor[step.Command.Verb]) && !onRequest {
		p.fail("step %d is under a duty that is off: %v", step.Revision, off)
	}
}

// checkMoment takes an act of the routine's, and what followed it with no further input.
func checkMoment(p *pair, step played, rest []played) {
	next := slices.IndexFunc(rest, func(s played) bool { return s.By != engine.Routine })
	switch request := step.before.request; {
	case !step.isAbility():
	case step.wasAskedFor():
		p.met["asked"]++
	case request != nil && request.Implied:
		p.met["bumped"]++
	case next >= 0 && rest[next].By == engine.Human && rest[next].movesOperative():
		p.met["before a move"]++
	case p.Intent.Halt == nil: // or else what it found has stopped the move
		p.fail("step %d was neither asked for nor just before a move", step.Revision)
	}
}
