package vault

import (
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
)

// maxSnapshotBytes is several times the largest that play can make, to allow for a file's indentation.
const maxSnapshotBytes = 16 << 10

// check returns why play could not have reached a state that was read from a file.
func (r *run) check() error {
	least, err := r.replayJournal()
	if err != nil {
		return err
	}
	if r.Escaped && (!r.done(r.lock.after) || r.InErrorStreak || r.At != r.room.thing(r.lock.Thing).place) {
		return errors.New("it has escaped without opening the lock")
	}
	for i, id := range r.Told {
		if r.room.thing(id).seat == 0 || !r.done(id) || slices.Index(r.Told, id) != i {
			return errors.New("it has read out something that could not be")
		}
	}
	for i, tried := range r.Tried {
		if !r.couldHaveTried(tried) || slices.Index(r.Tried, tried) != i {
			return errors.New("it has tried an item that could not have been wrong")
		}
	}
	return r.checkTally(least)
}

// replayJournal follows the journal from the start, and returns the fewest actions that it can have taken.
func (r *run) replayJournal() (actions int, err error) {
	p := r.room.entered()
	if len(r.Journal) == 0 || r.Journal[0] != p.At || r.room.place(r.At).id == "" || !r.done(r.At) {
		return 0, errors.New("it is in no place that it has come to")
	}
	for i, id := range r.Journal[1:] {
		where := r.room.thing(id).place + r.room.thing(r.room.interaction(id).on).place // one of them at most
		if where != "" && where != p.At && p.done(where) {
			p, actions = p.with(where), actions+1
		}
		if p.done(id) || !slices.ContainsFunc(p.moves(), func(move engine.Command) bool { return move.Target == id }) {
			return 0, fmt.Errorf("step %d of its journal could not have been taken", i+1)
		}
		p, actions = p.with(id), actions+1
	}
	// The answer is an action, but it also brings the players to the lock, which may be the journal's last step.
	if p.At != r.At || r.Escaped && (actions == 0 || r.Journal[len(r.Journal)-1] != r.At) {
		actions++
	}
	return actions, nil
}

// couldHaveTried reports whether an interaction was ever on offer while that wrong item was in the pack.
func (r *run) couldHaveTried(tried attempt) bool {
	act := r.room.interaction(tried.Interaction)
	for steps := range r.Journal {
		then := progress{Journal: r.Journal[:steps+1], room: r.room}
		if then.offers(act) && then.holds(tried.Item) {
			return tried.Item != act.needs && tried.Item != act.on
		}
	}
	return false
}

func (r *run) checkTally(minSteps int) error {
	mistakes := r.WrongAnswers + r.WrongItems
	switch {
	case min(r.WrongAnswers, r.WrongItems, r.Relapses) < 0 ||
		max(r.Actions, r.WrongAnswers, r.WrongItems) > engine.MaxCommands:
		return errors.New("its counts are out of range")
	case r.Actions < minSteps+mistakes:
		return errors.New("it has done more than its actions allow")
	case r.WrongItems < len(r.Tried) || r.WrongItems > 0 && len(r.Tried) == 0 ||
		r.WrongAnswers > 0 && !r.done(r.lock.after):
		return errors.New("it counts mistakes that were not made")
	case r.Relapses > max(0, mistakes-1) || mistakes-r.Relapses > r.uses()+1 || r.InErrorStreak && mistakes == 0:
		return errors.New("its recoveries do not fit its mistakes")
	}
	return nil
}

// uses counts the interactions done, each of which can end one streak of mistakes.
func (p progress) uses() (n int) {
	for _, act := range p.room.interactions {
		if p.done(act.id) {
			n++
		}
	}
	return n
}
