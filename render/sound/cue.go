package sound

import (
	"cmp"
	"time"

	"earpiece/engine"
)

// A cue is a sound and when to play it.
type cue struct {
	name  Name
	delay time.Duration
	// urgent cues are heard however much else is playing.
	urgent bool
}

// Cues are the sounds of one command.
type Cues []cue

// Add has an event make a sound after a delay.
func (c *Cues) Add(event engine.Event, name Name, delay time.Duration) {
	if name != 0 {
		*c = append(*c, cue{name, delay, event.Weight == engine.Danger})
	}
}

// A Table gives each kind of a game's events a sound. An event that is not in it is silent.
type Table map[engine.EventKind]Name

// Of is the sound of one of the game's events, or of the session's.
func (t Table) Of(event engine.Event) Name { return cmp.Or(t[event.Kind], sessionSounds[event.Kind]) }

// Cues plays all of a command's sounds as its animation starts.
func (t Table) Cues(events []engine.Event, _ time.Duration) (cues Cues) {
	for _, event := range events {
		cues.Add(event, t.Of(event), 0)
	}
	return cues
}

// Within any crowdedFor, a sound starts once at most, and only maxCrowd start in all.
const (
	crowdedFor = 90 * time.Millisecond
	maxCrowd   = 3
)

// A limiter keeps a queue that plays fast from becoming noise. It holds when each sound last began.
type limiter map[Name]time.Time

func (l limiter) admit(c cue, now time.Time) bool {
	crowd := 0
	for _, began := range l {
		if now.Sub(began) < crowdedFor {
			crowd++
		}
	}
	if now.Sub(l[c.name]) < crowdedFor || crowd >= maxCrowd && !c.urgent {
		return false
	}
	l[c.name] = now
	return true
}
