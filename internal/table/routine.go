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
		brief.Routine = new(t.routineInForce())
		brief.History = t.session.History()
	}
	return brief
}

// routineInForce counts as off the duties that the agent's seat does not have, so that no preview relies on them.
func (t *Table) routineInForce() engine.RoutineSettings {
	settings := t.session.RoutineSettings()
	seat := t.session.Seating().Seats(engine.Routine)
	inForce := engine.RoutineSettings{Reserve: settings.Reserve}
	for _, duty := range t.session.Info().Duties {
		if duty.Seats&seat == 0 || !settings.Has(duty.ID) {
			inForce.Off = append(inForce.Off, duty.ID)
		}
	}
	return inForce
}

// HasRoutine reports whether the built-in player is acting as the agent's routine in the open run.
func (t *Table) HasRoutine() bool { return t.Live() && t.session.Duties() != nil }

// routineCopes reports whether the routine has all of a game's duties, in a seat that does not move the game on.
func (t *Table) routineCopes() bool {
	return t.HasRoutine() && gameOf(t.session.Header()).Guide != nil && t.routineInForce().Off == nil
}

// playRoutine has the routine meet what the human has asked for.
func (t *Table) playRoutine() {
	if t.routineIdle || !t.HasRoutine() {
		return
	}
	if t.routineIsPaced() {
		t.paceRoutine()
		return
	}
	t.routineIdle = true // until a command lands, so that a fault in the routine is not retried for ever
	t.moveRoutine(nil)
	t.routineIdle = true
}

func (t *Table) routineIsPaced() bool {
	return t.session.Seating().Seats(engine.Routine) == gameOf(t.session.Header()).Paced
}

// paceRoutine takes a step at once, and lets no other follow sooner than the built-in player's would.
func (t *Table) paceRoutine() {
	if t.builtIn.paused || t.builtIn.pace.Pending() {
		return
	}
	t.routineIdle = true
	if !t.stepRoutine(nil) {
		return
	}
	afterJob := func(*Table) {} // the routine has its turn after every job
	t.builtIn.pace.Set(t.runner, playingPace, afterJob)
	t.Presence.request.Set(t.runner, OverdueAfter, afterJob) // a request that is being met is not overdue
}

// moveRoutine plays the routine's commands, before a pending one of the human's if there is one.
// It reports whether there were any.
func (t *Table) moveRoutine(pending *engine.Command) (acted bool) {
	for range maxAnswers {
		if !t.stepRoutine(pending) {
			break
		}
		acted = true
	}
	return acted
}

// stepRoutine plays one command, from the view of the agent's seat, and reports whether there was one.
func (t *Table) stepRoutine(pending *engine.Command) bool {
	if !t.HasRoutine() {
		return false
	}
	seat := t.session.Seating().Seats(engine.Routine)
	brief := t.Brief(seat)
	brief.Pending = pending
	cmd, ok := gameOf(t.session.Header()).Routine(t.session.View(seat), brief)
	if !ok {
		return false
	}
	_, err := t.Do(engine.Routine, cmd)
	return err == nil
}

// prepareFor gives the routine its last useful moment before a move of the human's.
// The error is a *engine.Halt where that has shown a reason not to make the move.
func (t *Table) prepareFor(cmd engine.Command) error {
	guide := gameOf(t.session.Header()).Guide
	if guide == nil || !t.HasRoutine() || t.routineIsPaced() {
		return nil
	}
	if t.session.Seating().Allows(t.session.Info(), engine.Human, cmd.Verb) != nil {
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
