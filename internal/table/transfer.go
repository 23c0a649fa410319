package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/workshop"
	"earpiece/internal/share"
	"earpiece/internal/store"
)

// Import takes in a file, and says what came of it. It only ever adds.
func (t *Table) Import(data []byte) (outcome string, err error) {
	contents, err := share.Read(data)
	switch {
	case err != nil:
		return "", err
	case contents.Replay != nil:
		t.view(*contents.Replay)
		return "", nil
	case t.CheckWritable() != nil:
		return "", t.CheckWritable()
	case isOneRuleset(contents):
		return "", t.openReceived(contents.Drafts[0])
	}
	words, err := t.importRuns(contents)
	if err != nil {
		return "", err
	}
	if contents.Drafts != nil {
		words = append(words, t.importDrafts(contents.Drafts))
	}
	if contents.Profile != nil {
		t.mergeProfile(*contents.Profile, contents.Runs)
	}
	if err := t.Library.bankImported(); err != nil {
		return "", err
	}
	if contents.Profile != nil {
		words = append(words, t.describeMerge(contents.Profile.Profile)...)
	}
	for _, fault := range contents.Faults[:min(3, len(contents.Faults))] {
		words = append(words, sentence(fault))
	}
	if more := len(contents.Faults) - 3; more > 0 {
		words = append(words, fmt.Sprintf("Nor can %d more.", more))
	}
	return strings.Join(words, " "), nil
}

func isOneRuleset(p share.Contents) bool {
	return len(p.Drafts) == 1 && p.Profile == nil && len(p.Runs)+len(p.Unreadable)+len(p.Faults) == 0
}

func (t *Table) importRuns(contents share.Contents) (words []string, err error) {
	added := 0
	for _, run := range contents.Runs {
		isNew, err := t.addRun(run)
		if err != nil {
			return nil, fmt.Errorf("after adding %d of its %d runs, %w", added, len(contents.Runs), err)
		}
		if isNew {
			added++
		}
	}
	unreadable := 0
	for _, run := range contents.Unreadable {
		if _, err := t.Library.latest(run.RunID); !errors.Is(err, store.ErrNoRun) {
			continue
		}
		if err := t.Store.SaveRaw(run); err != nil {
			return nil, fmt.Errorf("after adding %d runs, the browser would not save %s: %w", added, run.RunID, err)
		}
		unreadable++
	}
	if contents.Drafts == nil || contents.Runs != nil {
		words = append(words, fmt.Sprintf("Runs added: %d.", added))
	}
	if unreadable > 0 {
		words = append(words, fmt.Sprintf("Kept as they are, though they cannot be opened: %d.", unreadable))
	}
	if known := len(contents.Runs) + len(contents.Unreadable) - added - unreadable; known > 0 {
		words = append(words, fmt.Sprintf("Already here: %d.", known))
	}
	return words, nil
}

func (t *Table) importDrafts(drafts []*workshop.Draft) (outcome string) {
	missing := t.Drafts.missing(drafts)
	for added, draft := range missing {
		if err := t.addDraft(draft); err != nil {
			return fmt.Sprintf("Rulesets added: %d of %d. %s", added, len(missing), sentence(err))
		}
	}
	return fmt.Sprintf("Rulesets added: %d.", len(missing))
}

func (t *Table) mergeProfile(backup store.Backup, runs []engine.Record) {
	var summaries []store.Summary
	for _, run := range runs {
		summaries = append(summaries, store.Summarise(run))
	}
	t.Store.Merge(backup, summaries, Wares())
	if t.Store.Profile.Left == "" && t.Store.Profile.Open == "" {
		t.Store.Profile.Left = t.nextToContinue()
	}
}

func (t *Table) describeMerge(other store.Profile) []string {
	profile := t.Store.Profile
	words := []string{fmt.Sprintf("The profile is merged with yours, and %d intel is banked.", profile.Intel)}
	if profile.Debt > 0 {
		const owed = "The same intel was spent on different unlocks, so the next %d that you earn pays for them."
		words = append(words, fmt.Sprintf(owed, profile.Debt))
	}
	if other.Sketch != "" && other.Sketch != profile.Sketch {
		words = append(words, "The level editor keeps the drawing that it has, and not the file's.")
	}
	return words
}

// addRun saves an imported run at once or not at all. Left in memory, one that does not fit would fail every save.
func (t *Table) addRun(run engine.Record) (isNew bool, err error) {
	run, isNew = t.Library.assignID(run)
	if !isNew {
		return false, nil
	}
	id := run.Header.RunID
	if err := t.save(append(withoutRun(slices.Clone(t.Library.inMemory()), id), run)); err != nil {
		return false, fmt.Errorf("the browser would not save it: %w", err)
	}
	t.Library.unsaved = withoutRun(t.Library.unsaved, id)

	// The disk now has more of the run than a session that is open.
	switch {
	case t.isOpen(id):
		t.dropWalk()
		t.session = nil
		err = t.Resume(id)
	case t.isSuspended(id):
		t.Viewer.suspended = nil
		t.Viewer.suspended, err = t.Library.Read(id)
	}
	return true, err
}
