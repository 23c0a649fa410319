package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"earpiece/engine"
)

// A Ledger says which runs a profile has been paid for. It only grows, and its total depends on
// what it holds and not on the order that it came in, so ledgers can be merged any number of times.
type Ledger struct {
	// Credits has every run that is the player's own, deleted or not. A live one has a zero Tally.
	Credits map[string]Tally `json:"credits,omitempty"`
	// Balances are the profiles of format 1 that have been migrated or imported, by digest.
	Balances map[string]Balance `json:"balances,omitempty"`
}

// A Balance is what a profile of format 1 had earned, and the runs that were saved beside it.
// Total exceeds their sum where runs had been deleted, and falls short where some were other people's.
type Balance struct {
	Total Tally            `json:"total"`
	Runs  map[string]Tally `json:"runs,omitempty"`
}

func newLedger() Ledger {
	return Ledger{Credits: map[string]Tally{}, Balances: map[string]Balance{}}
}

const forkMark = "-fork-"

// Origin is the id of the run that a fork was copied from, or else the id itself.
func Origin(runID string) string {
	origin, _, _ := strings.Cut(runID, forkMark)
	return origin
}

// ForkID names a copy of a run that went another way. It fits the 40 characters of an id.
func ForkID(runID, tag string) string {
	const originRoom, tagRoom = 26, 8
	origin := Origin(runID)
	return origin[:min(len(origin), originRoom)] + forkMark + tag[:min(len(tag), tagRoom)]
}

// ledgerKey is shared by a run's forks. It is a digest so that nothing names a deleted run.
func ledgerKey(runID string) string { return engine.Digest(Origin(runID)) }

// Check returns what is wrong with a ledger from a file.
func (l Ledger) Check() error {
	const mostIntel = 1 << 40 // so that no sum overflows
	valid := func(tally Tally, mostRuns int) bool {
		inRange := tally.Intel <= mostIntel && max(tally.Won, tally.NotWon) <= mostRuns
		return inRange && min(tally.Intel, tally.Won, tally.NotWon) >= 0
	}
	validRuns := func(runs map[string]Tally) bool {
		for key, tally := range runs {
			if !isDigest(key) || !valid(tally, 1) {
				return false
			}
		}
		return true
	}
	const mostBalances = 1000
	ok := validRuns(l.Credits) && len(l.Balances) <= mostBalances
	for _, balance := range l.Balances {
		ok = ok && validRuns(balance.Runs) && valid(balance.Total, 1<<30)
	}
	if !ok {
		return errors.New("its ledger of runs is impossible")
	}
	return nil
}

func isDigest(key string) bool {
	return len(key) == len(ledgerKey("")) && strings.Trim(key, "0123456789abcdef") == ""
}

// total is all that the ledger's runs have earned, each counted once.
func (l Ledger) total() Tally {
	largestFirst := slices.SortedFunc(maps.Keys(l.Balances), func(a, b string) int {
		x, y := l.Balances[a].Total, l.Balances[b].Total
		return cmp.Or(cmp.Compare(y.finished(), x.finished()), cmp.Compare(y.Intel, x.Intel), cmp.Compare(a, b))
	})
	past := history{counted: map[string]Tally{}, overtaken: map[string]bool{}}
	for _, digest := range largestFirst {
		past.add(l.Balances[digest])
	}
	total := past.total
	deleted := past.deleted()
	for _, key := range slices.Sorted(maps.Keys(past.overtaken)) {
		// It was live in an old backup and is gone from the later one, whose total may include its end.
		credit := l.Credits[key].beyond(past.counted[key])
		if deleted.minus(credit).possible() {
			deleted = deleted.minus(credit)
			total = total.minus(credit)
		}
	}
	for key, credit := range l.Credits {
		counted := past.counted[key]
		total = total.plus(better(credit, counted)).minus(counted)
	}
	return total
}

// A history adds up balances, which may be backups of one browser or come from several.
// They do not say which, so where the figures allow both, nothing is counted twice.
type history struct {
	total Tally
	// counted are the runs that total is known to include.
	counted map[string]Tally
	// overtaken are the runs that are known only from earlier backups.
	overtaken map[string]bool
}

// deleted is the part of the total that no known run explains.
func (h *history) deleted() Tally { return h.total.minus(sum(h.counted)) }

// add takes a balance that is no larger than those before it.
func (h *history) add(b Balance) {
	var shared, unknown Tally
	related := false
	for key, tally := range b.Runs {
		counted, known := h.counted[key]
		related = related || known
		unknown = unknown.plus(tally.beyond(counted))
		shared = shared.plus(tally.minus(tally.beyond(counted)))
	}
	unshared := b.Total.beyond(shared)
	unknown = unknown.minus(unknown.beyond(unshared)) // the excess was other people's
	if related && !b.Total.minus(sum(b.Runs)).possible() {
		unknown = Tally{} // and there is no telling which
	}

	room := h.deleted()
	if !room.possible() { // other people's runs hide how much was deleted
		room = Tally{}
		if related {
			room = h.total.beyond(shared)
		}
	}
	earlier := len(h.counted) > 0 || h.total != Tally{}
	earlier = earlier && room.minus(unknown).possible() && h.total.minus(b.Total).possible()
	switch {
	case earlier:
	case related:
		h.total = h.total.plus(unshared.beyond(room))
	default:
		h.total = h.total.plus(b.Total)
	}
	for key, tally := range b.Runs {
		counted, known := h.counted[key]
		if earlier && !known {
			h.overtaken[key] = true
		}
		h.counted[key] = better(tally, counted)
	}
}
