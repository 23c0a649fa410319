// Package speech recognises plain requests in what a person types to a built-in player.
//
// A line matches only as a whole, apart from courtesies at either end. A negation, a delay, a
// condition or a second request therefore leaves it unmatched, with no list of such words to keep.
package speech

import (
	"regexp"
	"strings"
	"unicode"
)

// Courtesies do not change what is asked. Only those in polite turn a question into a request.
const (
	opening = `hey|hi|ok|okay|alright|right|so|yes|yeah|handler|operative|partner|please|pls|plz|` +
		`now|just|quick|quickly|thanks|thank you|go ahead and|i need you to|i want you to`
	polite  = `(?:can|could|would|will) (?:you|u)`
	closing = `please|pls|plz|now|right now|again|quick|quickly|asap|for me|thanks|thank you|thx`
)

// A Phrase is a set of ways to say one thing.
type Phrase struct {
	pattern *regexp.Regexp
	// mayAsk is set where a question mark does not put the meaning in doubt.
	mayAsk bool
}

// Request is a phrase that has something done, so "cut the lights?" does not match it and "can you
// cut the lights?" does. Each form is a regular expression over lower-case words, with one space
// between them and no punctuation: "What's cam-2?" is "whats cam 2".
func Request(forms ...string) Phrase {
	before := `^(?:(?:` + opening + `|` + polite + `) )*`
	after := `(?: (?:` + closing + `))*$`
	return Phrase{pattern: regexp.MustCompile(before + `(?:` + strings.Join(forms, "|") + `)` + after)}
}

// Question is a phrase that only asks to be told something. Its forms are as for [Request].
func Question(forms ...string) Phrase {
	phrase := Request(forms...)
	phrase.mayAsk = true
	return phrase
}

// GoOn tells a built-in player that is waiting to carry on by itself.
var GoOn = Request(
	`go|go on|go ahead|go for it|go anyway`,
	`carry on|continue|proceed|keep going|move|move on|your (?:move|turn)`)

var politeQuestion = regexp.MustCompile(`\b` + polite + ` `)

// Matches reports whether a line says the phrase and nothing else.
func (p Phrase) Matches(line string) bool {
	_, ok := p.Find(line)
	return ok
}

// Find is Matches, and also returns what the matching form captured, if anything.
func (p Phrase) Find(line string) (captured string, ok bool) {
	words := normalise(line)
	if strings.ContainsAny(line, "?¿？") && !p.mayAsk && !politeQuestion.MatchString(words) {
		return "", false
	}
	groups := p.pattern.FindStringSubmatch(words)
	if groups == nil {
		return "", false
	}
	return strings.Join(groups[1:], ""), true
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

// normalise keeps symbols as words, since "cut the lights ❌" is no plain request.
func normalise(line string) string {
	line = apostrophes.Replace(strings.ToLower(line))
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	return strings.Join(words, " ")
}
