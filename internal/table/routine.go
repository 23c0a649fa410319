package table

import "earpiece/engine"

// Brief is what a player in some seats of the open run is told beside its view.
func (t *Table) Brief(seat engine.Seat) engine.Brief {
	brief := engine.Brief{
		Seat:      seat,
		WithHuman: t.session.Seating().Seats(engine.Human) != 0,
		Request:   t.session.Request(),
		Contract:  t.session.Header().Contract,
		Way:       t.Intent.Way,
	}
	if t.PlanIsRunning() {
		brief.Planned = t.walk.course.Rest()
	}
	if t.HasRoutine() {
		brief.Routine = new(t.session.RoutineSettings())
		brief.History = t.session.History()
	}
	return brief
}

// HasRoutine reports whether the built-in player is acting as the agent's routine in the open run.
func (t *Table) HasRoutine() bool { return t.Live() && t.session.Duties() != nil }

// playRoutine has the routine meet what the human has asked for.
func (t *Table) playRoutine() {
	if t.routineIdle || !t.HasRoutine() {
		return
	}
	t.routineIdle = true // until a command lands, so that a fault in the routine is not retried for ever
	t.moveRoutine(nil)
	t.routineIdle = true
}

// moveRoutine plays the routine's commands, before a pending one of the human's if there is one.
// It reports whether there were any.
func (t *Table) moveRoutine(pending *engine.Command) (acted bool) {
	for range maxAnswers {
		if !t.HasRoutine() {
			break
		}
		seat := t.session.Seating().Seats(engine.Routine)
		brief := t.Brief(seat)
		brief.Pending = pending
		cmd, ok := gameOf(t.session.Header()).Routine(t.session.View(seat), brief)
		if !ok {
			break
		}
		if _, err := t.Do(engine.Routine, cmd); err != nil {
			break
		}
		acted = true
	}
	return acted
}

// prepareFor gives the routine its last useful moment before a move of the human's.
// The error is a *engine.Halt where that has shown a reason not to make the move.
func (t *Table) prepareFor(cmd engine.Command) error {
	guide := gameOf(t.session.Header()).Guide
	if !t.HasRoutine() || guide == nil || t.session.Seating().Allows(t.session.Info(), engine.Human, cmd.Verb) != nil {
		return nil
	}
	before := t.View(engine.Human)
	if !t.moveRoutine(&cmd) || !t.Live() {
		return nil
	}
	halt := guide.Surprise(before, t.View(engine.Human), t.Brief(t.session.Seating().Seats(engine.Human)), cmd)
	if halt == nil {
		return nil
	}
	t.noteHalt(halt)
	return halt
}
