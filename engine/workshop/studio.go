package workshop

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"earpiece/engine"
)

// The codes that only the Workshop refuses with.
const (
	NoDraft        engine.Code = "no_draft"
	NoProposal     engine.Code = "no_proposal"
	NotApproved    engine.Code = "not_approved"
	StaleVersion   engine.Code = "stale_version"
	InvalidRuleset engine.Code = "invalid_ruleset"
)

// approvalLasts is in milliseconds.
const approvalLasts = 2 * 60 * 1000

// A Studio is one draft being worked on. Whatever it refuses has changed nothing. It is not safe for concurrent use.
type Studio struct {
	Subject Subject
	// Draft may be read freely, and changed only through the Studio.
	Draft *Draft

	approval approval
	// reviews are by the digest of their rules, since trying to generate floors is slow.
	reviews map[string][]engine.Finding
}

// An approval is for the very proposal that the human saw, on the version that they saw it on.
type approval struct {
	proposal *Proposal
	version  int
	given    int64
}

// Open begins work on a draft that has passed Check. It has no approval, whatever the draft has been through.
func Open(subject Subject, draft *Draft) *Studio {
	return &Studio{Subject: subject, Draft: draft, reviews: map[string][]engine.Finding{}}
}

// Rules is a copy of the draft's.
func (s *Studio) Rules() engine.Ruleset { return read(s.Subject, s.Draft.Rules) }

// Changes lists what some rules would change in the draft.
func (s *Studio) Changes(rules json.RawMessage) []Change {
	return compare(s.Subject, s.Draft.Rules, rules)
}

// Departures lists how the draft differs from the built-in ruleset that it began as.
func (s *Studio) Departures() []Change {
	return compare(s.Subject, s.Subject.Rules(s.Draft.Base), s.Draft.Rules)
}

// Outdated is the label of rules that are neither the draft's nor its proposal's, nor what those came from.
const Outdated = "Earlier rules"

// Label says what some rules are to the draft now, which for a playtest's may change while it runs.
func (s *Studio) Label(rules json.RawMessage) string {
	switch d := s.Draft; {
	case bytes.Equal(rules, d.Rules):
		return fmt.Sprint("Version ", d.Version)
	case d.Proposal != nil && bytes.Equal(rules, d.Proposal.Rules):
		return "Proposed"
	case bytes.Equal(rules, s.Subject.Rules(d.Base)):
		return "Built-in"
	case len(d.History) > 0 && bytes.Equal(rules, d.History[len(d.History)-1].Before):
		return fmt.Sprint("Version ", d.Version-1)
	}
	return Outdated
}

// Findings validates the draft's rules, or a proposal's.
func (s *Studio) Findings(rules json.RawMessage) []engine.Finding {
	key := engine.Digest(rules)
	if _, known := s.reviews[key]; !known {
		if len(s.reviews) > maxHistory {
			clear(s.reviews)
		}
		s.reviews[key] = validate(read(s.Subject, rules))
	}
	return s.reviews[key]
}

// Stage replaces the proposal, and so ends any approval. It takes no patch that would add an error.
func (s *Studio) Stage(operations []string, reason string, baseVersion int) error {
	reason = strings.TrimSpace(strings.ToValidUTF8(reason, "\uFFFD"))
	switch length := utf8.RuneCountInString(reason); {
	case s.Draft.ID == "":
		return engine.Refuse(NoDraft, "A built-in ruleset is never changed. Call create_draft first.")
	case baseVersion != s.Draft.Version:
		return engine.Refuse(StaleVersion, "baseVersion is %d, and the draft is at version %d. Inspect it again, then stage against that.",
			baseVersion, s.Draft.Version)
	case length == 0 || length > maxReason:
		return engine.Refuse(engine.BadArgument, "reason has %d characters, and takes 1 to %d.", length, maxReason)
	}
	rules, err := s.patch(operations)
	if err != nil {
		return err
	}
	had := s.Findings(s.Draft.Rules)
	added := slices.DeleteFunc(slices.Clone(s.Findings(rules)), func(f engine.Finding) bool {
		return slices.ContainsFunc(had, func(old engine.Finding) bool {
			return old.Path == f.Path && old.Severity == f.Severity
		})
	})
	if err := Unplayable(added); err != nil {
		return err
	}
	s.Draft.Proposal, s.approval = &Proposal{reason, rules}, approval{}
	return nil
}

