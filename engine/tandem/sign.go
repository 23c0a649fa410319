package tandem

import (
	"slices"
	"strings"
	"unicode"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// Words are what a sign can say. None is a word that talk about a board would use.
var Words = []string{"comet", "maple", "otter", "piano", "tulip", "walrus"}

// word is what the sign says.
func (r *run) word() string {
	return Words[engine.Dice(r.seed, wordStream+r.Faults).IntN(len(Words))]
}

func checkWord(word string) error {
	if !slices.Contains(Words, word) {
		return engine.Refuse(engine.BadArgument, "The word must be one of %s.", strings.Join(Words, ", "))
	}
	return nil
}

func (r *run) enter(seats Seat, word string) error {
	if err := checkWord(word); err != nil {
		return err
	}
	typist := Other(r.Board.Reader())
	switch {
	case typist == engine.Both || r.Latched(Keypad):
		return engine.Refuse(engine.NoEffect, "No keypad is waiting for a word.")
	case seats&typist == 0:
		return engine.Refuse(engine.NotYourSeat, "The keypad answers only to the %s. Tell them the word.", Name(typist))
	case !r.SignRead():
		return engine.Refuse(engine.NoEffect,
			"The keypad is dark until the %s has stood on the sign.", Name(Other(typist)))
	case !r.Board.atKeypad(r.Position, typist):
		if err := r.move(typist, Walk(typist, r.Board.Find(Keypad)[0])); err != nil || r.Board.won(r.Position) {
			return err
		}
	}
	r.tryWord(typist, word)
	return nil
}

func (r *run) tryWord(typist Seat, word string) {
	if word != r.word() {
		r.Faults++
		r.Told = ""
		r.Past = nil
		r.goBack(undoPoint{Position: r.Board.Start()}, Tripped, engine.Danger,
			"Wrong word: both are back at the start, and the sign must be read again.")
		return
	}
	before := r.saveUndo(typist)
	r.Latches, r.Moves = r.Latches|unlocked, r.Moves+1
	r.emit(Unlocked, engine.Call, typist, []grid.Point{r.Of(typist)}, "The keypad takes the word.")
	r.settle(before, typist)
}

func (r *run) tell(word string) error {
	if r.Board.Reader() == 0 {
		return engine.Refuse(engine.NoEffect, "This level has no sign.")
	}
	r.Told = word
	r.emit(Told, engine.Call, r.Board.Reader(), r.Board.Find(RunnerSign, DroneSign), "The word is given as %q.", word)
	return checkWord(word)
}

// WordIn is the one word of a sign that some speech holds, or empty.
func WordIn(speech string) (found string) {
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	for _, word := range strings.FieldsFunc(strings.ToLower(speech), notLetter) {
		if !slices.Contains(Words, word) {
			continue
		}
		if found != "" && found != word {
			return ""
		}
		found = word
	}
	return found
}
