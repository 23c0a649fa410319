package turf

import (
	"encoding/json"
	"errors"
	"testing"

	"earpiece/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func headerFor(seed string, difficulty engine.Difficulty, mode engine.Mode) engine.Header {
	return engine.Header{Seed: seed, Level: "small-short", Difficulty: difficulty, Rules: Game{}.Rules(difficulty), Seating: engine.Seating{Mode: mode, Partner: engine.Agent}}
}

// A stage is a match that a test arranges by hand.
type stage struct {
	*testing.T
	*run
	// home is the Fox's capital, and next a district beside it.
	home, next int
}

func newStage(t *testing.T) stage {
	r := must(Game{}.Start(headerFor("1", engine.Normal, engine.Solo))).(*run)
	r.Reserve = 0
	return stage{t, r, r.Map.Capital(Fox), r.Map.Districts[r.Map.Capital(Fox)].Neighbours[0]}
}

func (s stage) try(cmd engine.Command) ([]engine.Event, error) {
	return s.Apply(engine.Turn{Command: cmd, By: engine.Human, HumanSeats: engine.Both})
}

func (s stage) do(cmd engine.Command) []engine.Event {
	s.Helper()
	events, err := s.try(cmd)
	if err != nil {
		s.Fatalf("%v: %v", cmd, err)
	}
	return events
}

func (s stage) refuses(code engine.Code, cmd engine.Command) {
	s.Helper()
	before := string(must(json.Marshal(s.run)))
	if _, err := s.try(cmd); codeOf(err) != code || string(must(json.Marshal(s.run))) != before {
		s.Errorf("%v gave %v, want %s and no change", cmd, err, code)
	}
}

// conquer attacks with a full stack until the district falls.
func (s stage) conquer(from, to int) {
	s.Helper()
	for s.Holdings[to].Owner != s.Holdings[from].Owner {
		s.Holdings[from].Strength = s.Rules.Combat.StackLimit
		s.do(s.Map.Assault(from, to, AllIn))
	}
}

func (s stage) pass() {
	s.Helper()
	s.Reserve = 0
	s.do(engine.Command{Verb: EndTurn})
}

func codeOf(err error) engine.Code {
	var refusal *engine.Refusal
	if errors.As(err, &refusal) {
		return refusal.Code
	}
	return ""
}

// anyCommand is legal, and passes the turn on before long.
func anyCommand(p *Position, pick func(n int) int) engine.Command {
	if sites := p.Sites(); len(sites) > 0 {
		d := sites[pick(len(sites))]
		return p.Map.Place(d, 1+pick(min(p.Reserve, p.Room(d))))
	}
	all := []engine.Command{{Verb: EndTurn}, {Verb: EndStage}}
	for from := range p.Holdings {
		for _, to := range p.Targets(from) {
			all = append(all, p.Map.Assault(from, to, AllIn), p.Map.Assault(from, to, Stop{p.Holdings[from].Strength - 1, 1}))
		}
		if to := p.Destinations(from); len(to) > 0 {
			all = append(all, p.Map.Shift(from, to[0], p.Spare(from, to[0])))
		}
	}
	return all[pick(len(all))]
}
