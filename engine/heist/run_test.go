package heist

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"earpiece/engine"
)

func startRun(seed string, unlocks ...string) *run {
	header := headerFor(seed, engine.Normal)
	header.Direct, header.Unlocks = true, unlocks
	return must(Game{}.Start(header)).(*run)
}

// skipFloor extracts as if the floor had been played.
func skipFloor(r *run) {
	for _, core := range liveCores(r.Now) {
		r.Now.Thing(core.ID).Done = true
	}
	r.Now.Operative = r.Now.Pending(Pad)[0].At
	must(r.Apply(engine.Turn{Command: engine.Command{Verb: Extract}}))
}

func takeOffer(r *run, nth int) {
	must(r.Apply(engine.Turn{Command: engine.Command{Verb: Choose, Target: r.Now.Offer[nth]}}))
}

func TestARunsModifiersFollowFromItsSeedAndNeverRepeat(t *testing.T) {
	t.Parallel()
	modifiersOf := func(r *run, choice int) (ids []string) {
		for skipFloor(r); r.Now.Phase == engine.Implant; skipFloor(r) {
			takeOffer(r, choice)
			ids = append(ids, r.Now.FloorModifier().ID)
		}
		return ids
	}
	orders := map[string]bool{}
	for _, seed := range []string{"1", "2", "3", "4"} {
		if modifier := startRun(seed).Now.Modifier; modifier != "" {
			t.Errorf("seed %s: the first floor has %s", seed, modifier)
		}
		ids, other := modifiersOf(startRun(seed), 0), modifiersOf(startRun(seed, "sonar"), 2)
		if !slices.Equal(ids, other) || len(slices.Compact(slices.Sorted(slices.Values(ids)))) != 4 {
			t.Errorf("seed %s has %v, and with other choices %v", seed, ids, other)
		}
		orders[fmt.Sprint(ids)] = true
	}
	if len(orders) == 1 {
		t.Error("every seed has the same modifiers")
	}
}

func TestUnlocksAreFittedAtTheStartAndNeverOffered(t *testing.T) {
	t.Parallel()
	var unlocks []string
	for _, ware := range (Game{}).Info().Wares {
		unlocks = append(unlocks, ware.ID)
	}
	plain := RulesFor(engine.Normal)
	if len(unlocks) != len(plain.Market) {
		t.Fatalf("the market lists %v and sells %v", plain.Market, unlocks)
	}
	for _, id := range unlocks {
		if s := startRun("1", id).Now; !slices.Equal(s.Implants, []string{id}) || jsonOf(s.Rules) == jsonOf(plain) {
			t.Errorf("%s is not fitted", id)
		}
	}
	for _, seed := range []string{"1", "2", "3"} {
		r := startRun(seed, unlocks...)
		for skipFloor(r); r.Now.Phase == engine.Implant; skipFloor(r) {
			if offer := r.Now.Offer; len(offer) != plain.Implants.Offered || slices.ContainsFunc(offer, func(id string) bool { return slices.Contains(unlocks, id) }) {
				t.Errorf("seed %s offers %v", seed, offer)
			}
			takeOffer(r, 0)
		}
	}
}

func TestTheStoryTellsEachFloorsOwnDeeds(t *testing.T) {
	r := startRun("1")
	r.Now.Tally, r.Now.Par = Tally{Turns: 11, Takedowns: 1, Caches: 2}, 24
	skipFloor(r)
	want := []string{"Floor 1: 12 turns, never seen, 1 takedown, 2 caches. Grade A, with a par of 24."}
	if diff := cmp.Diff(want, r.Now.Story()); diff != "" {
		t.Errorf("between floors (-want +got):\n%s", diff)
	}
	takeOffer(r, 0)
	r.Now.Modifier, r.Now.Tally = "night-shift", Tally{Turns: 15, Sightings: 2, Takedowns: 1, Caches: 3, Rewinds: 1}
	want = append(want, "Floor 2, night shift: 5 turns, seen 2 times, 1 cache, 1 rewind.")
	if diff := cmp.Diff(want, r.Now.Story()); diff != "" {
		t.Errorf("on an unfinished floor (-want +got):\n%s", diff)
	}
}
