//go:build js

package heistui

import (
	"math"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/render/canvas"
)

// How long motion takes. The engine never waits for any of it.
const (
	stepTime    = 120 * time.Millisecond
	guardsTime  = 400 * time.Millisecond
	abilityTime = 160 * time.Millisecond
	// longestReel is the most that the picture lags the game: a longer queue plays faster.
	longestReel = 2500 * time.Millisecond
)

// A reel plays the queue of commands that the picture has not caught up with.
type reel struct {
	shown *heist.View
	queue []frame
	// began is when the first of the queue started, or zero.
	began time.Time
}

type frame struct {
	view     *heist.View
	events   []engine.Event
	duration time.Duration
}

func (r *reel) latest() *heist.View {
	if len(r.queue) > 0 {
		return r.queue[len(r.queue)-1].view
	}
	return r.shown
}

// maxQueue bounds the reel in a hidden tab, where nothing draws it down.
const maxQueue = 120

func (r *reel) add(v *heist.View, events []engine.Event) {
	if len(r.queue) >= maxQueue {
		r.finish()
	}
	r.queue = append(r.queue, frame{v, events, durationOf(events)})
	var total time.Duration
	for _, f := range r.queue {
		total += f.duration
	}
	for i := 1; i < len(r.queue) && total > longestReel; i++ {
		r.queue[i].duration = r.queue[i].duration * longestReel / total
	}
}

func durationOf(events []engine.Event) (longest time.Duration) {
	for _, event := range events {
		switch event.Kind {
		case heist.Moved:
			longest = max(longest, stepTime*time.Duration(len(event.Tiles)-1))
		case heist.GuardMoved:
			longest = max(longest, guardsTime)
		case engine.Said, engine.Asked, engine.Reseated:
		default:
			longest = max(longest, abilityTime)
		}
	}
	return longest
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
func (r *reel) advance(now time.Time, start func(frame, time.Time)) (moment shot, moving bool) {
	if len(r.queue) > 0 && r.began.IsZero() {
		r.began = now
		start(r.queue[0], now)
	}
	for len(r.queue) > 0 {
		f := r.queue[0]
		if elapsed := now.Sub(r.began); elapsed < f.duration {
			return shot{r.shown, f.view, f.events, float64(elapsed) / float64(f.duration)}, true
		}
		moving = true
		r.shown, r.queue, r.began = f.view, r.queue[1:], r.began.Add(f.duration)
		if len(r.queue) > 0 {
			start(r.queue[0], r.began)
		}
	}
	r.began = time.Time{}
	return shot{r.shown, r.shown, nil, 1}, moving
}

// A shot is a moment between two views.
type shot struct {
	from, to *heist.View
	events   []engine.Event
	progress float64
}

// along is where a walker is now, and the way it is going: on its path if it has one, else at rest.
func (s shot) along(kind engine.EventKind, subject string, rest, facedBefore, faces grid.Point) (canvas.Vec, float64) {
	for _, event := range s.events {
		if steps := len(event.Tiles) - 1; event.Kind == kind && event.Subject == subject && steps > 0 {
			whole, part := math.Modf(s.progress * float64(steps))
			from, to := event.Tiles[int(whole)], event.Tiles[min(int(whole)+1, steps)]
			return canvas.Centre(from).Toward(canvas.Centre(to), part), canvas.Angle(to.Sub(from))
		}
	}
	return canvas.Centre(rest), s.turning(facedBefore, faces)
}

// turning is the angle part way round from one facing to another.
func (s shot) turning(from, to grid.Point) float64 {
	turn := math.Remainder(canvas.Angle(to)-canvas.Angle(from), 2*math.Pi)
	return canvas.Angle(from) + turn*s.progress
}

func (s shot) operative() canvas.Vec {
	at, _ := s.along(heist.Moved, "", s.to.Operative, s.from.Facing, s.to.Facing)
	return at
}
