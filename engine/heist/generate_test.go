package heist

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func floorOf(t *testing.T, difficulty engine.Difficulty, seed string, floor int) *Scene {
	t.Helper()
	rules := RulesFor(difficulty)
	s, err := generate(&rules, seed, Progress{Phase: engine.Playing, Floor: floor})
	if err != nil {
		t.Fatalf("seed %s: %v", seed, err)
	}
	return s
}

func TestEveryFloorTakesBothSeats(t *testing.T) {
	t.Parallel()
	for difficulty, seeds := range map[engine.Difficulty]int{engine.Normal: 1000, engine.Easy: 100, engine.Hard: 100} {
		t.Run(string(difficulty), func(t *testing.T) {
			t.Parallel()
			for seed := range scaled(seeds) {
				for floor := 1; floor <= 5; floor++ {
					s := floorOf(t, difficulty, fmt.Sprint(seed), floor)
					if err := errors.Join(s.check(), takesBothSeats(s), hasItsWing(s), hasAnotherWayRound(s), hasAWatchedPrize(s)); err != nil {
						t.Fatalf("seed %d, floor %d: %v\n%s", seed, floor, err, sketch(s))
					}
				}
			}
		})
	}
}

// walkFrom is a flood of the test's own. It returns the tiles reached, with those at arm's length.
func walkFrom(s *Scene, passes func(grid.Point) bool) (touched grid.Set) {
	stood, touched := grid.NewSet(s.Map.Size), grid.NewSet(s.Map.Size)
	for queue := []grid.Point{s.Operative}; len(queue) > 0; queue = queue[1:] {
		for _, way := range grid.Ways {
			p := queue[0].Add(way)
			touched.Add(p)
			if !stood.Has(p) && strings.ContainsRune(".+/M", rune(s.Map.At(p))) && passes(p) {
				stood.Add(p)
				queue = append(queue, p)
			}
		}
	}
	return touched
}

func liveCores(s *Scene) []Thing {
	return filter(s.Pending(Core), func(core Thing) bool { return core.Serial == "" || slices.Contains(s.LiveSerials, core.Serial) })
}

func touchesAll(touched grid.Set, things []Thing) bool {
	return !slices.ContainsFunc(things, func(thing Thing) bool { return !touched.Has(thing.At) })
}

func takesBothSeats(s *Scene) error {
	alone := walkFrom(s, func(p grid.Point) bool { return s.Map.At(p) != Maglock })
	unspliced := walkFrom(s, func(p grid.Point) bool { return !s.Offline(p) })
	switch cores := liveCores(s); {
	case len(cores) != s.FloorRules().Cores || len(s.Pending(Pad)) != 1:
		return fmt.Errorf("it has %d live cores and %d pads", len(cores), len(s.Pending(Pad)))
	case touchesAll(alone, cores):
		return errors.New("the operative can finish alone")
	case !touchesAll(unspliced, s.Pending(Junction)):
		return errors.New("the junction cannot be reached")
	case !touchesAll(walkFrom(s, func(grid.Point) bool { return true }), s.Things):
		return errors.New("the pair cannot reach everything")
	}
	return nil
}

func hasItsWing(s *Scene) error {
	junctions := s.Pending(Junction)
	switch {
	case (s.Wing != nil) != (s.Floor >= 2):
		return fmt.Errorf("its wing is %v", s.Wing)
	case s.Wing == nil:
		return nil
	case len(junctions) != 1 || s.Wing.Has(junctions[0].At):
		return errors.New("it needs one junction, outside the wing")
	case !slices.ContainsFunc(liveCores(s), func(core Thing) bool { return s.Wing.Has(core.At) }):
		return errors.New("the wing has no live core")
	}
	return nil
}

// hasAnotherWayRound requires that no one door stands between the operative and the pad or junction.
func hasAnotherWayRound(s *Scene) error {
	goals := append(s.Pending(Pad), s.Pending(Junction)...)
	for _, door := range s.Doors {
		if !touchesAll(walkFrom(s, func(p grid.Point) bool { return p != door.At }), goals) {
			return fmt.Errorf("every way to the pad or junction goes through %v", door.At)
		}
	}
	return nil
}

// hasAWatchedPrize requires one prize cache, which some camera sees in the course of its sweep.
func hasAWatchedPrize(s *Scene) error {
	prizes := filter(s.Things, func(thing Thing) bool { return thing.Prize })
	if len(prizes) != 1 || prizes[0].Kind != Cache {
		return fmt.Errorf("its prizes are %v", prizes)
	}
	for _, c := range s.Cameras {
		if slices.ContainsFunc(c.Sweep, func(facing grid.Point) bool {
			return referenceSees(s, c.At, facing, prizes[0].At, s.Rules.Cameras, false)
		}) {
			return nil
		}
	}
	return fmt.Errorf("no camera sweeps the prize at %v", prizes[0].At)
}

