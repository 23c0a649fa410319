//go:build js

package heistui

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/render/canvas"
)

// optionalColour is that of a thing that a floor can be cleared without.
var optionalColour = canvas.Hex(0x8fc7ff)

func (s scene) paintThing(thing heist.Thing) {
	if thing.Done && thing.Kind == heist.Cache {
		return
	}
	v, at := s.to, canvas.Centre(thing.At)
	art, name, tint := s.lookOf(thing)
	if thing.Done {
		s.Sprite(art, at, canvas.Tinted(canvas.Fade(canvas.Edge, 0.6)))
		return
	}
	if isIsland(v, thing.At) {
		s.Sprite(traceArt, at, canvas.Tinted(canvas.Network))
		if name == "" { // there is no room round it to say what it is
			name = strings.ToUpper(string(thing.Kind))
		}
	}
	s.Sprite(art, at, canvas.Tinted(tint))
	switch {
	case v.CanUnlock(thing):
		s.Sprite(keypadArt, at, canvas.Tinted(canvas.White))
	case thing.Panel == heist.Locked:
		s.Sprite(jamArt, at, canvas.Tinted(canvas.Harm))
		name += " · JAMMED"
	case thing.Panel == heist.Unlocked && thing.Kind == heist.Hatch:
		s.paintShaft(thing)
	case thing.Panel == heist.Unlocked:
		s.Sprite(keypadArt, at, canvas.Tinted(canvas.Human))
		name += " · BYPASSED"
	}
	if name != "" {
		s.name(name, at, thing.At, tint)
	}
}

func (s scene) lookOf(thing heist.Thing) (art *canvas.Sprite, name string, tint color.NRGBA) {
	switch thing.Kind {
	case heist.Cache:
		if thing.Prize {
			name = fmt.Sprint("+", s.to.Worth(thing))
		}
		return cacheArt, name, canvas.Objective
	case heist.Junction:
		return junctionArt, "JUNCTION", canvas.Network
	case heist.Terminal:
		return terminalArt, "", optionalColour
	case heist.Safe:
		return safeArt, "SAFE", optionalColour
	case heist.Locker:
		return lockerArt, "LOCKER", optionalColour
	case heist.Hatch:
		if thing.Panel == heist.Unlocked {
			return shaftArt, "HATCH · OPEN", canvas.Human
		}
		return ventArt, "HATCH", optionalColour
	case heist.Pad:
		if s.to.CoresLeft() > 0 {
			return padArt, "PAD", canvas.Fade(canvas.Objective, 0.55)
		}
		return padArt, "EXTRACT", canvas.Objective
	}
	name, tint = s.coreCaption(thing)
	return coreArt, name, tint
}

func (s scene) coreCaption(core heist.Thing) (string, color.NRGBA) {
	switch verdict := s.to.Judge(core); {
	case s.to.FloorRules().Decoys == 0:
		return "CORE", canvas.Objective
	case verdict == heist.Live:
		return "LIVE", canvas.Objective
	case verdict == heist.Decoy:
		return "DECOY", canvas.Fade(canvas.Harm, 0.75)
	case core.Serial != "":
		return core.Serial + "?", canvas.Hex(0xdfe8c8)
	}
	return "CORE?", canvas.Hex(0xdfe8c8)
}

// paintShaft shows where an open hatch leads.
func (s scene) paintShaft(hatch heist.Thing) {
	from, to := canvas.Centre(hatch.At), canvas.Centre(hatch.Exit)
	angle := math.Atan2(to.Y-from.Y, to.X-from.X)
	s.Dashes([]canvas.Vec{from.Polar(angle, 0.5), to}, 0.25, s.Hairline(1.5), canvas.Fade(canvas.Human, 0.45))
	s.Sprite(arrowArt, to, canvas.Pose{Angle: angle, Tint: canvas.Human})
	s.name("WAY OUT", to, hatch.Exit, canvas.Human)
}

// isIsland reports whether a tile is known and no ground beside it is, as when a ping finds a thing.
func isIsland(v *heist.View, p grid.Point) bool {
	for _, way := range grid.Ways {
		if v.Map.At(p.Add(way)).Walkable() {
			return false
		}
	}
	return v.Known.Has(p)
}
