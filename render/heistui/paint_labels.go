//go:build js

package heistui

import (
	"image/color"

	"earpiece/engine/grid"
	"earpiece/render/canvas"
)

func figureAt(p grid.Point) box {
	at := canvas.Centre(p)
	return box{at.X, at.Y, 0.8, 0.8}
}

// keepFiguresClear goes by where they will come to rest, so that labels do not hop about during a move.
func (s scene) keepFiguresClear() {
	s.crowd.add(figureAt(s.to.Operative))
	for _, w := range s.to.Watchers {
		s.crowd.add(figureAt(w.At))
	}
	for _, g := range s.to.Guards {
		if moodArt(s.to, g) != nil {
			at := moodMark(canvas.Centre(g.At))
			s.crowd.add(box{at.X, at.Y, 0.45, 0.45})
		}
	}
	for _, thing := range s.to.Things {
		if !thing.Done {
			s.crowd.add(figureAt(thing.At))
		}
	}
}

// label writes at a fixed place, which later names keep off.
func (s scene) label(text string, at canvas.Vec, align float64, colour color.NRGBA) {
	if !s.bare {
		w, h := s.LabelSize(text)
		s.crowd.add(box{at.X + (0.5-align)*w, at.Y, w, h})
		s.Label(text, at, align, colour)
	}
}

// name writes beside something that is drawn at one place and rests on a tile, on a side that has room there.
func (s scene) name(text string, at canvas.Vec, rests grid.Point, colour color.NRGBA) {
	if !s.bare {
		w, h := s.LabelSize(text)
		s.Label(text, at.Plus(s.crowd.place(figureAt(rests), w, h)), 0.5, colour)
	}
}
