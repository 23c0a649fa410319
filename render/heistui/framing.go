//go:build js

package heistui

import (
	"math"
	"time"

	"earpiece/engine/grid"
	"earpiece/render/canvas"
)

// tileAt is the tile under a position on the page.
func (b *board) tileAt(x, y float64) (grid.Point, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	at := b.camera.FromPage(x, y)
	tile := grid.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y)))
	return tile, b.camera.Board.Has(tile)
}

// framing returns a copy of the camera.
func (b *board) framing() canvas.Camera {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.camera
}

// Reframe fits the board into the part of the page that the panels leave.
func (b *board) Reframe(viewport canvas.Viewport) {
	b.change(func() {
		b.camera.Viewport = viewport
		b.painter.Forget()
		b.recentre()
		if b.overlay.examining {
			b.camera.Jump(canvas.Centre(*b.overlay.cursor))
		}
	})
}

func (b *board) fits() bool {
	camera := b.framing()
	return camera.Fits()
}

// bringIntoView moves the camera at once, since the tip is placed by where the tile is now.
func (b *board) bringIntoView(p grid.Point) {
	b.change(func() {
		b.camera.Follow(canvas.Centre(p))
		b.camera.Glide(time.Hour)
	})
}

func (b *board) zoomAbout(p grid.Point, doublings float64) {
	b.change(func() {
		x, y := b.camera.ToPage(canvas.Centre(p))
		b.camera.Zoom(doublings, x, y)
	})
	b.bringIntoView(p)
}

// minimapAt is the place that the minimap shows at a position on the page, if it is there.
func (b *board) minimapAt(x, y float64) (canvas.Vec, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	under := b.camera.FromPage(x, y)
	return b.minimap.enlarge(under), b.minimap.covers(under, 0)
}
