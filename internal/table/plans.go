package table

import "earpiece/engine"

// An offer is the open run's plan, as it was last fitted.
type offer struct {
	course engine.Course
	// stale is set once anything has changed since.
	stale bool
}

// Offer is the agent's plan as a course from where the human is now. It is nil while there is none, or it is under way.
func (t *Table) Offer() engine.Course {
	t.fitPlan()
	return t.offer.course
}

// PlanIsRunning reports whether the human is following the agent's plan.
func (t *Table) PlanIsRunning() bool { return t.walk.ofPlan }

// RunningPlan is the course of the plan that is under way, or nil.
func (t *Table) RunningPlan() engine.Course {
	if !t.PlanIsRunning() {
		return nil
	}
	return t.walk.course
}

// fitPlan keeps the plan on offer in step with the run, and closes one that has been overtaken.
func (t *Table) fitPlan() {
	if !t.offer.stale {
		return
	}
	t.offer = offer{}
	if !t.Live() || t.session.Plan() == nil || t.PlanIsRunning() {
		return
	}
	plan, seat := *t.session.Plan(), t.session.Seating().Seats(engine.Agent)
	guide := gameOf(t.session.Header()).Guide
	if guide == nil {
		return
	}
	course, err := guide.Fit(t.session.View(seat), t.Brief(seat), plan, t.session.Since(plan.Revision, seat))
	switch {
	case err != nil:
		t.Withdrawal = err.Error()
		t.Do(engine.Routine, engine.Command{Verb: engine.UpdatePlan, Option: string(engine.PlanWithdrawn)})
	case len(course.Rest()) == 0:
		t.Do(engine.Routine, engine.Command{Verb: engine.UpdatePlan, Option: string(engine.PlanDone)})
	default:
		t.offer.course = course
	}
}

// RunPlan is the human's yes to the plan that they were shown, which is known by its revision.
// It is the only way that a plan's commands come to be given.
func (t *Table) RunPlan(shown int, pace Pace) error {
	course := t.Offer()
	if course == nil || t.session.Plan().Revision != shown {
		return engine.Refuse(engine.NoEffect, "That plan is no longer on offer.")
	}
	t.StopWalking()
	_, err := t.Do(engine.Human, engine.Command{Verb: engine.UpdatePlan, Option: string(engine.PlanStarted)})
	if err != nil {
		return err
	}
	t.setOff(course, pace, true)
	return nil
}

// StopPlan stops a plan that is under way, and leaves a plain walk alone.
func (t *Table) StopPlan() {
	if t.PlanIsRunning() {
		t.StopWalking()
	}
}

// DeclinePlan is the human's no.
func (t *Table) DeclinePlan() error {
	t.StopPlan()
	_, err := t.Do(engine.Human, engine.Command{Verb: engine.UpdatePlan, Option: string(engine.PlanDeclined)})
	return err
}