func TestTheSameSeedGivesTheSameFloor(t *testing.T) {
	for floor := 1; floor <= 5; floor++ {
		deal := func(seed string) string { return jsonOf(floorOf(t, engine.Normal, seed, floor)) }
		if first := deal("one"); first != deal("one") || first == deal("two") {
			t.Errorf("floor %d does not follow from its seed", floor)
		}
	}
}

// sketch draws a floor with the letters that scenarios use, and G and C for its watchers.
func sketch(s *Scene) string {
	drawn := s.Map
	for letter, kind := range thingLetters {
		for _, thing := range s.Pending(kind) {
			drawn.set(thing.At, letter)
		}
	}
	for _, g := range s.Guards {
		drawn.set(g.At, 'G')
	}
	for _, c := range s.Cameras {
		drawn.set(c.At, 'C')
	}
	drawn.set(s.Operative, '@')
	return strings.Join(drawn.Rows(), "\n")
}

func released(difficulty engine.Difficulty) Rules {
	rules := RulesFor(difficulty)
	rules.withoutLaterRules()
	return rules
}

func floorBy(rules Rules, seed string, floor int) *Scene {
	progress := Progress{Phase: engine.Playing, Floor: floor, Modifier: rules.modifierFor(seed, floor)}
	return must(generate(rules.at(progress), seed, progress))
}

func TestASeedDealsTheBuildingThatItWasReleasedWith(t *testing.T) {
	building := func(s *Scene) string {
		things := filter(s.Things, func(t Thing) bool { return t.Kind != Hatch && t.Kind != Safe && t.Kind != Locker })
		for i := range things {
			things[i].Panel = ""
		}
		return jsonOf([]any{s.Map, s.Rooms, s.Doors, things, s.Guards, s.Reserve, s.Cameras, s.Operative, s.Wing, s.LiveSerials})
	}
	for difficulty, digests := range releasedRules {
		if got := engine.RulesDigest(engine.MustMarshal(released(difficulty))); got != digests[0] {
			t.Fatalf("the rules taken for the release's %s have the digest %s, want %s", difficulty, got, digests[0])
		}
		for seed := range 10 {
			for floor := 1; floor <= 5; floor++ {
				was, is := floorBy(released(difficulty), fmt.Sprint(seed), floor), floorBy(RulesFor(difficulty), fmt.Sprint(seed), floor)
				if building(was) != building(is) {
					t.Errorf("on %s, floor %d of seed %d has changed", difficulty, floor, seed)
				}
			}
		}
	}
}

func TestTheCatalogueOfSeedsHasNotDrifted(t *testing.T) {
	const path = "testdata/seeds.txt"
	var got strings.Builder
	for _, seed := range []string{"1", "earpiece", "night shift"} {
		for floor := 1; floor <= 5; floor++ {
			s := must(generate(new(released(engine.Normal)), seed, Progress{Phase: engine.Playing, Floor: floor}))
			fmt.Fprintf(&got, "seed %q, floor %d, digest %s\n%s\n\n", seed, floor, engine.Digest(s), sketch(s))
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(path))), got.String()); diff != "" {
		t.Errorf("generation has changed. If that is meant, raise RulesVersion and run with -update (-want +got):\n%s", diff)
	}
}

func TestAFloorThatDoesNotFitIsEasedSoThatARunGoesOn(t *testing.T) {
	rules := RulesFor(engine.Normal)
	asked := FloorRules{Width: 20, Height: 12, Cores: 4, Decoys: 4, Guards: 16, Cameras: 12, StageLength: 20, Wing: true}
	rules.Floors[0] = asked
	if rules.fits(1) {
		t.Fatal("the floor fits, so nothing would be eased")
	}
	s := must(Game{}.Start(engine.Header{Seed: "1", Rules: engine.MustMarshal(rules)})).(*run).Now
	if s.Map.W <= asked.Width || s.Map.H <= asked.Height {
		t.Errorf("the floor is %dx%d, and no larger than was asked", s.Map.W, s.Map.H)
	}
	if len(s.Guards) != asked.Guards/2 || len(s.Cameras) != asked.Cameras/2 {
		t.Errorf("it has %d guards and %d cameras, want half of those asked for", len(s.Guards), len(s.Cameras))
	}
	if cores := len(s.Pending(Core)); cores != asked.Cores+asked.Decoys || len(s.LiveSerials) != asked.Cores {
		t.Errorf("it has %d cores, of which %d are live", cores, len(s.LiveSerials))
	}
	if !reflect.DeepEqual(s.FloorRules(), asked) {
		t.Errorf("the run's own rules became %+v", s.FloorRules())
	}
	if err := errors.Join(s.check(), s.prove()); err != nil || s.Wing == nil {
		t.Errorf("its wing is %v, and its faults are: %v", s.Wing, err)
	}
}
