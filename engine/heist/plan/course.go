// Package plan is what the human means to do in Heist over several commands: a walk that
// they clicked, or a plan that the agent offered. It works on views alone.
package plan

import (
	"cmp"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

// A Course is an [engine.Course]. Before each command it rehearses the rest of the turn, and halts at anything new.
type Course struct {
	// Schedule is the plan that it follows, or nil for a walk.
	Schedule *Schedule

	rest []engine.Command
	// accepted are the first turn's sightings, which the human was shown and went ahead with all the same.
	accepted []heist.Step
	// heeded is the untracked guard that the human has just been warned of.
	heeded string
	// asked is set once the lock ahead has been asked for.
	asked bool
	halt  *engine.Halt
}

// Walk is the course along a route that the human was shown. last is what halted them before, if anything.
func Walk(route heist.Route, last *engine.Halt) *Course {
	c := &Course{rest: []engine.Command{engine.At(heist.Move, route.Path()...)}, accepted: thisTurn(route)}
	if last != nil {
		c.heeded = last.Subject
	}
	return c
}

// Then has a walk end with a job.
func (c *Course) Then(job engine.Command) { c.rest = append(c.rest, job) }

func thisTurn(route heist.Route) []heist.Step {
	return slices.DeleteFunc(slices.Clone(route.Sightings), func(step heist.Step) bool { return step.Turn > 0 })
}

// Rest is the commands still to be given.
func (c *Course) Rest() []engine.Command { return c.rest }

// HasDone reports whether a plan's course is past one of its stops.
func (c *Course) HasDone(stop Stop) bool { return len(c.Schedule.Commands)-len(c.rest) >= stop.After }

// Way is the tiles still to be walked.
func (c *Course) Way() (tiles []grid.Point) {
	for _, cmd := range c.rest {
		if isWalking(cmd) {
			tiles = append(tiles, cmd.Tiles...)
		}
	}
	return tiles
}

func isWalking(cmd engine.Command) bool { return cmd.Verb == heist.Move || cmd.Verb == heist.Sprint }

var endTurn = engine.Command{Verb: heist.EndTurn}

// Next is the command to give now.
func (c *Course) Next(view engine.View, brief engine.Brief) engine.Leg {
	v := view.(*heist.View).With(heist.SupportOf(brief))
	switch {
	case v.AwaitingRewind && c.Schedule != nil:
		return halted("", "the turn is lost.")
	case v.Phase != engine.Playing || v.AwaitingRewind:
		return engine.Leg{}
	case len(c.rest) == 0 && v.TurnIsSpent():
		return engine.Leg{Command: endTurn, AtOnce: true}
	case len(c.rest) == 0:
		return engine.Leg{}
	}
	if halt := cmp.Or(c.halt, c.newSighting(v)); halt != nil {
		return engine.Leg{Halt: halt}
	}
	switch next := c.rest[0]; next.Verb {
	case heist.Move:
		return c.stride(v, brief, next.Tiles)
	case heist.EndTurn:
		return endIfSafe(v)
	case heist.Hack:
		return hackIfLive(v, next)
	case heist.Lift:
		if v.ActionPoints < v.Rules.Operative.LiftCost {
			return endIfSafe(v)
		}
	}
	return engine.Leg{Command: c.rest[0]}
}

// newSighting is a watcher that would see the rest of this turn, unless the human knew that when they set out.
func (c *Course) newSighting(v *heist.View) *engine.Halt {
	rehearsal := v.Rehearse()
	rehearsal.PlayAll(c.rest) // a refusal is told when its command comes
	for _, step := range thisTurn(rehearsal.Finish()) {
		shown := func(was heist.Step) bool { return was.At == step.At && slices.Equal(was.Watchers, step.Watchers) }
		if !slices.ContainsFunc(c.accepted, shown) {
			who := step.Watchers[0]
			if g := v.Guard(who); g != nil && g.OffDuty {
				return &engine.Halt{Reason: who + " is standing in the way.", Subject: who}
			}
			return &engine.Halt{Reason: who + " now watches the way.", Subject: who}
		}
	}
	return nil
}

func halted(subject, reason string) engine.Leg {
	return engine.Leg{Halt: &engine.Halt{Reason: reason, Subject: subject}}
}

func endIfSafe(v *heist.View) engine.Leg {
	if v.Safe() {
		return engine.Leg{Command: endTurn, AtOnce: v.ActionPoints == 0}
	}
	threats, _ := v.Threats()
	return halted(cmp.Or(threats...), "it is not safe to end the turn here.")
}

func hackIfLive(v *heist.View, hack engine.Command) engine.Leg {
	for _, thing := range v.InReach() {
		meant := hack.Target == "" || hack.Target == thing.ID
		if meant && thing.Kind == heist.Core && v.Judge(thing) != heist.Live {
			return halted(thing.ID, thing.ID+" has not been called live. Read out its serial first.")
		}
	}
	return engine.Leg{Command: hack}
}

func (c *Course) stride(v *heist.View, brief engine.Brief, path []grid.Point) engine.Leg {
	steps := v.NextStride(path)
	if len(steps) == 0 {
		return endIfSafe(v)
	}
	if !v.Map.At(steps[0]).Walkable() {
		return c.unlock(v, steps[0])
	}
	move := engine.At(heist.Move, steps...)
	brief.Pending = &move
	switch before, mark := v.Lurking(steps); {
	case mark == nil || mark.ID == c.heeded:
	case before > 0:
		move.Tiles = steps[:before]
	case !scansFirst(v, brief):
		return halted(mark.ID, mark.ID+" was lately seen just ahead, and is no longer tracked.")
	}
	return engine.Leg{Command: move}
}

// scansFirst reports whether the routine would look behind every such corner before the pending steps.
func scansFirst(v *heist.View, brief engine.Brief) bool {
	for brief.Routine != nil {
		cmd, acts := bot.Routine(v, brief)
		if !acts {
			return false
		}
		after, err := v.Imagine(cmd)
		if err != nil {
			return false
		}
		v = after
		if _, mark := v.Lurking(brief.Pending.Tiles); mark == nil {
			return true
		}
	}
	return false
}

// unlock opens a maglock where the human holds both seats, and otherwise asks for it, once.
func (c *Course) unlock(v *heist.View, p grid.Point) engine.Leg {
	door, open := v.DoorAt(p), engine.At(heist.Cycle, p)
	switch {
	case door == nil || v.Map.At(p) != heist.Maglock || v.Offline(p):
		return engine.Leg{Command: engine.At(heist.Move, p)} // so that the engine words the reason
	case v.Seats&heist.Handler != 0:
		return engine.Leg{Command: open}
	case c.asked:
		return halted(door.ID, door.ID+" is still locked.")
	}
	return engine.Leg{Command: engine.Command{Verb: engine.Ask, Option: engine.Implied, Then: &open}}
}

// Took moves the course on by a command that it gave.
func (c *Course) Took(entry engine.Entry) {
	cmd := entry.Command
	c.asked = cmd.Verb == engine.Ask
	if cmd.Verb == heist.EndTurn {
		c.accepted = nil
	}
	switch {
	case len(c.rest) == 0 || cmd.Verb != c.rest[0].Verb: // it was only on the way to the next
	case cmd.Verb == heist.Move:
		c.walked(entry.Events)
	default:
		c.rest = c.rest[1:]
	}
	c.halt = c.surprise(entry.Events)
}

func (c *Course) walked(events []engine.Event) {
	moved := events[slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == heist.Moved })]
	left := c.rest[0].Tiles[len(moved.Tiles)-1:]
	c.rest = c.rest[1:]
	if len(left) > 0 {
		c.rest = slices.Insert(slices.Clone(c.rest), 0, engine.At(heist.Move, left...))
	}
}

// surprise is an event to halt for. A walk halts for any watcher that comes into view.
// A plan was timed against those that are known, so it halts only for danger.
func (c *Course) surprise(events []engine.Event) *engine.Halt {
	worst := engine.Heaviest(events)
	if worst.Weight != engine.Danger {
		found := slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == heist.WatcherFound })
		if found < 0 || c.Schedule != nil {
			return nil
		}
		worst = events[found]
	}
	return &engine.Halt{Reason: worst.Text, Subject: worst.Subject}
}
