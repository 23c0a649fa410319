//go:build js

package canvas

import (
	"math"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// usualPatience is a Board's Patience unless it has its own.
const usualPatience = 2500 * time.Millisecond

// A reel plays the queue of commands that the picture has not caught up with.
type reel struct {
	shown engine.View
	queue []frame
	// began is when the first of the queue started, or zero.
	began time.Time
}

type frame struct {
	view     engine.View
	events   []engine.Event
	duration time.Duration
}

func (r *reel) latest() engine.View {
	if len(r.queue) > 0 {
		return r.queue[len(r.queue)-1].view
	}
	return r.shown
}

// maxQueue bounds the reel in a hidden tab, where nothing draws it down.
const maxQueue = 120

func (r *reel) add(next frame, longest time.Duration) {
	if len(r.queue) >= maxQueue {
		r.finish()
	}
	r.queue = append(r.queue, next)
	var total time.Duration
	for _, f := range r.queue {
		total += f.duration
	}
	for i := 1; i < len(r.queue) && total > longest; i++ {
		r.queue[i].duration = time.Duration(float64(r.queue[i].duration) * float64(longest) / float64(total))
	}
}

// unbegun are the frames that have not started to play.
func (r *reel) unbegun() []frame {
	if r.began.IsZero() {
		return r.queue
	}
	return r.queue[1:]
}

// finish jumps to the end, and reports whether there was anything left to play.
func (r *reel) finish() bool {
	playing := len(r.queue) > 0
	*r = reel{shown: r.latest()}
	return playing
}

// advance returns the moment to draw, calling start for each frame that begins.
func (r *reel) advance(now time.Time, start func(frame, time.Time)) (moment Shot, moving bool) {
	if len(r.queue) > 0 && r.began.IsZero() {
		r.began = now
		start(r.queue[0], now)
	}
	for len(r.queue) > 0 {
		f := r.queue[0]
		if elapsed := now.Sub(r.began); elapsed < f.duration {
			return Shot{r.shown, f.view, f.events, float64(elapsed) / float64(f.duration)}, true
		}
		moving = true
		r.shown, r.queue, r.began = f.view, r.queue[1:], r.began.Add(f.duration)
		if len(r.queue) > 0 {
			start(r.queue[0], r.began)
		}
	}
	r.began = time.Time{}
	return still(r.shown), moving
}

// A Shot is a moment between two views. At rest they are the same, and Progress is 1.
type Shot struct {
	From, To engine.View
	Events   []engine.Event
	Progress float64
}

func still(v engine.View) Shot { return Shot{v, v, nil, 1} }

// Along is where a walker is now, and the way it is going: on the Tiles of its event if it has one, else at rest.
func (s Shot) Along(kind engine.EventKind, subject string, rest, facedBefore, faces grid.Point) (Vec, float64) {
	for _, event := range s.Events {
		if steps := len(event.Tiles) - 1; event.Kind == kind && event.Subject == subject && steps > 0 {
			whole, part := math.Modf(s.Progress * float64(steps))
			from, to := event.Tiles[int(whole)], event.Tiles[min(int(whole)+1, steps)]
			return Centre(from).Toward(Centre(to), part), Angle(to.Sub(from))
		}
	}
	return Centre(rest), s.Turning(facedBefore, faces)
}

// Turning is the angle part way round from one facing to another.
func (s Shot) Turning(from, to grid.Point) float64 {
	return Angle(from) + math.Remainder(Angle(to)-Angle(from), 2*math.Pi)*s.Progress
}
