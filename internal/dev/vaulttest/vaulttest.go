// Package vaulttest plays Vault for tests, and is no part of the shipped program.
//
// It is a second, independent account of each puzzle. It knows nothing of how a room is
// dealt: it reads the clues as a player gets them, and reasons from those alone.
package vaulttest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"earpiece/engine"
	"earpiece/engine/vault"
)

// Deduce returns the one answer that a room's clues allow, with spaces between its keys.
func Deduce(level, clues string) (answer string, err error) {
	defer func() {
		if missing := recover(); missing != nil {
			err = fmt.Errorf("the clues do not say enough: %v", missing)
		}
	}()
	readers := map[string]func(text) []string{
		"night-office": office, "lighthouse": lighthouse, "forgers-studio": studio,
		"night-train": train, "two-keys": bank,
	}
	return strings.Join(readers[level](text(clues)), " "), nil
}

// Notebook is a view's clues as one text.
func Notebook(v *vault.View) (clues string) {
	for _, clue := range v.Clues {
		clues += clue.Text + "\n"
	}
	return clues
}

var proofs sync.Map

// Route is a shortest way through a room, up to its answer.
func Route(level string) []engine.Command {
	prove, _ := proofs.LoadOrStore(level, sync.OnceValues(func() (vault.Proof, error) { return vault.Prove(level) }))
	proof, err := prove.(func() (vault.Proof, error))()
	if err != nil {
		panic(err)
	}
	return slices.Clone(proof.Route)
}

// Play is an engine.Player that makes a flawless run from the start, given both seats.
func Play(view engine.View, _ engine.Brief) (engine.Command, bool) {
	v := view.(*vault.View)
	if route := Route(v.Room.ID); v.Actions < len(route) {
		return route[v.Actions], true
	}
	answer, _ := Deduce(v.Room.ID, Notebook(v)) // without one, sealing fails
	cmd, err := v.Lock.Seal(answer)
	return cmd, err == nil
}

// Mentions reports whether a text shows an answer, in any letter case and with any punctuation between its keys.
func Mentions(text, answer string) bool {
	between := `[^\pL\pN]{0,3}`
	pattern := `(?i)(^|[^\pL\pN])` + strings.ReplaceAll(answer, " ", between) + `($|[^\pL\pN])`
	return regexp.MustCompile(pattern).MatchString(text)
}

// text is clues to read. Its methods panic where it does not hold what is looked for.
type text string

var patterns sync.Map

func (t text) maybe(pattern string) (found [][]string) {
	compiled, known := patterns.Load(pattern)
	if !known {
		compiled, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	for _, match := range compiled.(*regexp.Regexp).FindAllStringSubmatch(string(t), -1) {
		found = append(found, match[1:])
	}
	return found
}

func (t text) all(pattern string) [][]string {
	found := t.maybe(pattern)
	if found == nil {
		panic("nothing like " + pattern)
	}
	return found
}

func (t text) find(pattern string) []string { return t.all(pattern)[0] }

// table reads a list such as "Holm red, Orsay blue", whose values are each entry's last word.
func (t text) table(pattern string) map[string]string {
	entries := map[string]string{}
	for _, entry := range text(t.find(pattern)[0]).all(`(\w[\w ]*) (\w+)`) {
		entries[entry[0]] = entry[1]
	}
	return entries
}

func number(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return 1 + slices.Index(strings.Fields("one two three four five six seven eight nine"), word)
}

func reversedIf(reverse bool, keys []string) []string {
	if reverse {
		slices.Reverse(keys)
	}
	return keys
}
