//go:build js

package heistui

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/render/canvas"
)

// An effect is a brief flourish. paint is given how far through it is, from 0 to 1.
type effect struct {
	began time.Time
	lasts time.Duration
	paint func(p *canvas.Painter, progress float64)
}

const (
	rippleTime = 520 * time.Millisecond
	floatTime  = 800 * time.Millisecond
)

func (b *board) startEffects(f frame, now time.Time) {
	for _, event := range f.events {
		if len(event.Tiles) == 0 {
			continue
		}
		for _, e := range effectsOf(event, canvas.Centre(f.view.Operative)) {
			e.began = now
			b.effects = append(b.effects, e)
		}
	}
}

func effectsOf(event engine.Event, operative canvas.Vec) []effect {
	at, last, reach := canvas.Centre(event.Tiles[0]), canvas.Centre(event.Tiles[len(event.Tiles)-1]), float64(event.Amount)+0.4
	gain := fmt.Sprintf("+%d", event.Amount)
	switch event.Kind {
	case heist.Pinged:
		return []effect{ripple(at, reach, canvas.Network), ripple(at, reach*0.6, canvas.Network)}
	case heist.Distracted:
		return []effect{pulse(operative, at), ripple(at, reach, canvas.Watched), ripple(at, reach/2, canvas.Network)}
	case heist.Noise:
		return []effect{ripple(at, reach, canvas.Fade(canvas.White, 0.6))}
	case heist.PowerCut:
		return []effect{ripple(at, 18, canvas.Network), ripple(at, 9, canvas.Network)}
	case heist.Looped, heist.CoreCalled:
		return []effect{pulse(operative, at), ripple(at, 1.4, canvas.Network)}
	case heist.Rerouted:
		return []effect{pulse(at, last), ripple(at, 1.2, canvas.Network)}
	case heist.DoorChanged:
		if event.Amount > 0 { // paid for in bandwidth
			return []effect{pulse(operative, at), ripple(at, 1.4, canvas.Network)}
		}
	case engine.Said:
		return []effect{ripple(at, 1.6, canvas.Network)}
	case heist.Hacked, heist.Lifted:
		if event.Amount > 0 {
			return []effect{ripple(at, 2, canvas.Objective), floating(gain+" INTEL", at, canvas.Objective)}
		}
		return []effect{ripple(at, 7, canvas.Network)}
	case heist.Spotted, heist.DecoyTripped:
		return []effect{glare(at, last), ripple(last, 1.6, canvas.Harm), floating(gain+" ALARM", last, canvas.Harm)}
	case heist.WatcherFound, heist.MoodChanged:
		return []effect{ripple(at, 1, canvas.Watched)}
	case heist.TakenDown:
		return []effect{ripple(at, 1.2, canvas.Human)}
	case heist.BodyFound:
		return []effect{ripple(at, 5, canvas.Watched), floating("BODY FOUND", at, canvas.Watched)}
	case heist.StageBegan:
		return []effect{ripple(at, 18, canvas.Watched), floating(fmt.Sprint("SECURITY ", event.Amount), at, canvas.Watched)}
	case heist.EscapeBegan:
		return []effect{ripple(at, 24, canvas.Harm), ripple(at, 12, canvas.Harm)}
	case heist.Stunned, heist.Rewound, heist.Extracted:
		return []effect{ripple(at, 4, canvas.Human)}
	}
	return nil
}

func ripple(centre canvas.Vec, radius float64, colour color.NRGBA) effect {
	return effect{lasts: rippleTime, paint: func(p *canvas.Painter, progress float64) {
		left := 1 - progress
		p.Ring(centre, radius*(1-left*left*left), p.Hairline(2.5), canvas.Fade(colour, left))
	}}
}

// pulse runs a spark along a wire.
func pulse(from, to canvas.Vec) effect {
	corner := canvas.Vec{X: to.X, Y: from.Y}
	return effect{lasts: rippleTime, paint: func(p *canvas.Painter, progress float64) {
		p.Dashes([]canvas.Vec{from, corner, to}, 0.12, p.Hairline(2), canvas.Fade(canvas.Network, 1-progress))
		spark := from.Toward(corner, min(1, progress*4))
		if progress > 0.25 {
			spark = corner.Toward(to, min(1, progress*4-1))
		}
		p.Sprite(restArt, spark, canvas.Pose{Tint: canvas.Fade(canvas.Network, 1.4-progress)})
	}}
}

func glare(from, to canvas.Vec) effect {
	return effect{lasts: rippleTime, paint: func(p *canvas.Painter, progress float64) {
		p.Line(from, to, p.Hairline(3), canvas.Fade(canvas.Harm, 1-progress))
	}}
}

func floating(text string, at canvas.Vec, colour color.NRGBA) effect {
	return effect{lasts: floatTime, paint: func(p *canvas.Painter, progress float64) {
		p.Label(text, at.Plus(0, -0.6-0.7*progress), 0.5, canvas.Fade(colour, 2.5*(1-progress)))
	}}
}

func (b *board) paintEffects(now time.Time) {
	b.effects = slices.DeleteFunc(b.effects, func(e effect) bool { return now.Sub(e.began) >= e.lasts })
	for _, e := range b.effects {
		e.paint(&b.painter, float64(now.Sub(e.began))/float64(e.lasts))
	}
}
