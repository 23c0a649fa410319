//go:build js

// Package gameui is what the page asks of a game's UI, and the parts that all of them share.
package gameui

import (
	"time"

	"earpiece/engine"
	"earpiece/internal/table"
	"earpiece/render/canvas"
	"earpiece/render/hud"

	"github.com/hajimehoshi/ebiten/v2"
)

// A UI is one game's board, panels and controls.
type UI interface {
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

// Main is the main game's UI, which also shows a run behind the title.
type Main interface {
	UI
	// Backdrop shows a run that is not the table's. With no events it cuts to the view.
	Backdrop(view engine.View, events []engine.Event)
}

// Screens are all the UIs of a page.
type Screens struct {
	// Games are by id.
	Games    map[string]UI
	Workshop func(t *table.Table) *hud.Node
}
