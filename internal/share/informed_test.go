package share

import (
	"strconv"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/heist"
	"earpiece/engine/heist/playtest"
)

// informedRun is a won run of Heist with calls and panels on every floor. It verifies only while the seed deals the same paperwork.
func informedRun() engine.Record {
	for seed := 1; ; seed++ {
		session := begin(games.Main(), strconv.Itoa(seed), watching)
		player := playtest.InformedPair(0)
		for session.Status().Phase != engine.Over {
			cmd, ok := player(session.View(heist.Handler), engine.Brief{Seat: heist.Handler})
			if !ok {
				cmd, _ = player(session.View(heist.Operative), engine.Brief{Seat: heist.Operative})
			}
			must(session.Do(engine.BuiltIn, cmd))
		}
		if session.Status().Outcome == engine.Won {
			return session.Record()
		}
	}
}
