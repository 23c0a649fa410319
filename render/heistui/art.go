//go:build js

package heistui

import (
	"image/color"

	"earpiece/engine/heist"
	c "earpiece/render/canvas"
)

// Heist's sprites, guards aside. Those that face a way are drawn facing east.
var (
	operativeArt = figure(c.Human, c.Layer{Path: "M7-11a13 13 0 0 1 0 22", Stroke: c.Void, Width: 6})
	ghostArt     = c.Art(c.Layer{Path: c.Ellipse(0, 0, 17, 31), Stroke: c.White, Width: 4, Dash: 9})
	cameraArt    = c.Art(
		c.Layer{Path: c.Box(-26, -16, 36, 32, 7), Fill: c.White, Glow: 20},
		c.Layer{Path: "M12 0l22-17v34z", Fill: c.White, Glow: 12},
		c.Layer{Path: c.Circle(-9, 0, 6), Fill: c.Void})

	coreArt = c.Art(
		c.Layer{Path: "M0-38l33 19v38L0 38l-33-19v-38z", Fill: c.Fade(c.White, 0.1),
			Stroke: c.White, Width: 5, Glow: 22},
		c.Layer{Path: "M0-17l15 8v18L0 17l-15-8V-9z", Fill: c.White, Glow: 18})
	padArt = c.Art(
		c.Layer{Path: c.Circle(0, 0, 40), Fill: c.Fade(c.White, 0.08), Stroke: c.White, Width: 5, Dash: 14.8, Glow: 16},
		c.Layer{Path: "M-16-17L0-3l16-14M-16 3L0 17 16 3", Stroke: c.White, Width: 6, Glow: 10})
	junctionArt = c.Art(
		c.Layer{Path: c.Box(-30, -30, 60, 60, 12), Fill: c.Hex(0x20202c), Stroke: c.White, Width: 6, Glow: 18},
		c.Layer{Path: "M6-20L-12 4H0l-6 16L12-4H0z", Fill: c.White})
	terminalArt = c.Art(
		c.Layer{Path: c.Box(-32, -28, 64, 44, 7), Fill: c.Hex(0x1a2028), Stroke: c.White, Width: 5, Glow: 12},
		c.Layer{Path: "M-19-15l10 9-10 9M0 4h15M-14 29h28", Stroke: c.White, Width: 5})
	cacheArt = c.Art(
		c.Layer{Path: "M-17-22H8l10 10v34h-35z", Fill: c.Fade(c.White, 0.16), Stroke: c.White, Width: 4.5, Glow: 14},
		c.Layer{Path: "M-8-2H9M-8 9H9", Stroke: c.White, Width: 4})
	ventArt = c.Art(
		c.Layer{Path: c.Box(-32, -32, 64, 64, 7), Fill: c.Hex(0x1a2028), Stroke: c.White, Width: 5, Glow: 12},
		c.Layer{Path: "M-18-16h36M-18 0h36M-18 16h36", Stroke: c.White, Width: 5})
	shaftArt = c.Art(
		c.Layer{Path: c.Box(-32, -32, 64, 64, 7), Fill: c.Void, Stroke: c.White, Width: 5, Glow: 20},
		c.Layer{Path: "M-14-16L0-4l14-12M-14 3L0 15 14 3", Stroke: c.White, Width: 5})
	safeArt = c.Art(
		c.Layer{Path: c.Box(-32, -30, 64, 60, 7), Fill: c.Hex(0x1a2028), Stroke: c.White, Width: 6, Glow: 12},
		c.Layer{Path: c.Circle(-5, 0, 14) + "M-5 0l7-8M21-9V9", Stroke: c.White, Width: 4.5})
	lockerArt = c.Art(
		c.Layer{Path: c.Box(-22, -36, 44, 72, 5), Fill: c.Hex(0x1a2028), Stroke: c.White, Width: 5, Glow: 12},
		c.Layer{Path: "M-10-22h20M-10-12h20M10 6v12", Stroke: c.White, Width: 4})
	// keypadArt and jamArt sit on the corner of a thing that has a panel.
	keypadArt = c.Art(
		c.Layer{Path: c.Box(12, 10, 36, 36, 6), Fill: c.White, Stroke: c.Void, Width: 4},
		c.Layer{Path: "M23 21h1M36 21h1M23 35h1M36 35h1", Stroke: c.Void, Width: 8})
	jamArt = c.Art(
		c.Layer{Path: c.Box(12, 10, 36, 36, 6), Fill: c.White, Stroke: c.Void, Width: 4},
		c.Layer{Path: "M22 20l16 16M38 20L22 36", Stroke: c.Void, Width: 6})
	// traceArt brackets what a ping has found on ground that it has not mapped.
	traceArt = c.Art(
		c.Layer{Path: "M-52-30v-22h22M30-52h22v22M52 30v22H30M-30 52h-22V30", Stroke: c.White, Width: 5, Glow: 12})
	slashArt = c.Art(
		c.Layer{Path: "M-30 30L30-30", Stroke: c.Void, Width: 16},
		c.Layer{Path: "M-30 30L30-30", Stroke: c.White, Width: 6})

	leavesArt = c.Art(c.Layer{Path: c.Box(-42, -9, 39, 18, 5) + c.Box(3, -9, 39, 18, 5), Fill: c.White})
	openArt   = c.Art(c.Layer{Path: c.Box(-50, -9, 15, 18, 4) + c.Box(35, -9, 15, 18, 4), Fill: c.White})
	lockArt   = c.Art(
		c.Layer{Path: c.Circle(0, 0, 21), Fill: c.Hex(0x15151c), Stroke: c.White, Width: 6, Glow: 22},
		c.Layer{Path: "M0-8V8", Stroke: c.White, Width: 7})
	sealArt = c.Art(
		c.Layer{Path: c.Circle(0, 0, 21), Fill: c.Hex(0x15151c), Stroke: c.White, Width: 6, Glow: 22},
		c.Layer{Path: "M-8-8L8 8M8-8L-8 8", Stroke: c.White, Width: 6})
	hatchArt = c.Art(
		c.Layer{Path: "M-48-27l21-21M-48-2l46-46M-48 23l71-71M-48 48l96-96M-23 48l71-71M2 48L48 2M27 48l21-21",
			Stroke: c.White, Width: 4})
	dotArt     = c.Art(c.Layer{Path: c.Circle(0, 0, 7), Fill: c.White, Glow: 10})
	restArt    = c.Art(c.Layer{Path: c.Circle(0, 0, 15), Fill: c.White, Glow: 18})
	warningArt = c.Art(c.Layer{Path: "M0-21l21 36h-42z", Fill: c.White, Glow: 12})
	arrowArt   = c.Art(c.Layer{Path: "M17 0l-29 17v-34z", Fill: c.White})
	cursorArt  = c.Art(c.Layer{Path: c.Box(-43, -43, 86, 86, 14), Stroke: c.White, Width: 5, Glow: 10})
	stopArt    = c.Art(c.Layer{Path: c.Circle(0, 0, 29), Fill: c.Hex(0x1c1839), Stroke: c.Network, Width: 6, Glow: 10})
	markArt    = c.Art(
		c.Layer{Path: c.Circle(0, 0, 40), Stroke: c.Fade(c.White, 0.45), Width: 4, Glow: 14},
		c.Layer{Path: c.Circle(0, 0, 25), Stroke: c.White, Width: 5},
		c.Layer{Path: c.Circle(0, 0, 8), Fill: c.White})
	huntArt    = badge("M0-16V3M0 14v1")
	suspectArt = badge("M-8-9a8 8 0 1 1 12 7q-4 2-4 6M0 14v1")
	phoneArt   = badge("M-9-11q-2 22 20 20M-9-11l5 4M11 9L7 4")
	mugArt     = badge("M-10-7v12q0 5 5 5h4q5 0 5-5V-7zM6-4q12 3 0 8")

	furnitureArt = map[heist.RoomKind]*c.Sprite{
		heist.Vault:   rackArt,
		heist.Servers: rackArt,
		heist.Lab:     furniture(c.Box(-46, -30, 92, 60, 8), "M-24-14v9l-9 19h26l-9-19v-9M14-10h20M14 2h20M14 14h10"),
		heist.Office:  furniture(c.Box(-44, -32, 88, 64, 8), c.Box(-22, -20, 44, 24, 3)+"M-16 17h32"),
		heist.Records: furniture(c.Box(-32, -46, 64, 92, 6), "M-32-15h64M-32 15h64M-9-30H9M-9 0H9M-9 30H9"),
		heist.Lounge: furniture(c.Circle(0, 0, 35), "M0 0Q-4-20 0-25 4-20 0 0Q17-12 24-8 20-1 0 0"+
			"Q16 13 15 21 6 18 0 0Q-7 19-15 20-15 12 0 0Q-20 0-24-8-17-11 0 0"),
	}
	crateArt = furniture(c.Box(-36, -36, 72, 72, 10), "M-23-23h46v46h-46zM-23-23l46 46")
	rackArt  = c.Art(
		c.Layer{Path: c.Box(-36, -28, 72, 76, 10), Fill: c.Fade(c.Void, 0.7)},
		c.Layer{Path: c.Box(-36, -36, 72, 72, 10), Fill: c.Hex(0x2e2858), Stroke: c.Hex(0x6f60b8), Width: 4},
		c.Layer{Path: "M-22-18h32M-22 0h32M-22 18h32", Stroke: c.Hex(0x6f60b8), Width: 3.5},
		c.Layer{Path: c.Circle(22, -18, 3) + c.Circle(22, 0, 3) + c.Circle(22, 18, 3), Fill: c.Hex(0xd6c9ff), Glow: 8})
)

