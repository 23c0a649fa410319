package heist

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// scrambleHidden returns a scene that differs from the truth in everything that a seat does not know.
func scrambleHidden(truth *Scene, seat engine.Seat, d dice) *Scene {
	s := truth.clone()
	var fog []grid.Point
	for p := range s.Map.Rect().All() {
		if !s.Known.Has(p) {
			fog = append(fog, p)
			s.Map.set(p, pick(d, []Tile{Wall, Ground, Cover, OpenDoor, Maglock}))
		}
	}
	s.Doors = filter(s.Doors, func(door Door) bool { return s.Known.Has(door.At) })
	s.Things = filter(s.Things, func(thing Thing) bool { return s.Known.Has(thing.At) })
	s.Guards = filter(s.Guards, func(g Guard) bool { return g.TrackedFor > 0 || g.Mood == Hunting })
	s.Cameras = filter(s.Cameras, func(c Camera) bool { return c.Known })
	for i := range s.Things {
		if core := &s.Things[i]; core.Serial != "" && !core.Told && (!core.Read || seat == Handler) {
			core.Serial = "XX-00"
		}
	}
	s.Reserve = &Guard{ID: "guard-98", Kind: Hound, Round: []grid.Point{randomTile(d, truth), randomTile(d, truth)}}
	if len(fog) > 0 {
		s.Things = append(s.Things, Thing{ID: "core-9", Kind: Core, At: pick(d, fog)})
		s.Guards = append(s.Guards, Guard{ID: "guard-99", At: pick(d, fog), Facing: grid.West, Mood: Patrolling})
		s.Cameras = append(s.Cameras, Camera{ID: "cam-99", At: pick(d, fog), Sweep: grid.Ways[:]})
	}
	if seat == Operative {
		s.LiveSerials, s.Wire = []string{"XX-00"}, &grid.Point{}
		for i := range s.Guards {
			if g := &s.Guards[i]; g.Kind != Sentry { // both seats know a sentry's post
				g.Round = []grid.Point{randomTile(d, truth)}
			}
		}
	}
	return s
}

// everyRead is all that a seat can learn from its view.
func everyRead(v *View, goal grid.Point) string {
	route, err := v.Route(goal)
	move, _ := BuiltInPlayer(v, engine.Brief{Seat: v.Seats})
	return jsonOf([]any{v, v.Watchers, v.Visible(), v.Outlook(2, 20), route, fmt.Sprint(err), move})
}

func TestWhatIsUnderFogChangesNoRead(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 2500, func(truth *Scene, v *View, d dice) error {
		met.noteSituation(truth)
		met.note("hidden guards", len(v.Guards) < len(truth.Guards))
		met.note("known watchers", len(v.Watchers) > 0)
		met.note("hidden serials", slices.ContainsFunc(v.Pending(Core), func(core Thing) bool { return core.Serial != truth.Thing(core.ID).Serial }))
		goal := randomTile(d, truth)
		if everyRead(v, goal) != everyRead(viewOf(scrambleHidden(truth, v.Seats, d), v.Seats), goal) {
			return fmt.Errorf("the reads of seat %d depend on what is under fog", v.Seats)
		}
		return nil
	})
	met.require(t, map[string]int{"hidden guards": 1000, "known watchers": 500, "hidden serials": 24})
	met.require(t, everySituation())
}

// insideWing is everything about an offline wing that an ability might change or reveal.
func insideWing(s *Scene) string {
	inside := s.Wing.Grow(-1)
	var facts []any
	for p := range s.Wing.All() {
		facts = append(facts, s.Map.At(p), inside.Has(p) && s.Known.Has(p))
	}
	for _, g := range filter(s.Guards, func(g Guard) bool { return inside.Has(g.At) }) {
		facts = append(facts, g.Mood, g.Goal, g.TrackedFor, s.guardCone(&g))
	}
	for _, c := range filter(s.Cameras, func(c Camera) bool { return inside.Has(c.At) }) {
		facts = append(facts, c, s.cameraCone(&c))
	}
	return fmt.Sprint(facts...)
}

func TestNoAbilityReachesIntoAnOfflineWing(t *testing.T) {
	t.Parallel()
	met := coverage{}
	playRandomViews(t, 6000, func(truth *Scene, _ *View, d dice) error {
		if truth.Wing == nil {
			return nil
		}
		s, around := truth.clone(), truth.Wing.Grow(2)
		cmd := randomArguments(d, s, pick(d, Abilities()))
		if cmd.Verb != Cycle {
			cmd.Tiles = []grid.Point{{X: d.between(around.Min.X, around.Max.X), Y: d.between(around.Min.Y, around.Max.Y)}}
		}
		s.refill()
		var refusal *engine.Refusal
		if errors.As(s.apply(cmd), &refusal) {
			met.note("refused as offline", refusal.Code == OffNetwork)
			return nil
		}
		met[string(cmd.Verb)]++
		if insideWing(s) != insideWing(truth) {
			return fmt.Errorf("%v reached into the wing", cmd)
		}
		return nil
	})
	met.require(t, map[string]int{"refused as offline": 100, string(Ping): 24, string(Distract): 24, string(CutPower): 24})
}
