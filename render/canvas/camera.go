//go:build js

package canvas

import (
	"fmt"
	"math"
	"syscall/js"
	"time"

	"earpiece/engine/grid"
)

// The size of a tile, in CSS pixels.
const (
	smallestFit = 25 // a board that needs less than this is followed instead
	snugFit     = 20
	followSize  = 36
	largestFit  = 52
	minZoomed   = 12
	maxZoomed   = 72
)

// maxPicture keeps a board's cached picture within what every WebGL 2 can hold.
const maxPicture = 4000

// A Viewport is the part of the page that no panel covers, in CSS pixels.
type Viewport struct {
	X, Y, W, H float64
	// Scale is the device's pixels in a CSS pixel.
	Scale float64
}

// A Camera maps a board into a Viewport. It shows a board whole where that is
// legible, and otherwise follows a place on it.
type Camera struct {
	Viewport
	Board grid.Size
	// Roomy lets a small board fill the viewport with larger tiles.
	Roomy bool
	// Snug shows a board whole down to smaller tiles.
	Snug bool
	// Whole shows a board that is one picture as large as fits, and never zooms.
	Whole bool
	// Span is the fewest tiles to show across a board that is followed, or 0.
	Span float64
	// centre is the place in the middle of the viewport, and goal where that is gliding to.
	centre, goal Vec
	zoom         float64 // in doublings
}

// Tile is a tile's size in device pixels, a whole number so that edges stay sharp.
func (c *Camera) Tile() float64 {
	size := min(max(c.unzoomed()*math.Exp2(c.zoom), minZoomed), maxZoomed)
	if c.Whole {
		size = min(c.W/float64(c.Board.W), c.H/float64(c.Board.H))
	}
	return max(1, math.Floor(min(size*c.Scale, maxPicture/float64(max(c.Board.W, c.Board.H)))))
}

func (c *Camera) unzoomed() float64 {
	largest := float64(largestFit)
	if c.Roomy {
		largest = maxZoomed
	}
	size := min(c.W/float64(c.Board.W), c.H/float64(c.Board.H), largest)
	if size >= smallestFit || c.Snug && size >= snugFit {
		return size
	}
	return min(followSize, c.W/max(1, c.Span))
}

func (c *Camera) cssTile() float64 { return c.Tile() / c.Scale }

// Fits reports whether the whole board is in view.
func (c *Camera) Fits() bool {
	return float64(c.Board.W)*c.cssTile() <= c.W+1 && float64(c.Board.H)*c.cssTile() <= c.H+1
}

// ToPage is a place's position on the page.
func (c *Camera) ToPage(v Vec) (x, y float64) {
	return c.X + c.W/2 + (v.X-c.centre.X)*c.cssTile(), c.Y + c.H/2 + (v.Y-c.centre.Y)*c.cssTile()
}

// FromPage is the place at a position on the page.
func (c *Camera) FromPage(x, y float64) Vec {
	return c.centre.Plus((x-c.X-c.W/2)/c.cssTile(), (y-c.Y-c.H/2)/c.cssTile())
}

// Follow glides just far enough to keep a place well inside the viewport.
func (c *Camera) Follow(v Vec) {
	slackX, slackY := c.W/c.cssTile()/8, c.H/c.cssTile()/8
	c.goal = c.confine(Vec{min(max(c.goal.X, v.X-slackX), v.X+slackX), min(max(c.goal.Y, v.Y-slackY), v.Y+slackY)})
}

// Show is Follow with no glide.
func (c *Camera) Show(v Vec) {
	c.Follow(v)
	c.centre = c.goal
}

// ZoomAbout zooms about a place, and keeps it in view.
func (c *Camera) ZoomAbout(v Vec, doublings float64) {
	x, y := c.ToPage(v)
	c.Zoom(doublings, x, y)
	c.Show(v)
}

// Jump centres on a place at once.
func (c *Camera) Jump(v Vec) { c.centre, c.goal = c.confine(v), c.confine(v) }

// Pan drags the board by CSS pixels.
func (c *Camera) Pan(dx, dy float64) { c.Jump(c.centre.Plus(-dx/c.cssTile(), -dy/c.cssTile())) }

// Zoom changes the scale by some doublings, about a position on the page.
func (c *Camera) Zoom(doublings, x, y float64) {
	held, unzoomed := c.FromPage(x, y), c.unzoomed()
	c.zoom = min(max(c.zoom+doublings, math.Log2(minZoomed/unzoomed)), math.Log2(maxZoomed/unzoomed))
	now := c.FromPage(x, y)
	c.Jump(c.centre.Plus(held.X-now.X, held.Y-now.Y))
}

// Glide moves toward the goal, and reports whether there is further to go.
func (c *Camera) Glide(elapsed time.Duration) bool {
	const halfLife = 45 * time.Millisecond
	c.centre = c.centre.Toward(c.goal, 1-math.Exp2(-float64(elapsed)/float64(halfLife)))
	if c.centre.Distance(c.goal)*c.cssTile() < 1 {
		c.centre = c.goal
	}
	return c.centre != c.goal
}

// Publish writes where the board is onto the canvas element, for tests and
// for agents that use the mouse, which cannot ask Go.
func (c *Camera) Publish(moving bool) {
	element := js.Global().Get("document").Call("querySelector", "body > canvas")
	x, y := c.ToPage(Vec{})
	element.Call("setAttribute", "data-origin-x", x)
	element.Call("setAttribute", "data-origin-y", y)
	element.Call("setAttribute", "data-tile", c.cssTile())
	element.Call("toggleAttribute", "data-moving", moving)
}

// confine centres the board along an axis where it fits, and otherwise keeps its edge near the viewport's.
func (c *Camera) confine(v Vec) Vec {
	axis := func(at, tiles, pixels float64) float64 {
		half := pixels / c.cssTile() / 2
		if tiles <= 2*half+0.1 {
			return tiles / 2
		}
		return min(max(at, half-0.5), tiles-half+0.5)
	}
	return Vec{axis(v.X, float64(c.Board.W), c.W), axis(v.Y, float64(c.Board.H), c.H)}
}

// tipWidth is the most that the tip's style lets it take.
const tipWidth = 250

// TipStyle puts a tip beside a tile, on the side away from another where there is room.
func (c *Camera) TipStyle(p, avoid grid.Point) string {
	left, top := c.ToPage(Centre(p).Plus(-0.7, -0.6))
	right, bottom := c.ToPage(Centre(p).Plus(0.7, 0.6))
	left, right = left-c.X, right-c.X
	top, bottom = top-c.Y, bottom-c.Y
	across := fmt.Sprintf("left:%.0fpx", max(0, min(right, c.W-tipWidth)))
	if left >= tipWidth && (p.X < avoid.X || right+tipWidth > c.W) {
		across = fmt.Sprintf("right:%.0fpx", c.W-left)
	}
	const height = 150
	if top >= height && (p.Y <= avoid.Y || bottom+height > c.H) {
		return fmt.Sprintf("%s;bottom:%.0fpx", across, c.H-top)
	}
	return fmt.Sprintf("%s;top:%.0fpx", across, bottom)
}
