package table

import (
	"fmt"
	"strings"
	"time"

	"earpiece/engine"
	"earpiece/engine/workshop"
)

// A Workshop is the studio on the screen. Each draft that is opened gets a new one, so no approval carries over.
type Workshop struct {
	*workshop.Studio
	Playtest Playtest
	// Remark is the last thing that the agent said here.
	Remark string

	runner *Runner
	drafts *Drafts
	// announce wakes whoever waits for a change.
	announce       func()
	news           []News
	expiry, arming Timer
}

// News is something that the human did in the Workshop, for a waiting agent.
type News struct{ Reason, Text string }

// armingTime keeps a click that was meant for something else from landing on a proposal as it appears.
const armingTime = time.Second

// Armed reports whether the proposal has been on the screen for long enough to be accepted.
func (w *Workshop) Armed() bool { return !w.arming.Pending() }

// arm starts that time. Its job does nothing, but the screen is redrawn after every job.
func (w *Workshop) arm() { w.arming.Set(w.runner, armingTime, func(*Table) {}) }

// Approval is how long the human's approval has left, or 0.
func (w *Workshop) Approval() time.Duration {
	return time.Duration(w.ApprovedFor(time.Now().UnixMilli())) * time.Millisecond
}

// TakeNews returns what the agent has not been told, oldest first.
func (w *Workshop) TakeNews() (news []News) {
	news, w.news = w.news, nil
	return news
}

// HasNews reports whether there is any.
func (w *Workshop) HasNews() bool { return w.news != nil }

func (w *Workshop) tell(reason, format string, args ...any) {
	const kept = 6
	w.news = append(w.news[max(0, len(w.news)+1-kept):], News{reason, fmt.Sprintf(format, args...)})
	w.announce()
}

// revise makes a change, and saves the draft. A built-in ruleset that is changed becomes a new draft.
func (w *Workshop) revise(change func(*workshop.Studio) error) error {
	id := w.Draft.ID
	var err error
	if id == "" {
		id, err = w.drafts.newID()
	}
	if err == nil {
		err = change(w.Studio)
	}
	if err != nil {
		return err
	}
	w.Draft.ID = id
	w.drafts.store.Profile.Bench = id
	w.drafts.save(w.Draft)
	w.expiry.Stop()
	if trial := w.Playtest.Trial; trial != nil && w.Label(trial.Sides[len(trial.Sides)-1].Rules) == workshop.Outdated {
		w.Playtest.cancel()
	}
	w.announce()
	return nil
}

// Stage is the agent proposing a patch.
func (w *Workshop) Stage(operations []string, reason string, baseVersion int) error {
	err := w.revise(func(s *workshop.Studio) error { return s.Stage(operations, reason, baseVersion) })
	if err == nil {
		w.news = nil // it has shown that it knows this version
		w.arm()
	}
	return err
}

// ApplyApproved is the agent applying the proposal that the human has approved.
func (w *Workshop) ApplyApproved() error {
	err := w.revise(func(s *workshop.Studio) error { return s.ApplyApproved(time.Now().UnixMilli()) })
	if err == nil {
		w.news = nil
	}
	return err
}

// The rest is the human's alone. No tool calls any of it.

// Approve lets the agent apply the proposal that the human was shown, once and soon. It saves nothing.
func (w *Workshop) Approve(shown *workshop.Proposal) error {
	if err := w.Studio.Approve(shown, time.Now().UnixMilli()); err != nil {
		return err
	}
	w.expiry.Set(w.runner, w.Approval(), func(*Table) {
		w.tell("expired", "The approval has expired unused. The proposal is still staged, for the human to approve again.")
	})
	w.announce()
	return nil
}

// Reject drops the proposal that the human was shown.
func (w *Workshop) Reject(shown *workshop.Proposal) error {
	err := w.revise(func(s *workshop.Studio) error { return s.Reject(shown) })
	if err == nil {
		w.tell("rejected", "The human rejected the proposal. Ask in your own chat what they would like instead.")
	}
	return err
}

// Adopt applies that proposal without the agent.
func (w *Workshop) Adopt(shown *workshop.Proposal) error {
	return w.reviseByHand("applied the proposal themselves", func(s *workshop.Studio) error { return s.Adopt(shown) })
}

// Edit changes one value.
func (w *Workshop) Edit(path, value string) error {
	return w.reviseByHand("edited the draft", func(s *workshop.Studio) error { return s.Edit(path, value) })
}

// Undo takes back the latest change.
func (w *Workshop) Undo() error { return w.reviseByHand("undid a change", (*workshop.Studio).Undo) }

// Reset goes back to the built-in ruleset.
func (w *Workshop) Reset() error { return w.reviseByHand("reset the draft", (*workshop.Studio).Reset) }

func (w *Workshop) reviseByHand(action string, change func(*workshop.Studio) error) error {
	draft := w.Draft
	staged := draft.Proposal != nil
	if err := w.revise(change); err != nil {
		return err
	}
	step := draft.History[len(draft.History)-1]
	var told []string
	for _, c := range step.Changes[:min(2, len(step.Changes))] {
		told = append(told, c.String())
	}
	if more := len(step.Changes) - len(told); more > 0 {
		told = append(told, fmt.Sprint(more, " more"))
	}
	text := fmt.Sprintf("Version %d: the human %s (%s).", draft.Version, action, strings.Join(told, ", "))
	if staged && step.Kind != workshop.Adopted {
		text += " That dropped your proposal."
	}
	w.tell(string(step.Kind), "%s", text)
	return nil
}

// Say shows the agent's words in the Workshop.
func (w *Workshop) Say(text string) error {
	text = strings.TrimSpace(strings.ToValidUTF8(text, "\uFFFD"))
	if length := len([]rune(text)); length == 0 || length > engine.MaxSpeech {
		return engine.Refuse(engine.BadArgument, "text has %d characters, and takes 1 to %d.", length, engine.MaxSpeech)
	}
	w.Remark = text
	return nil
}

// Rename names the open draft. Its rules are the same, so it makes no version and ends no approval.
func (w *Workshop) Rename(name string) error {
	draft := w.Draft
	name, err := workshop.TidyName(name)
	if err == nil && draft.ID != "" {
		draft.Name = name
		w.drafts.save(draft)
	}
	return err
}
