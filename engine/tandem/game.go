// Package tandem is a game of puzzles that neither player can solve alone: a
// runner and a drone each walk to a goal, holding doors open for one another.
//
// A [Board] is a drawing, and a [Position] is where the two stand on it. [Solve]
// searches every position once and returns a [Puzzle], from which par, hints, the
// notice that a position is lost and the built-in player's plan are all looked up.
// The only secret is the word on a sign, which a [View] has only if its seat has
// read it or been told.
package tandem

import (
	"encoding/json"
	"fmt"
	"strings"

	"earpiece/engine"
)

// ID names the game in records, addresses and tools.
const ID = "tandem"

// Endless is the level that is generated from the run's seed and difficulty.
const Endless = "endless"

// Game is Tandem, as the session knows it.
type Game struct{}

func (Game) Info() engine.Info {
	either := engine.Right{Seat: engine.Both}
	return engine.Info{
		ID: ID, Title: "Tandem", SeatNames: [2]string{Name(Runner), Name(Drone)}, Levels: levels(), RulesVersion: 1,
		Summary: "Short puzzles that neither can solve alone. A runner and a drone each head for a goal, holding doors open for one another.",
		Verbs: map[engine.Verb]engine.Right{
			moveRunner: {Seat: Runner, Tiles: 1}, moveDrone: {Seat: Drone, Tiles: 1},
			Enter: either, Tell: either, Hint: either, Undo: either, Reset: either,
		},
		Duties: []engine.Duty{{
			ID: engine.Requests, Label: "requests", Seats: engine.Both,
			Does: "Goes at once where you send your partner, and on the keypad enters a word that you read out.",
		}},
	}
}

func levels() (all []engine.Level) {
	for _, d := range designs {
		all = append(all, engine.Level{
			ID: d.id(), Title: d.title, Summary: d.lesson, Difficulty: d.difficulty, Par: d.par,
		})
	}
	return all
}

func (d levelDesign) id() string { return strings.ReplaceAll(strings.ToLower(d.title), " ", "-") }

func (d levelDesign) board() Board { return strings.Fields(d.drawing) }

func (Game) Rules(difficulty engine.Difficulty) json.RawMessage {
	return engine.MustMarshal(RulesFor(difficulty))
}

// Level takes a designed level, the daily one, Endless, or a drawing that the solver proves.
func (g Game) Level(asked string) (string, error) {
	switch {
	case asked == "":
		return designs[0].id(), nil
	case asked == engine.Daily || asked == Endless:
		return asked, nil
	case strings.HasPrefix(asked, Custom):
		puzzle, err := solveCustom(asked)
		if err != nil {
			return "", err
		}
		return puzzle.ID(), nil
	}
	return g.Info().FindLevel(asked, "daily, endless, or the custom-… id in a link from the editor")
}

func solveCustom(id string) (puzzle *Puzzle, err error) {
	board, err := decode(strings.TrimPrefix(id, Custom))
	if err == nil {
		puzzle, err = Solve(board)
	}
	if err != nil {
		return nil, engine.Refuse(engine.BadArgument, "That custom level cannot be played: %v.", err)
	}
	return puzzle, nil
}

// Start sets out the header's level.
func (Game) Start(header engine.Header) (engine.State, error) {
	r, err := newRun(header)
	if err != nil {
		return nil, err
	}
	r.puzzle, err = puzzleFor(header, r.rules.Recipe)
	if err != nil {
		return nil, err
	}
	r.Board, r.Position = r.puzzle.Board, r.puzzle.Start()
	return r, nil
}

func puzzleFor(header engine.Header, recipe Recipe) (*Puzzle, error) {
	switch id := header.Level; {
	case id == engine.Daily || id == Endless:
		return generate(header.Seed, recipe)
	case strings.HasPrefix(id, Custom):
		return solveCustom(id)
	}
	for _, d := range designs {
		if d.id() == header.Level {
			return Solve(d.board())
		}
	}
	return nil, fmt.Errorf("there is no level %.40q", header.Level)
}

// Restore reads a saved run. Its board is solved again, which shows whether its positions can arise.
func (Game) Restore(header engine.Header, state json.RawMessage) (engine.State, error) {
	r, err := newRun(header)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(state, r); err != nil {
		return nil, err
	}
	r.puzzle, err = Solve(r.Board)
	if err != nil {
		return nil, fmt.Errorf("its board is no level: %w", err)
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	return r, nil
}
