package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/store"
	"earpiece/internal/share"
)

// Import takes in a file, and says what came of it. It adds, and never replaces or banks.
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
	}
	added := 0
	for _, run := range parcel.Runs {
		if t.file(run) {
			added++
		}
	}
	words := []string{fmt.Sprintf("Runs added: %d.", added)}
	if added < len(parcel.Runs) {
		words = append(words, fmt.Sprintf("Already here: %d.", len(parcel.Runs)-added))
	}
	if parcel.Profile != nil {
		t.Store.Profile.Merge(*parcel.Profile)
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

// file adds a run unless it is here already, as it is or played further. One that
// has gone another way than its namesake goes beside it, under an id made from its hash.
func (t *Table) file(run engine.Record) (added bool) {
	for _, id := range []string{run.Header.RunID, "run-" + engine.Digest(run.Snapshot.Hash), newRunID()} {
		here, err := t.latest(id)
		if errors.Is(err, store.ErrNoRun) {
			run.Header.RunID = id
			t.putAway = append(t.putAway, run)
			return true
		}
		if err == nil && run.Begins(here) {
			break
		}
	}
	return false
}

// ExportAll writes the profile and every run, unsaved ones too. leftOut names those that cannot be read or are too large.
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
	return files, append(leftOut, tooLarge...)
}
