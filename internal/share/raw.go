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
// mended or is in a format that this version now reads, is checked as any record is.
func (p *Contents) addRaw(f fields) error {
	raw, err := readRaw(f)
	if err != nil {
		return err
	}
	run, err := raw.Decode()
	if err != nil || !opens(run) {
		p.Unreadable = append(p.Unreadable, raw)
		return nil
	}
	if !all(run.Entries, validEntry) || !all(run.Notes, validNote) {
		return errors.New("an entry or a note lacks a field, or has a value that the game does not know")
	}
	return p.addResumable(run)
}

func readRaw(f fields) (raw store.RawRun, err error) {
	if err := f.decode("runId", &raw.RunID); err != nil {
		return raw, err
	}
	if raw.RunID == "" || !isSlug(raw.RunID) {
		return raw, errBadRunID
	}
	raw.Parts, err = decodeAll("part", f.lists["parts"], validPart)
	if err != nil {
		return raw, err
	}
	// The disk will return them in this order, and keep one of each key.
	slices.SortFunc(raw.Parts, func(a, b store.Item) int { return strings.Compare(a.Key, b.Key) })
	raw.Parts = slices.CompactFunc(raw.Parts, func(a, b store.Item) bool { return a.Key == b.Key })
	return raw, nil
}

func validPart(part store.Item) bool {
	return part.Key != "" && isSlug(strings.ReplaceAll(part.Key, "/", "-")) && part.Value != ""
}

func opens(run engine.Record) bool {
	game, known := games.Find(run.Header.Game)
	if !known {
		return false
	}
	_, err := engine.Resume(game, run)
	return err == nil
}

func all[T any](items []T, valid func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !valid(item) })
}
