package share

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/workshop"
	"earpiece/internal/store"
)

// A Parcel is what a file held.
type Parcel struct {
	Profile *store.Backup
	// Runs can all be resumed, and Faults says why each of the others cannot.
	Runs   []engine.Record
	Faults []error
	// Unreadable runs could not be opened where they were exported either.
	Unreadable []store.RawRun
	// Drafts have passed their check, and have no ids.
	Drafts []*workshop.Draft
	// Replay is the bare record of a link, a trace or a report.
	Replay *engine.Record
}

// Read takes a file of runs or rulesets, a trace, or any text with a link to either in it, as a report has.
func Read(data []byte) (Parcel, error) {
	if err := CheckSize(len(data)); err != nil {
		return Parcel{}, err
	}
	text, err := asText(data)
	isReport := bytes.HasPrefix(text, []byte("# Earpiece"))
	switch {
	case err != nil:
		return Parcel{}, err
	case plainlyTooLong(text):
		return Parcel{}, tooMany(engine.MaxCommands, "commands")
	case text[0] == '{':
		s, err := newStream(text)
		if err != nil {
			return Parcel{}, err
		}
		parcel, err := s.parcel()
		return parcel, s.explain(err)
	case !isReport && bytes.Contains(text, []byte(`"earpiece":`)):
		return Parcel{}, errors.New("it has something before the { that a record begins with")
	case HasReplay(string(text)):
		return asParcel(ReadLink(string(text)))
	case HasRuleset(string(text)):
		draft, err := ReadRulesetLink(string(text))
		if err != nil {
			return Parcel{}, err
		}
		return Parcel{Drafts: []*workshop.Draft{draft}}, nil
	case isReport:
		return Parcel{}, errors.New("it is a report without its replay code; the report that the page saves has one")
	}
	return Parcel{}, errNotOurs
}

// plainlyTooLong counts keys, which is many times quicker than the parsing that would find the same.
// Typed text cannot look like one, since its quotes are escaped.
func plainlyTooLong(text []byte) bool {
	return bytes.Count(text, []byte(`"by":`)) > engine.MaxCommands*max(1, bytes.Count(text, []byte(`"header"`)))
}

var errNotOurs = errors.New("it is not a record, profile, ruleset, trace, report or link from Earpiece")

func asParcel(replay engine.Record, err error) (Parcel, error) {
	if err != nil {
		return Parcel{}, err
	}
	return Parcel{Replay: &replay}, nil
}

// maxRuns is far more than fit in a file, unless they are empty.
const maxRuns = 20_000

func (s stream) parcel() (Parcel, error) {
	var runs []fields
	top, err := s.object(func() error {
		return s.each('[', func() error {
			if len(runs) == maxRuns {
				return fmt.Errorf("it has more than %d runs", maxRuns)
			}
			run, err := s.object(nil)
			runs = append(runs, run)
			return err
		})
	})
	if versionErr := checkVersion(top); errors.Is(versionErr, engine.ErrNewer) || err == nil {
		err = versionErr
	}
	switch {
	case err != nil:
		return Parcel{}, err
	case top.values["type"] != nil:
		return asParcel(s.trace(top))
	}
	if _, err := s.Token(); err != io.EOF {
		return Parcel{}, fmt.Errorf("it goes on after its end, at byte %d", s.InputOffset())
	}
	return unpack(top, runs)
}

func checkVersion(top fields) error {
	format := 0
	switch err := top.decode("earpiece", &format); {
	case top.values["earpiece"] == nil:
		return errNotOurs
	case err != nil || format < 1:
		return fmt.Errorf(`its format, "earpiece", is %.20s and not a whole number from 1`, top.values["earpiece"])
	case format > Format:
		return fmt.Errorf("%w, in format %d; this one reads up to %d", engine.ErrNewer, format, Format)
	}
	return nil
}

func unpack(top fields, runs []fields) (parcel Parcel, err error) {
	if text := top.values["profile"]; text != nil {
		profile, err := store.ReadBackup(text)
		if err = cmp.Or(err, checkProfile(profile)); err != nil {
			return Parcel{}, err
		}
		parcel.Profile = &profile
	}
	parcel.Drafts, parcel.Faults = readDrafts(top.lists["drafts"])
	for i, fields := range runs {
		add := parcel.addRecord
		if fields.lists["parts"] != nil {
			add = parcel.addRaw
		}
		if err := add(fields); err != nil {
			parcel.Faults = append(parcel.Faults, fmt.Errorf("run %d of %d cannot be opened: %w", i+1, len(runs), err))
		}
	}
	if parcel.Profile == nil && parcel.Runs == nil && parcel.Drafts == nil && parcel.Unreadable == nil {
		return Parcel{}, append(parcel.Faults, errors.New("it holds no run, profile or ruleset"))[0]
	}
	return parcel, nil
}

func (p *Parcel) addRecord(f fields) error {
	run, err := wholeRecord(f)
	if err == nil {
		p.Runs = append(p.Runs, run)
	}
	return err
}

func wholeRecord(f fields) (run engine.Record, err error) {
	err = cmp.Or(f.decode("header", &run.Header), f.decode("snapshot", &run.Snapshot))
	if newer := run.Check(); errors.Is(newer, engine.ErrNewer) {
		return run, newer
	}
	if err != nil {
		return run, err
	}
	if run.Entries, err = decodeAll("entry", f.lists["entries"], soundEntry); err != nil {
		return run, err
	}
	if run.Notes, err = decodeAll("note", f.lists["notes"], soundNote); err != nil {
		return run, err
	}
	return resumable(run)
}

// resumable checks a record whose entries and notes are sound, and returns it as this version would write it.
func resumable(run engine.Record) (engine.Record, error) {
	if err := checkRecord(run); err != nil {
		return run, err
	}
	clipSentences(run.Entries)
	game, _ := games.Find(run.Header.Game)
	session, err := engine.Resume(game, run)
	if err != nil {
		return run, err
	}
	return session.Record(), nil
}
