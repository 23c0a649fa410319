package share

import (
	"errors"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/store"
)

// addRaw takes a run that was exported as it was stored. One that opens here, because it has been
// mended or came from a version that this one has caught up with, is checked as any record is.
func (p *Parcel) addRaw(f fields) error {
	raw, err := readRaw(f)
	if err != nil {
		return err
	}
	run, err := raw.Decode()
	if err != nil || !opens(run) {
		p.Unreadable = append(p.Unreadable, raw)
		return nil
	}
	if !all(run.Entries, soundEntry) || !all(run.Notes, soundNote) {
		return errors.New("an entry or a note lacks a field, or has a value that the game does not know")
	}
	run, err = resumable(run)
	if err == nil {
		p.Runs = append(p.Runs, run)
	}
	return err
}

func readRaw(f fields) (raw store.RawRun, err error) {
	if err := f.decode("runId", &raw.RunID); err != nil {
		return raw, err
	}
	if raw.RunID == "" || !isCode(raw.RunID) {
		return raw, errBadRunID
	}
	raw.Parts, err = decodeAll("part", f.lists["parts"], soundPart)
	if err != nil {
		return raw, err
	}
	// The disk will return them in this order, and keep one of each key.
	slices.SortFunc(raw.Parts, func(a, b store.Item) int { return strings.Compare(a.Key, b.Key) })
	raw.Parts = slices.CompactFunc(raw.Parts, func(a, b store.Item) bool { return a.Key == b.Key })
	return raw, nil
}

func soundPart(part store.Item) bool {
	return part.Key != "" && isCode(strings.ReplaceAll(part.Key, "/", "-")) && part.Value != ""
}

func opens(run engine.Record) bool {
	game, known := games.Find(run.Header.Game)
	if !known {
		return false
	}
	_, err := engine.Resume(game, run)
	return err == nil
}

func all[T any](items []T, sound func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !sound(item) })
}
