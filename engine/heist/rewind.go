package heist

import (
	"slices"

	"earpiece/engine"
)

// recordTurnStart keeps the start of each turn that the rewinds left could reach.
func (r *run) recordTurnStart() {
	last := len(r.Starts) - 1
	if r.Now.Phase != engine.Playing || r.Now.Rewinds == 0 {
		r.Starts = nil
	} else if !r.Now.AwaitingRewind && (last < 0 || r.Starts[last].Turn != r.Now.Turn) {
		r.Starts = append(slices.Clone(r.Starts[max(0, last+1-r.Now.Rewinds):]), r.Now.clone())
	}
}

func (s *Scene) checkRewind(engine.Command) error {
	if s.Rewinds == 0 {
		return engine.Refuse(engine.NoEffect, "There are no rewinds left on this floor.")
	}
	return nil
}

// rewind returns to the start of the previous turn, or of this one where it is the floor's first.
func (r *run) rewind() error {
	if len(r.Starts) == 0 {
		return engine.Refuse(engine.NoEffect, "The saved run has no turn to go back to.")
	}
	r.Starts = r.Starts[:max(1, len(r.Starts)-1)]
	was := r.Now
	r.Now = r.Starts[len(r.Starts)-1].clone()
	r.Now.Rewinds = was.Rewinds - 1
	r.Now.Tally.Rewinds = was.Tally.Rewinds + 1
	r.Now.OrdersGiven = was.OrdersGiven
	r.Now.Mistakes = was.Mistakes
	if call := r.Now.Call; call != nil && slices.Contains(was.Mistakes, call.Guard) {
		r.Now.Call = nil
	}
	r.Now.emit(Rewound, engine.Danger, "", r.Now.Operative,
		"Rewound to the start of turn %d, with the operative at %v. %s left.",
		r.Now.Turn, r.Now.Operative, engine.Count(r.Now.Rewinds, "rewind"))
	return nil
}

// deferLoss keeps a lost run open while a human could still rewind it. Nothing is banked until they concede.
func (s *Scene) deferLoss() {
	s.Phase = engine.Playing
	s.Outcome = ""
	s.AwaitingRewind = true
	ended := find(s.events, func(e *engine.Event) bool { return e.Kind == RunEnded })
	ended.Kind, ended.Text = Fell, s.Ending+" The human may rewind."
}

func (s *Scene) concede(engine.Command) error {
	if !s.AwaitingRewind {
		return engine.Refuse(engine.NoEffect, "The run is not lost.")
	}
	s.AwaitingRewind = false
	s.finish(engine.Lost, s.Ending)
	return nil
}

// hold keeps a dangerous turn open for a human handler, who is slower than their operative.
func (s *Scene) hold(danger string) error {
	if s.Held {
		return engine.Refuse(AwaitingHuman,
			"The turn is dangerous, so it ends when the human presses Space. Wait for them.")
	}
	s.Held = true
	s.emit(TurnHeld, engine.News, "", s.Operative, "%s The turn waits for the human.", danger)
	return nil
}

func (s *Scene) release(cmd engine.Command) error {
	if !s.Held {
		return engine.Refuse(engine.NoEffect, "The operative has not finished this turn.")
	}
	return s.endTurn(cmd)
}
