package share

import (
	"bytes"
	"encoding/json"
	"fmt"

	"earpiece/engine"
)

// Trace writes a run as JSON Lines: the run with a summary, and then its steps and
// refused calls in order, with the events that some seats perceived.
func Trace(run engine.Record, summary any, eyes engine.Seat) []byte {
	var out bytes.Buffer
	line := func(kind string, body any) { fmt.Fprintf(&out, "{\"type\":%q,%s\n", kind, marshal(body)[1:]) }
	line("run", struct {
		Summary any `json:"summary"`
		script
	}{summary, scriptOf(run)})
	notes := run.Notes
	for _, entry := range run.Entries {
		for ; len(notes) > 0 && notes[0].After < entry.Revision; notes = notes[1:] {
			line("refusal", notes[0])
		}
		entry.Events = engine.Perceived(entry.Events, eyes)
		line("step", entry)
	}
	for _, note := range notes {
		line("refusal", note)
	}
	return out.Bytes()
}

// trace reads the lines that follow a trace's first.
func (s stream) trace(opening fields) (engine.Record, error) {
	var texts []json.RawMessage
	for s.More() {
		if len(texts) == engine.MaxCommands+engine.MaxNotes {
			return engine.Record{}, tooMany(engine.MaxCommands, "commands")
		}
		text, err := s.item()
		if err != nil {
			return engine.Record{}, err
		}
		texts = append(texts, text)
	}
	type line struct {
		Type string `json:"type"`
		step
		engine.Note
	}
	lines, err := decodeAll("entry", texts, func(l line) bool {
		return l.Type == "step" && soundStep(l.step) || l.Type == "refusal" && soundNote(l.Note)
	})
	var steps []step
	var notes []engine.Note
	for _, l := range lines {
		if l.Type == "step" {
			steps = append(steps, l.step)
		} else {
			notes = append(notes, l.Note)
		}
	}
	switch {
	case err != nil:
		return engine.Record{}, err
	case len(steps) > engine.MaxCommands:
		return engine.Record{}, tooMany(engine.MaxCommands, "commands")
	case len(notes) > engine.MaxNotes:
		return engine.Record{}, tooMany(engine.MaxNotes, "notes")
	}
	return bareRecord(opening, steps, notes)
}
