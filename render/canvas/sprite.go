//go:build js

// Package canvas is what any board is drawn with: sprites and labels rasterised
// once at the display's scale, flat shapes, and a camera.
package canvas

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Sprite is art made in code. It is drawn in a space where a tile spans -50 to 50.
type Sprite struct {
	Layers []Layer
	// Span is how many tiles wide and high it is with its glow, where that is more than spriteSpan.
	Span float64
	// Middle is the point of its space, in tiles, that lands on the place where it is drawn.
	Middle Vec
}

// Art is a Sprite of the usual size.
func Art(layers ...Layer) *Sprite { return &Sprite{Layers: layers} }

// A Layer is one outline of a Sprite, in SVG path notation.
type Layer struct {
	Path         string
	Fill, Stroke color.NRGBA
	Width, Glow  float64
	Dash         float64
}

// Circle is the path of a circle.
func Circle(x, y, r float64) string { return Ellipse(x, y, r, r) }

// Rotors is the path of four circles, each some way out along both axes.
func Rotors(out, r float64) string {
	return Circle(-out, -out, r) + Circle(out, -out, r) + Circle(-out, out, r) + Circle(out, out, r)
}

// Ellipse is the path of an upright ellipse.
func Ellipse(x, y, rx, ry float64) string {
	return fmt.Sprintf("M%g %ga%g %g 0 1 0 %g 0a%[3]g %[4]g 0 1 0 %[6]g 0Z", x-rx, y, rx, ry, 2*rx, -2*rx)
}

// Box is the path of a rectangle with round corners.
func Box(x, y, w, h, r float64) string {
	const rightHalf = "M%g %gh%gq%[5]g 0 %[5]g %[5]gv%[4]gq0 %[5]g -%[5]g %[5]g"
	const leftHalf = "h-%[3]gq-%[5]g 0 -%[5]g -%[5]gv-%[4]gq0 -%[5]g %[5]g -%[5]gZ"
	return fmt.Sprintf(rightHalf+leftHalf, x+r, y, w-2*r, h-2*r, r)
}

// spriteSpan is how many tiles wide a sprite's image is, leaving room for its glow.
const spriteSpan = 1.5

// An atlas holds what has been rasterised at one scale. The browser's own 2D
// canvas does that work, so no font or path library is downloaded, and
// Ebitengine packs the images into shared textures.
type atlas struct {
	context js.Value
	images  map[any]*ebiten.Image
}

// maxImages bounds the atlas, since labels can say anything.
const maxImages = 600

func (a *atlas) clear() {
	for _, img := range a.images {
		img.Deallocate()
	}
	a.images = map[any]*ebiten.Image{}
}

// cached returns the image for a key, painting it first if it is new.
func (a *atlas) cached(key any, size func() (w, h int), paint func(context js.Value)) *ebiten.Image {
	if img, ok := a.images[key]; ok {
		return img
	}
	if a.context.IsUndefined() {
		surface := js.Global().Get("document").Call("createElement", "canvas")
		a.context = surface.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	w, h := size()
	a.context.Get("canvas").Set("width", w)
	a.context.Get("canvas").Set("height", h)
	paint(a.context)
	pixels := image.NewNRGBA(image.Rect(0, 0, w, h))
	js.CopyBytesToGo(pixels.Pix, a.context.Call("getImageData", 0, 0, w, h).Get("data"))
	a.images[key] = ebiten.NewImageFromImage(pixels)
	return a.images[key]
}

func (a *atlas) sprite(s *Sprite, tile float64) *ebiten.Image {
	// The same parity as a tile, so that it lands on whole pixels.
	side := int(tile) + 2*int(math.Ceil(tile*(max(s.Span, spriteSpan)-1)/2))
	return a.cached(s, func() (int, int) { return side, side }, func(c js.Value) {
		x := float64(side)/2 - s.Middle.X*tile
		y := float64(side)/2 - s.Middle.Y*tile
		c.Call("setTransform", tile/100, 0, 0, tile/100, x, y)
		c.Set("lineJoin", "round")
		for _, layer := range s.Layers {
			paintLayer(c, layer, tile)
		}
	})
}

func paintLayer(c js.Value, layer Layer, tile float64) {
	path := js.Global().Get("Path2D").New(layer.Path)
	glow := layer.Stroke
	dash, ends := []any{}, "round"
	if glow.A == 0 {
		glow = layer.Fill
	}
	if layer.Dash > 0 {
		dash, ends = []any{layer.Dash, layer.Dash * 0.7}, "butt"
	}
	c.Set("shadowColor", css(glow))
	c.Set("shadowBlur", layer.Glow*tile/100)
	c.Set("lineWidth", layer.Width)
	c.Set("lineCap", ends)
	c.Call("setLineDash", dash)
	if layer.Fill.A > 0 {
		c.Set("fillStyle", css(layer.Fill))
		c.Call("fill", path)
	}
	if layer.Stroke.A > 0 {
		c.Set("strokeStyle", css(layer.Stroke))
		c.Call("stroke", path)
	}
}

const advance, spacing = 0.6, 0.08 // of the font's size: IBM Plex Mono's, and ours

func textWidth(text string, pixels float64) float64 {
	return float64(len([]rune(text))) * pixels * (advance + spacing)
}

// label is white text with a dark rim, to be tinted as it is drawn.
func (a *atlas) label(text string, pixels float64) *ebiten.Image {
	type key struct {
		text   string
		pixels float64
	}
	w, h := int(textWidth(text, pixels)+pixels), int(pixels*1.7)
	return a.cached(key{text, pixels}, func() (int, int) { return w, h }, func(c js.Value) {
		c.Set("font", fmt.Sprintf(`%gpx "IBM Plex Mono", monospace`, pixels))
		c.Set("letterSpacing", fmt.Sprintf("%gpx", pixels*spacing))
		c.Set("textAlign", "center")
		c.Set("textBaseline", "middle")
		c.Set("lineJoin", "round")
		c.Set("lineWidth", pixels/3.5)
		c.Set("strokeStyle", "rgba(7,11,18,0.8)")
		c.Set("fillStyle", "#fff")
		c.Call("strokeText", text, w/2, h/2)
		c.Call("fillText", text, w/2, h/2)
	})
}

func css(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }
