//go:build js

package turfui

import (
	"earpiece/engine/turf"
	"earpiece/render/canvas"
)

// marks are what the board shows of the human's choices while it is at rest.
type marks struct {
	order
	// lit are the districts that a click would do something with.
	lit []int
	// trail shows the attacks of the turn before, for whoever looked away.
	trail bool
}

func (s *scenery) paintMarks(p *canvas.Painter, v *turf.View) {
	m, own := s.marks, s.colour(v.Turn)
	for _, d := range m.lit {
		switch {
		case v.Holdings[d].Owner == v.Turn:
			paintSlab(p, s.slabs[d].halo, canvas.Fade(own, 0.8))
		case d == m.to:
			paintSlab(p, s.slabs[d].halo, canvas.Harm)
		default:
			paintSlab(p, s.slabs[d].halo, canvas.Fade(canvas.Watched, 0.8))
		}
	}
	if m.from != turf.Nowhere {
		paintSlab(p, s.slabs[m.from].halo, canvas.Mix(own, canvas.White, 0.6))
	}
	if m.cursor != turf.Nowhere {
		region := v.Map.Districts[m.cursor].Region
		for _, d := range v.Map.Regions[region].Districts {
			paintSlab(p, s.slabs[d].halo, canvas.Fade(regionHue(region), 0.3))
		}
		paintSlab(p, s.slabs[m.cursor].halo, canvas.Fade(canvas.White, 0.55))
	}
	for _, battle := range v.Last.Battles {
		if last := turf.Other(v.Turn); m.trail {
			s.paintArrow(p, battle.From, battle.To, true, last, canvas.Mix(s.colour(last), canvas.Void, 0.15))
		}
	}
	for _, d := range m.lit {
		if m.from != turf.Nowhere && (d == m.to || m.to == turf.Nowhere && !m.fortifying) {
			s.paintArrow(p, m.from, d, v.Map.Touch(m.from, d), v.Turn, own)
		}
	}
}

// paintOdds writes the chance of taking each target over it, before anything is committed.
func (s *scenery) paintOdds(p *canvas.Painter, v *turf.View, size float64) {
	m := s.marks
	if m.from == turf.Nowhere || m.fortifying {
		return
	}
	for _, d := range m.lit {
		stop := turf.AllIn
		if d == m.to {
			stop = m.stop(v)
		}
		odds, at := v.Odds(m.from, d, stop).Taken, s.centre(d).Plus(0, 0.2+p.Hairline(18+size/2))
		w, h := p.Hairline(size*2.5), p.Hairline(size*1.15)
		p.Rect(at.Plus(-w/2, -h/2), w, h, canvas.Fade(canvas.Void, 0.9))
		ink := canvas.Mix(canvas.Hex(0xff8095), canvas.Objective, float64(odds.Percent()-30)/45)
		p.Text(odds.String(), at, 0.5, size*0.85, ink)
	}
}
