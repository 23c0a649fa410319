//go:build js

package vaultui

import (
	"earpiece/engine/vault"
	"earpiece/render/canvas"
)

var (
	wallColour = canvas.Hex(0x0e1826)
	bodyColour = canvas.Hex(0x1b2c45)
)

// A look is how a prop is drawn. The zero look is a thing that has been inspected.
type look struct {
	id                           string
	unread, theirs, lock, worked bool
}

func lookOf(v *vault.View, t vault.Thing) look {
	isLock := t.ID == v.Lock.Thing
	return look{t.ID, t.Unread(), t.Theirs, isLock, t.Worked || isLock && v.Ending != ""}
}

// sprites keeps each one that has been made, since the atlas knows a sprite by its address.
type sprites map[look]*canvas.Sprite

func (s sprites) prop(l look) *canvas.Sprite {
	if s[l] != nil {
		return s[l]
	}
	p := props[l.id]
	body, light := canvas.Layer{Path: p.body, Fill: bodyColour, Stroke: canvas.Edge, Width: 2.2}, canvas.Watched
	switch {
	case l.theirs:
		body.Stroke = canvas.Network
		body.Dash = 9
		light = canvas.Network
	case l.unread:
		body.Stroke, body.Glow = canvas.Human, 9
	}
	if l.lock {
		light = canvas.Objective
	}
	layers := []canvas.Layer{
		body,
		{Path: p.body, Fill: bodyColour}, // covers the glow that fell inside
		{Path: p.body, Stroke: body.Stroke, Width: body.Width, Dash: body.Dash},
		{Path: p.lines, Stroke: canvas.Fade(canvas.Mix(body.Stroke, canvas.Edge, 0.55), 0.85), Width: 1.5},
		{Path: p.light, Fill: light, Glow: 12},
	}
	if l.worked {
		layers = append(layers, canvas.Layer{Path: p.worked, Fill: canvas.Fade(light, 0.85), Glow: 24})
	}
	s[l] = &canvas.Sprite{Layers: layers, Span: max(p.w, p.h)/100 + 0.5, Middle: canvas.Vec{Y: -p.h / 200}}
	return s[l]
}

// backdrop lies under the whole set.
func (s sprites) backdrop(place string) *canvas.Sprite {
	key := look{id: place}
	if s[key] == nil {
		lines := []canvas.Layer{{Path: backdrops[place].lines, Stroke: canvas.Fade(canvas.Edge, 0.3), Width: 1.4}}
		s[key] = &canvas.Sprite{Span: setWidth, Middle: setMiddle, Layers: lines}
	}
	return s[key]
}

var pendant = &canvas.Sprite{Layers: []canvas.Layer{
	{Path: "M0-45v40M-20 14l12-19h16l12 19z", Fill: wallColour, Stroke: canvas.Fade(canvas.Edge, 0.7), Width: 1.6},
	{Path: "M-8 16q8 12 16 0z", Fill: canvas.Hex(0xfff1d0), Glow: 22},
}}

// halo is a soft disc, a tile across, to be tinted and grown.
var halo = func() *canvas.Sprite {
	s := new(canvas.Sprite)
	for radius := 1.0; radius <= 50; radius++ { // the outer discs are the faintest, so that it has no edge
		fill := canvas.Fade(canvas.White, (54-radius)/800)
		s.Layers = append(s.Layers, canvas.Layer{Path: canvas.Circle(0, 0, radius), Fill: fill})
	}
	return s
}()

var setMiddle = canvas.Vec{X: setWidth / 2.0, Y: setHeight / 2.0}

func (p prop) middle() canvas.Vec { return canvas.Vec{X: p.x / 100, Y: (p.y - p.h/2) / 100} }
