// Package store keeps the profile and saved runs on a [Disk].
//
// A run is stored in parts, so that saving costs the same at any length:
//
//	profile
//	receipt/<slot>
//	summary/<id>
//	run/<id>/header
//	run/<id>/entry/<revision>
//	run/<id>/note/<number>
//	run/<id>/snapshot
package store

import (
	"encoding/json"
	"fmt"

	"earpiece/engine"
)

// A Store writes whatever has changed in one transaction. It is not safe for concurrent use.
type Store struct {
	// Profile may be changed freely; the next Commit saves it.
	Profile Profile

	disk         Disk
	savedProfile string
	// saved is how much is on disk of each run that has been loaded or saved.
	saved    map[string]extent
	receipts receipts
}

type extent struct{ entries, notes int }

func extentOf(run engine.Record) extent { return extent{len(run.Entries), len(run.Notes)} }

// Open reads the profile. It fails where the profile cannot be read, so that it is never overwritten.
func Open(disk Disk) (*Store, error) {
	s := &Store{Profile: newProfile(), disk: disk, saved: map[string]extent{}}
	items, err := disk.Read("profile")
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		if s.Profile, err = ReadProfile([]byte(item.Value)); err != nil {
			return nil, err
		}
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
		s.saved[run.Header.RunID] = extentOf(run)
	}
	return nil
}

func encode(key string, value any) Item {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("store: %s does not marshal: %v", key, err))
	}
	return Item{key, string(data)}
}
