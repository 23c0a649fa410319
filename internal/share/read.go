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

// A Contents is what a file held.
type Contents struct {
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
func Read(data []byte) (Contents, error) {
	if err := CheckSize(len(data)); err != nil {
		return Contents{}, err
	}
	text, err := asText(data)
	isReport := bytes.HasPrefix(text, []byte("# Earpiece"))
	switch {
	case err != nil:
		return Contents{}, err
	case hasTooManyCommands(text):
		return Contents{}, commandLimit.err
	case text[0] == '{':
		s, err := newStream(text)
		if err != nil {
			return Contents{}, err
		}
		contents, err := s.contents()
		return contents, s.explain(err)
	case !isReport && bytes.Contains(text, []byte(`"earpiece":`)):
		return Contents{}, errors.New("it has something before the { that a record begins with")
	case HasReplay(string(text)):
		return replayContents(ReadLink(string(text)))
	case HasRuleset(string(text)):
		draft, err := ReadRulesetLink(string(text))
		if err != nil {
			return Contents{}, err
		}
		return Contents{Drafts: []*workshop.Draft{draft}}, nil
	case isReport:
		return Contents{}, errors.New("it is a report without its replay code; the report that the page saves has one")
	}
	return Contents{}, errUnknownFile
}

// hasTooManyCommands counts keys, so that a huge file is refused without the wait for parsing it.
// Typed text cannot look like a key, since its quotes are escaped.
func hasTooManyCommands(text []byte) bool {
	return bytes.Count(text, []byte(`"by":`)) > engine.MaxCommands*max(1, bytes.Count(text, []byte(`"header"`)))
}

var errUnknownFile = errors.New("it is not a record, profile, ruleset, trace, report or link from Earpiece")

func replayContents(replay engine.Record, err error) (Contents, error) {
	if err != nil {
		return Contents{}, err
	}
	return Contents{Replay: &replay}, nil
}

// maxRuns is far more than fit in a file, unless they are empty.
const maxRuns = 20_000

func (s stream) contents() (Contents, error) {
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
	err = withVersionError(top, err)
	switch {
	case err != nil:
		return Contents{}, err
	case top.values["type"] != nil:
		return replayContents(s.trace(top))
	}
	if _, err := s.Token(); err != io.EOF {
		return Contents{}, fmt.Errorf("it goes on after its end, at byte %d", s.InputOffset())
	}
	return unpack(top, runs)
}

// withVersionError reports a newer format in preference to readErr, since a newer file may well look damaged.
func withVersionError(top fields, readErr error) error {
	err := checkVersion(top)
	if errors.Is(err, engine.ErrNewer) {
		return err
	}
	return cmp.Or(readErr, err)
}

func checkVersion(top fields) error {
	format := 0
	switch err := top.decode("earpiece", &format); {
	case top.values["earpiece"] == nil:
		return errUnknownFile
	case err != nil || format < 1:
		return fmt.Errorf(`its format, "earpiece", is %.20s and not a whole number from 1`, top.values["earpiece"])
	case format > Format:
		return fmt.Errorf("%w, in format %d; this one reads up to %d", engine.ErrNewer, format, Format)
	}
	return nil
}

func unpack(top fields, runs []fields) (contents Contents, err error) {
	if text := top.values["profile"]; text != nil {
		profile, err := store.ReadBackup(text)
		if err := cmp.Or(err, checkProfile(profile)); err != nil {
			return Contents{}, err
		}
		contents.Profile = &profile
	}
	contents.Drafts, contents.Faults = readDrafts(top.lists["drafts"])
	for i, fields := range runs {
		add := contents.addRecord
		if fields.lists["parts"] != nil {
			add = contents.addRaw
		}
		if err := add(fields); err != nil {
			fault := fmt.Errorf("run %d of %d cannot be opened: %w", i+1, len(runs), err)
			contents.Faults = append(contents.Faults, fault)
		}
	}
	if contents.Profile == nil && contents.Runs == nil && contents.Drafts == nil && contents.Unreadable == nil {
		return Contents{}, append(contents.Faults, errors.New("it holds no run, profile or ruleset"))[0]
	}
	return contents, nil
}

func (p *Contents) addRecord(f fields) error {
	var run engine.Record
	err := cmp.Or(f.decode("header", &run.Header), f.decode("snapshot", &run.Snapshot))
	if newer := run.Check(); errors.Is(newer, engine.ErrNewer) {
		return newer
	}
	if err != nil {
		return err
	}
	run.Entries, err = decodeAll("entry", f.lists["entries"], validEntry)
	if err != nil {
		return err
	}
	run.Notes, err = decodeAll("note", f.lists["notes"], validNote)
	if err != nil {
		return err
	}
	return p.addResumable(run)
}

// addResumable checks a record whose entries and notes are valid, and adds it as this version would write it.
func (p *Contents) addResumable(run engine.Record) error {
	if err := checkRecord(run); err != nil {
		return err
	}
	clipSentences(run.Entries)
	game, _ := games.Find(run.Header.Game)
	session, err := engine.Resume(game, run)
	if err != nil {
		return err
	}
	p.Runs = append(p.Runs, session.Record())
	return nil
}
