package tandem

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func TestAPlateHoldsItsDoorOnlyWhileStoodOn(t *testing.T) {
	p := begin(t, "after-you")
	if !has(p.walk(Runner, 'a'), Opened) || !has(p.give(Runner, Step(Runner, grid.North)), Closed) {
		t.Error("the door did not open and shut")
	}
	p.refused(Drone, Walk(Drone, p.find('b')), engine.NoRoute, "door-amber is shut")
	p.refused(Drone, Step(Runner, grid.North), engine.NotYourSeat, "the runner's move")
}

func TestADoorNeverShutsOnABody(t *testing.T) {
	p := begin(t, "doorstop")
	p.walk(Drone, 'a')
	p.walk(Runner, 'A')
	if has(p.walk(Drone, 'b'), Closed) {
		t.Error("the door shut on the runner")
	}
	if !has(p.walk(Runner, 'c'), Closed) {
		t.Error("the door stayed open behind the runner")
	}
}

func TestBodiesBlockEachOther(t *testing.T) {
	p := begin(t, "make-way")
	p.refused(Runner, Walk(Runner, p.find(RunnerGoal)), engine.NoRoute, "the drone is in the way")
}

func TestAGateIsOneWayAndALostPositionIsNoticedAndUndone(t *testing.T) {
	p := begin(t, "no-way-back")
	if !has(p.walk(Runner, '>'), Stuck) {
		t.Error("the level was not called lost")
	}
	p.refused(Runner, Step(Runner, grid.West), engine.NoRoute, "gate")
	p.give(Runner, Step(Runner, grid.East))
	p.give(Drone, engine.Command{Verb: Undo})
	p.standsOn(Runner, RunnerStart)
	if p.finish(); p.Status().Score != fullScore {
		t.Error(p.Status().Standing)
	}
}

func TestASwitchLatchesAndDropsTheShutters(t *testing.T) {
	p := begin(t, drawn("R..x.A.r ######## D..Z.Xad").ID())
	p.refused(Runner, Walk(Runner, grid.Pt(5, 1)), engine.NoRoute, "crosses switch-lime")
	p.walk(Runner, 'x')
	p.give(Runner, Step(Runner, grid.West))
	if v := p.view(0); v.Shut(v.Position, p.find('X')) || !v.Shut(v.Position, p.find(Shutter)) || !v.Stuck() {
		t.Errorf("after the switch: %+v", v.Progress)
	}
}

func TestAnOrderIsCarriedOutWhenItsDoorOpens(t *testing.T) {
	p := begin(t, "after-you")
	order := Walk(Drone, p.find('b'))
	order.Option = WhenOpen
	p.give(Drone, order)
	p.give(Runner, Step(Runner, grid.East))
	p.standsOn(Drone, DroneStart)
	if !has(p.walk(Runner, 'a'), Fired) || p.view(0).Order != nil {
		t.Error("the order did not fire")
	}
	p.standsOn(Drone, 'b')
}

func TestUndoGoesBackPastThePartnersAnswer(t *testing.T) {
	p := begin(t, "after-you")
	p.refused(Runner, engine.Command{Verb: Undo}, engine.NoEffect, "no move")
	p.walk(Runner, 'a')
	p.walk(Drone, 'b')
	p.give(Runner, engine.Command{Verb: Undo})
	if v := p.view(0); v.Position != v.Start() || v.Moves != 0 {
		t.Errorf("it went back to %+v", v.Progress)
	}
}

func TestHintsAndSpareMovesLowerTheScoreButAResetDoesNot(t *testing.T) {
	p := begin(t, "after-you")
	p.give(Runner, engine.Command{Verb: Hint})
	p.give(Runner, engine.Command{Verb: Hint})
	p.walk(Runner, 'a')
	p.give(Runner, engine.Command{Verb: Reset})
	p.give(Runner, Step(Runner, grid.North))
	p.finish()
	if rules := p.view(0).Rules; p.Status().Score != fullScore-rules.HintCost-2*rules.MoveCost {
		t.Error(p.Status().Standing)
	}
	p.refused(Runner, engine.Command{Verb: Undo}, engine.WrongPhase, "solved")
}

func TestOnlyTheReaderLearnsTheWord(t *testing.T) {
	p := begin(t, "password")
	p.refused(Drone, engine.Command{Verb: Enter, Option: Words[0]}, engine.NoEffect, "dark")
	p.walk(Runner, RunnerSign)
	word := p.view(Runner).Word
	p.walk(Drone, Keypad)
	p.give(Drone, engine.Command{Verb: Hint})
	known, _ := json.Marshal([]any{p.View(Drone), p.Since(0, Drone), p.View(Drone).Story()})
	if !slices.Contains(Words, word) || strings.Contains(string(known), word) {
		t.Errorf("the word is %q, and the drone knows %s", word, known)
	}
	p.refused(Runner, engine.Command{Verb: Enter, Option: word}, engine.NotYourSeat, "only to the drone")
	p.refused(Runner, engine.Command{Verb: Tell, Option: "sesame"}, engine.BadArgument, "one of")
	p.give(Runner, engine.Command{Verb: Tell, Option: word})
	if !has(p.give(Drone, engine.Command{Verb: Enter, Option: p.view(Drone).Word}), Opened) {
		t.Error("the word opened nothing")
	}
}

func TestAWrongWordRestartsTheLevelAndDealsTheSignAgain(t *testing.T) {
	p, seen := begin(t, "password"), map[string]bool{}
	for range 6 {
		p.walk(Runner, RunnerSign)
		word := p.view(Runner).Word
		seen[word] = true
		p.give(Drone, engine.Command{Verb: Enter, Option: Words[(slices.Index(Words, word)+1)%len(Words)]})
		p.standsOn(Runner, RunnerStart)
	}
	if p.finish(); len(seen) < 2 || p.Status().Score != fullScore-6*p.view(0).Rules.FaultCost {
		t.Errorf("the words were %v. %s", seen, p.Status().Standing)
	}
}

func TestSpeechHasAWordOnlyIfItNamesOne(t *testing.T) {
	for speech, want := range map[string]string{"It says OTTER!": "otter", "otter, I said otter": "otter", "otter or maple": "", "the spotter": ""} {
		if got := WordIn(speech); got != want {
			t.Errorf("%q has %q, want %q", speech, got, want)
		}
	}
}

func TestGoingBackCancelsAWaitingOrder(t *testing.T) {
	for _, verb := range []engine.Verb{Undo, Reset} {
		p := begin(t, "after-you")
		order := Walk(Drone, p.find('b'))
		order.Option = WhenOpen
		p.give(Drone, order)
		p.give(Runner, Step(Runner, grid.East))
		if p.give(Runner, engine.Command{Verb: verb}); p.view(0).Order != nil {
			t.Errorf("the order outlived %s", verb)
		}
	}
}
