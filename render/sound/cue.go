package sound

import (
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/turf"
)

// A cue is a sound and when to play it.
type cue struct {
	name  Name
	delay time.Duration
	// urgent cues are heard however much else is playing.
	urgent bool
}

// cuesOf scores one command's events, with its footsteps spread over the time that its animation lasts.
func cuesOf(events []engine.Event, lasts time.Duration) (cues []cue) {
	noisy := slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == heist.Noise })
	rolls := 0
	for _, event := range events {
		if event.Kind == turf.Rolled {
			rolls++
		}
	}
	for n, event := range events {
		name, repeats, wait := nameOf(event, noisy), 1, time.Duration(0)
		if rolls > 0 { // each roll in its turn, and then what came of them
			wait = lasts * time.Duration(min(n, rolls)) / time.Duration(rolls+1)
		}
		if event.Kind == heist.Moved {
			repeats = len(event.Tiles) - 1
		}
		for i := 0; i < repeats && sounds[name] != nil; i++ {
			cues = append(cues, cue{name, wait + lasts*time.Duration(i)/time.Duration(repeats), event.Weight == engine.Danger})
		}
	}
	return cues
}

func nameOf(event engine.Event, noisy bool) Name {
	switch {
	case tandemName(event) != "":
		return tandemName(event)
	case event.Kind == heist.Moved && noisy:
		return sprinted
	case event.Kind == heist.DoorChanged && event.Amount > 0: // paid for in bandwidth
		return doorCycled
	case event.Kind == heist.MoodChanged && event.Weight < engine.News:
		return calmed
	case event.Kind == heist.RunEnded && event.Subject == string(engine.Won):
		return won
	}
	return event.Kind
}

// Within any crowdedFor, a sound starts once at most, and only maxCrowd start in all.
const (
	crowdedFor = 90 * time.Millisecond
	maxCrowd   = 3
)

// A limiter keeps a queue that plays fast from becoming a din. It holds when each sound last began.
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
