//go:build js

package canvas

import (
	"image/color"
	"math"

	"earpiece/engine/grid"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Vec is a place on a board, in tiles. Tile 0,0 spans 0 to 1.
type Vec struct{ X, Y float64 }

// Centre is the middle of a tile.
func Centre(p grid.Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// Plus returns v moved.
func (v Vec) Plus(x, y float64) Vec { return Vec{v.X + x, v.Y + y} }

// Toward goes a share of the way to w.
func (v Vec) Toward(w Vec, share float64) Vec { return v.Plus((w.X-v.X)*share, (w.Y-v.Y)*share) }

// Distance is the straight distance to w.
func (v Vec) Distance(w Vec) float64 { return math.Sqrt((w.X-v.X)*(w.X-v.X) + (w.Y-v.Y)*(w.Y-v.Y)) }

// Polar returns v moved a distance along an angle.
func (v Vec) Polar(angle, distance float64) Vec {
	return v.Plus(math.Cos(angle)*distance, math.Sin(angle)*distance)
}

// Angle is a direction in radians, clockwise from east.
func Angle(facing grid.Point) float64 { return math.Atan2(float64(facing.Y), float64(facing.X)) }

// A Painter draws in tiles onto an image in pixels.
type Painter struct {
	target *ebiten.Image
	// originX and originY are the pixel of tile 0,0's corner.
	originX, originY float64
	// tile is the pixels in a tile, and scale those in a CSS pixel.
	tile, scale float64
	atlas       atlas
	quads       quads
}

// Rescale sets the size of a tile, and reports whether that has changed, so that cached pictures are stale.
func (p *Painter) Rescale(tile, scale float64) bool {
	changed := tile != p.tile || scale != p.scale
	if changed || len(p.atlas.images) > maxImages {
		p.atlas.clear()
	}
	p.tile, p.scale = tile, scale
	return changed
}

// Invalidate drops every cached image, as when a font has arrived.
func (p *Painter) Invalidate() { p.tile = 0 }

// Onto aims the painter at an image, with tile 0,0 at a pixel.
func (p *Painter) Onto(target *ebiten.Image, originX, originY float64) {
	p.quads.flush(p.target)
	p.target = target
	p.originX, p.originY = math.Round(originX), math.Round(originY)
}

// Hairline is the width, in tiles, of some CSS pixels.
func (p *Painter) Hairline(pixels float64) float64 {
	return max(1, math.Round(pixels*p.scale)) / p.tile
}

func (p *Painter) pixel(v Vec) (x, y float64) { return p.originX + v.X*p.tile, p.originY + v.Y*p.tile }

// Rect fills a rectangle, snapped to whole pixels so that neighbours meet without a seam.
func (p *Painter) Rect(from Vec, w, h float64, c color.NRGBA) {
	left, top := p.pixel(from)
	right, bottom := p.pixel(from.Plus(w, h))
	left, top = math.Floor(left+0.5), math.Floor(top+0.5)
	right, bottom = math.Floor(right+0.5), math.Floor(bottom+0.5)
	p.quads.add([4]corner{
		{left, top, bandMiddle}, {right, top, bandMiddle},
		{left, bottom, bandMiddle}, {right, bottom, bandMiddle},
	}, c)
}

// Tile fills one tile.
func (p *Painter) Tile(at grid.Point, c color.NRGBA) { p.Rect(Centre(at).Plus(-0.5, -0.5), 1, 1, c) }

// Outline draws the border of a set of tiles, just inside it.
func (p *Painter) Outline(tiles grid.Set, width float64, c color.NRGBA) {
	for at := range tiles.All() {
		origin := Centre(at).Plus(-0.5, -0.5)
		edge := func(way grid.Point, x, y, w, h float64) {
			if !tiles.Has(at.Add(way)) {
				p.Rect(origin.Plus(x, y), w, h, c)
			}
		}
		edge(grid.North, 0, 0, 1, width)
		edge(grid.South, 0, 1-width, 1, width)
		edge(grid.West, 0, 0, width, 1)
		edge(grid.East, 1-width, 0, width, 1)
	}
}

// Line draws a straight line.
func (p *Painter) Line(from, to Vec, width float64, c color.NRGBA) {
	length := from.Distance(to)
	if length == 0 {
		return
	}
	spread := width * p.tile * bandMiddle / bandWhite / length
	dx, dy := (from.Y-to.Y)*spread, (to.X-from.X)*spread
	x0, y0 := p.pixel(from)
	x1, y1 := p.pixel(to)
	p.quads.add([4]corner{
		{x0 - dx, y0 - dy, bandTop}, {x1 - dx, y1 - dy, bandTop},
		{x0 + dx, y0 + dy, bandBottom}, {x1 + dx, y1 + dy, bandBottom},
	}, c)
}

// Dashes draws a broken line through points, with dashes and gaps of a length.
func (p *Painter) Dashes(points []Vec, dash, width float64, c color.NRGBA) {
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		n := max(1, math.Round(from.Distance(to)/dash/2))
		for k := 0.0; k < n; k++ {
			p.Line(from.Toward(to, (k+0.25)/n), from.Toward(to, (k+0.75)/n), width, c)
		}
	}
}

// Arc returns points along part of a circle.
func Arc(centre Vec, radius, from, to float64) (points []Vec) {
	n := max(6, math.Ceil(math.Abs(to-from)*max(radius*2.5, 4)))
	for k := 0.0; k <= n; k++ {
		points = append(points, centre.Polar(from+(to-from)*k/n, radius))
	}
	return points
}

// Corners returns the points of a rectangle's outline, from one corner round to itself.
func Corners(from, opposite Vec) []Vec {
	return []Vec{from, {opposite.X, from.Y}, opposite, {from.X, opposite.Y}, from}
}

// Ring draws a circle.
func (p *Painter) Ring(centre Vec, radius, width float64, c color.NRGBA) {
	points := Arc(centre, radius, 0, 2*math.Pi)
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i], width, c)
	}
}

