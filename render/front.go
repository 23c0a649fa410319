//go:build js

package render

import (
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
	"earpiece/engine/turf"
	"earpiece/engine/vault"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/heistui"
	"earpiece/render/hud"
	"earpiece/render/tandemui"
	"earpiece/render/turfui"
	"earpiece/render/vaultui"

	"github.com/hajimehoshi/ebiten/v2"
)

// A front is one game's board, panels and controls.
type front interface {
	table.Watcher
	Panels(t *table.Table) hud.Panels
	Key(t *table.Table, key hud.KeyPress)
	HoldShift(held bool)
	// Cancel drops whatever the human had begun, and reports whether there was anything.
	Cancel(t *table.Table) bool
	Point(t *table.Table, pointer hud.Pointer)
	// Framing, Steer, Reframe and Draw come with a canvas.Board.
	Framing() *canvas.Camera
	Steer(move func(*canvas.Camera))
	Reframe(viewport canvas.Viewport)
	// Draw runs on Ebitengine's goroutine. Unless forced, it draws nothing while nothing moves.
	Draw(screen *ebiten.Image, now time.Time, force bool) (moving bool)
	// Torn reports whether the last frame ended in a panic.
	Torn() bool
	Lobby() hud.Lobby
}

// A mainFront can also show a run that is not the table's, behind the title.
type mainFront interface {
	Backdrop(view engine.View, events []engine.Event)
}

// newFronts is the one place in this package that names the games.
func newFronts(page *hud.Page, motion canvas.Motion) map[string]front {
	return map[string]front{
		heist.ID:  heistui.New(page, motion),
		tandem.ID: tandemui.New(page, motion),
		vault.ID:  vaultui.New(page, motion),
		turf.ID:   turfui.New(page, motion),
	}
}
