//go:build js

package vaultui

import (
	"image/color"
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/vault"
	"earpiece/render/canvas"
	"earpiece/render/sound"
)

// floorLine is where the back wall meets the floor, in tiles from the top.
const floorLine = 3.05

// A scenery is Vault's canvas.Scenery.
type scenery struct {
	sound.Track
	sprites sprites
	// held is the thing on the card, which stands in a light of its own.
	held string
}

// byPartner, as an event's Amount, has it drawn as the partner's doing. The engine leaves Amount unused.
const byPartner = 1

func (*scenery) Extent(engine.View) grid.Size { return grid.Size{W: setWidth, H: setHeight} }

func (*scenery) Focus(canvas.Tween) canvas.Vec { return setMiddle }

func (*scenery) Duration(events []engine.Event) time.Duration {
	if slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == vault.Arrived }) {
		return 240 * time.Millisecond
	}
	return 120 * time.Millisecond
}

func (*scenery) Effects(view engine.View, event engine.Event) (effects []canvas.Effect) {
	v := view.(*vault.View)
	if event.Kind == vault.Taken {
		return []canvas.Effect{canvas.Floating(event.Text, canvas.Vec{X: setMiddle.X, Y: floorLine}, canvas.Objective)}
	}
	if v.Thing(event.Subject).Place != v.At || event.Kind == vault.AllClues {
		return nil
	}
	at, colour := props[event.Subject].middle(), canvas.Human
	if event.Amount == byPartner {
		colour = canvas.Network
		effects = append(effects, canvas.Pulse(canvas.Vec{X: setWidth, Y: 0.1}, at, colour))
	}
	switch event.Kind {
	case vault.WrongItem, vault.WrongAnswer:
		return append(effects, canvas.Ripple(at, 0.7, canvas.Harm), canvas.Floating("! NO", at, canvas.Harm))
	case vault.Used, vault.Escaped:
		effects = append(effects, canvas.Ripple(at, 1.4, canvas.Objective))
	}
	return append(effects, canvas.Ripple(at, 0.9, colour))
}

// Paint dips to dark between two places.
func (s *scenery) Paint(c canvas.Canvas, tween canvas.Tween) {
	v, dark := tween.To.(*vault.View), 0.0
	if from := tween.From.(*vault.View); from.At != v.At {
		dark = 2 - 2*tween.Progress
		if tween.Progress < 0.5 {
			v, dark = from, 2*tween.Progress
		}
	}
	wing := (c.Camera.W*c.Camera.Scale/c.Camera.Tile() - setWidth) / 2
	paintShell(c.Painter, wing)
	s.paintPlace(c.Painter, v)
	c.Rect(canvas.Vec{X: -wing}, setWidth+2*wing, setHeight, canvas.Fade(canvas.Void, dark))
}

// paintShell is the walls and the floor, with side walls as wide as the page leaves room for.
func paintShell(p *canvas.Painter, wing float64) {
	const bands = 24
	for i := 0.0; i < bands; i++ {
		wall := canvas.Mix(canvas.Hex(0x0a111c), canvas.Hex(0x121f31), i/bands)
		p.Rect(canvas.Vec{Y: floorLine * i / bands}, setWidth, floorLine/bands, wall)
		depth, spread := (setHeight-floorLine)/bands, wing*(i+1)/bands
		floor := canvas.Mix(canvas.LitFloor, canvas.Void, i/bands*0.9)
		p.Rect(canvas.Vec{X: -spread, Y: floorLine + depth*i}, setWidth+2*spread, depth, floor)
	}
	fine, faint := p.Hairline(1), canvas.Fade(canvas.Edge, 0.05)
	for n := 0.5; n < setWidth; n += 0.5 {
		p.Rect(canvas.Vec{X: n}, fine, floorLine, faint)
		p.Rect(canvas.Vec{Y: min(n, floorLine)}, setWidth, fine, faint)
	}
	for x := 0.0; x <= setWidth; x++ {
		near := canvas.Vec{X: x + (x-setMiddle.X)*wing/setMiddle.X, Y: setHeight}
		p.Line(canvas.Vec{X: x, Y: floorLine}, near, fine, canvas.Fade(canvas.Edge, 0.14))
	}
	edge := canvas.Fade(canvas.Edge, 0.55)
	for _, side := range []struct{ x, outward float64 }{{0, -wing}, {setWidth, wing}} {
		for y := 1.0; y < floorLine+0.5; y++ {
			near := canvas.Vec{X: side.x + side.outward, Y: y * setHeight / 3}
			p.Line(canvas.Vec{X: side.x, Y: y * floorLine / 3}, near, fine, canvas.Fade(edge, y*y/9))
		}
		p.Rect(canvas.Vec{X: side.x}, fine, floorLine, edge)
	}
	p.Rect(canvas.Vec{}, setWidth, fine, edge)
	p.Rect(canvas.Vec{Y: floorLine}, setWidth, p.Hairline(1.5), edge)
}

func (s *scenery) paintPlace(p *canvas.Painter, v *vault.View) {
	glow := func(at canvas.Vec, across float64, colour color.NRGBA) {
		p.Sprite(halo, at, canvas.Pose{Grow: across - 1, Tint: colour})
	}
	back := backdrops[v.At]
	light := canvas.Hex(back.colour)
	glow(setMiddle, setHeight+0.4, canvas.Fade(light, 0.16))
	p.Sprite(s.sprites.backdrop(v.At), setMiddle, canvas.Pose{})
	if lamp := (canvas.Vec{X: back.lampX / 100, Y: 0.45}); back.lampX > 0 {
		glow(lamp.Plus(0, 0.5), 2, canvas.Fade(light, 0.22))
		p.Sprite(pendant, lamp, canvas.Pose{})
	}
	for _, t := range v.ThingsHere() {
		art, look := props[t.ID], lookOf(v, t)
		across := max(art.w, art.h)/100 + 1
		if look.worked {
			glow(art.middle(), across, canvas.Fade(canvas.Watched, 0.3))
		}
		if t.ID == s.held {
			glow(art.middle(), across, canvas.Fade(canvas.Edge, 0.6))
		}
		p.Sprite(s.sprites.prop(look), art.middle(), canvas.Pose{})
	}
}
