package table

import (
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/workshop"
	"earpiece/internal/store"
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
		ids = append(ids, subject.Info().ID)
		if subject.Info().ID == game {
			return subject, nil
		}
	}
	return nil, engine.Refuse(engine.BadArgument, "The Workshop has the rules of %s.", strings.Join(ids, " and "))
}

// Drafts are the Workshop's saved rulesets, which are read when they are first asked for.
type Drafts struct {
	store *store.Store
	all   []*workshop.Draft
	read  bool
	fault error
}

// List lists every draft, the oldest first. They are checked only as each is opened.
func (d *Drafts) List() []*workshop.Draft {
	if !d.read {
		d.all, d.fault = d.store.Drafts()
		d.read = d.fault == nil
	}
	return d.all
}

func (d *Drafts) newID() (string, error) {
	drafts := d.List()
	switch {
	case d.fault != nil: // or a new one might take the id of one that is there
		return "", d.fault
	case len(drafts) >= maxDrafts:
		const full = "There are %d drafts, the most that are kept. The human can delete one in the Workshop."
		return "", engine.Refuse(engine.NoEffect, full, maxDrafts)
	case len(drafts) == 0:
		return workshop.DraftID(1), nil
	}
	return workshop.DraftID(drafts[len(drafts)-1].Number() + 1), nil
}

// add saves a draft under a new id.
func (d *Drafts) add(draft *workshop.Draft) error {
	id, err := d.newID()
	if err != nil {
		return err
	}
	draft.ID = id
	d.save(draft)
	return nil
}

func (d *Drafts) save(draft *workshop.Draft) {
	if !slices.Contains(d.List(), draft) {
		d.all = append(d.all, draft)
	}
	d.store.KeepDraft(draft)
}

func (d *Drafts) remove(id string) {
	d.all = slices.DeleteFunc(d.List(), func(draft *workshop.Draft) bool { return draft.ID == id })
	d.store.DropDraft(id)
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

// missing returns those of a file's drafts that are not here. Each one here stands for
// at most one of them, so that two drafts with equal rules stay two.
func (d *Drafts) missing(drafts []*workshop.Draft) []*workshop.Draft {
	unmatched := slices.Clone(d.List())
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
