package vault

import (
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
)

// A Proof is what searching every position of a room has shown. It holds for every seed, which changes only words.
type Proof struct {
	// Route is a shortest way to read every clue and the lock, and get that working. With the answer it makes par.
	Route     []engine.Command
	Positions int
}

// Prove searches a room, and fails if any order of actions leaves it unwinnable.
// Mistakes need no searching, since they change only the tally.
func Prove(level string) (Proof, error) {
	room, err := findRoom(level)
	if err != nil {
		return Proof{}, err
	}
	return room.prove()
}

// A position is a node of the search. The first of from is on a shortest way to it, by move.
type position struct {
	progress
	key  key
	from []int
	move engine.Command
}

// A key tells positions apart. done is the journal without its order, a bit for each step.
type key struct {
	at   string
	done uint64
}

func (r *room) prove() (Proof, error) {
	if r.steps() > 64 {
		return Proof{}, errors.New("it is too large to search")
	}
	all := r.positions()
	nearest := slices.IndexFunc(all, position.solved)
	if nearest < 0 {
		return Proof{}, errors.New("it cannot be won")
	}
	if stuck := slices.Index(winnable(all), false); stuck >= 0 {
		return Proof{}, fmt.Errorf("it cannot be won after %v", routeTo(all, stuck))
	}
	return Proof{routeTo(all, nearest), len(all)}, nil
}

// positions lists all that can be reached, breadth first.
func (r *room) positions() []position {
	all := []position{{progress: r.entered()}}
	bits := map[string]uint64{all[0].At: 1}
	all[0].key = key{all[0].At, 1}
	index := map[key]int{all[0].key: 0}
	for i := 0; i < len(all); i++ {
		for _, move := range all[i].moves() {
			if bits[move.Target] == 0 {
				bits[move.Target] = 1 << len(bits)
			}
			next := key{all[i].At, all[i].key.done | bits[move.Target]}
			if move.Verb == Go {
				next.at = move.Target
			}
			if _, seen := index[next]; !seen {
				index[next] = len(all)
				all = append(all, position{progress: all[i].with(move.Target), key: next, move: move})
			}
			all[index[next]].from = append(all[index[next]].from, i)
		}
	}
	return all
}

func (p position) solved() bool {
	found, all := p.clueCount()
	return found == all && p.done(p.room.lock.Thing) && p.done(p.room.lock.after)
}

// winnable marks the positions that lead to a solved one, by walking back from those.
func winnable(all []position) []bool {
	marked := make([]bool, len(all))
	var mark func(int)
	mark = func(i int) {
		if !marked[i] {
			marked[i] = true
			for _, earlier := range all[i].from {
				mark(earlier)
			}
		}
	}
	for i, p := range all {
		if p.solved() {
			mark(i)
		}
	}
	return marked
}

func routeTo(all []position, i int) (route []engine.Command) {
	for ; i > 0; i = all[i].from[0] {
		route = append(route, all[i].move)
	}
	slices.Reverse(route)
	return route
}
