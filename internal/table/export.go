package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/internal/share"
)

// ExportAll writes the profile, every draft and every run, unsaved and unreadable ones too.
// That is one file unless it would be too large to import. contents says what was written, for a person.
func (l *Library) ExportAll(drafts *Drafts) (files [][]byte, contents string) {
	export := share.Export{Profile: l.store.Backup(), Runs: slices.Clone(l.stranded)}
	var leftOut []string
	list, err := l.List()
	if err != nil {
		leftOut = append(leftOut, "the runs on the disk")
	}
	for _, listed := range list {
		if l.exportInto(&export, listed.RunID) != nil {
			leftOut = append(leftOut, listed.RunID)
		}
	}
	for _, draft := range drafts.List() {
		if subject, err := subjectOf(draft.Game); err != nil || draft.Check(subject) != nil {
			leftOut = append(leftOut, draft.ID)
		} else {
			export.Drafts = append(export.Drafts, draft)
		}
	}
	if drafts.fault != nil {
		leftOut = append(leftOut, "the drafts on the disk")
	}
	files, tooLarge := export.Files()
	leftOut = append(leftOut, tooLarge...)

	runs := len(export.Runs) + len(export.Unreadable) - len(tooLarge)
	contents = "your profile, " + engine.Count(runs, "run") + " and " + engine.Count(len(export.Drafts), "draft") + "."
	for _, run := range export.Unreadable {
		contents += fmt.Sprintf(" %s cannot be opened, and is written as it is.", run.RunID)
	}
	if leftOut != nil {
		const why = " It leaves out what cannot be read or is too large, which stays in this browser: %s."
		contents += fmt.Sprintf(why, strings.Join(leftOut, ", "))
	}
	return files, contents
}

// ExportRun writes one run. One that cannot be opened is written as it is stored.
func (l *Library) ExportRun(runID string) ([]byte, error) {
	var export share.Export
	if err := l.exportInto(&export, runID); err != nil {
		return nil, err
	}
	return oneFile(export)
}

// RecordFile writes a run that need not be saved here.
func RecordFile(run engine.Record) ([]byte, error) {
	return oneFile(share.Export{Runs: []engine.Record{run}})
}

func oneFile(export share.Export) ([]byte, error) {
	files, _ := export.Files()
	if len(files) == 0 {
		return nil, errors.New("the run is too large for a file that the game could read back")
	}
	return files[0], nil
}

func (l *Library) exportInto(export *share.Export, runID string) error {
	if session, err := l.Read(runID); err == nil {
		export.Runs = append(export.Runs, session.Record())
		return nil
	}
	raw, err := l.store.LoadRaw(runID)
	if err != nil {
		return fmt.Errorf("%s cannot be exported: %w", runID, err)
	}
	export.Unreadable = append(export.Unreadable, raw)
	return nil
}
