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

// OpenWorkshop shows a game's latest draft, or its built-in rules where it has none. With no game, any will do.
func (t *Table) OpenWorkshop(game string) error {
	for _, draft := range slices.Backward(t.Drafts.List()) {
		if (game == "" || draft.Game == game) && t.OpenDraft(draft.ID) == nil {
			return nil
		}
	}
	return t.OpenBuiltIn(cmp.Or(game, games.Main().Info().ID), engine.Normal)
}

// OpenBuiltIn shows a built-in ruleset.
func (t *Table) OpenBuiltIn(game string, base engine.Difficulty) error {
	subject, err := subjectOf(game)
	if err != nil {
		return err
	}
	if err := subject.Info().CheckDifficulty(base); err != nil {
		return err
	}
	return t.showDraft(subject, workshop.BuiltIn(subject, base))
}

// OpenDraft shows a draft. One that cannot be read is left as it is.
func (t *Table) OpenDraft(id string) error {
	i := slices.IndexFunc(t.Drafts.List(), func(d *workshop.Draft) bool { return d.ID == id })
	if i < 0 {
		return engine.Refuse(engine.UnknownTarget, "There is no draft %.40q.", id)
	}
	draft := t.Drafts.List()[i]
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
	return t.showDraft(subject, draft)
}

// reopenWorkshop goes back to what the Workshop had open before a reload.
func (t *Table) reopenWorkshop(bench string) error {
	game, base, _ := strings.Cut(bench, "/")
	if _, err := subjectOf(game); err == nil {
		return t.OpenBuiltIn(game, cmp.Or(engine.Difficulty(base), engine.Normal))
	}
	return t.OpenDraft(bench)
}

func (t *Table) showDraft(subject workshop.Subject, draft *workshop.Draft) error {
	if err := t.CheckWritable(); err != nil {
		return err
	}
	t.Leave()
	studio := workshop.Open(subject, draft)
	t.Workshop = &Workshop{Studio: studio, runner: t.runner, drafts: t.Drafts, announce: t.announce}
	t.Store.Profile.Bench = cmp.Or(draft.ID, draft.Game+"/"+string(draft.Base))
	if draft.Proposal != nil { // or an agent could stage one, and reopen the draft to have it armed at once
		t.Workshop.arm()
	}
	return nil
}

// CreateDraft begins a draft from a built-in ruleset, beside those that there are.
func (t *Table) CreateDraft(game string, base engine.Difficulty, name string) error {
	subject, err := subjectOf(game)
	if err != nil {
		return err
	}
	if err := subject.Info().CheckDifficulty(base); err != nil {
		return err
	}
	draft := workshop.BuiltIn(subject, base)
	draft.Name, err = workshop.TidyName(name)
	if err != nil {
		return err
	}
	if err := t.addDraft(draft); err != nil {
		return err
	}
	return t.showDraft(subject, draft)
}

func (t *Table) addDraft(draft *workshop.Draft) error {
	if err := t.CheckWritable(); err != nil {
		return err
	}
	return t.Drafts.add(draft)
}

// DeleteDraft removes a draft for good. Runs that were played under it keep their rules.
func (t *Table) DeleteDraft(id string) error {
	t.Drafts.remove(id)
	if t.Workshop != nil && t.Workshop.Draft.ID == id {
		return t.OpenWorkshop(t.Workshop.Draft.Game)
	}
	return nil
}

// openReceived opens a checked draft from elsewhere, and files it first unless one here covers it.
func (t *Table) openReceived(draft *workshop.Draft) error {
	for _, here := range t.Drafts.List() {
		if covers(here, draft) {
			return t.OpenDraft(here.ID)
		}
	}
	if err := t.addDraft(draft); err != nil {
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
	draft.Rules = run.Rules
	if err := draft.Check(subject); err != nil {
		return fmt.Errorf("that ruleset cannot be opened: %w", err)
	}
	return t.openReceived(draft)
}

// PlayDraft starts a run under the draft's rules, unless they have errors.
func (t *Table) PlayDraft(setup Setup) error {
	w := t.Workshop
	if err := workshop.Unplayable(w.Findings(w.Draft.Rules)); err != nil {
		return err
	}
	setup.Game = w.Draft.Game
	setup.Difficulty = w.Draft.Base
	setup.Rules = w.Draft.Rules
	setup.Direct = true
	return t.Start(setup)
}

// PlayAsApproved is the human's PlayDraft. They have said yes to an approved proposal, so it is applied first.
func (t *Table) PlayAsApproved(setup Setup) error {
	if w := t.Workshop; w.Approval() > 0 {
		if err := w.Adopt(w.Draft.Proposal); err != nil {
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
		w.arming.Stop()
		t.Workshop = nil
		t.Store.Profile.Bench = ""
		t.announce()
	}
}
