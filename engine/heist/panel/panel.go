// Package panel is Heist's locks that take two. The operative sees a [Face], the handler has its
// [Manual], and only both together give the moves. The two are worded differently on purpose, so
// that it takes a reader to match them.
package panel

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"earpiece/engine"
)

// A Kind is a sort of panel.
type Kind string

const (
	Glyphs Kind = "glyphs"
	Wires  Kind = "wires"
	Dials  Kind = "dials"
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{Glyphs, Wires, Dials} }

// A Face is what the operative sees of one panel.
type Face struct {
	Kind Kind
	// Model is on its plate, and names its manual.
	Model string
	// Serviced is the month on its sticker.
	Serviced string
	// Parts are its keys, wires or dials, in the order of their numbers.
	Parts []Part
}

// A Part is a key's shape and mark, a wire's colour, or a dial's bearing and whether its lamp is lit.
// Each is an index into the lists of its kind.
type Part struct{ Look, Mark int }

// A Manual says how to open any panel of one model.
type Manual interface {
	// Lines are its words.
	Lines() []string
	// Solve follows it. The moves are nil for a face that it does not cover.
	Solve(parts []Part) Moves
	// dealParts draws a face, which Solve may not cover.
	dealParts(dice *rand.Rand) []Part
}

// A spec is what the panels of one kind have in common.
type spec struct {
	// An answer is so many moves, each a number from 1 to options.
	moves, options int
	// repeats is set where two moves may be the same number.
	repeats bool
	// howTo says what the moves are, and layout how the parts lie.
	howTo, layout string
	describe      func(Part) string
	dealManual    func(*rand.Rand) Manual
}

func (k Kind) spec() *spec {
	switch k {
	case Glyphs:
		return &glyphSpec
	case Wires:
		return &wireSpec
	}
	return &dialSpec
}

// DealManual draws the manual of a new model. It has many answers, so that it is no use without the face.
func DealManual(dice *rand.Rand, kind Kind) Manual {
	const draws, leastAnswers = 100, 16
	for {
		manual := kind.spec().dealManual(dice)
		var answers []string
		for range draws {
			moves := manual.Solve(manual.dealParts(dice))
			if moves.areFair() && !slices.Contains(answers, moves.String()) {
				answers = append(answers, moves.String())
			}
			if len(answers) == leastAnswers {
				return manual
			}
		}
	}
}

// DealParts draws a face that a manual covers.
func DealParts(dice *rand.Rand, manual Manual) []Part {
	for {
		if parts := manual.dealParts(dice); manual.Solve(parts).areFair() {
			return parts
		}
	}
}

// MoveCount is how many moves an answer has.
func (f Face) MoveCount() int { return f.Kind.spec().moves }

// Options is the highest number that a move can be.
func (f Face) Options() int { return f.Kind.spec().options }

// HowTo says what the moves are.
func (f Face) HowTo() string { return f.Kind.spec().howTo }

// DescribePart words one part for someone who cannot see it.
func (f Face) DescribePart(i int) string { return f.Kind.spec().describe(f.Parts[i]) }

// Describe words the whole face.
func (f Face) Describe() string {
	text := "The plate reads " + f.Model + ", and a sticker “serviced in " + f.Serviced + "”. " + f.Kind.spec().layout
	for i := range f.Parts {
		text += " " + strconv.Itoa(i+1) + ": " + f.DescribePart(i) + "."
	}
	return text
}

// Moves are the keys to press, the wires to cut or the dials' settings, in order. They count from 1.
type Moves []int

func (m Moves) String() string {
	words := make([]string, len(m))
	for i, move := range m {
		words[i] = strconv.Itoa(move)
	}
	return strings.Join(words, " ")
}

// areFair reports whether there are moves and no two are alike, so that every [Change] alters them.
func (m Moves) areFair() bool { return m != nil && !m.repeats() }

func (m Moves) repeats() bool {
	for i, move := range m {
		if slices.Contains(m[:i], move) {
			return true
		}
	}
	return false
}

// ReadMoves takes each digit of a text as a move, and refuses what could be the answer to no such panel.
func (f Face) ReadMoves(text string) (Moves, error) {
	var moves Moves
	for _, r := range text {
		if '0' <= r && r <= '9' {
			moves = append(moves, int(r-'0'))
		}
	}
	spec := f.Kind.spec()
	outOfRange := func(move int) bool { return move < 1 || move > spec.options }
	if len(moves) != spec.moves || slices.ContainsFunc(moves, outOfRange) || moves.repeats() && !spec.repeats {
		return nil, engine.Refuse(engine.BadArgument, "Nothing was touched. %s", spec.howTo)
	}
	return moves, nil
}

// A Change is what an engineer's visit has done to the order of a panel's moves.
type Change string

const (
	Reversed  Change = "reversed"
	FirstLast Change = "first-last" // the first move comes last
	LastFirst Change = "last-first"
	Swapped   Change = "swapped" // the first two
)

// Changes lists them all.
func Changes() []Change { return []Change{Reversed, FirstLast, LastFirst, Swapped} }

// Apply returns a manual's moves as a changed panel wants them.
func (c Change) Apply(moves Moves) Moves {
	last := len(moves) - 1
	changed := slices.Clone(moves)
	switch c {
	case Reversed:
		slices.Reverse(changed)
	case FirstLast:
		changed = append(changed[1:], moves[0])
	case LastFirst:
		changed = append(Moves{moves[last]}, moves[:last]...)
	case Swapped:
		changed[0], changed[1] = moves[1], moves[0]
	}
	return changed
}
