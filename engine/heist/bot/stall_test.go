package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

// A swap is a run with the built-in operative beside a human handler.
type swap struct {
	*testing.T
	*engine.Session
}

func beginSwap(t *testing.T, seed string) swap {
	seating := engine.Seating{Mode: engine.Swap, Partner: engine.BuiltIn}
	header := engine.Header{Seed: seed, Difficulty: engine.Normal, Direct: true, Seating: seating}
	session, err := engine.Start(heist.Game{}, header)
	if err != nil {
		t.Fatal(err)
	}
	return swap{t, session}
}

func (s swap) view() *heist.View { return s.View(heist.Operative).(*heist.View) }

func (s swap) onFloorOne() bool {
	return s.view().Phase == engine.Playing && !s.view().AwaitingRewind && s.view().Floor == 1
}

func (s swap) give(by engine.Actor, cmd engine.Command) {
	s.Helper()
	if _, err := s.Do(by, cmd); err != nil {
		s.Fatalf("seed %s: %v: %v", s.Header().Seed, cmd, err)
	}
}

// playUntilItWaits returns what the operative asks for, if anything. It fails the test on a second
// turn in a row that the operative passes without a word, and on a fifth with or without.
func (s swap) playUntilItWaits(heard string) engine.Command {
	s.Helper()
	passed, silent := 0, 0
	for s.onFloorOne() {
		v := s.view()
		cmd, ok := bot.Partner(v, engine.Brief{Seat: heist.Operative, WithHuman: true, Heard: heard, Request: s.Request()})
		heard = ""
		if !ok || cmd.Verb == engine.Say {
			return cmd
		}
		switch {
		case cmd.Verb != heist.EndTurn:
			passed, silent = 0, 0
		case v.ActionPoints < v.Rules.Operative.ActionPoints || !v.Safe(): // used, or held for the human
		case cmd.Text == "":
			passed++
			silent++
		default:
			passed++
			silent = 0
		}
		if silent > 1 || passed > 4 {
			s.Fatalf("seed %s: by turn %d it has passed %d turns, %d silently", s.Header().Seed, v.Turn, passed, silent)
		}
		s.give(engine.BuiltIn, cmd)
	}
	return engine.Command{}
}

func TestTheOperativeAsksForAPingAndWaits(t *testing.T) {
	s := beginSwap(t, "heist5")
	ask := s.playUntilItWaits("")
	if !strings.Contains(ask.Text, "Ping it") || s.view().Turn > 3 {
		t.Fatalf("on turn %d it gave %v", s.view().Turn, ask)
	}
	stood := s.view().Operative
	s.give(engine.Human, engine.At(heist.Ping, ask.Tiles...))
	if next := s.playUntilItWaits(""); next.Text == ask.Text || s.view().Operative == stood {
		t.Errorf("after the ping it is at %v, and gave %v", s.view().Operative, next)
	}
}

// obliges does the least that a handler can: it opens locks, ends held turns and says "go on".
func (s swap) obliges(ask engine.Command) (line string) {
	switch {
	case ask.Verb == "" && s.onFloorOne():
		s.give(engine.Human, engine.Command{Verb: heist.Release})
	case strings.Contains(ask.Text, "locked"):
		s.give(engine.Human, engine.At(heist.Cycle, ask.Tiles...))
	case strings.Contains(ask.Text, `"go on"`):
		return "go on"
	case ask.Verb != "":
		s.Fatalf("seed %s: it said %v", s.Header().Seed, ask)
	}
	return ""
}

func TestTheOperativeNeverPassesTurnAfterTurnBesideAPerson(t *testing.T) {
	for seed := range 100 {
		s := beginSwap(t, fmt.Sprint("heist", seed))
		line := ""
		for waits := 0; s.onFloorOne(); waits++ {
			if waits > 200 {
				t.Fatalf("seed %s: the floor does not end", s.Header().Seed)
			}
			line = s.obliges(s.playUntilItWaits(line))
		}
	}
}

func TestSentIntoTheFogTheOperativeGoesOrSaysWhyNot(t *testing.T) {
	for seed := range 100 {
		s := beginSwap(t, fmt.Sprint("heist", seed))
		size := s.view().Map.Size
		goal := engine.At(heist.Move, grid.Pt(size.W-1, size.H-1).Sub(s.view().Operative))
		s.give(engine.Human, engine.Command{Verb: engine.Ask, Then: &goal})
		if said := s.playUntilItWaits(""); said.Text == "" && s.onFloorOne() && !s.view().Held {
			t.Errorf("seed %s: it stopped without a word", s.Header().Seed)
		}
	}
}
