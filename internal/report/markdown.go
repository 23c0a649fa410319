package report

import (
	"fmt"
	"strings"
	"unicode"

	"earpiece/engine"
	"earpiece/internal/share"
)

// Markdown is the report for a person.
func (r Report) Markdown() string {
	var b strings.Builder
	for _, section := range []func(*strings.Builder){r.writeFigures, r.writeStory, r.writeSeats, r.writeRefusals, r.writeRadio} {
		section(&b)
	}
	return b.String()
}

// MarkdownFile is Markdown with the code by which the game can open the file as a replay.
func (r Report) MarkdownFile() string {
	return r.Markdown() + "\n## Replay\n\nImport this file in the game, or add this to its address:\n\n    " + share.Fragment(r.run.Record()) + "\n"
}

func (r Report) writeFigures(b *strings.Builder) {
	h := r.run.Header()
	fmt.Fprintf(b, "# Earpiece: a run of %s\n\n", r.run.Info().Title)
	for _, row := range [][2]any{
		{"Outcome", r.Outcome + ". " + plain(r.Standing)}, {"Score", r.Score}, {"Seed", verbatim(h.Seed)}, {"Level", plain(r.run.Info().LevelTitle(h.Level))},
		{"Difficulty", h.Difficulty}, {"Rules", map[bool]string{true: "changed in the Workshop"}[h.Custom]}, {"Unlocks", plain(strings.Join(h.Unlocks, ", "))}, {"Mode at the start", h.Seating.Mode}, {"Run", h.RunID},
		{"Commands", r.Commands}, {"Refused calls", r.Refused}, {"Recoveries (refusals followed by an accepted command)", r.Recovered}, {"Rewinds", r.Rewinds},
		{"Replay", plain(strings.ReplaceAll(string(r.Verification.Verdict), "_", " ") + ". " + r.Verification.Message)},
	} {
		if row[1] != "" {
			fmt.Fprintf(b, "- **%s:** %v\n", row[0], row[1])
		}
	}
}

func writeList(b *strings.Builder, heading string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(b, "\n## %s\n\n- %s\n", heading, strings.Join(lines, "\n- "))
	}
}

func (r Report) writeStory(b *strings.Builder) {
	var lines []string
	for _, line := range r.Story {
		lines = append(lines, plain(line))
	}
	writeList(b, "The story", lines)
}

func (r Report) writeSeats(b *strings.Builder) {
	b.WriteString("\n## Actions\n\n| Seat | Played by | Commands | Of which |\n| --- | --- | --- | --- |\n")
	for _, share := range r.Seats {
		total, counts := 0, []string{}
		for _, verb := range share.verbs() {
			total, counts = total+share.Actions[verb], append(counts, fmt.Sprint(plain(string(verb)), " ", share.Actions[verb]))
		}
		fmt.Fprintf(b, "| %s | %s | %d | %s |\n", share.Seat, share.By, total, strings.Join(counts, ", "))
	}
}

func (r Report) writeRefusals(b *strings.Builder) {
	var lines []string
	record := r.run.Record()
	for i, note := range record.Notes {
		sequel := "Not recovered."
		if next := recovery(record, i); next != nil {
			sequel = fmt.Sprintf("Recovered at step %d with %s.", next.Revision, plain(string(next.Command.Verb)))
		}
		lines = append(lines, fmt.Sprintf("After step %d, %s gave %s: %s %s", note.After, verbatim(note.Call), verbatim(string(note.Code)), verbatim(note.Message), sequel))
	}
	writeList(b, "Refused calls", lines)
}

// writeRadio leaves out the built-in player's running commentary.
func (r Report) writeRadio(b *strings.Builder) {
	var lines []string
	for _, entry := range r.run.Record().Entries {
		if entry.Command.Text != "" && entry.By != engine.BuiltIn {
			lines = append(lines, fmt.Sprintf("Step %d, %s: %s", entry.Revision, entry.By, verbatim(entry.Command.Text)))
		}
	}
	writeList(b, "The radio", lines)
}

// oneLine makes a space of whatever could end a line or turn the text round.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) || r >= 0x202A && r <= 0x202E || r >= 0x2066 && r <= 0x2069 {
			return ' '
		}
		return r
	}, text)
}

// verbatim puts typed text in a code span, the one place where Markdown makes nothing of it, not even a link.
func verbatim(text string) string {
	text = oneLine(text)
	fence, pad := "`", ""
	for strings.Contains(text, fence) {
		fence, pad = fence+"`", " "
	}
	if strings.TrimSpace(text) == "" {
		return "(blank)"
	}
	return fence + pad + text + pad + fence
}

// plain escapes the game's own words, which an imported record could have forged.
func plain(text string) string {
	var b strings.Builder
	for _, r := range oneLine(text) {
		if strings.ContainsRune("\\`*_[]<>&|#~!@/$", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}
