package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/workshop"
)

const maxDrafts = 50

// Subjects lists the games whose rules the Workshop can change.
func Subjects() (subjects []workshop.Subject) {
	for _, game := range games.All() {
		if game.Subject != nil {
			subjects = append(subjects, game.Subject)
		}
	}
	return subjects
}

func subjectOf(game string) (workshop.Subject, error) {
	var ids []string
	for _, subject := range Subjects() {
		if ids = append(ids, subject.Info().ID); subject.Info().ID == game {
			return subject, nil
		}
	}
	return nil, engine.Refuse(engine.BadArgument, "The Workshop has the rules of %s.", strings.Join(ids, " and "))
}

// shelved are the drafts, once they have been read.
type shelved struct {
	all   []*workshop.Draft
	read  bool
	fault error
}

// Drafts lists every draft, the oldest first. They are checked only as each is opened.
func (t *Table) Drafts() []*workshop.Draft {
	if s := &t.drafts; !s.read {
		s.all, s.fault = t.Store.Drafts()
		s.read = s.fault == nil
	}
	return t.drafts.all
}

func (t *Table) newDraftID() (string, error) {
	drafts := t.Drafts()
	switch {
	case t.drafts.fault != nil: // or a new one might take the id of one that is there
		return "", t.drafts.fault
	case len(drafts) >= maxDrafts:
		return "", engine.Refuse(engine.NoEffect, "There are %d drafts, the most that are kept. The human can delete one in the Workshop.", maxDrafts)
	case len(drafts) == 0:
		return workshop.DraftID(1), nil
	}
	return workshop.DraftID(drafts[len(drafts)-1].Number() + 1), nil
}

func (t *Table) keepDraft(draft *workshop.Draft) {
	if !slices.Contains(t.Drafts(), draft) {
		t.drafts.all = append(t.drafts.all, draft)
	}
	t.Store.KeepDraft(draft)
}

// OpenWorkshop shows a game's latest draft, or its built-in rules where it has none. With no game, any will do.
func (t *Table) OpenWorkshop(game string) error {
	for _, draft := range slices.Backward(t.Drafts()) {
		if (game == "" || draft.Game == game) && t.OpenDraft(draft.ID) == nil {
			return nil
		}
	}
	return t.OpenBuiltIn(cmp.Or(game, GameIDs()[0]), engine.Normal)
}

// OpenBuiltIn shows a built-in ruleset.
func (t *Table) OpenBuiltIn(game string, base engine.Difficulty) error {
	subject, err := subjectOf(game)
	if err != nil {
		return err
	}
	return t.bench(subject, workshop.BuiltIn(subject, base))
}

// OpenDraft shows a draft. One that cannot be read is left as it is.
func (t *Table) OpenDraft(id string) error {
	i := slices.IndexFunc(t.Drafts(), func(d *workshop.Draft) bool { return d.ID == id })
	if i < 0 {
		return engine.Refuse(engine.UnknownTarget, "There is no draft %.40q.", id)
	}
	draft := t.drafts.all[i]
	if t.Workshop != nil && t.Workshop.Draft == draft {
		return nil
	}
	subject, err := subjectOf(draft.Game)
	if err != nil || draft.Check(subject) != nil {
		why := "it is damaged, or for a game that this version lacks"
		if err == nil {
			why = draft.Check(subject).Error()
		}
		return engine.Refuse(workshop.InvalidRuleset, "%s is kept but cannot be opened: %s.", id, why)
	}
	return t.bench(subject, draft)
}

// reopenBench goes back to what the Workshop had open before a reload.
func (t *Table) reopenBench(bench string) error {
	game, base, _ := strings.Cut(bench, "/")
	if _, err := subjectOf(game); err == nil {
		return t.OpenBuiltIn(game, cmp.Or(engine.Difficulty(base), engine.Normal))
	}
	return t.OpenDraft(bench)
}

func (t *Table) bench(subject workshop.Subject, draft *workshop.Draft) error {
	if err := t.Barred(); err != nil {
		return err
	}
	t.Leave()
	t.Workshop, t.Store.Profile.Bench = &Workshop{Studio: workshop.Open(subject, draft)}, cmp.Or(draft.ID, draft.Game+"/"+string(draft.Base))
	if draft.Proposal != nil { // or an agent could stage one, and reopen the draft to have it armed at once
		t.arm()
	}
	return nil
}

