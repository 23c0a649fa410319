package vault_test

import (
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/vaulttest"

	"pgregory.net/rapid"
)

// mistakes are the wrong answers, wrong items and pointless walks that can be made now. right is the room's flawless route.
func (g game) mistakes(right []engine.Command) (all [][]engine.Command) {
	v := g.view()
	if v.Ready {
		all = append(all, []engine.Command{g.wrongAnswer()})
	}
	for _, act := range v.Interactions {
		for _, item := range v.Pack {
			fits := slices.ContainsFunc(right, func(cmd engine.Command) bool { return cmd.Target == act.ID && cmd.Option == item.ID })
			if !fits && item.ID != act.On && (act.Place == "" || act.Place == v.At) {
				all = append(all, []engine.Command{use(act.ID, item.ID)})
			}
		}
	}
	for _, place := range v.Places {
		if place.ID != v.At && place.Text != "" {
			all = append(all, []engine.Command{goTo(place.ID), goTo(v.At)})
		}
	}
	return all
}

// Each round puts one more mistake anywhere in the run, and so compares two runs that differ by just that.
func TestAFlawlessRunScores100AndNoMistakeRaisesAScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level, seed := rapid.SampledFrom(levels).Draw(t, "room").ID, rapid.StringN(0, 8, -1).Draw(t, "seed")
		flawless := explored(t, level, seed)
		right := append(vaulttest.Route(level), flawless.sealed(flawless.deduce()))
		flawless.do(right[len(right)-1])
		commands, score := right, flawless.Status().Score
		if score != 100 {
			t.Fatalf("a flawless run scored %d", score)
		}
		for range 5 {
			g, at := begin(t, level, seed, engine.Solo), rapid.IntRange(0, len(commands)-1).Draw(t, "at")
			g.do(commands[:at]...)
			possible, before := g.mistakes(right), g.Status().Score
			if possible == nil {
				continue
			}
			mistake := rapid.SampledFrom(possible).Draw(t, "mistake")
			if g.do(mistake...); g.Status().Score > before {
				t.Fatalf("%v raised an unfinished run from %d to %d", mistake, before, g.Status().Score)
			}
			g.do(commands[at:]...)
			if now := g.Status(); now.Score > min(score, 99) || now.Outcome != engine.Won {
				t.Fatalf("%v took a run from %d to %+v", mistake, score, now)
			}
			commands, score = slices.Concat(commands[:at], mistake, commands[at:]), g.Status().Score
		}
	})
}

func TestGuessingOnLosesAccuracyAndRecovery(t *testing.T) {
	g := explored(t, "night-office", "1")
	if score := g.view().Score; score != (vault.Score{Completion: 34}) {
		t.Errorf("before the answer it has %+v", score)
	}
	g.do(g.wrongAnswer(), g.wrongAnswer(), g.sealed(g.deduce()))
	if got, want := g.view().Score, (vault.Score{Completion: 40, Pace: 19, Accuracy: 5, Recovery: 5}); got != want {
		t.Errorf("two wrong answers scored %+v, want %+v", got, want)
	}
}

func TestAMistakeAfterARightUseIsNoRelapse(t *testing.T) {
	isUse := func(commands []engine.Command) bool { return commands[0].Verb == vault.Use }
	wrongItems := 0
	for _, level := range levels {
		g, right := begin(t, level.ID, "1", engine.Solo), vaulttest.Route(level.ID)
		for _, cmd := range right {
			possible := g.mistakes(right)
			if i := slices.IndexFunc(possible, isUse); i >= 0 && cmd.Verb == vault.Use {
				g.do(possible[i]...)
				wrongItems++
			}
			g.do(cmd)
		}
		if g.do(g.wrongAnswer()); g.view().Relapses != 0 {
			t.Errorf("%s: mistakes with a right use between them count as %+v", level.ID, g.view().Tally)
		}
	}
	if wrongItems == 0 {
		t.Error("no room had a wrong item to try")
	}
}