func (s *Studio) patch(operations []string) (json.RawMessage, error) {
	rules, err := patched(s.Subject, s.Draft.Rules, operations)
	if err == nil && bytes.Equal(rules, s.Draft.Rules) {
		return nil, engine.Refuse(engine.NoEffect, "The draft has those values already.")
	}
	return rules, err
}

// checkShown refuses a proposal that is no longer the one staged, as when the agent replaced it just before a click.
func (s *Studio) checkShown(shown *Proposal) error {
	if shown == nil || shown != s.Draft.Proposal {
		return engine.Refuse(NoProposal, "That proposal is no longer the one that is staged.")
	}
	return nil
}

// Approve is the human's yes to the proposal that they were shown. now is in milliseconds.
func (s *Studio) Approve(shown *Proposal, now int64) error {
	err := s.checkShown(shown)
	if err == nil {
		s.approval = approval{shown, s.Draft.Version, now}
	}
	return err
}

// ApprovedFor is how many milliseconds the approval has left, or 0 where none is live.
// A clock that has been set back ends it.
func (s *Studio) ApprovedFor(now int64) int64 {
	a := s.approval
	if a.proposal == nil || a.proposal != s.Draft.Proposal || a.version != s.Draft.Version || now < a.given {
		return 0
	}
	return max(0, a.given+approvalLasts-now)
}

// CheckApproved refuses unless an approval is live.
func (s *Studio) CheckApproved(now int64) error {
	switch {
	case s.ApprovedFor(now) > 0:
		return nil
	case s.Draft.Proposal == nil:
		return engine.Refuse(NotApproved, "No proposal is staged, so none is approved. An approval works once.")
	case s.approval.proposal == s.Draft.Proposal:
		return engine.Refuse(NotApproved, "The approval has expired. Only the human can give another, in the page.")
	}
	return engine.Refuse(NotApproved, "The human has not approved this proposal. Only they can, in the page.")
}

// ApplyApproved is the agent's one way to change a draft.
func (s *Studio) ApplyApproved(now int64) error {
	err := s.CheckApproved(now)
	if err == nil {
		s.advance(Patched, s.Draft.Proposal.Reason, s.Draft.Proposal.Rules)
	}
	return err
}

// Adopt is the human applying the proposal that they were shown.
func (s *Studio) Adopt(shown *Proposal) error {
	err := s.checkShown(shown)
	if err == nil {
		s.advance(Adopted, shown.Reason, shown.Rules)
	}
	return err
}

// Reject drops the proposal that the human was shown, approved or not.
func (s *Studio) Reject(shown *Proposal) error {
	err := s.checkShown(shown)
	if err == nil {
		s.Draft.Proposal, s.approval = nil, approval{}
	}
	return err
}

// Edit is the human changing one value. It may leave the draft with errors, on the way to somewhere else.
func (s *Studio) Edit(path, value string) error {
	rules, err := s.patch([]string{path + " = " + value})
	if err == nil {
		s.advance(Edited, "", rules)
	}
	return err
}

// Undoable is the latest step that has not been undone, or nil.
func (s *Studio) Undoable() *Step {
	for i := range slices.Backward(s.Draft.History) {
		if step := &s.Draft.History[i]; step.Before != nil {
			return step
		}
	}
	return nil
}

// Undo takes back that step, as a new version.
func (s *Studio) Undo() error {
	step := s.Undoable()
	if step == nil {
		return engine.Refuse(engine.NoEffect, "There is nothing to undo.")
	}
	rules := step.Before
	step.Before = nil
	s.advance(Undone, "", rules)
	return nil
}

// Reset goes back to the built-in ruleset, as a new version that can be undone.
func (s *Studio) Reset() error {
	rules := s.Subject.Rules(s.Draft.Base)
	if bytes.Equal(rules, s.Draft.Rules) {
		return engine.Refuse(engine.NoEffect, "The draft is the built-in ruleset already.")
	}
	s.advance(Reset, "", rules)
	return nil
}

// advance makes a version. A proposal is for the one before, so it goes, and its approval with it.
func (s *Studio) advance(kind Kind, reason string, rules json.RawMessage) {
	d := s.Draft
	step := Step{Version: d.Version + 1, Kind: kind, Reason: reason, Changes: s.Changes(rules)}
	if kind != Undone {
		step.Before = d.Rules
	}
	d.History = append(d.History[max(0, len(d.History)+1-maxHistory):], step)
	d.Version = step.Version
	d.Rules = rules
	d.Proposal = nil
	s.approval = approval{}
}
