package tests

import (
	"strconv"
	"sync"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/dev/scripted"
	nativetools "earpiece/internal/dev/scripted/native"
	"earpiece/internal/store"
	"earpiece/internal/table"
)

const seedsToTry = 300

// A rehearsal is a person's play without the browser.
type rehearsal struct {
	*table.Table
	// refused is set by any refusal, and alarmed by anything that would stop a walk.
	refused, alarmed bool
}

// findSeed returns the first seed whose rehearsal suits a test.
func findSeed(t *testing.T, setup table.Setup, suits func(*rehearsal) bool) string {
	t.Helper()
	for n := range seedsToTry {
		setup.Seed, setup.Direct = strconv.Itoa(n), true
		suited := false
		check(t, table.Open(store.Memory{}, nil).Do(func(tb *table.Table) {
			r := &rehearsal{Table: tb}
			suited = r.Start(setup) == nil && suits(r) && !r.refused
		}))
		if suited {
			return setup.Seed
		}
	}
	t.Fatalf("none of %d seeds suits the test", seedsToTry)
	return ""
}

func (r *rehearsal) view() *heist.View { return run{r.Session()}.view() }

func (r *rehearsal) give(by engine.Actor, cmd engine.Command) {
	entry, err := r.Do(by, cmd)
	r.refused = r.refused || err != nil
	r.alarmed = r.alarmed || heist.Alarming(entry.Events)
	r.LetPartnerAnswer()
}

// play does as the page does, where a spent turn ends by itself if that is safe.
func (r *rehearsal) play(cmd engine.Command) {
	r.give(engine.Human, cmd)
	r.refused = r.refused || r.Session().Request() != nil
	v := r.view().With(heist.SupportOf(r.Brief(heist.Operative)))
	if cmd.Verb != engine.Ask && v.TurnIsSpent() {
		r.give(engine.Human, engine.Command{Verb: heist.EndTurn})
	}
}

// seedForPerson finds a first floor that playFloor clears unseen. An agent as partner leaves all to its routine.
func seedForPerson(t *testing.T, partner engine.Actor) string {
	t.Helper()
	return findSeed(t, table.Setup{Mode: engine.Coop, Partner: partner}, func(r *rehearsal) bool {
		for moves := 0; onFloor(r.view()) && !r.refused && moves < mostMoves; moves++ {
			r.play(nextMove(r.view()))
		}
		return r.Phase() == engine.Implant && r.view().Tally.Sightings == 0
	})
}

var winningSeed = sync.OnceValues(func() (string, error) { return scripted.WinningSeed(nativetools.NewCall) })

// seedForAgent finds a run that an agent wins by following the advice.
func seedForAgent(t *testing.T) string {
	t.Helper()
	seed, err := winningSeed()
	check(t, err)
	return seed
}

// quietWalk finds a seed with a walk from the start that runs into a second turn and meets no danger.
func quietWalk(t *testing.T) (seed string, path []grid.Point) {
	t.Helper()
	seed = findSeed(t, table.Setup{Mode: engine.Solo}, func(r *rehearsal) bool {
		path = twoTurnPath(r.view())
		for _, tile := range path {
			r.play(engine.At(heist.Move, tile))
		}
		return path != nil && !r.alarmed
	})
	return seed, path
}

func twoTurnPath(v *heist.View) []grid.Point {
	steps := v.ActionPoints/v.Rules.Operative.MoveCost + 1
	for tile := range v.Map.Size.Rect().All() {
		route, err := v.Route(tile)
		plain := v.Map.At(tile) == heist.Ground && v.ThingAt(tile) == nil
		if err == nil && plain && len(route.Steps) == steps && route.Locks == nil && route.Worst().Risk == heist.Unwatched {
			return route.Open(steps)
		}
	}
	return nil
}

// freeStep is a move to a tile beside the operative.
func freeStep(v *heist.View) engine.Command {
	for _, way := range grid.Ways {
		if cmd := engine.At(heist.Move, v.Operative.Add(way)); v.Check(cmd) == nil {
			return cmd
		}
	}
	panic("the operative is walled in")
}
