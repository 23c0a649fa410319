package heist

import (
	"fmt"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// greediestPing is where the most ground is still to be searched, or else to be mapped.
func greediestPing(s *Scene) (best grid.Point) {
	most := -1
	for centre := range s.Map.Rect().Grow(-2).All() {
		if centre.X%2 != 0 || centre.Y%2 != 0 || s.Offline(centre) {
			continue
		}
		gain := 0
		for p := range grid.Around(centre, s.Rules.Handler.Ping.Radius).Clip(s.Map.Rect()).All() {
			if s.pingReaches(centre, p) && !s.Known.Has(p) {
				gain += map[bool]int{true: 1, false: 4}[s.IsSearched(p)]
			}
		}
		if gain > most {
			best, most = centre, gain
		}
	}
	return best
}

// The first floor is the smallest. What the operative sees from the start is not the handler's doing. Many cheap pings find more watchers, whose sight is mapped too.
func TestPingsAloneMapAtMostHalfOfAFloorByTurnThree(t *testing.T) {
	const seeds = 200
	for name, extra := range map[string]int{"cheap pings": 0, "one deep ping a turn": 99} {
		sum, most, mostInAll := 0, 0, 0
		for seed := range seeds {
			header := engine.Header{Seed: fmt.Sprint(seed), Rules: Game{}.Rules(engine.Normal), Direct: true}
			state, err := Game{}.Start(header)
			s := state.(*run).Now
			seen := s.Known.Len()
			for err == nil && (s.Turn < 3 || s.Bandwidth > 0) {
				cmd := engine.Command{Verb: Ping, Tiles: []grid.Point{greediestPing(s)}, Amount: extra}
				if s.Bandwidth == 0 {
					cmd = engine.Command{Verb: EndTurn}
				}
				err = s.apply(cmd)
			}
			if err != nil {
				t.Fatal(err)
			}
			share := 100 * (s.Known.Len() - seen) / s.Map.Area()
			sum, most = sum+share, max(most, share)
			mostInAll = max(mostInAll, 100*s.Known.Len()/s.Map.Area())
		}
		t.Logf("%s map %d%% on average, and at most %d%%; with the operative's sight, %d%%", name, sum/seeds, most, mostInAll)
		if most > 50 {
			t.Fail()
		}
	}
}
