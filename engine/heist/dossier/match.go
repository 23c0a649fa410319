package dossier

import (
	"slices"
	"strings"
	"unicode"
)

// longWord is the fewest letters in which a slip or a split cannot make another word.
const longWord = 6

// Mentioned is those of some names that a player's text has among its words, whatever
// their case or accents, and allowing for a plural, a word split in two, or one slip in a long word.
func Mentioned(text string, names []string) (found []string) {
	said := wordsOf(text)
	for _, name := range names {
		isName := func(word string) bool { return isAlike(word, strings.ToLower(name)) }
		if slices.ContainsFunc(said, isName) || isSplit(said, strings.ToLower(name)) {
			found = append(found, name)
		}
	}
	return found
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// HasWords reports whether a text could be an answer at all.
func HasWords(text string) bool { return len(wordsOf(text)) > 0 }

// isSplit reports whether two words in a row make up a name, as in "light house".
func isSplit(said []string, name string) bool {
	for i := 1; i < len(said); i++ {
		if said[i-1]+said[i] == name && len(name) >= longWord {
			return true
		}
	}
	return false
}

// isAccented takes any letter beyond ASCII for the word's own, as in "Škoda".
func isAccented(typed, word string) bool {
	return slices.EqualFunc([]rune(typed), []rune(word), func(got, want rune) bool {
		return got == want || got > unicode.MaxASCII && unicode.Is(unicode.Latin, got)
	})
}

// isAlike allows one letter added, dropped or changed, or two swapped, where the word is long enough to bear it.
func isAlike(typed, word string) bool {
	if isAccented(typed, word) || typed == word+"s" {
		return true
	}
	if len(word) < longWord {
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
