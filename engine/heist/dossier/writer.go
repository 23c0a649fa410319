package dossier

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"earpiece/engine"
)

//go:embed text/*.txt
var text embed.FS

// sections are the lists in text/, by name. text/README.md has the format.
var sections = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	files, _ := text.ReadDir("text") // it is compiled in
	for _, file := range files {
		content, _ := text.ReadFile("text/" + file.Name())
		name := ""
		for line := range strings.Lines(string(content)) {
			line = strings.TrimSpace(line)
			if heading, isHeading := strings.CutPrefix(line, "== "); isHeading {
				name = heading
			} else if line != "" && line[0] != '#' {
				all[name] = append(all[name], line)
			}
		}
	}
	return all
})

// A writer turns sections into prose.
type writer struct {
	seed  string
	floor int
	dice  *rand.Rand
	// values fill the templates' blanks.
	values map[string]string
	// author is whose voice it writes in.
	author Person
	// decks has the order of each section's entries, with the next to use first.
	decks map[string][]int
}

func newWriter(seed string, floor int, dice *rand.Rand, job Job) *writer {
	w := &writer{seed: seed, floor: floor, dice: dice, decks: map[string][]int{}}
	w.values = map[string]string{"company": job.Company}
	for i, person := range job.Staff {
		w.values[string(rune('a'+i))] = person.First
	}
	return w
}

// set fills blanks from pairs of a name and a value.
func (w *writer) set(pairs ...string) *writer {
	for pair := range slices.Chunk(pairs, 2) {
		w.values[pair[0]] = pair[1]
	}
	return w
}

// by has someone write what follows.
func (w *writer) by(author Person) *writer {
	w.author = author
	return w.set("me", author.First, "post", author.Post)
}

// line is a section's next entry, filled in. The author's own version of the section comes first.
func (w *writer) line(section string) string {
	if own := w.author.voice + "." + section; sections()[own] != nil {
		section = own
	}
	order, begun := w.decks[section]
	if !begun { // each floor starts further into the run's deck
		order = deck(w.seed, section)
		skip := w.floor * max(1, len(order)/5) % len(order)
		order = slices.Concat(order[skip:], order[:skip])
	}
	w.decks[section] = append(order[1:], order[0])
	return w.fill(sections()[section][order[0]])
}

// lines is line, for an entry that may have several.
func (w *writer) lines(section string) []string { return strings.Split(w.line(section), " // ") }

// fill makes a template's [choices|options], and then fills its {blanks} with values or else from sections.
func (w *writer) fill(template string) string {
	template = replaceBetween(template, "[", "]", func(choices string) string {
		options := strings.Split(choices, "|")
		return options[w.dice.IntN(len(options))]
	})
	return replaceBetween(template, "{", "}", func(blank string) string {
		name := strings.ToLower(blank)
		value, isSet := w.values[name]
		if !isSet {
			value = w.line(name)
		}
		if name != blank {
			return engine.Capital(value)
		}
		return value
	})
}

func replaceBetween(text, open, shut string, replace func(string) string) string {
	var done strings.Builder
	for {
		before, rest, found := strings.Cut(text, open)
		done.WriteString(before)
		if !found {
			return done.String()
		}
		var inside string
		inside, text, _ = strings.Cut(rest, shut)
		done.WriteString(replace(inside))
	}
}
