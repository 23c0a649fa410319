package vault

import (
	"slices"

	"earpiece/engine"
)

// progress is how far a room has been worked through. Nothing in it depends on the seed.
type progress struct {
	At string `json:"at"`
	// Journal is each place entered, thing inspected and interaction done, once and in order.
	Journal []string `json:"journal"`

	room *room
}

func (r *room) entered() progress {
	return progress{At: r.places[0].id, Journal: []string{r.places[0].id}, room: r}
}

// done is true of no id at all, so that a missing prerequisite is one that is met.
func (p progress) done(id string) bool { return id == "" || slices.Contains(p.Journal, id) }

func (p progress) with(id string) progress {
	if !p.done(id) {
		p.Journal = append(slices.Clip(p.Journal), id)
	}
	if p.room.place(id).id != "" {
		p.At = id
	}
	return p
}

func (p progress) isOpen(place place) bool { return place.id != "" && p.done(place.after) }

func (p progress) knows(t thing) bool { return t.id != "" && p.done(t.place) && p.done(t.after) }

func (p progress) holds(item string) bool {
	found := slices.ContainsFunc(p.room.things, func(t thing) bool { return t.gives == item && p.done(t.id) })
	for _, act := range p.room.interactions {
		if (act.needs == item || act.on == item) && p.done(act.id) {
			return false
		}
		found = found || act.gives == item && p.done(act.id)
	}
	return found && item != ""
}

// offers reports whether an interaction has been found and is still to do.
func (p progress) offers(act interaction) bool {
	return !p.done(act.id) && p.done(act.after) && (p.done(act.on) || p.holds(act.on))
}

// canReach is true of what is here, and of what is in the pack.
func (p progress) canReach(id string) bool {
	place := p.room.thing(id).place
	return place == "" || place == p.At
}

// moves are the commands that would succeed and are not repeats.
func (p progress) moves() (moves []engine.Command) {
	for _, t := range p.room.things {
		if t.place == p.At && p.knows(t) && !p.done(t.id) {
			moves = append(moves, engine.Command{Verb: Inspect, Target: t.id})
		}
	}
	for _, act := range p.room.interactions {
		if p.offers(act) && p.canReach(act.on) && (act.needs == "" || p.holds(act.needs)) {
			moves = append(moves, engine.Command{Verb: Use, Target: act.id, Option: act.needs})
		}
	}
	for _, place := range p.room.places {
		if place.id != p.At && p.isOpen(place) {
			moves = append(moves, engine.Command{Verb: Go, Target: place.id})
		}
	}
	return moves
}

func (p progress) isClue(id string) bool { return p.room.thing(id).clue || p.room.interaction(id).clue }

func (p progress) clueCount() (found, all int) {
	count := func(id string, clue bool) {
		if clue {
			all++
		}
		if clue && p.done(id) {
			found++
		}
	}
	for _, t := range p.room.things {
		count(t.id, t.clue)
	}
	for _, act := range p.room.interactions {
		count(act.id, act.clue)
	}
	return found, all
}
