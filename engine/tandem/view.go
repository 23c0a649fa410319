package tandem

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A View is a run as some seats know it: everything but a sign that they cannot read.
type View struct {
	*Puzzle
	Progress
	Rules Rules `json:"-"`
	Seats Seat  `json:"seats"`
	// Word is what these seats have read on the sign, or else been told.
	Word    string `json:"word,omitempty"`
	CanUndo bool   `json:"canUndo,omitempty"`
}

// Won reports whether both are on their goals.
func (v *View) Won() bool { return v.won(v.Position) }

// Stuck reports whether no play can win from here.
func (v *View) Stuck() bool { return v.stuck(v.Position) }

// Status has no outcome but a win, since any position can be taken back.
func (v *View) Status() engine.Status {
	if !v.Won() {
		standing := fmt.Sprintf("%s so far, par %d.", engine.Count(v.Moves, "move"), v.Par)
		return engine.Status{Phase: engine.Playing, Standing: standing}
	}
	status := engine.Status{Phase: engine.Over, Outcome: engine.Won}
	status.Standing = fmt.Sprintf("Solved hands-free in %d moves, par %d.", v.Moves, v.Par)
	if v.Played && !v.HandsFree {
		penalty := (v.Moves-v.Par)*v.Rules.MoveCost + v.Hints*v.Rules.HintCost + v.Faults*v.Rules.FaultCost
		status.Score = max(1, fullScore-penalty)
		status.Standing = fmt.Sprintf("Solved in %d moves, par %d. Score %d.", v.Moves, v.Par, status.Score)
	}
	return status
}

// Story tells the run so far.
func (v *View) Story() []string {
	return []string{v.Status().Standing,
		fmt.Sprintf("It took %s and %s.", engine.Count(v.Hints, "hint"), engine.Count(v.Faults, "wrong word"))}
}

// Next is the first leg of a shortest win, or false where the level is won or stuck.
// Where either body may as well go first, eager does.
func (v *View) Next(eager Seat) (Leg, bool) {
	if v.Won() || v.Stuck() {
		return Leg{}, false
	}
	return v.nextLeg(v.Position, eager), true
}

// Hint is the leg that a hint has put on show, if any.
func (v *View) Hint() (Leg, bool) {
	if v.HintFor == 0 {
		return Leg{}, false
	}
	return v.Next(v.HintFor)
}

// HintText words the hint on show. It never has the sign's word.
func (v *View) HintText() string {
	switch leg, ok := v.Hint(); {
	case !ok:
		return "this position cannot be won, so undo."
	case leg.Path == nil:
		return fmt.Sprintf("the %s enters the word that the %s read on the sign.",
			Name(leg.Seat), Name(Other(leg.Seat)))
	default:
		return fmt.Sprintf("the %s goes to %s.", Name(leg.Seat), v.Place(leg.To()))
	}
}

// Untold reports whether these seats have read a word that their partner needs and has not been given.
func (v *View) Untold() bool { return v.Word != v.Told && !v.Latched(Keypad) }

// AtKeypad reports whether a body could enter a word without taking a step.
func (v *View) AtKeypad(seat Seat) bool { return v.atKeypad(v.Position, seat) }

// ThingAt is what is on a tile, if anything.
func (z *Puzzle) ThingAt(at grid.Point) (Thing, bool) {
	if i := slices.IndexFunc(z.things, func(thing Thing) bool { return thing.At == at }); i >= 0 {
		return z.things[i], true
	}
	return Thing{}, false
}

// Place is the id of what is on a tile, or else the tile's coordinates.
func (z *Puzzle) Place(at grid.Point) string {
	if thing, ok := z.ThingAt(at); ok {
		return thing.ID
	}
	return at.String()
}

// Reachable lists the ids of what a body can walk to now.
func (v *View) Reachable(seat Seat) (ids []string) {
	reach := v.Reach(v.Position, seat)
	for _, thing := range v.things {
		if reach.Has(thing.At) {
			ids = append(ids, thing.ID)
		}
	}
	return ids
}
