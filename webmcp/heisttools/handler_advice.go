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

// adviseHandler is advice that cannot come too late. A plan is fitted when it lands, and
// an ability against a watcher names the revision that it was meant for.
func adviseHandler(c *webmcp.Call) []webmcp.Step {
	h := handlerOf(c)
	troubles := h.troubles()
	if troubles == nil {
		return h.adviseAtEase(c)
	}
	t := troubles[0]
	var steps []webmcp.Step
	if remedies := h.remedies(t); len(remedies) > 0 {
		steps = append(steps, h.remedyStep(remedies[0], t.subject))
	}
	if offer, found := h.planOnward(); found && t.reason != "maglock" {
		at := 0
		if t.reason == "threat" {
			at = len(steps)
		}
		steps = slices.Insert(steps, at, offer)
	}
	if steps == nil && t.reason == "threat" && h.t.Session().Plan() == nil {
		steps = append(steps, h.lastResort(t))
	}
	return append(steps, h.chores()...)
}

func (h handler) remedyStep(cmd engine.Command, subject string) webmcp.Step {
	why := fmt.Sprintf("Deals with %s (%d bandwidth).", subject, h.v.Rules.Ability(cmd.Verb).Cost)
	step := stepFor(h.v, cmd, why)
	if h.v.Watcher(subject) != nil && cmd.Verb != heist.Loop {
		step.Args["expectedRevision"] = h.t.Session().Revision()
	}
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

// chores are the built-in handler's moves under the duties that are off. Until the
// operative's first step on a floor the routine does nothing, so the scans are the agent's.
func (h handler) chores() []webmcp.Step {
	leftToRoutine := func(verb engine.Verb) bool {
		switch {
		case verb == heist.CallCore:
			return h.brief.OnDuty(engine.Requests)
		case verb == heist.Ping && h.v.Turn == 1 && h.v.Trodden.Len() == 0:
			return false
		}
		return h.brief.OnDuty(bot.DutyOf(verb))
	}
	return batched(plannedSteps(h.v, heist.Handler, leftToRoutine))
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
	move := webmcp.NewStep("move_operative", "", append(place, "travel", true)...)
	return webmcp.NewStep("propose_plan", "Times a way past the known rounds.", "steps", []string{move.String()}), true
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
	if cmd = asToolWouldGive(v, cmd); (cmd.Verb == heist.Move || cmd.Verb == heist.Sprint) && !h.wasTurnedDown() {
		const why = "No ability helps. This is the operative's best move."
		return webmcp.NewStep("propose_plan", why, "steps", []string{stepFor(v, cmd, "").String()})
	}
	text := "I can't stop " + t.subject + " this turn. Be ready to run."
	if t.subject == "" {
		text = "This is our last turn."
	}
	return webmcp.NewStep("say", "No ability or move helps, and they should know.", "text", text)
}
