//go:build js

package canvas

import (
	"image"

	"earpiece/engine/grid"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Cache keeps the part of a board that stands still as one picture.
type Cache struct{ image *ebiten.Image }

// Picture returns that picture. It calls paint first if the picture is stale or the scale has changed.
func (k *Cache) Picture(c Canvas, stale bool, paint func()) *ebiten.Image {
	tile := int(c.Camera.Tile())
	bounds := image.Rect(0, 0, c.Camera.Board.W*tile, c.Camera.Board.H*tile)
	if k.image == nil || k.image.Bounds() != bounds {
		if k.image != nil {
			k.image.Deallocate()
		}
		k.image, stale = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}), true
	}
	if stale || c.Rescaled {
		k.image.Clear()
		c.Onto(k.image, 0, 0)
		paint()
		c.Aim()
	}
	return k.image
}

// Patch calls paint to redraw some tiles of the picture. Whatever it paints beyond them is left out.
func (k *Cache) Patch(c Canvas, tiles grid.Rect, paint func()) {
	tile := int(c.Camera.Tile())
	pixels := image.Rect(tiles.Min.X*tile, tiles.Min.Y*tile, (tiles.Max.X+1)*tile, (tiles.Max.Y+1)*tile)
	part := k.image.SubImage(pixels).(*ebiten.Image)
	part.Clear()
	c.Onto(part, 0, 0)
	paint()
	c.Aim()
}
