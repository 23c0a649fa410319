package heist

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"earpiece/engine"
)

func TestRandomCommandsKeepTheInvariants(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomly(t, 50_000, func(tr trial) error {
		met.note(string(tr.Verb), tr.refusal == nil)
		met.note("refused", tr.refusal != nil)
		met.noteSituation(tr.after.Now)
		met.note(fmt.Sprint("floor ", tr.after.Now.Floor), true)
		for _, kind := range []engine.EventKind{OrderFired, Stunned, TurnHeld, Fell, RunEnded, DecoyTripped, BodyFound, StageBegan, EscapeBegan,
			Believed, Mistaken, PanelOpened, Forced} {
			met.note(string(kind), tr.saw(kind))
		}
		var refusal *engine.Refusal
		if tr.refusal != nil && !errors.As(tr.refusal, &refusal) {
			return fmt.Errorf("failed without a refusal: %w", tr.refusal)
		}
		return errors.Join(tr.after.Now.check(), viewForetellsRefusal(tr), findsAreNew(tr))
	})
	least := map[string]int{"refused": 10_000, "floor 1": 3000, "floor 5": 3000, string(OrderFired): 24, string(TurnHeld): 20, string(Fell): 5,
		string(BodyFound): 3, string(StageBegan): 20, string(EscapeBegan): 3,
		string(Believed): 20, string(Mistaken): 20, string(PanelOpened): 10, string(Forced): 5}
	for verb := range verbRules {
		least[string(verb)] = 1
	}
	met.require(t, least)
	met.require(t, everySituation())
}

// viewForetellsRefusal also shows that no refusal, nor its wording, tells what is under fog.
func viewForetellsRefusal(tr trial) error {
	if tr.Verb == EndTurn && tr.before.Now.Held {
		return nil // that depends on who holds the seats, which a View does not know
	}
	seat := verbRules[tr.Verb].right.Seat
	if seat != Operative {
		seat = Handler
	}
	view := View{Scene: tr.before.Now.knownTo(seat)}
	if foretold := view.Check(tr.Command); fmt.Sprint(foretold) != fmt.Sprint(tr.refusal) {
		return fmt.Errorf("the view says %v and the engine %v", foretold, tr.refusal)
	}
	return nil
}

// findsAreNew matters because a find stops a walk.
func findsAreNew(tr trial) error {
	for _, event := range tr.events {
		// A track can run out and an order's ping renew it, all in one command.
		if g := tr.before.Now.Guard(event.Subject); event.Kind == WatcherFound && g != nil && g.Mood == Hunting && !tr.saw(OrderFired) {
			return fmt.Errorf("%s is reported as found, but was known as a hunter", g.ID)
		}
	}
	return nil
}

func TestACommandLeavesEarlierStatesAlone(t *testing.T) {
	t.Parallel()
	var held []any // the last run, with its rewind points, and a view of it
	var was string
	met := coverage{}
	playRandomly(t, 4000, func(tr trial) error {
		if held != nil && jsonOf(held) != was {
			return errors.New("the state or view from before the command has changed")
		}
		met.note("rewind points", len(tr.after.Starts) > 1)
		view := viewOf(tr.after.Now, engine.Both)
		held = []any{tr.after, view}
		was = jsonOf(held)
		view.Outlook(3, 20)
		return nil
	})
	met.require(t, map[string]int{"rewind points": 1000})
}

func TestARestoredRunGoesOnIdentically(t *testing.T) {
	t.Parallel()
	playRandomly(t, 2500, func(tr trial) error {
		restored, err := Game{}.Restore(tr.header, []byte(jsonOf(tr.before)))
		if err != nil {
			return err
		}
		events, refusal := restored.Apply(tr.Turn)
		if fmt.Sprint(refusal) != fmt.Sprint(tr.refusal) {
			return fmt.Errorf("the restored run says %v, want %v", refusal, tr.refusal)
		}
		if refusal == nil && jsonOf([]any{restored, events}) != jsonOf([]any{tr.after, tr.events}) {
			return errors.New("the restored run went another way")
		}
		return nil
	})
}

func TestARefusedCommandChangesNothingInASession(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomly(t, 2000, func(tr trial) error {
		if tr.refusal == nil {
			return nil
		}
		tr.header.Seating = engine.Seating{Mode: engine.Solo, Partner: engine.BuiltIn}
		session := must(engine.Start(staged{run: tr.before}, tr.header))
		was := jsonOf([]any{session.Record(), tr.before})
		_, err := session.Do(engine.Human, tr.Command)
		met.note("refused", err != nil)
		if err != nil && jsonOf([]any{session.Record(), tr.before}) != was {
			return fmt.Errorf("the run changed despite: %w", err)
		}
		return nil
	})
	met.require(t, map[string]int{"refused": 250})
}

func TestBeingSpottedLeavesATurnAndCostsOncePerWatcher(t *testing.T) {
	t.Parallel()
	var hunters, charged []string // as this turn began, and during it
	var last *run
	met := coverage{}
	beginTurn := func(s *Scene) {
		hunters, charged = nil, nil
		for _, g := range filter(s.Guards, func(g Guard) bool { return g.Mood == Hunting }) {
			hunters = append(hunters, g.ID)
		}
	}
	playRandomly(t, 10_000, func(tr trial) error {
		if tr.before != last {
			beginTurn(tr.before.Now)
		}
		last = tr.after
		ceiling := tr.before.Now.Alarm
		for _, event := range tr.events {
			switch event.Kind {
			case Spotted:
				if slices.Contains(charged, event.Subject) {
					return fmt.Errorf("%s raised the alarm twice in a turn", event.Subject)
				}
				charged, ceiling = append(charged, event.Subject), ceiling+event.Amount
				met["sighting"]++
			case DecoyTripped, Mistaken, Forced:
				ceiling += event.Amount
			case TurnBegan, Rewound, FloorBegan:
				beginTurn(tr.after.Now)
			}
		}
		if now := tr.after.Now; now.Stage == LastStage && (tr.Verb == EndTurn || tr.Verb == Release) && now.Clock > tr.before.Now.Clock {
			ceiling += now.Rules.Clock.Trace
		}
		if tr.Verb != Rewind && tr.after.Now.Alarm > ceiling {
			return fmt.Errorf("the alarm is at %d, and the events explain %d", tr.after.Now.Alarm, ceiling)
		}
		if now := tr.after.Now; now.Phase == engine.Playing && !now.AwaitingRewind {
			met.note("moved in view again", tr.Verb == Move && tr.refusal == nil && !tr.saw(Spotted) && now.watchersOf(now.Operative) != nil)
			for _, g := range now.Guards {
				fresh := g.Mood == Hunting && !slices.Contains(hunters, g.ID)
				met.note("new hunter within reach", fresh && g.At.Steps(now.Operative) <= now.Speed(&g))
				if now.advance(&g, now.Operative).caught && !slices.Contains(hunters, g.ID) {
					return fmt.Errorf("%s would catch the operative in the turn that its hunt began", g.ID)
				}
			}
		}
		return nil
	})
	met.require(t, map[string]int{"sighting": 50, "moved in view again": 5, "new hunter within reach": 5})
}
