package vault

import (
	"fmt"
	"slices"

	"earpiece/engine"
)

// The verbs. Either seat may give any of them.
const (
	// Inspect reads the thing or item in Target. Only the first look at a thing counts as an action.
	Inspect engine.Verb = "inspect"
	// Go walks to the place in Target.
	Go engine.Verb = "go"
	// Use does the interaction in Target, with the item in Option.
	Use engine.Verb = "use"
	// Answer tries the lock with the digest in Option, which [Lock.Seal] makes.
	Answer engine.Verb = "answer"
	// ReadOut marks Text as being about the clue in Target, which only the speaker can see. It is free.
	ReadOut engine.Verb = "read-out"
)

// The events. Subject is the thing, item or place that each is about.
const (
	Inspected   engine.EventKind = "inspected"
	Taken       engine.EventKind = "taken"
	Arrived     engine.EventKind = "arrived"
	Used        engine.EventKind = "used"
	Opened      engine.EventKind = "opened"
	WrongItem   engine.EventKind = "wrong_item"
	WrongAnswer engine.EventKind = "wrong_answer"
	AllClues    engine.EventKind = "all_clues"
	Escaped     engine.EventKind = "escaped"
)

// The codes that only Vault refuses with.
const (
	NotHere  engine.Code = "not_here"
	NotReady engine.Code = "not_ready"
)

func (r *run) Apply(turn engine.Turn) (events []engine.Event, err error) {
	before := r.progress
	switch {
	case r.Escaped:
		return nil, engine.Refuse(engine.WrongPhase, "The room is escaped already.")
	case turn.Verb == Inspect:
		events, err = r.inspect(turn.Target, turn.Seats())
	case turn.Verb == Go:
		events, err = r.goTo(turn.Target)
	case turn.Verb == Use:
		events, err = r.use(turn.Target, turn.Option)
	case turn.Verb == Answer:
		events, err = r.answer(turn.Command)
	case turn.Verb == ReadOut:
		err = r.readOut(turn.Command, turn.Seats())
	default:
		err = engine.RefuseVerb("Vault", turn.Verb)
	}
	return append(events, r.discoveries(before)...), err
}

func news(kind engine.EventKind, subject, format string, args ...any) engine.Event {
	return engine.Event{
		Kind: kind, Seats: engine.Both, Weight: engine.News, Subject: subject,
		Text: fmt.Sprintf(format, args...),
	}
}

// discoveries tells what a step has found or laid open.
func (r *run) discoveries(before progress) (events []engine.Event) {
	for _, item := range r.room.items {
		if r.holds(item.ID) && !before.holds(item.ID) {
			events = append(events, news(Taken, item.ID, "In the pack: %s.", item.Name))
		}
	}
	for _, place := range r.room.places {
		if r.isOpen(place) && !before.isOpen(place) {
			events = append(events, news(Opened, place.id, "The way is open: %s.", place.name))
		}
	}
	had, _ := before.clueCount()
	if found, all := r.clueCount(); found == all && had < all {
		events = append(events, news(AllClues, r.lock.Thing, "That is every clue."))
	}
	return events
}

func (r *run) inspect(id string, seats engine.Seat) ([]engine.Event, error) {
	if r.holds(id) {
		return r.lookAgain(id, r.room.item(id).Name, r.room.item(id).Text, engine.Both), nil
	}
	t, readers := r.room.thing(id), engine.Both
	if t.seat != 0 {
		readers = t.seat
	}
	switch {
	case !r.knows(t):
		return nil, r.View(seats).(*View).Unknown(Inspect)
	case !t.readableBy(seats):
		return nil, engine.Refuse(engine.NotYourSeat,
			"Only your partner can read that. Ask over the radio what it says.")
	case r.done(id):
		return r.lookAgain(id, t.name, r.wording(t), readers), nil
	case !r.canReach(id):
		return nil, r.elsewhere(t)
	}
	r.step(id)
	read := news(Inspected, id, "%s: %s", t.name, r.wording(t))
	watched := news(Inspected, id, "%s: your partner has read it.", t.name)
	read.Seats, watched.Seats = readers, engine.Both&^(readers|seats)
	if watched.Seats == 0 {
		return []engine.Event{read}, nil
	}
	return []engine.Event{watched, read}, nil
}

// lookAgain is free, and works from anywhere, since it tells nothing new.
func (r *run) lookAgain(id, name, text string, readers engine.Seat) []engine.Event {
	event := news(Inspected, id, "%s: %s", name, text)
	event.Seats, event.Weight = readers, engine.Detail
	return []engine.Event{event}
}

// wording is a thing's own text, or what was last done to it.
func (r *run) wording(t thing) string {
	for _, id := range r.Journal {
		if act := r.room.interaction(id); act.on == t.id {
			t.text = act.text
		}
	}
	return r.variant.fill(t.text)
}

func (r *run) step(id string) { r.progress, r.Actions = r.with(id), r.Actions+1 }

func (r *run) elsewhere(t thing) error {
	return engine.Refuse(NotHere, "That is in another place. Go to %s first.", t.place)
}

func (r *run) goTo(id string) ([]engine.Event, error) {
	place := r.room.place(id)
	switch {
	case !r.isOpen(place):
		return nil, r.View(engine.Both).(*View).Unknown(Go)
	case id == r.At:
		return nil, engine.Refuse(engine.NoEffect, "You are there already.")
	}
	r.step(id)
	return []engine.Event{news(Arrived, id, "%s: %s", place.name, place.text)}, nil
}

func (r *run) readOut(cmd engine.Command, seats engine.Seat) error {
	t := r.room.thing(cmd.Target)
	if t.seat&seats == 0 || !r.done(t.id) || cmd.Text == "" {
		return engine.Refuse(engine.NoEffect,
			"Only a clue that you alone can see, and have inspected, can be read out.")
	}
	if !slices.Contains(r.Told, t.id) {
		r.Told = append(r.Told, t.id)
	}
	return nil
}
