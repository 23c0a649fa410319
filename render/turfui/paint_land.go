//go:build js

package turfui

import (
	"image/color"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/render/canvas"
	"earpiece/render/turfui/turfboard"
)

func paintSlab(p *canvas.Painter, art *canvas.Sprite, tint color.NRGBA) {
	p.Sprite(art, art.Middle, canvas.Tinted(tint))
}

// paintLand is what changes only when a district changes hands. A district's wall keeps its region's colour.
func (s *scenery) paintLand(p *canvas.Painter, v *turf.View, owners []engine.Seat) {
	s.paintTable(p)
	for d, district := range v.Map.Districts {
		paintSlab(p, s.slabs[d].wall, regionHue(district.Region))
	}
	for _, owner := range []engine.Seat{turf.Neutral, turf.Other(s.home), s.home} {
		for d, district := range v.Map.Districts {
			switch {
			case owners[d] != owner:
			case owner == turf.Neutral:
				paintSlab(p, s.slabs[d].top, canvas.Mix(regionHue(district.Region), canvas.Hex(0x40608c), 0.45))
			default:
				paintSlab(p, s.slabs[d].top, s.colour(owner))
			}
		}
	}
	for d, district := range v.Map.Districts {
		for _, next := range district.Neighbours {
			if next > d && v.Map.Districts[next].Region != district.Region {
				p.Sprite(gateArt, canvas.Vec(s.layout.Border(d, next)), canvas.Tinted(canvas.Hex(0xc8d6ea)))
			}
		}
	}
}

// paintTable is a grid on the water, which narrows into the distance and fades toward its edges.
func (s *scenery) paintTable(p *canvas.Painter) {
	w, h := float64(s.layout.Size.W), float64(s.layout.Size.H)
	spot := func(x, y float64) canvas.Vec {
		return canvas.Vec{X: w/2 + x*(1-turfboard.Taper/2+turfboard.Taper*y/h), Y: y}
	}
	const across, down = 0.75, 0.75 * turfboard.Tilt
	for y := 0.0; y < h; y += down {
		for x := -w / 2; x < w/2; x += across {
			out := canvas.Vec{X: 2*x/w + across/w, Y: 2*y/h - 1 + down/h}.Distance(canvas.Vec{})
			faint := canvas.Fade(canvas.Edge, 0.3*(1.15-out))
			p.Line(spot(x, y), spot(x+across, y), p.Hairline(1), faint)
			p.Line(spot(x, y), spot(x, y+down), p.Hairline(1), faint)
		}
	}
}
