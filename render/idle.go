//go:build js

package render

import (
	"fmt"
	"syscall/js"

	"earpiece/engine"
	"earpiece/internal/table"
)

// The stage sleeps after so many frames in a row with no motion. Where frames are slow a board
// skips some in the middle of a motion, so the stage waits half a second or more.
const (
	stillFrames     = 3
	stillSlowFrames = 30
)

// An idler puts Ebitengine's loop to sleep while the picture is at rest. The loop asks for the
// next frame only when one ends, so a frame that blocks stops it.
//
// A board changes only in a job, so the idler watches the table. It also watches the window,
// because Ebitengine clears its canvas on a resize.
type idler struct {
	wakeups  chan struct{}
	listener js.Func
	// still counts the frames since the last motion or wakeup. It belongs to Ebitengine's goroutine.
	still int
}

func newIdler() *idler {
	i := &idler{wakeups: make(chan struct{}, 1)}
	i.listener = js.FuncOf(func(js.Value, []js.Value) any {
		i.wake()
		return nil
	})
	js.Global().Call("addEventListener", "resize", i.listener)
	js.Global().Get("ResizeObserver").New(i.listener).Call("observe", canvasElement())
	return i
}

// watchPixelRatio wakes the loop once the ratio is no longer this one, as on another monitor.
func (i *idler) watchPixelRatio(ratio float64) {
	query := js.Global().Call("matchMedia", fmt.Sprintf("(resolution: %vdppx)", ratio))
	query.Call("addEventListener", "change", i.listener, map[string]any{"once": true})
}

func (*idler) Entered(*table.Table, engine.Entry) {}

func (i *idler) Settled(*table.Table) { i.wake() }

func (i *idler) wake() {
	select {
	case i.wakeups <- struct{}{}:
	default:
	}
}

// sleepIfStill begins each frame. If the picture is at rest, it blocks until that may have changed.
func (i *idler) sleepIfStill(slow bool) (slept bool) {
	limit := stillFrames
	if slow {
		limit = stillSlowFrames
	}
	woken := len(i.wakeups) > 0
	if !woken && i.still < limit {
		i.still++
		return false
	}
	<-i.wakeups
	i.still = 0
	return !woken
}
