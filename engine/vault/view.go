package vault

import (
	"cmp"
	"slices"

	"earpiece/engine"
)

// A View is what some seats know of a run.
type View struct {
	Room  engine.Level
	Intro string
	Rules Rules
	Seats engine.Seat
	// Split is set in a room where each seat reads only its own clues.
	Split bool
	// At is the id of the place that both seats are in, and Places are those that are open.
	At     string
	Places []Place
	// Things are those of the places that have been entered.
	Things       []Thing
	Pack         []Item
	Interactions []Interaction
	// Clues are those that these seats have read, in that order. The counts are of both seats'.
	Clues                  []Clue
	CluesFound, CluesInAll int
	Lock                   Lock
	// Ready is set while the lock would take an answer.
	Ready bool
	Tally
	Score Score
	// Ending is empty until the room is escaped.
	Ending string

	status engine.Status
}

// A Place is somewhere to stand. Text is empty until it has been entered.
type Place struct{ ID, Name, Text string }

// A Thing is something to inspect.
type Thing struct {
	ID, Name, Place string
	// Text is empty until it has been inspected, and stays so if it is Theirs.
	Text string
	// Inspected is by either seat, and Worked is set once every interaction on it is done.
	Inspected, Worked bool
	// Private marks what one seat alone can read, and Theirs that this is not that seat.
	// Told is set once it has been read out.
	Private, Theirs, Told bool
}

// An Interaction is something that has been found to do.
type Interaction struct {
	ID, Label string
	// On is the thing that it is done to, in Place, or with no Place the item.
	On, Place string
	NeedsItem bool
	// Tried are the items that were no use.
	Tried []string
}

// A Clue is a line of the notebook. From is the thing that it came from.
type Clue struct{ From, Name, Text string }

// View is an allow-list: it is built from the wording that the seats have earned.
func (r *run) View(seats engine.Seat) engine.View {
	v := &View{
		Room: r.room.Level, Intro: r.room.intro, Rules: r.rules, Seats: seats, At: r.At,
		Interactions: r.offered(), Clues: r.notebook(seats),
		Lock: r.lock.public(), Ready: r.done(r.lock.after) && !r.Escaped,
		Tally: r.Tally, Score: r.score(), status: r.Status(),
		Pack: r.room.items[:0:0], // nil only in a room with no items, which the view's JSON shows
	}
	v.CluesFound, v.CluesInAll = r.clueCount()
	if r.Escaped {
		v.Ending = r.room.ending
	}
	for _, place := range r.room.places {
		if r.done(place.id) {
			v.Places = append(v.Places, Place{place.id, place.name, place.text})
		} else if r.isOpen(place) {
			v.Places = append(v.Places, Place{ID: place.id, Name: place.name})
		}
	}
	for _, t := range r.room.things {
		v.Split = v.Split || t.seat != 0
		if r.knows(t) {
			v.Things = append(v.Things, r.show(t, seats))
		}
	}
	for _, item := range r.room.items {
		if r.holds(item.ID) {
			v.Pack = append(v.Pack, item)
		}
	}
	return v
}

func (r *run) show(t thing, seats engine.Seat) Thing {
	shown := Thing{ID: t.id, Name: t.name, Place: t.place, Inspected: r.done(t.id),
		Private: t.seat != 0, Theirs: !t.readableBy(seats), Told: slices.Contains(r.Told, t.id)}
	if shown.Inspected && !shown.Theirs {
		shown.Text = r.wording(t)
	}
	for _, act := range r.room.interactions { // prerequisites come first, so the last one decides
		if act.on == t.id {
			shown.Worked = r.done(act.id)
		}
	}
	return shown
}

func (r *run) offered() (all []Interaction) {
	for _, act := range r.room.interactions {
		shown := Interaction{ID: act.id, Label: act.label, On: act.on, NeedsItem: act.needs != ""}
		shown.Place = r.room.thing(act.on).place
		for _, tried := range r.Tried {
			if tried.Interaction == act.id {
				shown.Tried = append(shown.Tried, tried.Item)
			}
		}
		if r.offers(act) {
			all = append(all, shown)
		}
	}
	return all
}

func (r *run) notebook(seats engine.Seat) (clues []Clue) {
	for _, id := range r.Journal {
		act := r.room.interaction(id)
		if from := r.room.thing(cmp.Or(act.on, id)); r.isClue(id) && from.readableBy(seats) {
			clues = append(clues, Clue{from.id, from.name, r.variant.fill(cmp.Or(act.text, from.text))})
		}
	}
	return clues
}

// Status is the run's phase and score.
func (v *View) Status() engine.Status { return v.status }
