package vault

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
)

// A Lock takes a room's answer: Length of its Keys, in order.
type Lock struct {
	// Thing is the id of what it is set in.
	Thing  string   `json:"thing"`
	Keys   []string `json:"keys"`
	Length int      `json:"length"`
	// Noun is what its keys are, in the plural.
	Noun string `json:"noun"`

	// after is the interaction that makes it work, if it does not from the start.
	after string
	salt  string
}

func (l Lock) salted(seed, room string) Lock {
	l.salt = engine.Digest([]string{seed, room})
	return l
}

// public is what a view has of the lock: enough to seal an answer, and not what makes it work.
func (l Lock) public() Lock {
	return Lock{Thing: l.Thing, Keys: l.Keys, Length: l.Length, Noun: l.Noun, salt: l.salt}
}

// Takes says what an answer looks like.
func (l Lock) Takes() string {
	if slices.Equal(l.Keys, digits) {
		return fmt.Sprint(l.Length, " ", l.Noun)
	}
	return fmt.Sprintf("%d %s in order, from %s", l.Length, l.Noun, strings.Join(l.Keys, ", "))
}

// Seal turns what a player typed into a command that does not show it. Only the lock's
// keys are read, in any letter case, so "4-8-2-1" and "Red, then green" are both understood.
// Text with too few or too many is refused, and so costs nothing.
func (l Lock) Seal(typed string) (engine.Command, error) {
	keys := l.Read(typed)
	if len(keys) != l.Length {
		return engine.Command{}, engine.Refuse(engine.BadArgument,
			"The lock takes %s. That was not counted as a try.", l.Takes())
	}
	return engine.Command{Verb: Answer, Option: l.digest(keys)}, nil
}

// Read picks the lock's keys out of some text.
func (l Lock) Read(text string) (keys []string) {
	for text = strings.ToLower(text); text != ""; {
		length := 1
		if i := slices.IndexFunc(l.Keys, func(key string) bool { return strings.HasPrefix(text, key) }); i >= 0 {
			keys, length = append(keys, l.Keys[i]), len(l.Keys[i])
		}
		text = text[length:]
	}
	return keys
}

// keysIn is the lock's own keys and then those that some texts mention, in order.
func (l Lock) keysIn(texts []string) string {
	return strings.Join(slices.Concat(l.Keys, l.Read(strings.Join(texts, " "))), " ")
}

func (l Lock) digest(keys []string) string { return engine.Digest(append([]string{l.salt}, keys...)) }

func isDigest(text string) bool {
	return len(text) == len(engine.Digest(nil)) && strings.Trim(text, "0123456789abcdef") == ""
}
