package table

import (
	"fmt"
	"strings"
	"time"

	"earpiece/engine"
	"earpiece/engine/workshop"
)

// A Workshop is the studio on the screen. It is made anew for each draft, so no approval outlives its draft's turn there.
type Workshop struct {
	*workshop.Studio
	Playtest Playtest
	// Remark is the last thing that the agent said here.
	Remark string

	news           []News
	expiry, arming Alarm
}

// News is something that the human did in the Workshop, for a waiting agent.
type News struct{ Reason, Text string }

// armingTime keeps a click that was meant for something else from landing on a proposal as it appears.
const armingTime = time.Second

// Armed reports whether the proposal has been on the screen for long enough to be accepted.
func (w *Workshop) Armed() bool { return !w.arming.Pending() }

// arm starts that time. Its job does nothing, but the screen is redrawn after every job.
func (t *Table) arm() { t.Workshop.arming.Set(t, armingTime, func(*Table) {}) }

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

func (t *Table) tell(reason, format string, args ...any) {
	const kept = 6
	w := t.Workshop
	w.news = append(w.news[max(0, len(w.news)+1-kept):], News{reason, fmt.Sprintf(format, args...)})
	t.announce()
}

// revise makes a change, and saves the draft. A built-in ruleset that is changed becomes a new draft.
func (t *Table) revise(change func(*workshop.Studio) error) error {
	w := t.Workshop
	id, err := w.Draft.ID, t.Barred()
	if id == "" && err == nil {
		id, err = t.newDraftID()
	}
	if err == nil {
		err = change(w.Studio)
	}
	if err != nil {
		return err
	}
	w.Draft.ID, t.Store.Profile.Bench = id, id
	t.keepDraft(w.Draft)
	w.expiry.Stop()
	if trial := w.Playtest.Trial; trial != nil && w.Label(trial.Sides[len(trial.Sides)-1].Rules) == workshop.Outdated {
		w.Playtest.cancel()
	}
	t.announce()
	return nil
}

// Stage is the agent proposing a patch.
func (t *Table) Stage(operations []string, reason string, baseVersion int) error {
	w := t.Workshop
	err := t.revise(func(s *workshop.Studio) error { return s.Stage(operations, reason, baseVersion) })
	if err == nil {
		w.news = nil // it has shown that it knows this version
		t.arm()
	}
	return err
}

// ApplyApproved is the agent applying the proposal that the human has approved.
func (t *Table) ApplyApproved() error {
	err := t.revise(func(s *workshop.Studio) error { return s.ApplyApproved(time.Now().UnixMilli()) })
	if err == nil {
		t.Workshop.news = nil
	}
	return err
}

// The rest is the human's alone. No tool calls any of it.

// Approve lets the agent apply the proposal that the human was shown, once and soon. It saves nothing.
func (t *Table) Approve(shown *workshop.Proposal) error {
	w := t.Workshop
	if err := w.Approve(shown, time.Now().UnixMilli()); err != nil {
		return err
	}
	w.expiry.Set(t, w.Approval(), func(t *Table) {
		t.tell("expired", "The approval has expired unused. The proposal is still staged, for the human to approve again.")
	})
	t.announce()
	return nil
}

// Reject drops the proposal that the human was shown.
func (t *Table) Reject(shown *workshop.Proposal) error {
	err := t.revise(func(s *workshop.Studio) error { return s.Reject(shown) })
	if err == nil {
		t.tell("rejected", "The human rejected the proposal. Ask in your own chat what they would like instead.")
	}
	return err
}

// Adopt applies that proposal without the agent.
func (t *Table) Adopt(shown *workshop.Proposal) error {
	return t.reviseByHand("applied the proposal themselves", func(s *workshop.Studio) error { return s.Adopt(shown) })
}

// Edit changes one value.
func (t *Table) Edit(path, value string) error {
	return t.reviseByHand("edited the draft", func(s *workshop.Studio) error { return s.Edit(path, value) })
}

// Undo takes back the latest change.
func (t *Table) Undo() error { return t.reviseByHand("undid a change", (*workshop.Studio).Undo) }

// Reset goes back to the built-in ruleset.
func (t *Table) Reset() error { return t.reviseByHand("reset the draft", (*workshop.Studio).Reset) }

func (t *Table) reviseByHand(deed string, change func(*workshop.Studio) error) error {
	draft := t.Workshop.Draft
	staged := draft.Proposal != nil
	if err := t.revise(change); err != nil {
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
	text := fmt.Sprintf("Version %d: the human %s (%s).", draft.Version, deed, strings.Join(told, ", "))
	if staged && step.Kind != workshop.Adopted {
		text += " That dropped your proposal."
	}
	t.tell(string(step.Kind), "%s", text)
	return nil
}

// PlayDraft starts a run under the draft's rules, unless they have errors.
func (t *Table) PlayDraft(setup Setup) error {
	w := t.Workshop
	if err := workshop.Unplayable(w.Findings(w.Draft.Rules)); err != nil {
		return err
	}
	setup.Game, setup.Difficulty, setup.Rules, setup.Direct = w.Draft.Game, w.Draft.Base, w.Draft.Rules, true
	return t.Start(setup)
}

// PlayAsApproved is the human's PlayDraft. They have said yes to an approved proposal, so it is applied first.
func (t *Table) PlayAsApproved(setup Setup) error {
	if w := t.Workshop; w.Approval() > 0 {
		if err := t.Adopt(w.Draft.Proposal); err != nil {
			return err
		}
	}
	return t.PlayDraft(setup)
}

// CloseWorkshop returns to the title screen. The draft stays saved.
func (t *Table) CloseWorkshop() {
	if w := t.Workshop; w != nil {
		w.Playtest.cancel()
		w.expiry.Stop()
		t.Workshop, t.Store.Profile.Bench = nil, ""
		t.announce()
	}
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
