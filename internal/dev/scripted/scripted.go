// Package scripted is an agent that knows only the tools' names and their JSON.
// It stands in for a language model in the demo and the tests, so it imports
// nothing of the game: it does whatever each result's nextSteps puts first, apart from reading.
package scripted

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// A Call runs one tool and returns its result.
type Call = func(name string, args any) (json.RawMessage, error)

// AllFloors asks [Play] for a whole run.
const AllFloors = 0

// mostCallsOnFloor turns advice that goes round in circles into an error.
const mostCallsOnFloor = 500

// An Outcome is how a scripted run went.
type Outcome struct {
	// Outcome is "won" or "lost", or empty if the run is still live.
	Outcome string
	// Calls is what each cleared floor took. Starting the run, or choosing an
	// implant, counts toward the floor that it leads to.
	Calls []int
}

// Won reports whether the whole run was won.
func (o Outcome) Won() bool { return o.Outcome == "won" }

// Play starts a run with both seats, and plays until it is over or so many floors are cleared.
// A refusal is an error, since every next step is promised to be callable.
func Play(call Call, seed string, floors int) (Outcome, error) {
	var outcome Outcome
	next := step{"start_new_run", map[string]any{"seed": seed, "mode": "agent"}}
	for calls := 1; calls <= mostCallsOnFloor; calls++ {
		r, err := next.take(call)
		if err != nil {
			return outcome, fmt.Errorf("seed %s: %w", seed, err)
		}
		if r.floorsCleared() > len(outcome.Calls) {
			outcome.Calls = append(outcome.Calls, calls)
			calls = 0
		}
		outcome.Outcome = r.Outcome
		if r.Outcome != "" || floors != AllFloors && len(outcome.Calls) >= floors {
			return outcome, nil
		}
		next = r.next()
	}
	floor := len(outcome.Calls) + 1
	return outcome, fmt.Errorf("seed %s: floor %d is not over after %d calls", seed, floor, mostCallsOnFloor)
}

// seedsTried bounds the search for a win.
const seedsTried = 50

// WinningSeed is the first of the seeds 1, 2, 3... that [Play] wins. newCall gives a fresh page for each.
func WinningSeed(newCall func() Call) (string, error) {
	for n := 1; n <= seedsTried; n++ {
		seed := strconv.Itoa(n)
		if outcome, err := Play(newCall(), seed, AllFloors); err != nil || outcome.Won() {
			return seed, err
		}
	}
	return "", fmt.Errorf("the script wins none of the first %d seeds", seedsTried)
}
