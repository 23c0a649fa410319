package vault

import (
	"slices"

	"earpiece/engine"
)

// Using an item and answering are the two things that can go wrong. Either is then
// an ordinary result, with an event that stops a batch of steps, and not a refusal.

func (r *run) use(id, item string) ([]engine.Event, error) {
	act := r.room.interaction(id)
	if err := r.mayUse(act, item); err != nil {
		return nil, err
	}
	if item != act.needs {
		r.WrongItems++
		if !slices.Contains(r.Tried, attempt{id, item}) {
			r.Tried = append(r.Tried, attempt{id, item})
		}
		return r.mistake(news(WrongItem, act.on,
			"%s: no use for that. It stays in the pack.", r.room.item(item).Name)), nil
	}
	r.step(id)
	r.InErrorStreak = false
	return []engine.Event{news(Used, act.on, "%s", r.variant.fill(act.text))}, nil
}

func (r *run) mayUse(act interaction, item string) error {
	switch {
	case act.id != "" && r.done(act.id):
		return engine.Refuse(engine.NoEffect, "That is done already.")
	case !r.offers(act):
		return r.View(engine.Both).(*View).Unknown(Use)
	case !r.canReach(act.on):
		return r.elsewhere(r.room.thing(act.on))
	case item == "" && act.needs == "":
		return nil
	case item == "" || item == act.on:
		return engine.Refuse(engine.BadArgument,
			"That needs an item to do it with. %s", r.View(engine.Both).(*View).describePack(act.on))
	case !r.holds(item):
		return engine.Refuse(engine.UnknownTarget,
			"You carry no such item. %s", r.View(engine.Both).(*View).describePack(act.on))
	}
	return nil
}

func (r *run) answer(cmd engine.Command) ([]engine.Event, error) {
	switch {
	case !isDigest(cmd.Option) || cmd.Target != "": // or the record would keep an answer in the clear
		return nil, engine.Refuse(engine.BadArgument, "An answer must be sealed before it is given.")
	case !r.done(r.lock.after):
		return nil, engine.Refuse(NotReady, "The lock is not working yet. Go on exploring.")
	case cmd.Option == r.lock.digest(r.variant.answer):
		r.step(r.room.thing(r.lock.Thing).place)
		r.Escaped, r.InErrorStreak = true, false
		return []engine.Event{news(Escaped, r.lock.Thing, "%s", r.room.ending)}, nil
	}
	r.WrongAnswers++
	decoyReply := "Wrong answer: the lock holds. Read the clues again before the next try."
	if r.variant.decoy != nil && cmd.Option == r.lock.digest(r.variant.decoy) {
		decoyReply = r.variant.decoyReply
	}
	return r.mistake(news(WrongAnswer, r.lock.Thing, "%s", decoyReply)), nil
}

func (r *run) mistake(event engine.Event) []engine.Event {
	r.Actions++
	if r.InErrorStreak {
		r.Relapses++
	}
	r.InErrorStreak, event.Weight = true, engine.Danger
	return []engine.Event{event}
}