// figure is a person from above: two arms, shoulders, a head, and something that shows which way it looks.
func figure(colour color.NRGBA, face c.Layer) *c.Sprite {
	body := c.Mix(c.Void, colour, 0.22)
	return c.Art(
		c.Layer{Path: c.Box(-2, -31, 38, 14, 7) + c.Box(-2, 17, 30, 14, 7), Fill: body, Stroke: colour, Width: 4.5},
		c.Layer{Path: c.Ellipse(-4, 0, 20, 37), Fill: body, Stroke: colour, Width: 5, Glow: 24},
		c.Layer{Path: c.Circle(0, 0, 16), Fill: colour},
		face)
}

func furniture(outline, detail string) *c.Sprite {
	return c.Art(
		c.Layer{Path: outline, Fill: c.Void, Glow: 14},
		c.Layer{Path: outline, Fill: c.Hex(0x2c4260), Stroke: c.Hex(0x6485ad), Width: 4},
		c.Layer{Path: detail, Stroke: c.Hex(0x6485ad), Width: 3})
}

func badge(glyph string) *c.Sprite {
	return c.Art(
		c.Layer{Path: c.Circle(0, 0, 24), Fill: c.White, Glow: 12},
		c.Layer{Path: glyph, Stroke: c.Void, Width: 7})
}

