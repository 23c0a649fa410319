package vault

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
)

func TestEveryRoomHasItsParAndNoDeadEnd(t *testing.T) {
	for _, room := range rooms {
		proof, err := room.prove()
		if err != nil || len(proof.Route)+1 != room.Par {
			t.Errorf("%s has par %d, and takes %d: %v", room.ID, room.Par, len(proof.Route)+1, err)
		}
		t.Logf("%s has %d positions", room.ID, proof.Positions)
		for _, thing := range room.things {
			if !slices.ContainsFunc(proof.Route, func(move engine.Command) bool { return move.Target == thing.id }) {
				t.Errorf("%s: par does not allow for inspecting %s", room.ID, thing.id)
			}
		}
	}
}

func TestTheSolverFindsBrokenRooms(t *testing.T) {
	wasteful, sealed := lighthouse, lighthouse
	wasteful.interactions = append(slices.Clone(lighthouse.interactions), interaction{id: "light-stove", on: "stove", needs: "match"})
	if _, err := wasteful.prove(); err == nil || !strings.Contains(err.Error(), "light-stove") {
		t.Errorf("a way to waste the only match gave %v", err)
	}
	sealed.interactions = slices.Clone(lighthouse.interactions)
	sealed.interactions[0].needs = "oil"
	if _, err := sealed.prove(); err == nil {
		t.Error("a cellar that opens with what is inside it passed")
	}
}

func TestRoomsAreWellFormed(t *testing.T) {
	for _, room := range rooms {
		var ids []string
		wording := ""
		for _, place := range room.places {
			ids = append(ids, place.id)
		}
		for _, thing := range room.things {
			ids, wording = append(ids, thing.id), wording+thing.text
		}
		for _, item := range room.items {
			ids = append(ids, item.ID)
		}
		for _, act := range room.interactions {
			ids, wording = append(ids, act.id), wording+act.text
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(ids))); len(distinct) != len(ids) {
			t.Errorf("%s repeats an id among %v", room.ID, ids)
		}
		if filled := room.variantFor("1").fill(wording); strings.ContainsAny(filled, "{}%") {
			t.Errorf("%s leaves a gap in %s", room.ID, filled)
		}
	}
}

// A saved run is dealt again from its seed, so a change here needs a new RulesVersion.
func TestDealsDoNotDrift(t *testing.T) {
	var dealt [][]string
	for _, room := range rooms {
		for _, seed := range []string{"1", "2", "daily-2026-01-01"} {
			dealt = append(dealt, room.variantFor(seed).gaps, room.variantFor(seed).answer)
		}
	}
	if got, want := engine.Digest(dealt), "0a403a7b9107"; got != want {
		t.Errorf("the deals digest to %s, and did to %s", got, want)
	}
}
