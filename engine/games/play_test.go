package games_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
)

// A step is a state that the built-in player has reached, and the command that it gives there.
type step struct {
	header engine.Header
	state  engine.State
	turn   engine.Turn
}

// playThrough lets the built-in player play a game's default level and each designed one, and visits each step.
// No state that it has visited is ever changed.
func playThrough(t *testing.T, game games.Listing, visit func(step)) {
	t.Helper()
	levels := []string{must(game.Level(""))}
	for _, level := range game.Info().Levels {
		levels = append(levels, level.ID)
	}
	for _, level := range slices.Compact(levels) {
		header := engine.Header{Seed: "1", Level: level, Rules: game.Rules(engine.Normal), Direct: true}
		state := must(game.Start(header))
		for state.Status().Phase != engine.Over {
			cmd, ok := game.Player(state.View(engine.Both), engine.Brief{Seat: engine.Both})
			if !ok || cmd.Verb == engine.Say {
				break
			}
			turn := engine.Turn{Command: cmd, By: engine.BuiltIn}
			visit(step{header, state, turn})
			state = state.Clone()
			must(state.Apply(turn))
		}
	}
}

func forEachGame(t *testing.T, test func(*testing.T, games.Listing)) {
	for _, game := range games.All() {
		t.Run(game.Info().ID, func(t *testing.T) { test(t, game) })
	}
}

func TestAVerbWithNoCaseIsAnError(t *testing.T) {
	forEachGame(t, func(t *testing.T, game games.Listing) {
		want := engine.RefuseVerb(game.Info().Title, "dance").Error()
		steps := 0
		playThrough(t, game, func(s step) {
			steps++
			s.turn.Verb = "dance" // with arguments that suit a real verb
			if _, err := s.state.Clone().Apply(s.turn); fmt.Sprint(err) != want {
				t.Fatalf("%v gave the error %v, want %q", s.turn.Command, err, want)
			}
		})
		if steps < 10 {
			t.Errorf("only %d states were tried", steps)
		}
	})
}

func TestEveryListedVerbHasACase(t *testing.T) {
	forEachGame(t, func(t *testing.T, game games.Listing) {
		playThrough(t, game, func(s step) {
			for verb := range game.Info().Verbs {
				s.turn.Verb = verb
				_, err := s.state.Clone().Apply(s.turn)
				if fmt.Sprint(err) == engine.RefuseVerb(game.Info().Title, verb).Error() {
					t.Fatal(err)
				}
			}
		})
	})
}

func jsonOf(value any) string { return string(must(json.Marshal(value))) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
