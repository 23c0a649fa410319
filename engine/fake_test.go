package engine_test

import (
	"encoding/json"
	"errors"
	"testing"

	"earpiece/engine"
)

// The verbs of counting, a game that is just enough to exercise a session.
const (
	left  engine.Verb = "left"  // the first seat counts, and only it perceives that
	right engine.Verb = "right" // the second seat counts
	stop  engine.Verb = "stop"  // a choice that ends the run
	cheat engine.Verb = "cheat" // the human's alone
	balk  engine.Verb = "balk"  // counts and then refuses
	crash engine.Verb = "crash" // counts and then panics
)

type counting struct{}

func (counting) Info() engine.Info {
	return engine.Info{ID: "counting", Title: "Counting", SeatNames: [2]string{"left hand", "right hand"}, Verbs: map[engine.Verb]engine.Right{
		left: {Seat: engine.First}, right: {Seat: engine.Second}, balk: {Seat: engine.Both}, crash: {Seat: engine.Both},
		stop: {Seat: engine.Both, Choice: true}, cheat: {Seat: engine.Both, HumanOnly: true},
	}}
}

func (counting) Rules(engine.Difficulty) json.RawMessage { return json.RawMessage(`{}`) }

func (counting) Level(string) (string, error) { return "", nil }

func (counting) Start(engine.Header) (engine.State, error) { return &count{Phase: engine.Playing}, nil }

func (counting) Restore(_ engine.Header, state json.RawMessage) (engine.State, error) {
	c := new(count)
	return c, json.Unmarshal(state, c)
}

type count struct {
	N     int
	Phase engine.Phase
}

func (c *count) Apply(turn engine.Turn) ([]engine.Event, error) {
	c.N++
	seats := engine.Both
	switch turn.Verb {
	case left:
		seats = engine.First
	case stop:
		c.Phase = engine.Over
	case balk:
		return nil, engine.Refuse(engine.NoEffect, "No.")
	case crash:
		panic("a fault in the rules")
	}
	return []engine.Event{{Kind: "counted", Seats: seats}}, nil
}

func (c count) View(engine.Seat) engine.View { return c }
func (c count) Status() engine.Status        { return engine.Status{Phase: c.Phase} }
func (c count) Story() []string              { return nil }
func (c count) Clone() engine.State          { return &c }

// A table is a session with the checks that the tests make of it.
type table struct {
	*engine.Session
	t *testing.T
}

func sit(t *testing.T, mode engine.Mode, partner engine.Actor) table {
	t.Helper()
	session, err := engine.Start(counting{}, engine.Header{Seating: engine.Seating{Mode: mode, Partner: partner}})
	if err != nil {
		t.Fatal(err)
	}
	return table{session, t}
}

func (s table) accepts(by engine.Actor, cmd engine.Command) engine.Entry {
	s.t.Helper()
	entry, err := s.Do(by, cmd)
	if err != nil {
		s.t.Fatalf("%s: %v was refused: %v", by, cmd, err)
	}
	return entry
}

// refuses also checks that the refusal changed nothing.
func (s table) refuses(by engine.Actor, cmd engine.Command, code engine.Code) {
	s.t.Helper()
	before := s.fingerprint()
	_, err := s.Do(by, cmd)
	if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || refusal.Code != code {
		s.t.Fatalf("%s: %v gave %v, want the refusal %s", by, cmd, err, code)
	}
	if s.fingerprint() != before {
		s.t.Fatalf("%s: %v was refused, but changed the run", by, cmd)
	}
}

func (s table) fingerprint() string { return engine.Digest([]any{s.Record(), s.View(engine.Both)}) }

func (s table) seated(want engine.Seating) {
	s.t.Helper()
	if got := s.Seating(); got != want {
		s.t.Fatalf("the seating is %+v, want %+v", got, want)
	}
}

func do(verb engine.Verb) engine.Command { return engine.Command{Verb: verb} }

func mode(m engine.Mode) engine.Command {
	return engine.Command{Verb: engine.SetMode, Option: string(m)}
}

func say(text string) engine.Command { return engine.Command{Verb: engine.Say, Text: text} }

func ask(cmd engine.Command) engine.Command { return engine.Command{Verb: engine.Ask, Then: &cmd} }
