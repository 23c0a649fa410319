// Package store keeps the profile and saved runs on a [Disk].
//
// A run is stored in parts, so that saving costs the same at any length:
//
//	profile
//	ledger/credit/<key>
//	ledger/balance/<digest>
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
	"maps"
	"slices"

	"earpiece/engine"
	"earpiece/internal/jsondepth"
)

// A Store writes whatever has changed in one transaction. It is not safe for concurrent use.
type Store struct {
	// Profile may be changed freely; the next Commit saves it.
	Profile Profile
	// Damage says what became of a profile that could not be read.
	Damage error

	// readOnly is why nothing may be written: a run's end must not be saved without the profile that it banks into.
	readOnly error

	disk         Disk
	savedProfile string
	// saved is how much is on disk of each run that has been loaded or saved.
	saved    map[string]savedCount
	receipts receipts
	ledger   Ledger
	// drafts holds the text of each that has been read or kept, by key.
	drafts map[string]string
	// queued holds the items that wait for the next commit, by key. An empty one is deleted.
	queued map[string]string
	// mustWrite makes the next commit reach the disk even if nothing has changed.
	mustWrite bool
}

type savedCount struct{ entries, notes int }

func countOf(run engine.Record) savedCount { return savedCount{len(run.Entries), len(run.Notes)} }

// Open reads the profile. One that cannot be read is never overwritten, and leaves the runs readable.
func Open(disk Disk) (*Store, error) {
	s := &Store{
		Profile: newProfile(),
		disk:    disk,
		saved:   map[string]savedCount{},
		drafts:  map[string]string{},
		queued:  map[string]string{},
	}
	items, err := disk.Read("profile")
	if err != nil {
		return nil, err
	}
	if err := s.loadLedger(); err != nil {
		return nil, err
	}
	s.savedProfile = encode("profile", s.Profile).Value
	s.Profile.setFunds(s.ledger.total()) // the fallback, if the profile is damaged
	for _, item := range items {
		s.loadProfile(item.Value)
	}
	return s, s.receipts.load(disk)
}

func (s *Store) loadProfile(text string) {
	profile, err := readProfile([]byte(text))
	switch {
	case err == nil:
		s.Profile = profile
		s.savedProfile = encode("profile", profile).Value
	case errors.Is(err, engine.ErrNewer):
		s.readOnly = err
	default:
		aside := Item{"damaged/profile/" + engine.Digest(text), text}
		s.queue(aside)
		s.savedProfile = text
		const kept = "%w. It is kept as %s, and a new one begins; import an export to restore it"
		s.Damage = fmt.Errorf(kept, err, aside.Key)
	}
}

func (s *Store) queue(item Item) { s.queued[item.Key] = item.Value }

// Commit saves the profile, new receipts and what is new in the runs, all or nothing.
// What a failed Commit did not save, the next one does. After ErrCleared, that is all that is in memory.
func (s *Store) Commit(runs ...engine.Record) error {
	if s.readOnly != nil {
		return s.readOnly
	}
	s.Profile.noteChoices()
	items := slices.Clone(s.receipts.unsaved)
	profile := encode("profile", s.Profile)
	if profile.Value != s.savedProfile {
		items = append(items, profile)
	}
	for key, text := range s.queued {
		items = append(items, Item{key, text})
	}
	for _, run := range runs {
		items = append(items, s.changes(run)...)
	}
	if len(items) == 0 && !s.mustWrite {
		return nil
	}
	if err := s.write(items); err != nil {
		return err
	}
	clear(s.queued)
	s.savedProfile = profile.Value
	s.receipts.unsaved = nil
	s.mustWrite = false
	for _, run := range runs {
		s.saved[run.Header.RunID] = countOf(run)
	}
	if disk, ok := s.disk.(Evictable); ok && s.worthPersisting(runs) {
		disk.Persist()
	}
	return nil
}

// worthPersisting holds back the request for persistent storage, for which Firefox prompts, until there is a reason.
func (s *Store) worthPersisting(runs []engine.Record) bool {
	const longRun = 50
	p := &s.Profile
	hasLongRun := slices.ContainsFunc(runs, func(run engine.Record) bool {
		return len(run.Entries) >= longRun && run.Snapshot.Seating.Mode != engine.AgentOnly
	})
	return p.Finished > 0 || len(p.Best) > 0 || p.Sketch != "" || len(s.drafts) > 0 || hasLongRun
}

// Doubt has the next Commit find out whether the disk still holds what was saved.
func (s *Store) Doubt() { s.mustWrite = true }

func (s *Store) write(items []Item) error {
	err := s.disk.Write(items)
	if errors.Is(err, ErrCleared) {
		s.markAllUnsaved()
	}
	return err
}

func (s *Store) markAllUnsaved() {
	s.savedProfile = ""
	clear(s.saved)
	maps.Copy(s.queued, s.drafts)
	ledger := s.ledger
	s.ledger = newLedger()
	s.mergeLedger(ledger)
	for _, receipt := range s.receipts.ring {
		if receipt.ActionID != "" {
			s.Keep(receipt)
		}
	}
}

// decode reads JSON that may have come from anywhere.
func decode(text []byte, into any) error {
	if err := jsondepth.Check(text); err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

func encode(key string, value any) Item {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("store: %s does not marshal: %v", key, err))
	}
	return Item{key, string(data)}
}
