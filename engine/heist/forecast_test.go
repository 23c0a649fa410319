package heist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// playRandomViews gives a property each scene that is in play, with one seat's view of it.
func playRandomViews(t *testing.T, commands int, property func(truth *Scene, v *View, d dice) error) {
	t.Helper()
	d := newDice(t.Name(), 0)
	playRandomly(t, commands, func(tr trial) error {
		truth := tr.after.Now
		if tr.refusal != nil || truth.Phase != engine.Playing || truth.AwaitingRewind {
			return nil
		}
		return property(truth, viewOf(truth, pick(d, []engine.Seat{Operative, Handler})), d)
	})
}

// An ending is a scene after the guards' move, with what each watcher did in it.
type ending struct {
	*Scene
	spotted, caught []string
}

// endTurnAt really ends the turn with the operative on a tile. Orders are taken
// away, since one that fires is the handler's doing and no part of the forecast.
func endTurnAt(truth *Scene, p grid.Point) ending {
	s := truth.clone()
	s.Operative, s.Orders, s.Alarm = p, nil, 0
	for i := range s.Guards {
		s.Guards[i].SawOn = 0 // so that every sighting is an event
	}
	for i := range s.Cameras {
		s.Cameras[i].SawOn = 0
	}
	if err := s.apply(engine.Command{Verb: EndTurn}); err != nil {
		panic(err)
	}
	end := ending{Scene: s}
	for _, event := range s.takeEvents() {
		switch event.Kind {
		case Spotted:
			end.spotted = append(end.spotted, event.Subject)
		case Stunned:
			end.caught = append(end.caught, event.Subject)
		}
	}
	return end
}

// withReprieve lets a turn run on past a capture, and so name everyone who made it.
func withReprieve(truth *Scene) *Scene {
	s := truth.clone()
	s.Reprieves = 1
	return s
}

func TestTheForecastIsWhatHappens(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 8000, func(truth *Scene, v *View, _ dice) error {
		met.noteSituation(truth)
		end := endTurnAt(truth, truth.Operative)
		_, capture := v.Threats()
		met.note("capture", capture)
		if captured := end.caught != nil || strings.HasPrefix(end.Ending, "Caught"); captured != capture {
			return fmt.Errorf("a capture was forecast: %t, and happened: %t", capture, captured)
		}
		if end.Phase == engine.Over {
			return nil
		}
		for _, w := range v.Watchers {
			met.note("moves", w.Next.At != w.At)
			met.note("spots", w.Next.Spots)
			met.note("as sight lengthens", truth.Stage == 0 && end.Stage > 0)
			got := Forecast{Spots: slices.Contains(end.spotted, w.ID), Catches: slices.Contains(end.caught, w.ID), Steps: w.Next.Steps, Sees: w.Next.Sees}
			if g := end.Guard(w.ID); g != nil {
				got.At, got.Facing = g.At, g.Facing
			} else {
				got.At, got.Facing = end.Camera(w.ID).At, end.Camera(w.ID).Facing()
			}
			if jsonOf(got) != jsonOf(w.Next) {
				return fmt.Errorf("%s did %s, and the forecast was %s", w.ID, jsonOf(got), jsonOf(w.Next))
			}
			if err := coneIsTrue(end.Scene, w.ID, got.At, w.Next.Sees); err != nil {
				return fmt.Errorf("next turn: %w", err)
			}
		}
		return nil
	})
	met.require(t, map[string]int{"moves": 2000, "spots": 100, "capture": 5, "as sight lengthens": 1})
	met.require(t, everySituation())
}

func TestALastTurnIsForetold(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 3000, func(truth *Scene, v *View, d dice) error {
		s := truth.clone()
		s.Guards, s.Cameras = nil, nil // only the clock and the shutters are left to end the run
		s.Alarm = s.Rules.Alarm.Lockdown - d.between(1, 2*s.Rules.Clock.Trace)
		s.EscapeFor = min(s.EscapeFor, d.between(1, 2))
		foretold := viewOf(s, v.Seats).LastTurn()
		if err := s.apply(engine.Command{Verb: EndTurn}); err != nil {
			return err
		}
		how, _, _ := strings.Cut(s.Ending, " ")
		met[how]++
		if lost := s.Outcome == engine.Lost; lost != foretold {
			return fmt.Errorf("a last turn was foretold: %t, and the ending is %q", foretold, s.Ending)
		}
		return nil
	})
	met.require(t, map[string]int{"Lockdown": 10, "Trapped": 10})
}

