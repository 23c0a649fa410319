// Package store keeps the profile and saved runs on a [Disk].
//
// A run is stored in parts, so that saving costs the same at any length:
//
//	profile
//	receipt/<slot>
//	run/<id>/header
//	run/<id>/entry/<revision>
//	run/<id>/snapshot
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"earpiece/engine"
)

// A Store writes whatever has changed in one transaction. It is not safe for concurrent use.
type Store struct {
	// Profile may be changed freely; the next Commit saves it.
	Profile Profile

	disk         Disk
	savedProfile string
	// savedThrough is the latest revision on disk of each run that has been loaded or saved.
	savedThrough map[string]int
	receipts     receipts
}

// Open reads the profile. It fails where the profile cannot be read, so that it is never overwritten.
func Open(disk Disk) (*Store, error) {
	s := &Store{Profile: newProfile(), disk: disk, savedThrough: map[string]int{}}
	items, err := disk.Read("profile")
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		if err := json.Unmarshal([]byte(item.Value), &s.Profile); err != nil {
			return nil, fmt.Errorf("the profile is damaged: %w", err)
		}
	}
	if s.Profile.Format > profileFormat {
		return nil, fmt.Errorf("the profile is in format %d, from a newer version of the game", s.Profile.Format)
	}
	if s.Profile.Links == nil {
		s.Profile.Links = map[string]string{}
	}
	s.savedProfile = encode("profile", s.Profile).Value
	return s, s.receipts.load(disk)
}

// Commit saves the profile, new receipts and what is new in the runs, all or nothing.
// What a failed Commit did not save, the next one does.
func (s *Store) Commit(runs ...engine.Record) error {
	items, profile := s.receipts.unsaved, encode("profile", s.Profile)
	if profile.Value != s.savedProfile {
		items = append(items, profile)
	}
	for _, run := range runs {
		items = append(items, s.changes(run)...)
	}
	if len(items) == 0 {
		return nil
	}
	if err := s.disk.Write(items); err != nil {
		return err
	}
	s.savedProfile, s.receipts.unsaved = profile.Value, nil
	for _, run := range runs {
		s.savedThrough[run.Header.RunID] = run.Snapshot.Revision
	}
	return nil
}

func (s *Store) changes(run engine.Record) (items []Item) {
	prefix := runPrefix(run.Header.RunID)
	saved, known := s.savedThrough[run.Header.RunID]
	if known && saved == run.Snapshot.Revision {
		return nil
	}
	if !known {
		items = append(items, encode(prefix+"header", run.Header))
	}
	for _, entry := range run.Entries[saved:] {
		items = append(items, encode(fmt.Sprintf("%sentry/%08d", prefix, entry.Revision), entry))
	}
	return append(items, encode(prefix+"snapshot", run.Snapshot))
}

// Load reads a whole run.
func (s *Store) Load(runID string) (run engine.Record, err error) {
	items, err := s.disk.Read(runPrefix(runID))
	if err != nil {
		return run, err
	}
	for _, item := range items {
		var into any
		switch part := strings.TrimPrefix(item.Key, runPrefix(runID)); {
		case part == "header":
			into = &run.Header
		case part == "snapshot":
			into = &run.Snapshot
		case strings.HasPrefix(part, "entry/"):
			run.Entries = append(run.Entries, engine.Entry{})
			into = &run.Entries[len(run.Entries)-1]
		default:
			continue
		}
		if err := json.Unmarshal([]byte(item.Value), into); err != nil {
			return run, fmt.Errorf("%s is damaged: %w", item.Key, err)
		}
	}
	if run.Header.Format == 0 || run.Snapshot.Format == 0 {
		return run, errors.New("its header or snapshot is missing")
	}
	s.savedThrough[runID] = run.Snapshot.Revision
	return run, nil
}

func runPrefix(runID string) string { return "run/" + runID + "/" }

func encode(key string, value any) Item {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("store: %s does not marshal: %v", key, err))
	}
	return Item{key, string(data)}
}