// A Pose changes how a sprite is drawn. The zero Pose draws it as it is.
type Pose struct {
	Angle float64
	// Grow is added to its scale of 1.
	Grow float64
	// Tint multiplies its colours, unless it is the zero colour.
	Tint color.NRGBA
}

// Tinted is the Pose that only tints.
func Tinted(tint color.NRGBA) Pose { return Pose{Tint: tint} }

// Sprite draws a sprite centred on a place.
func (p *Painter) Sprite(s *Sprite, at Vec, pose Pose) {
	p.image(p.atlas.sprite(s, p.tile), at, 0.5, pose)
}

const labelPixels = 11

// Label draws small text. align is the share of its width that lies left of the place.
func (p *Painter) Label(text string, at Vec, align float64, c color.NRGBA) {
	p.Text(text, at, align, labelPixels, c)
}

// LabelSize is the room that a Label's letters take, in tiles.
func (p *Painter) LabelSize(text string) (w, h float64) {
	pixels := math.Round(labelPixels * p.scale)
	return textWidth(text, pixels) / p.tile, pixels / p.tile
}

// Text is Label at any size, in CSS pixels.
func (p *Painter) Text(text string, at Vec, align, size float64, c color.NRGBA) {
	p.image(p.atlas.label(text, math.Round(size*p.scale)), at, align, Pose{Tint: c})
}

func (p *Painter) image(img *ebiten.Image, at Vec, align float64, pose Pose) {
	if pose.Tint != (color.NRGBA{}) && pose.Tint.A == 0 {
		return
	}
	size := img.Bounds().Size()
	offsetX, offsetY := float64(size.X)*align, float64(size.Y)/2
	x, y := p.pixel(at)
	// What is out of sight is left out. Its diagonal allows for any turn.
	reach, bounds := float64(size.X+size.Y)*(1+pose.Grow), p.target.Bounds()
	if x < -reach || y < -reach || x > float64(bounds.Max.X)+reach || y > float64(bounds.Max.Y)+reach {
		return
	}
	p.quads.flush(p.target)
	// With one filter throughout, Ebitengine batches sprites and shapes. On whole pixels it blurs nothing.
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	if pose.Angle == 0 && pose.Grow == 0 {
		op.GeoM.Translate(math.Round(x-offsetX), math.Round(y-offsetY))
	} else {
		op.GeoM.Translate(-offsetX, -offsetY)
		op.GeoM.Rotate(pose.Angle)
		op.GeoM.Scale(1+pose.Grow, 1+pose.Grow)
		op.GeoM.Translate(x, y)
	}
	if pose.Tint.A > 0 {
		op.ColorScale.ScaleWithColor(pose.Tint)
	}
	p.target.DrawImage(img, &op)
}

// Picture copies an image that was painted at this scale with tile 0,0 at its corner.
func (p *Painter) Picture(img *ebiten.Image, tint color.NRGBA) {
	p.quads.flush(p.target)
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(p.originX, p.originY)
	op.ColorScale.ScaleWithColor(tint)
	p.target.DrawImage(img, &op)
}
