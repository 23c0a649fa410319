package table

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/store"
	"earpiece/engine/workshop"
	"earpiece/internal/share"
)

// Import takes in a file, and says what came of it. It only ever adds.
func (t *Table) Import(data []byte) (outcome string, err error) {
	parcel, err := share.Read(data)
	switch {
	case err != nil:
		return "", err
	case parcel.Replay != nil:
		t.view(*parcel.Replay)
		return "", nil
	case t.Barred() != nil:
		return "", t.Barred()
	case len(parcel.Drafts) == 1 && parcel.Profile == nil && parcel.Runs == nil && parcel.Faults == nil:
		return "", t.openReceived(parcel.Drafts[0])
	}
	added := 0
	for _, run := range parcel.Runs {
		isNews, err := t.file(run)
		if err != nil {
			return "", fmt.Errorf("after adding %d of its %d runs, %w", added, len(parcel.Runs), err)
		}
		if isNews {
			added++
		}
	}
	var words []string
	if parcel.Drafts != nil {
		words = append(words, t.importDrafts(parcel.Drafts))
	}
	if parcel.Drafts == nil || parcel.Runs != nil {
		words = append(words, fmt.Sprintf("Runs added: %d.", added))
	}
	if added < len(parcel.Runs) {
		words = append(words, fmt.Sprintf("Already here: %d.", len(parcel.Runs)-added))
	}
	if parcel.Profile != nil {
		t.Store.Profile.Merge(*parcel.Profile, Wares())
		words = append(words, fmt.Sprintf("The profile is merged with yours, and %d intel is banked.", t.Store.Profile.Intel))
	}
	for _, fault := range parcel.Faults[:min(3, len(parcel.Faults))] {
		words = append(words, sentence(fault))
	}
	if more := len(parcel.Faults) - 3; more > 0 {
		words = append(words, fmt.Sprintf("Nor can %d more.", more))
	}
	return strings.Join(words, " "), nil
}

func (t *Table) importDrafts(drafts []*workshop.Draft) (outcome string) {
	added := 0
	for _, draft := range drafts {
		_, isNews, err := t.receive(draft)
		if err != nil {
			return fmt.Sprintf("Rulesets added: %d of %d. %s", added, len(drafts), sentence(err))
		}
		if isNews {
			added++
		}
	}
	return fmt.Sprintf("Rulesets added: %d.", added)
}

// file saves a run from elsewhere at once, or not at all: left waiting, one that does not fit would fail every later save.
func (t *Table) file(run engine.Record) (isNews bool, err error) {
	profile := t.Store.Profile
	profile.Links = maps.Clone(profile.Links)
	if run, isNews = t.place(run); !isNews {
		return false, nil
	}
	id := run.Header.RunID
	if err := t.Store.Commit(append(withoutRun(slices.Clone(t.inMemory()), id), run)...); err != nil {
		t.Store.Profile = profile
		return false, fmt.Errorf("the browser would not save it: %w", err)
	}
	if t.isOpen(id) {
		t.session = nil // the disk now has more of it
		err = t.Resume(id)
	}
	t.putAway = withoutRun(t.putAway, id)
	return true, err
}

// place gives a run from elsewhere its id here, unless it is here already. One that has been played
// further is the same run, and banks if it has ended meanwhile. One that went another way goes beside its namesake.
func (t *Table) place(run engine.Record) (_ engine.Record, isNews bool) {
	for _, id := range []string{run.Header.RunID, "run-" + engine.Digest(run.Snapshot.Hash), newRunID()} {
		run.Header.RunID = id
		switch here, err := t.latest(id); {
		case errors.Is(err, store.ErrNoRun):
			return run, true
		case err != nil:
		case run.Begins(here):
			return run, false
		case here.Begins(run):
			if len(here.Notes) > len(run.Notes) {
				run.Notes = here.Notes
			}
			if ended := run.Snapshot.Status; ended.Phase == engine.Over && here.Snapshot.Status.Phase != engine.Over {
				t.Store.Profile.Bank(gameOf(run.Header).Info(), run.Header, ended)
			}
			return run, true
		}
	}
	return run, false
}

// ExportAll writes the profile and every run, unsaved ones too, and in a file of their own the drafts. leftOut names those that cannot be read or are too large.
func (t *Table) ExportAll() (files [][]byte, leftOut []string) {
	runs := slices.Clone(t.tab.stranded)
	list, err := t.Runs()
	if err != nil {
		leftOut = append(leftOut, "the runs on the disk")
	}
	for _, listed := range list {
		if session, err := t.Read(listed.RunID); err != nil {
			leftOut = append(leftOut, listed.RunID)
		} else {
			runs = append(runs, session.Record())
		}
	}
	files, tooLarge := share.Files(&t.Store.Profile, runs...)
	var drafts []*workshop.Draft
	for _, draft := range t.Drafts() {
		if subject, err := subjectOf(draft.Game); err != nil || draft.Check(subject) != nil {
			leftOut = append(leftOut, draft.ID)
		} else {
			drafts = append(drafts, draft)
		}
	}
	if drafts != nil {
		files = append(files, share.DraftsFile(drafts...))
	}
	return files, append(leftOut, tooLarge...)
}
