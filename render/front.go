//go:build js

package render

import (
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/heistui"
	"earpiece/render/hud"

	"github.com/hajimehoshi/ebiten/v2"
)

// A front is one game's board, panels and controls.
type front interface {
	table.Watcher
	Panels(t *table.Table) hud.Panels
	// Key reports whether it used the key.
	Key(t *table.Table, key hud.KeyPress) bool
	// Binds reports whether a key is the game's, so that the browser should not act on it. Any goroutine may ask.
	Binds(key hud.KeyPress) bool
	Point(t *table.Table, pointer hud.Pointer)
	Reframe(viewport canvas.Viewport)
	// Draw runs on Ebitengine's goroutine. Unless forced, it draws nothing while nothing moves.
	Draw(screen *ebiten.Image, now time.Time, force bool) (moving bool)
	// Backdrop shows a game that is not the table's, behind the title.
	Backdrop(view engine.View, events []engine.Event)
}

// newFronts is the one place in this package that names the games.
func newFronts(reducedMotion func() bool) map[string]front {
	return map[string]front{heist.ID: heistui.New(reducedMotion)}
}