var shade = c.Mix(c.Void, c.White, 0.22)

// guardArt gives each kind of guard its own silhouette: round, square, arrow, cross and long.
var guardArt = map[heist.GuardKind]*c.Sprite{
	heist.Patrol: figure(c.White, c.Layer{Path: "M8-15q20 15 0 30z", Fill: c.White, Stroke: c.Void, Width: 3}),
	heist.Sentry: c.Art(
		c.Layer{Path: c.Box(-30, -34, 44, 68, 5), Fill: shade, Stroke: c.White, Width: 5, Glow: 24},
		c.Layer{Path: c.Box(-21, -14, 28, 28, 4), Fill: c.White},
		c.Layer{Path: "M24-36q18 36 0 72", Stroke: c.White, Width: 9, Glow: 14}),
	heist.Hunter: c.Art(
		c.Layer{Path: "M46 0L-34-36-17 0-34 36z", Fill: shade, Stroke: c.White, Width: 5, Glow: 24},
		c.Layer{Path: c.Circle(4, 0, 12), Fill: c.White}),
	heist.Drone: c.Art(
		c.Layer{Path: "M-24-24L24 24M-24 24L24-24", Stroke: c.White, Width: 6},
		c.Layer{Path: c.Rotors(26, 15), Fill: shade, Stroke: c.White, Width: 4, Glow: 18},
		c.Layer{Path: "M-15-13H8L26 0 8 13h-23z", Fill: c.White},
		c.Layer{Path: c.Circle(8, 0, 5), Fill: c.Void}),
	heist.Hound: c.Art(
		c.Layer{Path: "M-24-10l-9-15M-24 10l-9 15M2-10l7-16M2 10l7 16M-34 0q-10-2-13-12", Stroke: c.White, Width: 6},
		c.Layer{Path: c.Ellipse(-10, 0, 27, 14), Fill: shade, Stroke: c.White, Width: 5, Glow: 24},
		c.Layer{Path: "M12-19l14 8 22 8v6l-22 8-14 8 4-19z", Fill: c.White}),
}

// openingArt marks the tile behind a guard.
var openingArt = c.Art(c.Layer{Path: "M14-14L28 0 14 14M30-14L44 0 30 14", Stroke: c.White, Width: 5, Glow: 10})

// bodyArt is any guard that is down.
var bodyArt = c.Art(
	c.Layer{Path: "M-8-6l-30-14M-8 6l-32 10M8-10L2-32M8 10l14 20", Stroke: c.White, Width: 8},
	c.Layer{Path: c.Ellipse(2, 0, 20, 14) + c.Circle(32, 0, 11), Fill: shade, Stroke: c.White, Width: 5})
