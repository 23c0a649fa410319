//go:build js

package render

import (
	"fmt"
	"math"
	"sync/atomic"
	"syscall/js"
	"time"

	"earpiece/internal/jsbridge"
	"earpiece/internal/table"
	"earpiece/render/gameui"

	"github.com/hajimehoshi/ebiten/v2"
)

// A stage is the Ebitengine game. It only draws, and only when something has changed.
type stage struct {
	runner *table.Runner
	ui     atomic.Pointer[gameui.UI]
	motion *motion
	// rescaled is the job that follows a change of the pixel ratio, as on another monitor.
	rescaled table.Job

	// The rest belongs to Ebitengine's goroutine.
	element js.Value
	screen  *ebiten.Image
	scale   float64
	gaveWay bool // set if the last frame was left out for a job
	failed  bool // set while a panic has been told and the board is not yet back
}

func canvasElement() js.Value { return document().Call("querySelector", "body > canvas") }

// retireCanvas keeps Ebitengine's own canvas from taking the focus and swallowing the browser's shortcuts.
func retireCanvas() {
	if element := canvasElement(); element.Truthy() {
		element.Set("inert", true)
		element.Call("removeAttribute", "tabindex")
	}
}

func hasWebGL2() bool {
	return document().Call("createElement", "canvas").Call("getContext", "webgl2").Truthy()
}

// run draws until the graphics fail. Play and tools go on without them.
func (s *stage) run() {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		s.notify("The board has stopped drawing; reload to bring it back. " + err.Error())
	}
}

func (s *stage) notify(notice string) { s.runner.Post(func(t *table.Table) { t.Notice = notice }) }

func (s *stage) Update() error { return nil }

func (s *stage) Draw(screen *ebiten.Image) {
	defer func() {
		if cause := recover(); cause != nil && !s.failed {
			s.failed = true
			jsbridge.Report(fmt.Errorf("drawing: %v", cause))
			s.notify(fmt.Sprint("The board could not be drawn. The run is safe; if the board does not come back, reload. ", cause))
		}
	}()
	now, resized := time.Now(), screen != s.screen
	// A job that is waiting for its save would wait for the frame too. Quick frames give way once, and slow ones always.
	if s.gaveWay = !resized && s.runner.Busy() && (!s.gaveWay || s.motion.Slow()); s.gaveWay {
		s.motion.skipFrame(now)
		return
	}
	s.screen = screen
	ui := *s.ui.Load()
	s.motion.timeFrame(now, ui.Draw(screen, now, resized))
	s.failed = s.failed && ui.Torn()
}

// Layout draws in device pixels, to stay sharp.
func (s *stage) Layout(width, height int) (int, int) {
	scale := pixelRatio()
	if scale != s.scale {
		s.scale = scale
		s.runner.Post(s.rescaled)
	}
	width, height = max(1, int(math.Floor(float64(width)*scale))), max(1, int(math.Floor(float64(height)*scale)))
	s.sizeCanvas(width, height)
	return width, height
}

// sizeCanvas corrects Ebitengine, which goes by the pixel ratio at loading and so blurs a zoomed page.
func (s *stage) sizeCanvas(width, height int) {
	if s.element.IsUndefined() {
		s.element = canvasElement()
	}
	if element := s.element; element.Get("width").Int() != width || element.Get("height").Int() != height {
		element.Set("width", width)
		element.Set("height", height)
	}
}

func pixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }
