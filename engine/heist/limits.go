package heist

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// A ruleset may come from a file or a link. These limits keep any of them from hanging the page.
const (
	mostFloors   = 20
	mostSide     = 64
	mostFixtures = 30
	mostNumber   = 1000
	mostPrice    = 1_000_000
)

// check returns why a ruleset, given with the JSON that it was read from, cannot be played.
func (r *Rules) check(text json.RawMessage) error {
	if len(r.Floors) == 0 || len(r.Floors) > mostFloors {
		return fmt.Errorf("it has %d floors, and may have 1 to %d", len(r.Floors), mostFloors)
	}
	for i, f := range r.Floors {
		if !between(20, f.Width, mostSide) || !between(12, f.Height, mostSide) {
			return fmt.Errorf("floor %d is %dx%d, and may be 20x12 to %dx%d", i+1, f.Width, f.Height, mostSide, mostSide)
		}
		if f.Cores < 1 || f.StageLength < 1 || max(f.Cores, f.Decoys, f.Guards, f.Cameras, f.Caches) > mostFixtures {
			return fmt.Errorf("floor %d needs a core and a stage length, and may have at most %d of anything", i+1, mostFixtures)
		}
	}
	if o := r.Operative; o.MoveCost < 1 || o.ActionPoints < o.MoveCost || r.Alarm.Lockdown < 1 {
		return errors.New("a move must cost something and be affordable, and the lockdown must be above 0")
	}
	return checkNumbers(text)
}

func checkNumbers(text json.RawMessage) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	name := ""
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch token := token.(type) {
		case string:
			name = token
		case json.Number:
			most := mostNumber
			if name == "price" {
				most = mostPrice
			}
			if n, err := strconv.Atoi(token.String()); err != nil || !between(0, n, most) {
				return fmt.Errorf("%.40q is %.20s, and may be 0 to %d", name, token, most)
			}
		}
	}
	return nil
}

// checkPerks refuses implants that do not exist or are fitted twice, which would take the rules past their limits.
func (r *Rules) checkPerks(progress Progress) error {
	fitted := map[string]bool{}
	for _, id := range progress.Implants {
		if fitted[id] || r.ImplantsOf([]string{id}) == nil {
			return fmt.Errorf("the implant %.40q is unknown, or fitted twice", id)
		}
		fitted[id] = true
	}
	return nil
}
