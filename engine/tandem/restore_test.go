package tandem

import (
	"encoding/json"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func TestAnImpossibleSnapshotIsRefused(t *testing.T) {
	p := begin(t, "after-you")
	p.walk(Runner, 'a')
	record := p.Record()
	for what, spoil := range map[string]func(*run){
		"no board":            func(r *run) { r.Board = nil },
		"a ragged board":      func(r *run) { r.Board[2] = "#" },
		"a huge board":        func(r *run) { r.Board = Walled([]string{strings.Repeat(".", 99)}) },
		"an open wall":        func(r *run) { r.Board = r.Board.with(grid.Pt(0, 1), Floor) },
		"off the board":       func(r *run) { r.Drone = grid.Pt(-1, 99) },
		"in the other's lane": func(r *run) { r.Drone = grid.Pt(1, 1) },
		"a latch too many":    func(r *run) { r.Latches = 200 },
		"under par":           func(r *run) { r.Moves, r.Past = 1, nil },
		"negative hints":      func(r *run) { r.Hints = -1 },
		"a long past":         func(r *run) { r.Past = make([]undoPoint, maxUndos+1) },
		"a past in a wall":    func(r *run) { r.Past[0].Runner = grid.Point{} },
		"an unknown word":     func(r *run) { r.Told = "sesame" },
		"a hint for no seat":  func(r *run) { r.HintFor = 9 },
		"an order for both":   func(r *run) { r.Order = &Order{engine.Both, r.Runner} },
	} {
		var r run
		if err := json.Unmarshal(record.Snapshot.State, &r); err != nil {
			t.Fatal(err)
		}
		spoil(&r)
		state, _ := json.Marshal(r)
		if _, err := (Game{}).Restore(record.Header, state); err == nil {
			t.Errorf("%s was restored", what)
		}
	}
	record.Header.Rules = json.RawMessage(`{"recipe":{"columns":900}}`)
	if _, err := (Game{}).Start(record.Header); err == nil {
		t.Error("a ruleset out of range was played")
	}
}

// Whatever two players do, the run must resume as it stood and still be winnable after an undo.
func TestAnyPlayResumesAndCanStillBeWon(t *testing.T) {
	for i, level := range levels() {
		p, dice := begin(t, level.ID), engine.Dice("wander", i)
		for range 3 * maxUndos {
			seat, things := Bodies[dice.IntN(2)], p.view(0).Things()
			walk := Walk(seat, things[dice.IntN(len(things))].At)
			walk.Option = WhenOpen
			step := Step(seat, grid.Ways[dice.IntN(4)])
			options := []engine.Command{walk, walk, walk, step, step, step, step, {Verb: Hint}, {Verb: Undo}, {Verb: Enter, Option: Words[dice.IntN(2)]}}
			p.Do(actorOf(seat), options[dice.IntN(len(options))]) // many are refused
		}
		resumed, err := engine.Resume(Game{}, p.Record())
		if err != nil || engine.Digest(resumed.View(engine.Both)) != engine.Digest(p.View(engine.Both)) {
			t.Fatalf("%s resumed as another run: %v", level.ID, err)
		}
		if p.Session = resumed; p.view(0).Stuck() {
			p.give(Runner, engine.Command{Verb: Undo})
		}
		if p.finish(); p.Status().Outcome != engine.Won {
			t.Errorf("%s ended at %+v", level.ID, p.view(0).Progress)
		}
	}
}
