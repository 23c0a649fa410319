//go:build js

package tandemui

import (
	"image/color"

	"earpiece/engine/tandem"
	c "earpiece/render/canvas"
)

// circuitColours are by name. static/tandem.css has the same ones.
var circuitColours = map[string]color.NRGBA{
	"amber": c.Watched, "blue": c.Hex(0x5cb3ff), "rose": c.Hex(0xff7eb6), "lime": c.Objective,
	"white": c.Hex(0xe2ebf7), "code": c.Hex(0xff9466),
}

var bodyColours = [...]color.NRGBA{tandem.Runner: c.Human, tandem.Drone: c.Network}

func colourOf(tile tandem.Tile) color.NRGBA {
	switch {
	case tile.Owner() != 0:
		return bodyColours[tile.Owner()]
	case tile == tandem.Shutter:
		return c.Harm
	case tile.Circuit().Name != "":
		return circuitColours[tile.Circuit().Name]
	}
	return c.Hex(0x9db8dc)
}

// symbolArt tells circuits apart without colour.
var symbolArt = map[string]*c.Sprite{
	"triangle": glowing("M0-17l17 29h-34z"),
	"square":   glowing("M-13-13h26v26h-26z"),
	"circle":   glowing(c.Circle(0, 0, 14)),
	"diamond":  glowing("M0-18l16 18L0 18-16 0z"),
	"cross":    glowing("M-5-16H5v11h11V5H5v11H-5V5h-11V-5h11z"),
	"star":     glowing("M0-18l5 12 13 1-10 8 3 13-11-7-11 7 3-13-10-8 13-1z"),
}

var (
	ink = c.Hex(0x10141d)
	// stride is a running figure: head, back and leading leg, trailing leg, arms.
	stride = c.Circle(8, -20, 3) + "M3-9L-3 5l11 7-2 12M-3 5l-6 11h-11M-16-3l7-8 12 2 6 9h10"
)

// The sprites. White ones are tinted as they are drawn, and those that face a way face east.
var (
	runnerArt = c.Art(
		c.Layer{Path: c.Circle(0, 0, 37), Fill: c.Human, Glow: 26},
		c.Layer{Path: c.Circle(0, 0, 37), Fill: c.Human, Stroke: c.Void, Width: 3},
		c.Layer{Path: stride, Stroke: c.Hex(0x06211f), Width: 7})
	droneArt = c.Art(
		c.Layer{Path: c.Circle(0, 0, 33), Fill: c.Fade(c.Void, 0.8), Glow: 12},
		c.Layer{Path: "M-23-23l46 46M23-23l-46 46", Stroke: c.Network, Width: 6},
		c.Layer{Path: c.Rotors(23, 13), Fill: c.Hex(0x251d4a), Stroke: c.Network, Width: 4, Glow: 18},
		c.Layer{Path: "M-30-26l14 6M30-26l-14 6M-30 26l14-6M30 26l-14-6", Stroke: c.Hex(0xd6c9ff), Width: 3},
		c.Layer{Path: c.Box(-14, -14, 28, 28, 9), Fill: c.Network, Glow: 20},
		c.Layer{Path: c.Circle(0, 0, 7), Fill: c.Void},
		c.Layer{Path: c.Circle(2, -2, 2.5), Fill: c.White})
	goalArt = c.Art(
		c.Layer{Path: "M0-46l40 23v46L0 46l-40-23v-46z", Fill: c.Fade(c.White, 0.13),
			Stroke: c.White, Width: 4.5, Glow: 20})
	// ghostArt shows whose goal or sign it is.
	ghostArt = [...]*c.Sprite{
		tandem.Runner: c.Art(c.Layer{Path: stride, Stroke: c.White, Width: 6}),
		tandem.Drone: c.Art(
			c.Layer{Path: "M-9-9L9 9M9-9L-9 9" + c.Rotors(15, 8), Stroke: c.White, Width: 4.5}),
	}

	plateArt = c.Art(
		c.Layer{Path: c.Box(-40, -34, 80, 80, 14), Fill: c.Hex(0x3a3a3a)},
		c.Layer{Path: c.Box(-40, -40, 80, 78, 14), Fill: c.Hex(0x26282e), Stroke: c.White, Width: 4, Glow: 8})
	pressedArt = c.Art(
		c.Layer{Path: c.Box(-44, -44, 88, 88, 15), Fill: c.Fade(c.White, 0.3), Stroke: c.White, Width: 5, Glow: 28})
	switchArt = c.Art(
		c.Layer{Path: c.Circle(0, 0, 41), Stroke: c.White, Width: 6, Dash: 12.6},
		c.Layer{Path: c.Circle(0, 0, 29), Fill: c.Hex(0x26282e), Stroke: c.White, Width: 4, Glow: 10})
	latchedArt = c.Art(
		c.Layer{Path: c.Circle(0, 0, 40), Fill: c.Fade(c.White, 0.3), Stroke: c.White, Width: 6, Glow: 26})
	keypadArt = c.Art(
		c.Layer{Path: c.Box(-34, -42, 68, 84, 10), Fill: c.Hex(0x26282e), Stroke: c.White, Width: 4, Glow: 12},
		c.Layer{Path: "M-17 11h1M0 11h1M17 11h1M-17 27h1M0 27h1M17 27h1", Stroke: c.White, Width: 10})
	signArt = c.Art(
		c.Layer{Path: "M0 18v24M-12 42h24", Stroke: c.White, Width: 5},
		c.Layer{Path: c.Box(-41, -38, 82, 56, 8), Fill: c.Hex(0x26282e), Stroke: c.White, Width: 4, Glow: 14},
		c.Layer{Path: "M8-20h22M8-10h22M8 0h14", Stroke: c.White, Width: 4})
	gateArt = c.Art(
		c.Layer{Path: "M-44-44h88M-44 44h88", Stroke: c.Fade(c.White, 0.5), Width: 4},
		c.Layer{Path: "M-30-22l20 22-20 22M6-22L26 0 6 22", Stroke: c.White, Width: 8, Glow: 12})
	badgeArt = c.Art(c.Layer{Path: c.Circle(0, 0, 27), Fill: ink, Stroke: c.White, Width: 5, Glow: 22})
	slatsArt = c.Art(c.Layer{Path: "M-13-11h26M-13 0h26M-13 11h26", Stroke: c.White, Width: 6})

	stepArt    = glowing(c.Circle(0, 0, 6))
	bracketArt = c.Art(
		c.Layer{Path: "M-45-22v-23h23M22-45h23v23M45 22v23H22M-22 45h-23V22", Stroke: c.White, Width: 5, Glow: 10})
	beaconArt = c.Art(
		c.Layer{Path: c.Circle(0, 0, 58), Stroke: c.White, Width: 4, Dash: 13.4, Glow: 14},
		c.Layer{Path: "M-12-70h24L0-52z", Fill: c.White, Stroke: c.Void, Width: 2})
)

var bodyArt = [...]*c.Sprite{tandem.Runner: runnerArt, tandem.Drone: droneArt}

func glowing(path string) *c.Sprite { return c.Art(c.Layer{Path: path, Fill: c.White, Glow: 10}) }
