package share

import (
	"bytes"
	"encoding/json"
	"fmt"

	"earpiece/engine"
)

// Trace writes a run as JSON Lines: the run with a summary, and then its steps and
// refused calls in order, with the events that the given seats perceived.
func Trace(run engine.Record, summary any, seats engine.Seat) []byte {
	var out bytes.Buffer
	line := func(kind string, body any) { fmt.Fprintf(&out, "{\"type\":%q,%s\n", kind, marshal(body)[1:]) }
	line("run", struct {
		Summary any `json:"summary"`
		envelope
	}{summary, envelopeOf(run)})
	notes := run.Notes
	for _, entry := range run.Entries {
		for ; len(notes) > 0 && notes[0].After < entry.Revision; notes = notes[1:] {
			line("refusal", notes[0])
		}
		entry.Events = engine.Perceived(entry.Events, seats)
		line("step", entry)
	}
	for _, note := range notes {
		line("refusal", note)
	}
	return out.Bytes()
}

// trace reads the lines that follow a trace's first.
func (s stream) trace(top fields) (engine.Record, error) {
	var texts []json.RawMessage
	for s.More() {
		if len(texts) == engine.MaxCommands+engine.MaxNotes {
			return engine.Record{}, commandLimit.err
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
		return l.Type == "step" && validStep(l.step) || l.Type == "refusal" && validNote(l.Note)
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
		return engine.Record{}, commandLimit.err
	case len(notes) > engine.MaxNotes:
		return engine.Record{}, noteLimit.err
	}
	return bareRecord(top, steps, notes)
}
