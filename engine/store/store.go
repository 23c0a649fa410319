// Package store keeps the profile and saved runs on a [Disk].
//
// A run is stored in parts, so that saving costs the same at any length:
//
//	profile
//	receipt/<slot>
//	draft/<id>
//	summary/<id>
//	run/<id>/header
//	run/<id>/entry/<revision>
//	run/<id>/note/<number>
//	run/<id>/snapshot
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
)

// A Store writes whatever has changed in one transaction. It is not safe for concurrent use.
type Store struct {
	// Profile may be changed freely; the next Commit saves it.
	Profile Profile
	// Damage says what became of a profile that could not be read.
	Damage error

	// aside is that profile, until it is saved under another key.
	aside []Item
	// frozen is why nothing may be written: a run's end must not be saved without the profile that it banks into.
	frozen error

	disk         Disk
	savedProfile string
	// saved is how much is on disk of each run that has been loaded or saved.
	saved    map[string]extent
	receipts receipts
	// drafts holds those that have changed since the last commit, by key. An empty one is deleted.
	drafts map[string]string
}

type extent struct{ entries, notes int }

func extentOf(run engine.Record) extent { return extent{len(run.Entries), len(run.Notes)} }

// Open reads the profile. One that cannot be read is never overwritten, and leaves the runs readable.
func Open(disk Disk) (*Store, error) {
	s := &Store{Profile: newProfile(), disk: disk, saved: map[string]extent{}, drafts: map[string]string{}}
	items, err := disk.Read("profile")
	if err != nil {
		return nil, err
	}
	s.savedProfile = encode("profile", s.Profile).Value
	for _, item := range items {
		s.adopt(item.Value)
	}
	return s, s.receipts.load(disk)
}

func (s *Store) adopt(text string) {
	profile, err := ReadProfile([]byte(text))
	switch {
	case err == nil:
		s.Profile, s.savedProfile = profile, encode("profile", profile).Value
	case errors.Is(err, engine.ErrNewer):
		s.frozen = err
	default:
		aside := Item{"damaged/profile/" + engine.Digest(text), text}
		s.Damage, s.aside, s.savedProfile = fmt.Errorf("%w. It is kept as %s, and a new one begins; import an export to restore it", err, aside.Key), []Item{aside}, text
	}
}

// Commit saves the profile, new receipts and what is new in the runs, all or nothing.
// What a failed Commit did not save, the next one does.
func (s *Store) Commit(runs ...engine.Record) error {
	if s.frozen != nil {
		return s.frozen
	}
	items, profile := slices.Concat(s.aside, s.receipts.unsaved), encode("profile", s.Profile)
	if profile.Value != s.savedProfile {
		items = append(items, profile)
	}
	for key, text := range s.drafts {
		items = append(items, Item{key, text})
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
	clear(s.drafts)
	s.savedProfile, s.aside, s.receipts.unsaved = profile.Value, nil, nil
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
