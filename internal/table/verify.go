package table

import (
	"time"

	"earpiece/engine"
)

// verifyingTime is the longest that one call works, well within what any host allows it.
const verifyingTime = 5 * time.Second

// Verify replays a run. A very long one comes back Pending, and the next call goes on from there.
func (t *Table) Verify(run *engine.Session) engine.Verification {
	replay := t.replayOf(run.Record())
	advance(replay, verifyingTime)
	return replay.Result()
}

// replayOf keeps the work done on the latest record, so that a pending verification goes on where it stopped.
func (t *Table) replayOf(record engine.Record) *engine.Replay {
	if digest := engine.Digest(record); t.checked.digest != digest {
		t.checked = checked{digest, engine.NewReplay(gameOf(record.Header), record)}
	}
	return t.checked.replay
}

type checked struct {
	digest string
	replay *engine.Replay
}

// advance works for a while, and reports whether there is more to do.
func advance(replay *engine.Replay, patience time.Duration) bool {
	for start := time.Now(); replay.Advance(); {
		if time.Since(start) >= patience {
			return true
		}
	}
	return false
}
