//go:build js

package turfui

import (
	"fmt"
	"image/color"
	"strings"

	"earpiece/engine"
	"earpiece/render/canvas"
	"earpiece/render/turfui/turfboard"
)

// Districts and pieces are drawn in greys, and tinted by whose they are.
func grey(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 255} }

// regionHues keep clear of green and violet, so that no region is taken for a crew.
var regionHues = []uint32{0x6fa0e8, 0xe8c080, 0xc0c8d0, 0xe88868, 0xc8c868, 0x5878a8, 0xb08868, 0x90c0e0}

func regionHue(region int) color.NRGBA { return canvas.Hex(regionHues[region%len(regionHues)]) }

// A slab is one district's sprites, which have its outline where it lies on the board.
type slab struct{ wall, top, halo *canvas.Sprite }

func newSlab(l *turfboard.Layout, d int) slab {
	var points []*turfboard.Point
	for i := range l.Outlines[d] {
		points = append(points, &l.Outlines[d][i])
	}
	low, high := turfboard.Extent(points)
	sprite := func(layers ...canvas.Layer) *canvas.Sprite {
		middle := canvas.Vec{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}
		return &canvas.Sprite{Layers: layers, Span: max(high.X-low.X, high.Y-low.Y) + 1, Middle: middle}
	}
	face := pathOf(l.Outlines[d], 0)
	foot := pathOf(l.Outlines[d], turfboard.SlabHeight)
	wall := []canvas.Layer{{Path: foot, Fill: grey(0x20), Stroke: grey(0x70), Width: 2.5, Glow: 16}}
	for step := 3.0; step > 0; step-- {
		course := pathOf(l.Outlines[d], turfboard.SlabHeight*step/4)
		wall = append(wall, canvas.Layer{Path: course, Fill: grey(0x78 - 0x16*uint8(step))})
	}
	walls, roofs := skyline(l, d, low, high)
	return slab{
		wall: sprite(wall...),
		top: sprite(
			canvas.Layer{Path: face, Fill: grey(0x46), Stroke: grey(0xe0), Width: 3.2},
			canvas.Layer{Path: walls, Fill: grey(0x32)},
			canvas.Layer{Path: roofs, Fill: grey(0x5e)}),
		halo: sprite(
			canvas.Layer{Path: face, Fill: canvas.Fade(canvas.White, 0.16)},
			canvas.Layer{Path: face, Stroke: canvas.White, Width: 6, Glow: 18}),
	}
}

func pathOf(outline []turfboard.Point, drop float64) string {
	var path strings.Builder
	for _, p := range outline {
		fmt.Fprintf(&path, " %.1f %.1f", 100*p.X, 100*(p.Y+drop))
	}
	return "M" + path.String() + "Z"
}

// skyline is a few low buildings, clear of the district's edge and of its pieces.
func skyline(l *turfboard.Layout, d int, low, high turfboard.Point) (walls, roofs string) {
	dice, centre := engine.Dice("skyline", d), l.Centres[d]
	for y := low.Y; y < high.Y; y += 0.27 {
		for x := low.X; x < high.X; x += 0.33 {
			w := 0.13 + 0.13*dice.Float64()
			h := 0.09 + 0.06*dice.Float64()
			rise := 0.03 + 0.06*dice.Float64()
			amongPieces := x+w > centre.X-0.75 && x < centre.X+0.75 && y > centre.Y-0.45 && y < centre.Y+0.62
			covers := func(right, down float64) bool { return l.Covers(d, turfboard.Point{X: x + right, Y: y + down}) }
			inside := covers(-0.1, -0.17) && covers(w+0.1, -0.17) && covers(-0.1, h+0.08) && covers(w+0.1, h+0.08)
			if inside && !amongPieces && dice.IntN(4) > 0 {
				walls += canvas.Box(100*x, 100*y, 100*w, 100*h, 1)
				roofs += canvas.Box(100*x, 100*(y-rise), 100*w, 100*h, 1)
			}
		}
	}
	return walls, roofs
}

// chipRise is the thickness of a piece, in tiles.
const chipRise = 0.095

func chip(side, face string) *canvas.Sprite {
	return &canvas.Sprite{Layers: []canvas.Layer{
		{Path: side, Fill: grey(0x80), Stroke: grey(0x14), Width: 2.5},
		{Path: face, Fill: grey(0xff), Stroke: grey(0x14), Width: 2.5},
	}}
}

// Each owner's pieces have a shape of their own: round at home, pointed for the rival, square for no one.
var (
	homeChip    = chip("M-23 0v9a23 13 0 0 0 46 0v-9Z", canvas.Ellipse(0, 0, 23, 13))
	awayChip    = chip("M-26 0v9L0 24 26 9v-9Z", "M-26 0L0 15 26 0 0 -15Z")
	neutralChip = chip(canvas.Box(-17, 0, 34, 19, 2), canvas.Box(-17, -10, 34, 20, 2))
	shadowArt   = canvas.Art(
		canvas.Layer{Path: canvas.Ellipse(3, 13, 26, 14), Fill: canvas.Fade(canvas.Void, 0.55), Glow: 8})
)

// capitalArt is a mast with the objective's hexagon on it.
var capitalArt = &canvas.Sprite{Span: 2.4, Layers: []canvas.Layer{
	{Path: "M-13 14L0 -52 13 14M-9 -6H9M-5 -26H5M-13 14L9 -6 -5 -26", Stroke: grey(0xd8), Width: 3},
	{Path: "M0 -88L16 -79V-61L0 -52 -16 -61V-79Z", Fill: canvas.Void, Stroke: canvas.Objective, Width: 4.5, Glow: 14},
	{Path: "M0 -78L7 -74V-66L0 -62 -7 -66V-74Z", Fill: canvas.Objective},
}}

// gateArt marks the one way between two regions.
var gateArt = &canvas.Sprite{Layers: []canvas.Layer{
	{Path: canvas.Ellipse(0, 0, 14, 10.5), Fill: canvas.Void, Stroke: canvas.White, Width: 3.5},
	{Path: canvas.Ellipse(0, 0, 5, 4), Fill: canvas.White},
}}

var arrowheadArt = canvas.Art(
	canvas.Layer{Path: "M16 0L-14 16 -7 0 -14 -16Z", Fill: canvas.White, Stroke: grey(0x14), Width: 3})

// diceArt is by the number of pips.
var diceArt = func() (art [7]*canvas.Sprite) {
	for pips, places := range []string{"", "4", "26", "246", "0268", "02468", "023568"} {
		var dots string
		for _, place := range places {
			dots += canvas.Circle(float64((place-'0')%3-1)*14, float64((place-'0')/3-1)*14, 5.5)
		}
		art[pips] = &canvas.Sprite{Layers: []canvas.Layer{
			{Path: canvas.Box(-27, -21, 54, 54, 10), Fill: grey(0x70), Stroke: grey(0x10), Width: 4},
			{Path: canvas.Box(-27, -27, 54, 54, 10), Fill: canvas.White},
			{Path: dots, Fill: grey(0x10)},
		}}
	}
	return art
}()