func TestSweepsAndReachesHoldForOtherTiles(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 8000, func(truth *Scene, v *View, d dice) error {
		if len(v.Watchers) == 0 {
			return nil
		}
		near := pick(d, v.Watchers)
		p := pick(d, append([]grid.Point{near.At.Add(grid.Pt(d.between(-4, 4), d.between(-4, 4)))}, near.Next.Steps...))
		if !truth.Map.At(p).Walkable() || truth.GuardAt(p) != nil {
			return nil
		}
		met.noteSituation(truth)
		end := endTurnAt(withReprieve(truth), p)
		for _, w := range v.Watchers {
			swept, reached := w.Sweeps.Has(p), slices.Contains(w.Reaches, p)
			met.note("swept", swept)
			met.note("reached", reached)
			if swept != slices.Contains(end.spotted, w.ID) || reached != slices.Contains(end.caught, w.ID) {
				return fmt.Errorf("%s sweeps %v: %t, and reaches it: %t, but %v spotted and %v caught", w.ID, p, swept, reached, end.spotted, end.caught)
			}
		}
		return nil
	})
	met.require(t, map[string]int{"swept": 500, "reached": 10})
	met.require(t, everySituation())
}

func TestReportedWatchersHaveRangeAndLineOfSight(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 5000, func(truth *Scene, v *View, d dice) error {
		met.noteSituation(truth)
		for _, w := range v.Watchers {
			met["cones"]++
			if err := coneIsTrue(truth, w.ID, w.At, w.Sees); err != nil {
				return err
			}
		}
		if len(v.Watchers) == 0 {
			return nil
		}
		// Later turns can be exact only where the map and the rounds are known, and nothing stirs the guards.
		calm := truth.clone()
		liftFog(calm)
		calm.Orders, calm.Reserve, calm.EscapeFor, calm.Alarm = nil, nil, 0, 0
		calm.Guards = filter(calm.Guards, func(g Guard) bool { return g.DownFor == 0 })
		route, _ := viewOf(calm, Handler).Route(pick(d, v.Watchers).At) // where there is none, it has no steps
		return checkAgainstRealTurns(calm, route, met)
	})
	met.require(t, map[string]int{"cones": 3000, "watched steps": 1000, "later steps": 100})
	met.require(t, everySituation())
}

// checkAgainstRealTurns compares each step's watchers with those that see it when the turns are really played.
func checkAgainstRealTurns(s *Scene, route Route, met coverage) error {
	const mostTurns = 4
	for i, step := range route.Steps {
		if step.Turn >= mostTurns || !s.Map.At(step.At).Walkable() {
			break
		}
		if i == 0 && step.Turn > 0 {
			endTurnUnseen(s)
		}
		s.Operative = step.At
		var want []string
		for _, w := range viewOf(s, Handler).Watchers {
			if referenceWatcherSees(s, w.ID, step.At) || s.Guard(w.ID) != nil && s.Guard(w.ID).IsAlert() && w.At == step.At {
				want = append(want, w.ID)
			}
		}
		if s.guardBlocks(step.At) || s.LeavesFrom(step.At) {
			break // no turn can really end there
		}
		if i == len(route.Steps)-1 || route.Steps[i+1].Turn > step.Turn {
			want = append(want, endTurnAt(withReprieve(s), step.At).spotted...)
			endTurnUnseen(s)
		}
		met["watched steps"] += len(step.Watchers)
		met.note("later steps", step.Turn > 1 && step.Watchers != nil)
		slices.Sort(want)
		if !slices.Equal(slices.Compact(want), slices.Sorted(slices.Values(step.Watchers))) {
			return fmt.Errorf("%+v is really watched by %v", step, want)
		}
	}
	return nil
}

// endTurnUnseen really ends the turn, with the operative inside a corner of the outer wall.
func endTurnUnseen(s *Scene) {
	s.Operative, s.ActionPoints = grid.Point{}, 0
	must(0, s.endTurn(engine.Command{}))
}

func TestABlackoutOnlyRemovesWatchers(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 4000, func(truth *Scene, v *View, _ dice) error {
		dark := truth.clone()
		if dark.apply(engine.Command{Verb: CutPower}) != nil {
			return nil
		}
		// A blackout also winds the clock, which may lengthen sight. Compare it with the lights on at that hour.
		wound := truth.clone()
		wound.Clock = dark.Clock
		wound.revealNextMoves()
		lit := viewOf(wound, v.Seats)
		for i, w := range viewOf(dark, v.Seats).Watchers {
			was := lit.Watchers[i]
			met.note("shrunk", w.Sees.Len() < was.Sees.Len())
			for p := range truth.Map.Rect().All() {
				if w.Sees.Has(p) && !was.Sees.Has(p) || w.Sweeps.Has(p) && !was.Sweeps.Has(p) {
					return fmt.Errorf("%s sees %v only in the dark", w.ID, p)
				}
			}
		}
		return nil
	})
	met.require(t, map[string]int{"shrunk": 200})
}
