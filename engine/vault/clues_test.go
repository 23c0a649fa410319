package vault_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/dev/vaulttest"
)

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func TestTheCluesDetermineAnAnswerThatIsWrittenNowhere(t *testing.T) {
	eachRoom(t, func(t *testing.T, level engine.Level) {
		answers := map[string]bool{}
		for _, seed := range seeds() {
			g := explored(t, level.ID, seed)
			answer := g.deduce()
			answers[answer] = true
			g.do(g.sealed(answer))
			if status := g.Status(); status.Outcome != engine.Won || status.Score != 100 || g.view().Actions != level.Par {
				t.Fatalf("seed %s: a flawless run ended at %+v", seed, status)
			}
			if all := asJSON(g.Record()) + asJSON(g.view()); vaulttest.Mentions(all, answer) {
				t.Fatalf("seed %s: %s is written in %s", seed, answer, all)
			}
		}
		if len(answers) < len(seeds())*2/3 {
			t.Errorf("%d seeds have only %d answers", len(seeds()), len(answers))
		}
	})
}

func TestNoClueCanBeSpared(t *testing.T) {
	eachRoom(t, func(t *testing.T, level engine.Level) {
		for _, seed := range seeds()[:10] {
			v := explored(t, level.ID, seed).view()
			for _, clue := range v.Clues {
				if answer, err := vaulttest.Deduce(level.ID, strings.Replace(vaulttest.Notebook(v), clue.Text, "", 1)); err == nil {
					t.Errorf("seed %s: %s follows without the %s", seed, answer, clue.Name)
				}
			}
		}
	})
}

func TestMentionsFindsAnAnswerHoweverItIsWritten(t *testing.T) {
	for text, want := range map[string]bool{`"4821"`: true, "4, 8, 2, 1.": true, `["4","8","2","1"]`: true, "a4821f": false, "48 20": false} {
		if vaulttest.Mentions(text, "4 8 2 1") != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}

func TestTheForgedNoteMisleadsAndTheSafeSaysSo(t *testing.T) {
	for _, seed := range seeds()[:10] {
		g := begin(t, "forgers-studio", seed, engine.Solo)
		route := vaulttest.Route("forgers-studio")
		g.do(route[:2]...)
		events := g.do(g.sealed(vaulttest.Misled(vaulttest.Notebook(g.view()))))
		if events[0].Kind != vault.WrongAnswer || !strings.Contains(events[0].Text, "note") {
			t.Fatalf("seed %s: believing the note gave %+v", seed, events)
		}
		g.do(route[2:]...)
		g.do(g.sealed(g.deduce()))
		if got, want := g.view().Score, (vault.Score{Completion: 40, Pace: 22, Accuracy: 15, Recovery: 10}); got != want {
			t.Errorf("seed %s: recovering scored %+v, want %+v", seed, got, want)
		}
	}
}

func TestEachSeatOfTheSplitRoomHoldsOnlyItsHalf(t *testing.T) {
	g := begin(t, "two-keys", "1", engine.Coop)
	g.refuses(engine.NotYourSeat, inspect("camera"))
	g.do(inspect("statue"), inspect("mosaic"), inspect("statue"))
	for _, id := range []string{"camera", "terminal", "camera"} {
		if _, err := g.Do(engine.Agent, inspect(id)); err != nil {
			t.Fatal(err)
		}
	}
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		own := g.View(seat).(*vault.View)
		known := asJSON(own) + asJSON(g.Since(0, seat))
		for _, clue := range g.view().Clues {
			if strings.Contains(known, clue.Text) != slices.Contains(own.Clues, clue) {
				t.Errorf("seat %d and the %s: %s", seat, clue.Name, known)
			}
		}
		if _, err := vaulttest.Deduce("two-keys", vaulttest.Notebook(own)); err == nil || len(own.Clues) != 2 {
			t.Errorf("seat %d has %d clues, and needs more: %v", seat, len(own.Clues), err)
		}
	}
	g.refuses(engine.NoEffect, engine.Command{Verb: vault.ReadOut, Target: "camera", Text: "A guess."})
	g.do(g.view().Thing("statue").ReadingOut())
	if statue := g.View(engine.Second).(*vault.View).Thing("statue"); !statue.Told || statue.Text != "" || g.view().Actions != 4 {
		t.Errorf("reading out left %+v, after %d actions", statue, g.view().Actions)
	}
}
