package bot

import (
	"strings"

	"earpiece/engine/speech"
	"earpiece/engine/tandem"
)

// signWord captures one of the words that a sign can say.
var signWord = `(` + strings.Join(tandem.Words, "|") + `)`

// What the built-in player understands, beside speech.GoOn. A wrong word costs points and sends both
// players back, so a word that is doubted or denied is not taken.
var (
	givesTheWord = speech.Request(
		`(?:(?:it|mine|(?:the |my )?(?:sign|word|password|code)) (?:says|reads|is) )?`+signWord,
		`(?:its|enter|type|try|use|the word|word|password|i see|i have|i got) `+signWord)
	asksForTheWord = speech.Question(
		`what does (?:it|(?:the|your) sign) say|(?:whats|what is|tell me) (?:the|your) (?:word|password|code)`,
		`(?:what|which) word|read (?:it|(?:the|your) sign)(?: out)?`)
	asksWhatNext = speech.Question(
		`(?:what|whats|where) (?:now|next)|where to|(?:what|where) (?:do|should) i (?:do|go)(?: next)?|help`)
)

// understands is the answer to any other line. listens is set where it has to be told a sign's word.
func understands(listens bool) string {
	known := `"go on" and "what next"`
	if listens {
		known = `"go on", "what next", and your sign's word by itself`
	}
	return "I'm the built-in player, and I've done nothing about that. I understand " + known + ". Use Send to move me."
}
