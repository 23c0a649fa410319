package heisttools

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/plan"
	"earpiece/webmcp"
)

// adviseHandler is advice that cannot do harm by coming late. A plan is fitted when it
// lands, and what is good only for this moment names the revision that it was meant for.
func adviseHandler(c *webmcp.Call) []webmcp.Step {
	h := handlerOf(c)
	t := h.pressing(c)
	var steps []webmcp.Step
	if t == nil {
		steps = h.adviseAtEase(c)
	} else {
		steps = append(h.adviseOn(c, *t), h.chores()...)
	}
	reason, _ := c.WokenFor()
	if reason != "threat" {
		steps = slices.DeleteFunc(steps, func(s webmcp.Step) bool { return hasJustSaid(c, s) })
	} else if len(steps) == 0 {
		steps = append(steps, warning("We have tripped the alarm. Keep out of sight while I look."))
	}
	return slices.DeleteFunc(steps, func(s webmcp.Step) bool {
		return s.Args["expectedRevision"] != nil && c.IsOutpaced()
	})
}

// adviseOn puts a plan first, since it costs nothing, unless the trouble will not wait for one.
func (h handler) adviseOn(c *webmcp.Call, t trouble) (steps []webmcp.Step) {
	if remedies := h.remedies(t); len(remedies) > 0 {
		steps = append(steps, h.remedyStep(remedies[0], t.subject))
	}
	if t.reason == "maglock" || t.reason == "panel" {
		return steps
	}
	if offer, found := h.planOnward(); found {
		steps = append(steps, offer)
	}
	if t.reason != "threat" {
		slices.Reverse(steps)
		return steps
	}
	_, named := c.WokenFor()
	justAnswered := h.t.Session().Plan() != nil || h.t.LastBy(engine.Agent) > h.t.LastBy(engine.Human)
	if steps == nil && (named == t.Key || !justAnswered && !c.IsOutpaced()) {
		steps = append(steps, h.lastResort(t))
	}
	return steps
}

func (h handler) remedyStep(cmd engine.Command, subject string) webmcp.Step {
	why := fmt.Sprintf("Deals with %s (%d bandwidth).", subject, h.v.Rules.Cost(cmd))
	step := stepFor(h.v, cmd, why)
	if h.v.Watcher(subject) != nil && cmd.Verb != heist.Loop {
		return h.forNow(step)
	}
	return step
}

// forNow has a step refused if the game has moved on by the time that it is taken.
func (h handler) forNow(step webmcp.Step) webmcp.Step {
	step.Args["expectedRevision"] = h.t.Session().Revision()
	return step
}

// adviseAtEase offers the next plan to a human who is standing at the end of the last.
func (h handler) adviseAtEase(c *webmcp.Call) []webmcp.Step {
	steps := h.chores()
	recent := c.Since(c.Table.LastBy(engine.Human) - 1)
	if webmcp.LatestPlanStatus(recent) != engine.PlanDone {
		return steps
	}
	if offer, found := h.planOnward(); found {
		return append(steps, offer)
	}
	return steps
}

// chores are the built-in handler's moves under the duties that are off. Until the operative's
// first step on a floor the routine does nothing, so the scans are the agent's, if it is in time.
func (h handler) chores() []webmcp.Step {
	atOutset := h.v.Turn == 1 && h.v.Trodden.Len() == 0 && h.brief.OnDuty(heist.ScanDuty)
	leftToRoutine := func(verb engine.Verb) bool {
		if verb == heist.CallCore {
			return h.brief.OnDuty(engine.Requests)
		}
		return h.brief.OnDuty(bot.DutyOf(verb)) && (verb != heist.Ping || !atOutset)
	}
	steps := batched(plannedSteps(h.v, heist.Handler, leftToRoutine))
	if atOutset {
		for i, step := range steps {
			steps[i] = h.forNow(step)
		}
	}
	return steps
}

// planOnward is a timed walk to where the human is going, if one is clear and none is on offer.
func (h handler) planOnward() (webmcp.Step, bool) {
	way := h.way()
	if len(way) == 0 || h.t.Session().Plan() != nil || h.wasTurnedDown() {
		return webmcp.Step{}, false
	}
	goal := way[len(way)-1]
	place := placeOf(h.v, goal)
	if thing := goalThing(h.v, goal); thing != nil {
		goal, place = thing.At, []any{"target", thing.ID}
	}
	walk := engine.Command{Verb: heist.Move, Tiles: []grid.Point{goal}, Option: plan.Timed}
	steps, _ := plan.Trim(h.v, []engine.Command{walk})
	schedule, err := plan.NewSchedule(h.v, steps)
	if err != nil || schedule.Trouble() != nil || len(schedule.Route.Steps) == 0 {
		return webmcp.Step{}, false
	}
	const why = "Times a way past the known rounds."
	move := webmcp.NewStep("move_operative", "", append(place, "travel", true)...)
	return webmcp.NewStep("propose_plan", why, "steps", []string{move.String()}), true
}

// wasTurnedDown reports whether the human has declined a plan and not moved since.
func (h handler) wasTurnedDown() bool {
	entries := h.t.Session().Since(h.t.LastBy(engine.Human)-1, heist.Handler)
	return webmcp.LatestPlanStatus(entries) == engine.PlanDeclined
}

// goalThing is the pending thing that a walk to a tile is for, or nil.
func goalThing(v *heist.View, end grid.Point) *heist.Thing {
	for i, thing := range v.Things {
		if !thing.Done && slices.Contains(v.Approaches(thing.At), end) {
			return &v.Things[i]
		}
	}
	return nil
}

// lastResort is for a threat that no ability helps with: the operative's own best move, or else a word.
func (h handler) lastResort(t trouble) webmcp.Step {
	v := h.v
	cmd, _ := bot.Play(v, engine.Brief{Seat: heist.Operative})
	cmd = asToolWouldGive(v, cmd)
	if (cmd.Verb == heist.Move || cmd.Verb == heist.Sprint) && !h.wasTurnedDown() && !h.t.PlanIsRunning() {
		const why = "No ability helps. This is the operative's best move."
		return h.forNow(webmcp.NewStep("propose_plan", why, "steps", []string{stepFor(v, cmd, "").String()}))
	}
	if t.subject == "" {
		return warning("Time is running out. Make for the pad.")
	}
	return warning("I can't stop " + t.subject + " this turn. Be ready to run.")
}

func warning(text string) webmcp.Step {
	return webmcp.NewStep("say", "No ability or move helps, and they should know.", "text", text)
}
