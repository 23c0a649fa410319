package share

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"earpiece/engine"
	"earpiece/internal/jsondepth"
)

// A stream reads JSON a piece at a time, so that a list past its limit is refused before any of it is decoded.
type stream struct{ *json.Decoder }

// newStream is the one way in for the JSON of files and links.
func newStream(text []byte) (stream, error) {
	if err := jsondepth.Check(text); err != nil {
		return stream{}, fmt.Errorf("its %w", err)
	}
	return stream{json.NewDecoder(bytes.NewReader(text))}, nil
}

// Decoded JSON can be many times the size of its text, so each piece has a limit of its own.
const (
	minItem     = len(`{"code":"x","after":0}`)
	maxKeys     = 64
	maxPiece    = 256 << 10
	maxSnapshot = 2 << 20
	// A profile's ledger has about 40 bytes for each run that was ever played.
	maxProfile = 16 << 20
)

// fields holds an object's values as text, and the items of its long lists apart.
type fields struct {
	values map[string]json.RawMessage
	lists  map[string][]json.RawMessage
}

// A listLimit is the most items that a list may have, and the error for one more.
type listLimit struct {
	most int
	err  error
}

func runLimit(most int, noun string) listLimit {
	return listLimit{most, fmt.Errorf("it has a run of more than %d %s, the most that a record holds", most, noun)}
}

var (
	commandLimit = runLimit(engine.MaxCommands, "commands")
	noteLimit    = runLimit(engine.MaxNotes, "notes")
)

// longLists are the lists that have a limit, by their keys.
var longLists = map[string]listLimit{
	"entries": commandLimit,
	"steps":   commandLimit,
	"notes":   noteLimit,
	"parts":   runLimit(2*engine.MaxCommands, "parts"),
	"drafts":  {maxDrafts, fmt.Errorf("it has more than %d rulesets", maxDrafts)},
}

// object reads a JSON object. readRuns, if given, reads the value of the key "runs".
func (s stream) object(readRuns func() error) (fields, error) {
	f := fields{map[string]json.RawMessage{}, map[string][]json.RawMessage{}}
	return f, s.each('{', func() error {
		token, err := s.Token()
		key, _ := token.(string)
		limit, long := longLists[key]
		switch {
		case err != nil:
			return err
		case len(f.values) == maxKeys:
			return fmt.Errorf("at byte %d it has an object of more than %d keys", s.InputOffset(), maxKeys)
		case key == "runs" && readRuns != nil:
			return readRuns()
		case key == "profile":
			f.values[key], err = s.piece(maxProfile)
			return err
		case !long:
			f.values[key], err = s.piece(maxSnapshot)
			return err
		}
		var items []json.RawMessage
		defer func() { f.lists[key] = items }()
		return s.each('[', func() error {
			if len(items) == limit.most {
				return limit.err
			}
			if key == "drafts" || key == "parts" { // a draft has its whole history, and a part may be a snapshot
				item, err := s.piece(maxSnapshot)
				items = append(items, item)
				return err
			}
			item, err := s.item()
			items = append(items, item)
			return err
		})
	})
}

// each calls read for every member of an object or list. A null has none.
func (s stream) each(opener json.Delim, read func() error) error {
	token, err := s.Token()
	if err != nil || token == nil {
		return err
	}
	if token != opener {
		return fmt.Errorf("at byte %d it should have %v", s.InputOffset(), opener)
	}
	for s.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err = s.Token()
	return err
}

// item reads the next item of a long list.
func (s stream) item() (json.RawMessage, error) {
	text, err := s.piece(maxPiece)
	if err == nil && len(text) < minItem {
		err = fmt.Errorf("before byte %d it has %s where a step or a note should be", s.InputOffset(), text)
	}
	return text, err
}

func (s stream) piece(limit int) (text json.RawMessage, err error) {
	err = s.Decode(&text)
	if err == nil && len(text) > limit {
		err = fmt.Errorf("before byte %d it has one value of more than %d KB", s.InputOffset(), limit>>10)
	}
	return text, err
}

// explain rewords a syntax error for a person.
func (s stream) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it has been cut short")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("its JSON is broken after byte %d: %v", s.InputOffset(), syntax)
	}
	return err
}

// decode reads one of an object's values, if it is there.
func (f fields) decode(key string, into any) error { return decode(key, f.values[key], into) }

func decode(what string, text json.RawMessage, into any) error {
	if text == nil {
		return nil
	}
	err := json.Unmarshal(text, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("its %s has a %.20s for %q", what, wrong.Value, wrong.Field)
	}
	if err != nil {
		return fmt.Errorf("its %s is damaged: %.200w", what, err)
	}
	return nil
}

// decodeAll reads a list's items, validating each before the next can take memory.
func decodeAll[T any](what string, items []json.RawMessage, valid func(T) bool) (list []T, err error) {
	for i, text := range items {
		var item T
		name := fmt.Sprint(what, " ", i+1)
		if err := decode(name, text, &item); err != nil {
			return nil, err
		}
		if !valid(item) {
			return nil, fmt.Errorf("its %s lacks a field, or has a value that the game does not know", name)
		}
		list = append(list, item)
	}
	return list, nil
}
