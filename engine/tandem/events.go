package tandem

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// The events. Where a body is the cause, it is the Subject.
const (
	// Walked has the whole trail in Tiles, from where it began.
	Walked engine.EventKind = "walked"
	// Opened and Closed have the doors in Tiles.
	Opened engine.EventKind = "doors_opened"
	Closed engine.EventKind = "doors_closed"
	// Freed says that the Subject can reach a thing that it could not.
	Freed    engine.EventKind = "freed"
	Switched engine.EventKind = "switched"
	Read     engine.EventKind = "sign_read"
	Told     engine.EventKind = "word_told"
	Unlocked engine.EventKind = "unlocked"
	Tripped  engine.EventKind = "tripped"
	Ordered  engine.EventKind = "walk_ordered"
	Fired    engine.EventKind = "walk_freed"
	Hinted   engine.EventKind = "hinted"
	Undone   engine.EventKind = "taken_back"
	Stuck    engine.EventKind = "stuck"
	Solved   engine.EventKind = "solved"
)

func (r *run) emit(kind engine.EventKind, weight engine.Weight, subject Seat, tiles []grid.Point,
	format string, args ...any) *engine.Event {
	r.events = append(r.events, engine.Event{
		Kind: kind, Seats: engine.Both, Weight: weight, Subject: Name(subject), Tiles: tiles,
		Text: fmt.Sprintf(format, args...),
	})
	return &r.events[len(r.events)-1]
}

// emitWalk reports a walk, as news if it ends on a thing or comes out of a doorway,
// since a partner may be waiting for either.
func (r *run) emitWalk(seat Seat, trail []grid.Point) {
	v, end := r.view(0), trail[len(trail)-1]
	weight := engine.Detail
	where := "at " + end.String()
	through := ""
	if thing, on := v.ThingAt(end); on {
		weight, where = engine.News, "on "+thing.ID
	}
	for _, at := range trail[:len(trail)-1] {
		if kind := r.Board.At(at).Kind(); kind == DoorKind || kind == ShutterKind || kind == GateKind {
			weight, through = engine.News, ", past "+v.Place(at)
		}
	}
	r.emit(Walked, weight, seat, trail, "The %s is %s%s.", Name(seat), where, through)
}

func (r *run) emitChanges(before Position, mover Seat) {
	here := []grid.Point{r.Of(mover)}
	if latched := r.Latches &^ before.Latches; latched&(limeLatched|whiteLatched) != 0 {
		r.emit(Switched, engine.Call, mover, here, "The switch latches.")
	}
	if r.SignRead() && !before.SignRead() {
		sign := r.Board.Find(RunnerSign, DroneSign)
		r.emit(Read, engine.Call, mover, sign,
			"The sign says %q. Only the %s can read it.", r.word(), Name(mover)).Seats = mover
		r.emit(Read, engine.Call, mover, sign,
			"The %s has read the sign, and the keypad wakes.", Name(mover)).Seats = Other(mover)
	}
	r.emitDoors(Opened, before, r.Position, "Open")
	r.emitDoors(Closed, r.Position, before, "Shut")
	switch partner := Other(mover); {
	case r.Board.won(r.Position):
		r.Order = nil
		r.emit(Solved, engine.Call, 0, []grid.Point{r.Runner, r.Drone}, "%s", r.Status().Standing)
	case r.puzzle.stuck(r.Position) && !r.puzzle.stuck(before):
		r.emit(Stuck, engine.Danger, mover, here, "The level can no longer be won from here. Undo, or reset.")
	case r.gains(partner, before):
		r.emit(Freed, engine.Silent, partner, nil, "")
	}
}

// emitDoors names the doors that are shut in one position and not in the other.
func (r *run) emitDoors(kind engine.EventKind, shut, open Position, label string) {
	var ids []string
	var tiles []grid.Point
	for _, thing := range r.puzzle.things {
		if r.Board.Shut(shut, thing.At) && !r.Board.Shut(open, thing.At) {
			ids, tiles = append(ids, thing.ID), append(tiles, thing.At)
		}
	}
	if ids != nil {
		r.emit(kind, engine.Detail, 0, tiles, "%s now: %s.", label, strings.Join(ids, ", "))
	}
}

func (r *run) gains(seat Seat, before Position) bool {
	had, has := r.Board.Reach(before, seat), r.Board.Reach(r.Position, seat)
	return slices.ContainsFunc(r.puzzle.things, func(thing Thing) bool {
		return has.Has(thing.At) && !had.Has(thing.At)
	})
}
