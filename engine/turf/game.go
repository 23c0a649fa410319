// Package turf is a short territory game between two crews, the Fox and the Owl.
//
// A [Map] is a field of small hexagonal cells, each water or part of a district.
// Two districts are neighbours exactly where their cells meet, and their outlines
// are traced from the same cells, so the picture cannot disagree with the rules.
// Nothing is hidden but the dice to come: a [View] is the whole [Position], and
// the seed of the dice stays in this package until the match is over.
package turf

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"earpiece/engine"
)

// ID names the game in records, addresses and tools.
const ID = "turf"

// The seats, and the owner of what neither holds. The Fox moves first.
const (
	Neutral engine.Seat = 0
	Fox                 = engine.First
	Owl                 = engine.Second
)

// Other is a crew's opponent.
func Other(seat engine.Seat) engine.Seat { return engine.Both &^ seat }

// Crew names an owner, for the start of a sentence.
func Crew(seat engine.Seat) string { return [...]string{"Neutral", "Fox", "Owl"}[seat] }

// Game is Turf, as the session knows it.
type Game struct{}

func (Game) Info() engine.Info {
	inTurn := engine.Right{Seat: engine.Both}
	var formats []string
	for _, size := range Sizes() {
		for _, length := range Lengths() {
			formats = append(formats, Format{size, length}.String())
		}
	}
	return engine.Info{
		ID: ID, Title: "Turf", SeatNames: [2]string{"fox", "owl"}, Match: true, Formats: formats, RulesVersion: 1,
		Summary: "A territory match between two rival crews. Each turn, reinforce, attack with dice, and fortify. Take the other's capital, hold most of the map, or lead on points at the end.",
		Verbs: map[engine.Verb]engine.Right{
			Reinforce: inTurn, Attack: inTurn, Fortify: inTurn, EndStage: inTurn, EndTurn: inTurn, Resign: inTurn,
		},
	}
}

func (Game) Rules(difficulty engine.Difficulty) json.RawMessage {
	return engine.MustMarshal(RulesFor(difficulty))
}

// Level is a map's size and a match's length, as in "small-short".
func (Game) Level(asked string) (string, error) {
	format, err := ReadFormat(asked)
	return format.String(), err
}

// Start draws the map and deals its defenders.
func (Game) Start(header engine.Header) (engine.State, error) {
	r, err := newRun(header)
	if err != nil {
		return nil, err
	}
	r.Map, err = Generate(header.Seed, r.Rules.Maps.of(r.Format.Size).Districts)
	if err != nil {
		return nil, err
	}
	r.Rival = rivalOf(header.Seating.Mode.HumanSeats())
	r.deal(header.Seed)
	r.beginTurn(Fox)
	return r, nil
}

// Restore reads a saved match and checks that it makes sense.
func (Game) Restore(header engine.Header, state json.RawMessage) (engine.State, error) {
	r, err := newRun(header)
	if err != nil {
		return nil, err
	}
	if len(state) > maxSnapshotBytes {
		return nil, fmt.Errorf("it is %d bytes, and may be %d", len(state), maxSnapshotBytes)
	}
	if err := json.Unmarshal(state, r); err != nil {
		return nil, err
	}
	return r, r.check()
}

// run is the whole truth of a match.
type run struct {
	Position
	// Rolls counts the rolls so far. Each has a stream of its own, so how they were asked for changes none.
	Rolls int `json:"rolls"`

	diceSeed string
	events   []engine.Event
}

func newRun(header engine.Header) (r *run, err error) {
	r = &run{diceSeed: cmp.Or(header.Secret, header.Seed)}
	r.Position = Position{Rules: new(Rules), SecretDice: header.Secret != ""}
	if err := json.Unmarshal(header.Rules, r.Rules); err != nil {
		return nil, fmt.Errorf("the ruleset cannot be read: %w", err)
	}
	if err := engine.CheckKnobs(r.Rules.Knobs()); err != nil {
		return nil, fmt.Errorf("the ruleset cannot be played: %w", err)
	}
	r.oddsTable = r.Rules.Combat.oddsTable()
	r.Format, err = ReadFormat(header.Level)
	return r, err
}

// deal gives each crew its capital, and twin districts the same defenders.
func (r *run) deal(seed string) {
	dice, start := engine.Dice(seed, defenderStream), r.Rules.Start
	r.Holdings = make([]Holding, len(r.Map.Districts))
	for d := 0; d < len(r.Holdings); d += 2 {
		defenders := Holding{Neutral, start.Defenders + dice.IntN(start.ExtraDefenders+1)}
		r.Holdings[d], r.Holdings[twin(d)] = defenders, defenders
	}
	r.Holdings[r.Map.Capital(Fox)] = Holding{Fox, start.Capital}
	r.Holdings[r.Map.Capital(Owl)] = Holding{Owl, start.Capital + r.Rules.Maps.of(r.Format.Size).HeadStart}
	for d := range r.Holdings {
		r.Holdings[d].Strength = min(r.Holdings[d].Strength, r.Rules.Combat.StackLimit)
	}
}

// rivalOf is the seat that plays against a human, if any does.
func rivalOf(humanSeats engine.Seat) engine.Seat {
	if humanSeats == 0 {
		return 0
	}
	return Other(humanSeats)
}

func (r *run) Clone() engine.State {
	c := *r
	c.Position, c.events = r.Position.clone(), nil
	return &c
}

func (p Position) clone() Position {
	p.Holdings = slices.Clone(p.Holdings)
	p.Now.Battles, p.Last.Battles = slices.Clone(p.Now.Battles), slices.Clone(p.Last.Battles)
	p.Past = slices.Clip(p.Past) // it is only appended to
	return p
}

// View is an allow-list: a Position holds no secret, and whatever else the run has is left out.
func (r *run) View(seats engine.Seat) engine.View {
	v := &View{Position: r.Position.clone(), Seats: seats}
	if r.Over() {
		v.DiceSeed = r.diceSeed
	}
	return v
}
