package store

import (
	"errors"
	"fmt"
	"strings"

	"earpiece/engine"
)

// ErrNoRun is why a run that was never saved, or was deleted, does not load.
var ErrNoRun = errors.New("there is no such run")

// A Summary is a run's line in a list, kept apart so that listing reads no run.
type Summary struct {
	Format     int               `json:"format"`
	RunID      string            `json:"runId"`
	Game       string            `json:"game"`
	Seed       string            `json:"seed"`
	Level      string            `json:"level,omitempty"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Custom     bool              `json:"custom,omitempty"`
	Mode       engine.Mode       `json:"mode"`
	Revision   int               `json:"revision"`
	Played     int64             `json:"played"`
	Status     engine.Status     `json:"status"`
}

// Summarise describes a run.
func Summarise(run engine.Record) Summary {
	h, now := run.Header, run.Snapshot
	return Summary{
		Format: engine.Format, RunID: h.RunID, Game: h.Game, Seed: h.Seed, Level: h.Level,
		Difficulty: h.Difficulty, Custom: h.Custom,
		Mode: now.Seating.Mode, Revision: now.Revision, Played: now.Played, Status: now.Status,
	}
}

const summaryPrefix = "summary/"

func runPrefix(runID string) string { return "run/" + runID + "/" }

// Summaries lists the saved runs. One whose summary cannot be read has only its RunID.
func (s *Store) Summaries() (list []Summary, err error) {
	items, err := s.disk.Read(summaryPrefix)
	for _, item := range items {
		var summary Summary
		if decode([]byte(item.Value), &summary) != nil || summary.Format != engine.Format {
			summary = Summary{}
		}
		summary.RunID = strings.TrimPrefix(item.Key, summaryPrefix)
		list = append(list, summary)
	}
	return list, err
}

func (s *Store) changes(run engine.Record) (items []Item) {
	prefix := runPrefix(run.Header.RunID)
	saved, known := s.saved[run.Header.RunID]
	if !known {
		items = append(items, encode(prefix+"header", run.Header))
	}
	for _, entry := range run.Entries[saved.entries:] {
		items = append(items, encode(fmt.Sprintf("%sentry/%08d", prefix, entry.Revision), entry))
	}
	if len(items) > 0 {
		summary := encode(summaryPrefix+run.Header.RunID, Summarise(run))
		items = append(items, encode(prefix+"snapshot", run.Snapshot), summary)
	}
	for n := saved.notes; n < len(run.Notes); n++ {
		items = append(items, encode(fmt.Sprintf("%snote/%08d", prefix, n+1), run.Notes[n]))
	}
	return items
}

// A RawRun is a run's parts as they are stored, whether or not they can be read.
type RawRun struct {
	RunID string `json:"runId"`
	// Parts have keys such as "header" and "entry/00000001".
	Parts []Item `json:"parts"`
}

// LoadRaw reads a run without decoding it.
func (s *Store) LoadRaw(runID string) (RawRun, error) {
	items, err := s.disk.Read(runPrefix(runID))
	if err != nil {
		return RawRun{}, err
	}
	if len(items) == 0 {
		return RawRun{}, ErrNoRun
	}
	for i, item := range items {
		items[i].Key = strings.TrimPrefix(item.Key, runPrefix(runID))
	}
	return RawRun{runID, items}, nil
}

// SaveRaw writes a run that cannot be read, under an id that is free.
// Its summary is blank, so listing it finds the fault.
func (s *Store) SaveRaw(run RawRun) error {
	if s.readOnly != nil {
		return s.readOnly
	}
	items := []Item{{summaryPrefix + run.RunID, "{}"}}
	for _, part := range run.Parts {
		items = append(items, Item{runPrefix(run.RunID) + part.Key, part.Value})
	}
	return s.write(items)
}

// Load reads a whole run, or none of it.
func (s *Store) Load(runID string) (engine.Record, error) {
	raw, err := s.LoadRaw(runID)
	if err != nil {
		return engine.Record{}, err
	}
	run, err := raw.Decode()
	if err == nil {
		s.saved[runID] = countOf(run)
	}
	return run, err
}

// Decode puts the parts together. They must be in the order of their keys.
func (raw RawRun) Decode() (engine.Record, error) {
	var run engine.Record
	var damage error
	for _, part := range raw.Parts {
		if err := readPart(&run, part.Key, []byte(part.Value)); err != nil && damage == nil {
			damage = fmt.Errorf("its %s is damaged: %w", part.Key, err)
		}
	}
	// A newer format may well look like damage, so that is asked first.
	if err := run.Check(); errors.Is(err, engine.ErrNewer) || damage == nil {
		damage = err
	}
	if damage != nil {
		return engine.Record{}, damage
	}
	run.Header.RunID = raw.RunID
	return run, nil
}

func readPart(run *engine.Record, part string, text []byte) error {
	switch kind, _, _ := strings.Cut(part, "/"); kind {
	case "header":
		return decode(text, &run.Header)
	case "snapshot":
		return decode(text, &run.Snapshot)
	case "entry":
		run.Entries = append(run.Entries, engine.Entry{})
		return decode(text, &run.Entries[len(run.Entries)-1])
	case "note":
		run.Notes = append(run.Notes, engine.Note{})
		return decode(text, &run.Notes[len(run.Notes)-1])
	}
	return nil
}

// Delete removes a run, readable or not. It writes nothing else, so it works on a full disk.
func (s *Store) Delete(runID string) error {
	items, err := s.disk.Read(runPrefix(runID))
	if err != nil {
		return err
	}
	for i := range items {
		items[i].Value = ""
	}
	err = s.write(append(items, Item{Key: summaryPrefix + runID}))
	if err != nil && !errors.Is(err, ErrCleared) {
		return err
	}
	delete(s.saved, runID)
	s.Profile.Forget(runID)
	return nil
}
