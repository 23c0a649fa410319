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

	// frozen is why nothing may be written: a run's end must not be saved without the profile that it banks into.
	frozen error

	disk         Disk
	savedProfile string
	// saved is how much is on disk of each run that has been loaded or saved.
	saved    map[string]extent
	receipts receipts
	ledger   Ledger
	// drafts holds the text of each that has been read or kept, by key.
	drafts map[string]string
	// queued holds the items that wait for the next commit, by key. An empty one is deleted.
	queued map[string]string
	// doubted makes the next commit reach the disk even if nothing has changed.
	doubted bool
}

type extent struct{ entries, notes int }

func extentOf(run engine.Record) extent { return extent{len(run.Entries), len(run.Notes)} }

// Open reads the profile. One that cannot be read is never overwritten, and leaves the runs readable.
func Open(disk Disk) (*Store, error) {
	s := &Store{
		Profile: newProfile(),
		disk:    disk,
		saved:   map[string]extent{},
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
	s.Profile.setFunds(s.ledger.total()) // which stands if the profile is damaged
	for _, item := range items {
		s.adopt(item.Value)
	}
	return s, s.receipts.load(disk)
}

func (s *Store) adopt(text string) {
	profile, err := readProfile([]byte(text))
	switch {
	case err == nil:
		s.Profile, s.savedProfile = profile, encode("profile", profile).Value
	case errors.Is(err, engine.ErrNewer):
		s.frozen = err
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
	if s.frozen != nil {
		return s.frozen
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
	if len(items) == 0 && !s.doubted {
		return nil
	}
	if err := s.write(items); err != nil {
		return err
	}
	clear(s.queued)
	s.savedProfile = profile.Value
	s.receipts.unsaved = nil
	s.doubted = false
	for _, run := range runs {
		s.saved[run.Header.RunID] = extentOf(run)
	}
	if disk, ok := s.disk.(Evictable); ok && s.worthKeeping(runs) {
		disk.Persist()
	}
	return nil
}

// worthKeeping holds back the request for lasting storage, which Firefox puts to the player, until there is a reason.
func (s *Store) worthKeeping(runs []engine.Record) bool {
	const longRun = 50
	p := &s.Profile
	hasLongRun := slices.ContainsFunc(runs, func(run engine.Record) bool {
		return len(run.Entries) >= longRun && run.Snapshot.Seating.Mode != engine.AgentOnly
	})
	return p.Finished > 0 || len(p.Best) > 0 || p.Sketch != "" || len(s.drafts) > 0 || hasLongRun
}

// Doubt has the next Commit find out whether the disk still holds what was saved.
func (s *Store) Doubt() { s.doubted = true }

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
