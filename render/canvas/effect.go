//go:build js

package canvas

import (
	"image/color"
	"time"
)

// An Effect is a brief animation over the board. Paint is given how far through it is, from 0 to 1.
type Effect struct {
	Lasts time.Duration
	Paint func(p *Painter, progress float64)

	began time.Time
}

const (
	rippleTime = 520 * time.Millisecond
	floatTime  = 800 * time.Millisecond
)

// Ripple is a ring that spreads and fades.
func Ripple(centre Vec, radius float64, colour color.NRGBA) Effect {
	return Effect{Lasts: rippleTime, Paint: func(p *Painter, progress float64) {
		left := 1 - progress
		p.Ring(centre, radius*(1-left*left*left), p.Hairline(2.5), Fade(colour, left))
	}}
}

var sparkArt = &Sprite{Layers: []Layer{{Path: Circle(0, 0, 13), Fill: White, Glow: 14}}}

// Pulse runs a spark along a wire.
func Pulse(from, to Vec, colour color.NRGBA) Effect {
	corner := Vec{X: to.X, Y: from.Y}
	return Effect{Lasts: rippleTime, Paint: func(p *Painter, progress float64) {
		p.Dashes([]Vec{from, corner, to}, 0.12, p.Hairline(2), Fade(colour, 1-progress))
		spark := from.Toward(corner, min(1, progress*4))
		if progress > 0.25 {
			spark = corner.Toward(to, min(1, progress*4-1))
		}
		p.Sprite(sparkArt, spark, Pose{Tint: Fade(colour, 1.4-progress)})
	}}
}

// Glare is a line that fades.
func Glare(from, to Vec, colour color.NRGBA) Effect {
	return Effect{Lasts: rippleTime, Paint: func(p *Painter, progress float64) {
		p.Line(from, to, p.Hairline(3), Fade(colour, 1-progress))
	}}
}

// Floating is a word that rises.
func Floating(text string, at Vec, colour color.NRGBA) Effect {
	return Effect{Lasts: floatTime, Paint: func(p *Painter, progress float64) {
		p.Label(text, at.Plus(0, -0.6-0.7*progress), 0.5, Fade(colour, 2.5*(1-progress)))
	}}
}
