package vault

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"earpiece/engine"
)

// A room is one escape. Its ids are unique across its places, things, items and
// interactions, and its wording has {gaps} that a variant fills.
type room struct {
	engine.Level
	intro, ending string
	// places begins with the one where the run does.
	places       []place
	things       []thing
	items        []Item
	interactions []interaction
	lock         Lock
	deal         func(dice *rand.Rand) *variant
}

// In each of these, after names the interaction without which it is hidden, if there is one.
type (
	place struct{ id, name, text, after string }

	thing struct {
		id, name, place, text, after string
		// clue marks text that belongs in the notebook.
		clue bool
		// gives is the item that inspecting it finds.
		gives string
		// seat is the only one that can read it, or zero for either.
		seat engine.Seat
	}

	// An interaction is on a thing that has been inspected, or on an item in the pack.
	// It uses up the item that it needs, and the one that it is on.
	interaction struct {
		id, label, on, needs, after string
		text, gives                 string
		clue                        bool
	}
)

// An Item is something carried.
type Item struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text"`
}

// A variant is the clues and the answer that a seed gives a room.
type variant struct {
	// gaps alternates a gap in the wording with what fills it.
	gaps   []string
	answer []string
	// decoy is where a misleading clue leads, and decoyReply what the lock says to that.
	decoy      []string
	decoyReply string
}

// variantFor deals until the answer has to be worked out, since by chance a clue or the lock's own keys may spell it.
func (r *room) variantFor(seed string) *variant {
	for dice := engine.Dice(seed, 0); ; {
		h := r.deal(dice)
		if !slices.Equal(h.answer, h.decoy) && !strings.Contains(r.lock.keysIn(h.gaps), strings.Join(h.answer, " ")) {
			return h
		}
	}
}

func (h *variant) fill(text string) string {
	for i := 0; i < len(h.gaps); i += 2 {
		text = strings.ReplaceAll(text, h.gaps[i], h.gaps[i+1])
	}
	return text
}

// steps is the length of a full journal.
func (r *room) steps() int { return len(r.places) + len(r.things) + len(r.interactions) }

// find returns the first match in a list, or the zero value. So a lookup gives that for an id of another kind.
func find[T any](list []T, matches func(T) bool) (found T) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		found = list[i]
	}
	return found
}

func (r *room) place(id string) place {
	return find(r.places, func(p place) bool { return p.id == id })
}

func (r *room) thing(id string) thing {
	return find(r.things, func(t thing) bool { return t.id == id })
}

func (r *room) item(id string) Item {
	return find(r.items, func(item Item) bool { return item.ID == id })
}

func (r *room) interaction(id string) interaction {
	return find(r.interactions, func(act interaction) bool { return act.id == id })
}

func (t thing) readableBy(seats engine.Seat) bool { return t.seat == 0 || t.seat&seats != 0 }

// The rest is for dealing.

var digits = strings.Fields("1 2 3 4 5 6 7 8 9 0")

var numberWords = strings.Fields("no one two three four five six seven eight nine")

func shuffled(dice *rand.Rand, words []string) []string {
	words = slices.Clone(words)
	dice.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

func lastDigit(n int) string { return strconv.Itoa(n % 10) }

// eitherWay reverses an answer half of the time, and returns the word that tells a player which way to read it.
func eitherWay(dice *rand.Rand, answer []string, forwards, backwards string) string {
	if dice.IntN(2) != 0 {
		return forwards
	}
	slices.Reverse(answer)
	return backwards
}
