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
	"earpiece/engine/store"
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

// Files writes runs, with a profile if there is one, in as few files as can be read back.
// It returns the ids of any runs that are too large for a file of their own.
func Files(profile *store.Profile, runs ...engine.Record) (files [][]byte, tooLarge []string) {
	return pack(MaxBytes, profile, runs)
}

func pack(limit int, profile *store.Profile, runs []engine.Record) (files [][]byte, tooLarge []string) {
	opening, closing := fmt.Appendf(nil, `{"earpiece":%d,`, Format), []byte("\n]}\n")
	if profile != nil {
		opening = fmt.Appendf(opening, `"profile":%s,`, marshal(profile))
	}
	opening = append(opening, `"runs":[`...)
	file, separator := bytes.Clone(opening), "\n"
	for _, run := range runs {
		text := marshal(run)
		fits := func(before []byte) bool { return len(before)+len(",\n")+len(text)+len(closing) <= limit }
		if !fits(opening) {
			tooLarge = append(tooLarge, run.Header.RunID)
			continue
		}
		if !fits(file) {
			files, file, separator = append(files, append(file, closing...)), bytes.Clone(opening), "\n"
		}
		file, separator = append(append(file, separator...), text...), ",\n"
	}
	if len(file) > len(opening) || profile != nil {
		files = append(files, append(file, closing...))
	}
	return files, tooLarge
}

// marshal is for the game's own types, which hold nothing that JSON cannot.
func marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("share: %T does not marshal: %v", value, err))
	}
	return text
}
