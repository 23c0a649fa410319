package dossier

import (
	"slices"
	"strings"
	"unicode"
)

// Mentioned is those of some names that a player's text has among its words, whatever
// their case, and allowing for a plural or one slip in a long word.
func Mentioned(text string, names []string) (found []string) {
	said := wordsOf(text)
	for _, name := range names {
		isName := func(word string) bool { return isAlike(word, strings.ToLower(name)) }
		if slices.ContainsFunc(said, isName) {
			found = append(found, name)
		}
	}
	return found
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// isAlike allows one letter added, dropped or changed, or two swapped, where the word is long enough to bear it.
func isAlike(typed, word string) bool {
	const shortest = 6
	if typed == word || typed == word+"s" {
		return true
	}
	if len(word) < shortest {
		return false
	}
	for typed != "" && word != "" && typed[0] == word[0] {
		typed, word = typed[1:], word[1:]
	}
	for typed != "" && word != "" && typed[len(typed)-1] == word[len(word)-1] {
		typed, word = typed[:len(typed)-1], word[:len(word)-1]
	}
	swapped := len(typed) == 2 && len(word) == 2 && typed[0] == word[1] && typed[1] == word[0]
	return len(typed) <= 1 && len(word) <= 1 || swapped
}

// Callers are those of the staff whom a text names, by either name.
func (j Job) Callers(text string) (named []Person) {
	for _, person := range j.Staff {
		if Mentioned(text, []string{person.First, person.Last}) != nil {
			named = append(named, person)
		}
	}
	return named
}

// AnswersIn is the answers to a question on a topic that a text gives. They are matched against
// every value that the topic could have, so the count says nothing of this floor's.
func AnswersIn(text, topic string) []string { return Mentioned(text, sections()[topic+".values"]) }
