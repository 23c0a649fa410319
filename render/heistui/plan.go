//go:build js

package heistui

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/plan"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// settleTime is how long Go does nothing after it was last pressed, or the plan was swapped for another.
// A press that soon was meant for what was there before.
const settleTime = 500 * time.Millisecond

// A shownPlan is the plan that is on the screen.
type shownPlan struct {
	// revision is 0 where there is none.
	revision int
	changed  time.Time
	// replaced is set where it took the place of one that the human had not answered.
	replaced bool
	// confirmed is when Enter was last pressed for it, in the events' own time.
	confirmed time.Duration
}

// schedule is that of the plan that is on offer or under way, or nil.
func schedule(t *table.Table) *plan.Schedule {
	if t.Viewer != nil || !operating(t) {
		return nil
	}
	if course, ok := cmp.Or(t.RunningPlan(), t.Offer()).(*plan.Course); ok {
		return course.Schedule
	}
	return nil
}

func isOnOffer(t *table.Table) bool { return schedule(t) != nil && !t.PlanIsRunning() }

func (u *UI) notePlan(t *table.Table) {
	revision := 0
	if schedule(t) != nil {
		revision = t.Session().Plan().Revision
	}
	if u.plan.revision != 0 && revision != 0 && revision != u.plan.revision {
		u.plan.changed = time.Now()
		u.plan.replaced = true
	}
	u.plan.replaced = u.plan.replaced && revision != 0
	u.plan.revision = revision
}

// pressGo runs the plan on offer, or stops the one that is under way.
func (u *UI) pressGo(t *table.Table) {
	if time.Since(u.plan.changed) < settleTime {
		return
	}
	running := t.PlanIsRunning()
	u.interrupt(t)
	u.aiming = aiming{}
	u.plan.changed = time.Now()
	if running {
		return
	}
	// A plan is not the human's own idea, so it goes slower than their walk: they have to follow it, and may want to stop it.
	pace := func(events []engine.Event) time.Duration { return u.scenery.Duration(events) * 3 / 2 }
	if err := t.RunPlan(u.plan.revision, pace); err != nil {
		u.Refuse(err.Error())
	}
}

func declinePlan(t *table.Table) { t.Report(t.DeclinePlan()) }

func planHeadline(s *plan.Schedule) string {
	return fmt.Sprintf("Plan · %s · %s", engine.Count(s.Turns, "turn"), s.Verdict())
}

// planCard is the agent's plan in words, with the buttons that answer it.
func (u *UI) planCard(t *table.Table, v *heist.View) *hud.Node {
	s := schedule(t)
	if s == nil {
		return nil
	}
	var items []*hud.Node
	headline := planHeadline(s)
	if u.plan.replaced {
		headline = "Changed " + strings.ToLower(headline)
	}
	running, isRunning := t.RunningPlan().(*plan.Course)
	if isRunning {
		headline = "Plan · under way"
	}
	for _, stop := range s.Stops {
		done := hud.Flag("data-done", isRunning && running.HasDone(stop))
		items = append(items, hud.El("li", done, v.InWords(stop.Words), "."))
	}
	help := v.InWords(v.DescribeHelp(s.Route))
	stops := hud.El("div.stops", hud.With("tabindex", 0), hud.Role("group"), hud.Label("Its stops"),
		hud.El("ol", items), hud.If(help != "", hud.El("p.dim.small", "On the way, your handler will ", help, ".")))
	buttons := hud.El("div.row",
		u.Page.KeyButton("#run-plan.primary", "Go", keymap.Confirm, u.pressGo),
		hud.Button("#decline-plan", "Not now", "Esc", declinePlan))
	if isRunning {
		buttons = hud.El("div.row", hud.Button("#stop-plan", "Stop", "any key", (*table.Table).StopPlan))
	}
	return hud.El("section#agent-plan", hud.Label("Your agent's plan"), hud.Flag("data-risky", s.Trouble() != nil),
		hud.El("p.caption", v.InWords(headline)), stops, buttons)
}

// describePlan is the card for the text view, with where each stop is.
func (u *UI) describePlan(t *table.Table, v *heist.View) (lines []string) {
	s := schedule(t)
	if s == nil {
		return nil
	}
	lines = append(lines, u.announcePlan(t))
	for i, stop := range s.Stops {
		lines = append(lines, fmt.Sprintf("%d. %s (%s).", i+1, stop.Words, bearing(v, stop.At)))
	}
	return lines
}

func (u *UI) announcePlan(t *table.Table) string {
	switch s := schedule(t); {
	case s == nil:
		return ""
	case t.PlanIsRunning():
		return "The plan is under way. Any key stops it."
	default:
		return fmt.Sprintf("Your agent offers a plan of %s: %s. %s runs it, and Esc turns it down.",
			engine.Count(s.Turns, "turn"), s.Verdict(), u.Page.Keys.Cap(keymap.Confirm))
	}
}

// planOverlay is the part of the plan that is still to come.
func planOverlay(t *table.Table) (o planPath) {
	s := schedule(t)
	if s == nil {
		return o
	}
	o = planPath{steps: s.Route.Steps, stops: s.Stops}
	if course := t.RunningPlan(); course != nil {
		o.steps = o.steps[max(0, len(o.steps)-len(course.Way())):]
	}
	return o
}
