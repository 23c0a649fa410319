//go:build js

package render

import (
	"math/bits"
	"sync/atomic"
	"syscall/js"
	"time"
)

// Frames are slow once slowFrames of the last 8 in motion have each taken longer than slowFrame. They are
// given another chance after slowFor, since the cause may have been a passing one.
const (
	slowFrame  = 40 * time.Millisecond
	slowFrames = 5
	slowFor    = 2 * time.Minute
)

// A motion is a canvas.Motion that goes by the person's settings and by how long frames take.
type motion struct {
	reducedMotion js.Value
	// slowUntil is in milliseconds of Unix time.
	slowUntil atomic.Int64

	// The rest belongs to Ebitengine's goroutine.
	lastFrame time.Time // zero unless the last frame was in motion
	// late has a bit for each of the latest frames.
	late uint8
}

func newMotion() *motion {
	return &motion{reducedMotion: js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)")}
}

func (m *motion) Reduced() bool { return m.reducedMotion.Get("matches").Bool() }

func (m *motion) Slow() bool {
	until := m.slowUntil.Load()
	return until != 0 && time.Now().UnixMilli() < until
}

// skipFrame times a frame that was left out, or the next would seem to have taken twice as long.
func (m *motion) skipFrame(now time.Time) { m.timeFrame(now, !m.lastFrame.IsZero()) }

func (m *motion) timeFrame(now time.Time, moving bool) {
	if !m.lastFrame.IsZero() && !m.Slow() {
		m.late <<= 1
		if now.Sub(m.lastFrame) > slowFrame {
			m.late |= 1
		}
		if bits.OnesCount8(m.late) >= slowFrames {
			m.slowUntil.Store(now.Add(slowFor).UnixMilli())
			m.late = 0
		}
	}
	m.lastFrame = now
	if !moving {
		m.lastFrame = time.Time{}
	}
}
