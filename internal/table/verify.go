package table

import (
	"time"

	"earpiece/engine"
)

// verifyingTime is the longest that one call works, well within what any host allows it.
const verifyingTime = 5 * time.Second

// A Verifier replays runs. It keeps its work on the latest, which a report asks for on each of its pages.
type Verifier struct {
	digest string
	replay *engine.Replay
}

// Verify replays a run. A very long one comes back Pending, and the next call goes on from there.
func (v *Verifier) Verify(run *engine.Session) engine.Verification {
	replay := v.replayOf(run.Record())
	advance(replay, verifyingTime)
	return replay.Result()
}

func (v *Verifier) replayOf(record engine.Record) *engine.Replay {
	if digest := engine.Digest(record); v.digest != digest {
		v.digest = digest
		v.replay = engine.NewReplay(gameOf(record.Header), record)
	}
	return v.replay
}

// advance works for a while, and reports whether there is more to do.
func advance(replay *engine.Replay, budget time.Duration) bool {
	for start := time.Now(); replay.Advance(); {
		if time.Since(start) >= budget {
			return true
		}
	}
	return false
}
