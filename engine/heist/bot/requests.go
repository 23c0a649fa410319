package bot

import (
	"errors"
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
)

// answer carries out the human's request as soon as it can be, and checks a serial that they have read out.
func (r routine) answer() (engine.Command, bool) {
	if request := r.brief.Request; request != nil {
		if cmd, delay := r.meet(*request); delay == nil {
			return cmd, true
		}
	}
	if !r.brief.OnDuty(engine.Requests) {
		return engine.Command{}, false
	}
	return r.handler().callCore(aim{})
}

// A Delay is why the routine has not carried out a request.
type Delay struct {
	// Reason is a sentence for either player.
	Reason string
	// Passes is set where it needs only the turn to end, and nothing of the agent.
	Passes bool
}

// DelayOf is why the open request is still open, or nil where there is no routine or no request.
func DelayOf(v *heist.View, brief engine.Brief) *Delay {
	if brief.Routine == nil || brief.Request == nil {
		return nil
	}
	if brief.Request.Command.Verb == heist.Move { // by the request, since the brief may be the human's
		return errandDelay(v, brief)
	}
	_, delay := newRoutine(v, brief).meet(*brief.Request)
	return delay
}

// meet returns the next command toward a request.
func (r routine) meet(request engine.Request) (engine.Command, *Delay) {
	cmd := request.Command.Unspoken()
	duty := engine.Requests
	bumped := request.Implied && cmd.Verb == heist.Cycle && cmd.Option != heist.Seal
	if bumped {
		duty = heist.DoorsDuty
	}
	if !r.brief.OnDuty(duty) {
		return cmd, &Delay{Reason: "The routine leaves " + duty + " to the agent."}
	}
	after, err := r.v.Imagine(cmd)
	if refusal, refused := errors.AsType[*engine.Refusal](err); refused {
		return cmd, &Delay{refusal.Message, refusal.Code == engine.CannotAfford && r.fitsAFreshTurn(cmd)}
	}
	switch {
	case r.work.undoneBy(cmd, after):
		return cmd, &Delay{Reason: "It would undo what the agent did."}
	case cmd.Verb == heist.Arm && r.v.IsArmed(*cmd.Then):
		return cmd, &Delay{Reason: "An order for that is armed already."}
	case slices.Contains(heist.Abilities(), cmd.Verb) && !r.v.Spares(cmd, false):
		return cmd, &Delay{"What it needs is kept for the agent's orders or reserve.", r.fitsAFreshTurn(cmd)}
	case bumped:
		return r.openCarefully(cmd, after)
	}
	return cmd, nil
}

func (r routine) fitsAFreshTurn(cmd engine.Command) bool {
	scene := *r.v.Scene
	scene.Bandwidth = scene.Rules.Handler.Bandwidth
	fresh := *r.v
	fresh.Scene = &scene
	return fresh.Spares(cmd, false)
}

// openCarefully looks behind a door that the human has only walked into, and leaves it shut on a watcher.
func (r routine) openCarefully(open engine.Command, opened *heist.View) (engine.Command, *Delay) {
	leavesEnough := func(first engine.Command) bool {
		after := r.try(first)
		return after != nil && after.Spares(open, false)
	}
	if loops := r.v.Cover(open); loops != nil && leavesEnough(loops[0]) {
		return loops[0], nil
	}
	if open.Verb == heist.Cycle && open.Tiles[0].Steps(r.v.Operative) == 1 && !r.inTraining() {
		ping, found := r.handler().scoutAlong(r.continued(open.Tiles[:1]), 1)
		if found && leavesEnough(ping) {
			return ping, nil
		}
	}
	for _, w := range opened.Watchers {
		if w.Sees.Has(r.v.Operative) && !r.v.Watcher(w.ID).Sees.Has(r.v.Operative) {
			return open, &Delay{w.ID + " would see the operative through it.", true}
		}
	}
	return open, nil
}
