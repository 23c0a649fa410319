//go:build js

package canvas

import (
	"math"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// defaultMaxLag is a Board's MaxLag unless it has its own.
const defaultMaxLag = 2500 * time.Millisecond

// A playback plays the queue of commands that the picture has not caught up with.
type playback struct {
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

func (p *playback) latest() engine.View {
	if len(p.queue) > 0 {
		return p.queue[len(p.queue)-1].view
	}
	return p.shown
}

// maxQueue bounds the queue in a hidden tab, where no frame is drawn to drain it.
const maxQueue = 120

func (p *playback) add(next frame, longest time.Duration) {
	if len(p.queue) >= maxQueue {
		p.finish()
	}
	p.queue = append(p.queue, next)
	var total time.Duration
	for _, f := range p.queue {
		total += f.duration
	}
	for i := 1; i < len(p.queue) && total > longest; i++ {
		p.queue[i].duration = time.Duration(float64(p.queue[i].duration) * float64(longest) / float64(total))
	}
}

// unstarted are the frames that have not started to play.
func (p *playback) unstarted() []frame {
	if p.began.IsZero() {
		return p.queue
	}
	return p.queue[1:]
}

// finish jumps to the end, and reports whether there was anything left to play.
func (p *playback) finish() bool {
	playing := len(p.queue) > 0
	*p = playback{shown: p.latest()}
	return playing
}

// advance returns the moment to draw, calling start for each frame that begins.
func (p *playback) advance(now time.Time, start func(frame, time.Time)) (moment Tween, moving bool) {
	if len(p.queue) > 0 && p.began.IsZero() {
		p.began = now
		start(p.queue[0], now)
	}
	for len(p.queue) > 0 {
		f := p.queue[0]
		if elapsed := now.Sub(p.began); elapsed < f.duration {
			return Tween{p.shown, f.view, f.events, float64(elapsed) / float64(f.duration)}, true
		}
		moving = true
		p.shown = f.view
		p.queue = p.queue[1:]
		p.began = p.began.Add(f.duration)
		if len(p.queue) > 0 {
			start(p.queue[0], p.began)
		}
	}
	p.began = time.Time{}
	return still(p.shown), moving
}

// A Tween is a moment between two views. At rest they are the same, and Progress is 1.
type Tween struct {
	From, To engine.View
	Events   []engine.Event
	Progress float64
}

func still(v engine.View) Tween { return Tween{v, v, nil, 1} }

// Along is where a walker is now, and the way it is going: on the Tiles of its event if it has one, else at rest.
func (s Tween) Along(kind engine.EventKind, subject string, rest, facedBefore, faces grid.Point) (Vec, float64) {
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
func (s Tween) Turning(from, to grid.Point) float64 {
	return Angle(from) + math.Remainder(Angle(to)-Angle(from), 2*math.Pi)*s.Progress
}
