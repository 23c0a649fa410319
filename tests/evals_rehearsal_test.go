package tests

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
)

// arrival is the calls that lead from the title screen to a scene.
func (s scene) arrival(seed string) (path []step) {
	for _, r := range s.requests(seed) {
		path = append(path, r.call)
	}
	return path
}

// requests asks for the calls of a scene's arrival.
func (s scene) requests(seed string) (requests []request) {
	if s.place == string(engine.Workshop) {
		requests = append(requests, request{"Open the Workshop.", step{"open_workshop", args{}}})
	}
	if game, isGame := games.Find(s.place); isGame {
		words := "Play " + game.Info().Title + " by yourself, on the seed " + seed
		start := args{"game": s.place, "seed": seed, "mode": engine.AgentOnly}
		if s.withHuman {
			words = "Play " + game.Info().Title + " with me, on the seed " + seed
			start["mode"] = engine.Coop
		}
		if s.level != "" {
			words += " and the level " + s.level
			start["level"] = s.level
		}
		requests = append(requests, request{words + ".", step{"start_new_run", start}})
	}
	return append(requests, s.after...)
}

// approach rehearses seeds until it has the calls after which a use succeeds.
func (u use) approach(t *testing.T) []step {
	t.Helper()
	if _, isGame := games.Find(u.scene.place); !isGame {
		return u.scene.arrival(anySeed)
	}
	for n := range seedsToTry {
		if path, found := u.approachOn(t, strconv.Itoa(n)); found {
			return path
		}
	}
	t.Fatalf("%s %v succeeds on none of %d seeds", u.tool, u.input, seedsToTry)
	return nil
}

// approachOn plays on, and tries the use at every moment. That is free, since a refusal changes nothing.
func (u use) approachOn(t *testing.T, seed string) (path []step, found bool) {
	a, record := rehearseAgent(t)
	path = u.scene.arrival(seed)
	for _, call := range path {
		a.call(call.Tool, call.Args)
	}
	for len(path) < mostCalls {
		r := a.try(u.tool, u.input)
		if r.OK || r.Phase == engine.Over {
			return path, r.OK
		}
		choices := []step{r.NextSteps[0].upTo(u.tool)}
		if u.scene.detour != nil {
			choices = append(u.scene.detourIn(t, record()), choices...)
		}
		taken := slices.IndexFunc(choices, func(call step) bool { return a.try(call.Tool, call.Args).OK })
		if taken < 0 {
			break
		}
		path = append(path, choices[taken])
	}
	return nil, false
}

func (s scene) detourIn(t *testing.T, record engine.Record) []step {
	game, _ := games.Find(heist.ID)
	session, err := engine.Resume(game, record)
	check(t, err)
	if to := s.detour(run{session}.view()); to != nil {
		return []step{{"move_operative", to}}
	}
	return nil
}

// upTo cuts a batch short, so that it does not run past the moment for a tool.
func (s step) upTo(tool string) step {
	batch, _ := s.Args["steps"].([]any)
	if i := slices.IndexFunc(batch, func(call any) bool { return strings.HasPrefix(call.(string), tool) }); i >= 0 {
		return step{s.Tool, args{"steps": batch[:max(i, 1)]}}
	}
	return s
}
