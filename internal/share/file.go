// Package share turns runs into files and links, and reads them back.
//
// Nothing that arrives here is trusted. [Read] takes any file that the game
// writes, however an editor or a chat has re-encoded it, and returns records
// that have been checked or an error that says, for a person, what is wrong.
package share

import (
	"bytes"
	"encoding/json"
	"fmt"

	"earpiece/engine"
	"earpiece/engine/workshop"
	"earpiece/internal/store"
)

// Format is the version of files, traces and links.
const Format = 1

// MaxBytes is the most that a file, or a link once unpacked, may hold.
const MaxBytes = 64 << 20

var errTooLarge = fmt.Errorf("it is larger than %d MB, the most that the game reads", MaxBytes>>20)

// CheckSize refuses a file before it is read.
func CheckSize(size int) error {
	if size > MaxBytes {
		return errTooLarge
	}
	return nil
}

// An Export is what is to be written. Any part of it may be missing.
type Export struct {
	Profile *store.Backup
	Drafts  []*workshop.Draft
	Runs    []engine.Record
	// Unreadable runs are written as they are stored.
	Unreadable []store.RawRun
}

// Files writes one file, or as few as can be read back. It returns the ids of any runs that are too large for one.
func (e Export) Files() (files [][]byte, tooLarge []string) { return e.pack(MaxBytes) }

// pack puts the profile in every file, and the drafts in the first.
func (e Export) pack(limit int) (files [][]byte, tooLarge []string) {
	const closing = "\n]}\n"
	preamble := e.preamble(nil)
	file := e.preamble(e.Drafts)
	separator := "\n"
	add := func(runID string, run any) {
		text := marshal(run)
		fits := func(before []byte) bool { return len(before)+len(",\n")+len(text)+len(closing) <= limit }
		if !fits(preamble) {
			tooLarge = append(tooLarge, runID)
			return
		}
		if !fits(file) {
			files = append(files, append(file, closing...))
			file = bytes.Clone(preamble)
			separator = "\n"
		}
		file = append(file, separator+string(text)...)
		separator = ",\n"
	}
	for _, run := range e.Runs {
		add(run.Header.RunID, run)
	}
	for _, run := range e.Unreadable {
		add(run.RunID, run)
	}
	if len(file) > len(preamble) || e.Profile != nil {
		files = append(files, append(file, closing...))
	}
	return files, tooLarge
}

// preamble is a file up to its first run.
func (e Export) preamble(drafts []*workshop.Draft) []byte {
	text := fmt.Appendf(nil, `{"earpiece":%d,`, Format)
	if e.Profile != nil {
		text = fmt.Appendf(text, `"profile":%s,`, marshal(e.Profile))
	}
	if len(drafts) > 0 {
		text = fmt.Appendf(text, "\n\"drafts\":%s,\n", marshal(drafts))
	}
	return append(text, `"runs":[`...)
}

// marshal is for the game's own types, which hold nothing that JSON cannot.
func marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("share: %T does not marshal: %v", value, err))
	}
	return text
}