// CreateDraft begins a draft from a built-in ruleset, beside those that there are.
func (t *Table) CreateDraft(game string, base engine.Difficulty, name string) error {
	subject, err := subjectOf(game)
	if err != nil {
		return err
	}
	draft := workshop.BuiltIn(subject, base)
	if draft.Name, err = workshop.TidyName(name); err != nil {
		return err
	}
	if err := t.fileDraft(draft); err != nil {
		return err
	}
	return t.bench(subject, draft)
}

func (t *Table) fileDraft(draft *workshop.Draft) (err error) {
	if err := t.Barred(); err != nil {
		return err
	}
	if draft.ID, err = t.newDraftID(); err == nil {
		t.keepDraft(draft)
	}
	return err
}

// Rename names the open draft. Its rules are the same, so it makes no version and ends no approval.
func (t *Table) Rename(name string) (err error) {
	draft := t.Workshop.Draft
	if name, err = workshop.TidyName(name); err == nil && draft.ID != "" {
		draft.Name = name
		t.keepDraft(draft)
	}
	return err
}

// DeleteDraft removes a draft for good. Runs that were played under it keep their rules.
func (t *Table) DeleteDraft(id string) error {
	t.drafts.all = slices.DeleteFunc(t.Drafts(), func(d *workshop.Draft) bool { return d.ID == id })
	if t.Store.DropDraft(id); t.Workshop != nil && t.Workshop.Draft.ID == id {
		return t.OpenWorkshop(t.Workshop.Draft.Game)
	}
	return nil
}

// covers reports whether a draft here has all that one from elsewhere has.
func covers(here, draft *workshop.Draft) bool {
	sameRules := here.Game == draft.Game && here.Base == draft.Base && engine.SameRules(here.Rules, draft.Rules)
	named := draft.Name == "" || draft.Name == here.Name
	staged := draft.Proposal == nil || engine.Digest(draft.Proposal) == engine.Digest(here.Proposal)
	return sameRules && named && staged && len(here.History) >= len(draft.History)
}

// identical reports whether two drafts differ only in where they are filed.
func identical(here, draft *workshop.Draft) bool {
	refiled := *draft
	refiled.ID = here.ID
	return engine.Digest(&refiled) == engine.Digest(here)
}

// missingDrafts returns those of a file's drafts that are not here. Each one here stands for
// at most one of them, so that two drafts with equal rules stay two.
func (t *Table) missingDrafts(drafts []*workshop.Draft) []*workshop.Draft {
	unmatched := slices.Clone(t.Drafts())
	missing := slices.Clone(drafts)
	for _, matches := range []func(here, draft *workshop.Draft) bool{identical, covers} {
		missing = slices.DeleteFunc(missing, func(draft *workshop.Draft) bool {
			i := slices.IndexFunc(unmatched, func(here *workshop.Draft) bool { return matches(here, draft) })
			if i >= 0 {
				unmatched = slices.Delete(unmatched, i, i+1)
			}
			return i >= 0
		})
	}
	return missing
}

// openReceived opens a checked draft from elsewhere, and files it first unless one here covers it.
func (t *Table) openReceived(draft *workshop.Draft) error {
	for _, here := range t.Drafts() {
		if covers(here, draft) {
			return t.OpenDraft(here.ID)
		}
	}
	if err := t.fileDraft(draft); err != nil {
		return err
	}
	return t.OpenDraft(draft.ID)
}

// OpenRulesOf shows the rules that a run was played under, as a draft.
func (t *Table) OpenRulesOf(run engine.Header) error {
	subject, err := subjectOf(run.Game)
	if err != nil {
		return err
	}
	draft := workshop.BuiltIn(subject, run.Difficulty)
	if draft.Rules = run.Rules; draft.Check(subject) != nil {
		return fmt.Errorf("that ruleset cannot be opened: %w", draft.Check(subject))
	}
	return t.openReceived(draft)
}
