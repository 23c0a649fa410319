//go:build js

package heistui

import (
	"earpiece/engine/heist"
	c "earpiece/render/canvas"
)

var shade = c.Mix(c.Void, c.White, 0.22)

// guardArt gives each kind of guard its own silhouette: round, square, arrow, cross and long.
var guardArt = map[heist.GuardKind]*c.Sprite{
	heist.Patrol: figure(c.White, c.Layer{Path: "M8-15q20 15 0 30z", Fill: c.White, Stroke: c.Void, Width: 3}),
	heist.Sentry: sprite(
		c.Layer{Path: c.Box(-30, -34, 44, 68, 5), Fill: shade, Stroke: c.White, Width: 5, Glow: 24},
		c.Layer{Path: c.Box(-21, -14, 28, 28, 4), Fill: c.White},
		c.Layer{Path: "M24-36q18 36 0 72", Stroke: c.White, Width: 9, Glow: 14}),
	heist.Hunter: sprite(
		c.Layer{Path: "M46 0L-34-36-17 0-34 36z", Fill: shade, Stroke: c.White, Width: 5, Glow: 24},
		c.Layer{Path: c.Circle(4, 0, 12), Fill: c.White}),
	heist.Drone: sprite(
		c.Layer{Path: "M-24-24L24 24M-24 24L24-24", Stroke: c.White, Width: 6},
		c.Layer{Path: c.Circle(-26, -26, 15) + c.Circle(26, -26, 15) + c.Circle(-26, 26, 15) + c.Circle(26, 26, 15), Fill: shade, Stroke: c.White, Width: 4, Glow: 18},
		c.Layer{Path: "M-15-13H8L26 0 8 13h-23z", Fill: c.White},
		c.Layer{Path: c.Circle(8, 0, 5), Fill: c.Void}),
	heist.Hound: sprite(
		c.Layer{Path: "M-24-10l-9-15M-24 10l-9 15M2-10l7-16M2 10l7 16M-34 0q-10-2-13-12", Stroke: c.White, Width: 6},
		c.Layer{Path: c.Ellipse(-10, 0, 27, 14), Fill: shade, Stroke: c.White, Width: 5, Glow: 24},
		c.Layer{Path: "M12-19l14 8 22 8v6l-22 8-14 8 4-19z", Fill: c.White}),
}

// openingArt marks the tile behind a guard.
var openingArt = sprite(c.Layer{Path: "M14-14L28 0 14 14M30-14L44 0 30 14", Stroke: c.White, Width: 5, Glow: 10})

// bodyArt is any guard that is down.
var bodyArt = sprite(
	c.Layer{Path: "M-8-6l-30-14M-8 6l-32 10M8-10L2-32M8 10l14 20", Stroke: c.White, Width: 8},
	c.Layer{Path: c.Ellipse(2, 0, 20, 14) + c.Circle(32, 0, 11), Fill: shade, Stroke: c.White, Width: 5})
