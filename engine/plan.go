package engine

import (
	"unicode/utf8"

	"earpiece/engine/grid"
)

// The verbs of a plan.
const (
	// Propose offers the human the commands in Steps, in place of any earlier plan.
	Propose Verb = "propose"
	// UpdatePlan says what has become of the plan. Option is a PlanStatus, and Target what stopped it, if anything did.
	UpdatePlan Verb = "plan"
)

// MaxPlanSteps is the most commands in a plan.
const MaxPlanSteps = 24

// A Plan is some play that the agent has offered the human. The session only keeps it: each of its
// commands is given and recorded like any other, by whoever holds that seat.
type Plan struct {
	Steps []Command `json:"steps"`
	// Text is what the agent said with it.
	Text     string `json:"text,omitempty"`
	Revision int    `json:"revision"`
}

// A PlanStatus is something that can become of a plan.
type PlanStatus string

// After the first two the plan is still on offer.
const (
	PlanStarted   PlanStatus = "started"
	PlanStopped   PlanStatus = "stopped"
	PlanDone      PlanStatus = "done"
	PlanDeclined  PlanStatus = "declined"
	PlanWithdrawn PlanStatus = "withdrawn"
)

// Plan is the one that is on offer or under way, or nil.
func (s *Session) Plan() *Plan { return s.now.Plan }

func (s *Session) propose(next *Snapshot, by Actor, cmd Command) (Event, error) {
	switch {
	case by == Human || next.Seating.Mode != Coop:
		return Event{}, Refuse(NotYourSeat, "A plan is the second seat's offer to a human in the first.")
	case next.Status.Phase != Playing:
		return Event{}, Refuse(WrongPhase, "A plan belongs to the playing phase.")
	}
	if err := s.checkPlanSteps(cmd.Steps); err != nil {
		return Event{}, err
	}
	next.Plan = &Plan{Steps: cmd.Steps, Text: cmd.Text, Revision: next.Revision}
	return Event{Kind: Proposed, Seats: Both, Weight: Detail, Text: "The plan is on offer."}, nil
}

// couldHold reports whether a saved plan is one that could have been offered, and still be open.
func (s *Session) couldHold(plan Plan) bool {
	inPlay := s.now.Seating.Mode == Coop && s.now.Status.Phase == Playing
	offered := plan.Revision >= 1 && plan.Revision <= s.now.Revision
	return inPlay && offered && utf8.RuneCountInString(plan.Text) <= MaxSpeech && s.checkPlanSteps(plan.Steps) == nil
}

func (s *Session) checkPlanSteps(steps []Command) error {
	if len(steps) == 0 || len(steps) > MaxPlanSteps {
		return Refuse(BadArgument, "A plan has 1 to %d steps.", MaxPlanSteps)
	}
	for i, step := range steps {
		right, known := s.info.Verbs[step.Verb]
		isPlainMove := step.Then == nil && step.Steps == nil && step.Text == ""
		if !known || right.Choice || right.HumanOnly || !isPlainMove || len(step.Tiles) < right.Tiles {
			return Refuse(BadArgument, "Step %d is no move that a plan can hold.", i+1)
		}
	}
	return nil
}

func updatePlan(next *Snapshot, by Actor, cmd Command) (Event, error) {
	status := PlanStatus(cmd.Option)
	text, known := map[PlanStatus]string{
		PlanStarted:   "The plan is under way.",
		PlanStopped:   "The plan has stopped.",
		PlanDone:      "The plan is done.",
		PlanDeclined:  "The plan was turned down.",
		PlanWithdrawn: "The plan no longer fits, and is withdrawn.",
	}[status]
	switch {
	case next.Plan == nil:
		return Event{}, Refuse(NoEffect, "No plan is on offer.")
	case !known:
		return Event{}, Refuse(BadArgument, "That is nothing that can become of a plan.")
	case by != Human && (status == PlanStarted || status == PlanDeclined):
		return Event{}, Refuse(NotYourSeat, "Only the human answers a plan.")
	}
	if status != PlanStarted && status != PlanStopped {
		next.Plan = nil
	}
	return Event{Kind: PlanUpdated, Seats: Both, Weight: News, Subject: string(status), Text: text}, nil
}

// A Guide is a game's knowledge of what the human means to do, for the table that walks them there.
type Guide interface {
	// Fit makes what is left of a plan into a course from where the human is now, on the view of the seat that
	// offered it. since are the entries after the offer. The error is why it has to be withdrawn.
	Fit(view View, brief Brief, plan Plan, since []Entry) (Course, error)
	// Where is the tile of the human's figure.
	Where(view View) grid.Point
	// Surprise is why a command of the human's should not go ahead, now that the routine
	// has changed their view from before to after. It is nil where it may.
	Surprise(before, after View, brief Brief, cmd Command) *Halt
}

// A Course is play that the human has asked for and that takes several commands: a walk, or a plan.
type Course interface {
	// Next is what to do now, by the human's view. It changes nothing.
	Next(view View, brief Brief) Leg
	// Took follows the command of each Leg, with what it led to.
	Took(entry Entry)
	// Way is the tiles still to be walked.
	Way() []grid.Point
	// Rest is the commands still to be given.
	Rest() []Command
}

// A Leg is a course's next command, or its Halt. With neither, the course is done.
type Leg struct {
	Command Command
	// AtOnce is set for a command that should not wait for the one before it to be shown.
	AtOnce bool
	Halt   *Halt
}

// A Halt is why the human was stopped short.
type Halt struct {
	// Reason is a sentence.
	Reason string
	// Subject is the id of what is in the way, if anything is.
	Subject string
}

func (h *Halt) Error() string { return "Stopped: " + h.Reason }
