package engine

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNewer is why a record or profile from a later release is left alone.
var ErrNewer = errors.New("it was saved by a newer version of the game")

// Resume goes on from a record's snapshot, without replaying it. The record may have come from anywhere.
func Resume(game Game, record Record) (session *Session, err error) {
	if err := record.Check(); err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			session, err = nil, fmt.Errorf("its snapshot is damaged: %v", cause)
		}
	}()
	now := record.Snapshot
	record.Header.Rules = canonical(record.Header.Rules)
	state, err := game.Restore(record.Header, now.State)
	if err != nil {
		return nil, fmt.Errorf("its snapshot is damaged: %w", err)
	}
	// These follow from the state, and the digest of the next entry must not depend on a file's layout.
	now.Status, now.State = state.Status(), MustMarshal(state)
	session = &Session{info: game.Info(), header: record.Header, now: now, state: state}
	session.entries, session.notes = record.Entries, record.Notes
	if now.Request != nil && session.mayAsk(now.Request.Command) != nil {
		session.now.Request = nil
	}
	if now.Plan != nil && !session.couldHold(*now.Plan) {
		session.now.Plan = nil
	}
	session.now.Routine = now.Routine.within(session.info)
	for _, seats := range []Seat{First, Second, Both} {
		session.View(seats) // a state that cannot be shown is better refused here
	}
	return session.fork(), nil
}

// Check returns what is wrong with a record's shape. Only a Replay checks its contents.
func (r Record) Check() error {
	format := max(r.Header.Format, r.Snapshot.Format)
	switch {
	case format > Format:
		return fmt.Errorf("%w, in format %d; this one reads up to %d", ErrNewer, format, Format)
	case r.Header.Format < 1 || r.Snapshot.Format < 1:
		return errors.New("its header or snapshot is missing")
	case len(r.Entries) != r.Snapshot.Revision:
		return fmt.Errorf("it has %d entries but its snapshot is at revision %d", len(r.Entries), r.Snapshot.Revision)
	case !r.Header.Seating.valid() || !r.Bare() && !r.Snapshot.Seating.valid():
		return errors.New("its seats are held by no one that the game knows")
	}
	for i, entry := range r.Entries {
		if entry.Revision != i+1 {
			return fmt.Errorf("entry %d is numbered %d", i+1, entry.Revision)
		}
		if !slices.Contains([]Actor{Human, Agent, BuiltIn, Routine}, entry.By) {
			return fmt.Errorf("entry %d is by no one that the game knows", i+1)
		}
	}
	return nil
}

func (s Seating) valid() bool {
	return slices.Contains(Modes(), s.Mode) && (s.Wanted == "" || slices.Contains(Modes(), s.Wanted)) &&
		(s.Partner == Agent || s.Partner == BuiltIn)
}
