package tandem

import (
	"errors"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// A play is a run in which a test gives the commands.
type play struct {
	*testing.T
	*engine.Session
}

// begin starts a level in coop, where the human is the runner and the agent the drone.
func begin(t *testing.T, level string) play {
	t.Helper()
	session, err := engine.Start(Game{}, engine.Header{Level: level, Seed: "1", Difficulty: engine.Normal,
		Seating: engine.Seating{Mode: engine.Coop, Partner: engine.Agent}})
	if err != nil {
		t.Fatal(err)
	}
	return play{t, session}
}

func (p play) view(seats Seat) *View { return p.View(seats).(*View) }

func actorOf(seat Seat) engine.Actor {
	return map[Seat]engine.Actor{Runner: engine.Human, Drone: engine.Agent}[seat]
}

func (p play) give(seat Seat, cmd engine.Command) []engine.Event {
	p.Helper()
	entry, err := p.Do(actorOf(seat), cmd)
	if err != nil {
		p.Fatalf("%v: %v", cmd, err)
	}
	return entry.Events
}

func (p play) find(tile Tile) grid.Point { return p.view(0).Find(tile)[0] }

func (p play) walk(seat Seat, to Tile) []engine.Event {
	p.Helper()
	return p.give(seat, Walk(seat, p.find(to)))
}

func (p play) refused(seat Seat, cmd engine.Command, code engine.Code, words string) {
	p.Helper()
	var refusal *engine.Refusal
	if _, err := p.Do(actorOf(seat), cmd); !errors.As(err, &refusal) || refusal.Code != code || !strings.Contains(refusal.Message, words) {
		p.Errorf("%v gave %v, want %s: %s", cmd, err, code, words)
	}
}

func (p play) standsOn(seat Seat, tile Tile) {
	p.Helper()
	if v := p.view(0); v.At(v.Of(seat)) != tile {
		p.Errorf("the %s is at %v, not on %s", Name(seat), v.Of(seat), tile.Name())
	}
}

// finish plays the solver's legs to the end, and returns how often the mover changed.
func (p play) finish() (handoffs int) {
	p.Helper()
	leg, more := p.view(0).Next(Runner)
	for mover := leg.Seat; more; leg, more = p.view(0).Next(mover) {
		if leg.Seat != mover {
			handoffs, mover = handoffs+1, leg.Seat
		}
		if leg.Path == nil {
			p.give(mover, engine.Command{Verb: Enter, Option: p.view(engine.Both).Word})
		} else {
			p.give(mover, Walk(mover, leg.To()))
		}
	}
	return handoffs
}

func has(events []engine.Event, kind engine.EventKind) bool {
	for _, event := range events {
		if event.Kind == kind {
			return true
		}
	}
	return false
}

func drawn(inside string) Board { return Walled(strings.Fields(inside)) }
