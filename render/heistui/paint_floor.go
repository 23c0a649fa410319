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

// A scene paints one tween.
type scene struct {
	*canvas.Painter
	tween
	bare  bool
	crowd *crowd
}

// paintNetwork shows the handler's reach: the dark wing, its wire, and the pings that still track.
func (s scene) paintNetwork() {
	v := s.to
	for _, ping := range v.Pings {
		age := float64(v.Turn-ping.Turn) / float64(v.Rules.Handler.Ping.Turns)
		ring := canvas.Arc(canvas.Centre(ping.At), float64(v.Rules.Handler.Ping.Radius)+0.4, 0, 2*math.Pi)
		s.Dashes(ring, 0.2, s.Hairline(1), canvas.Fade(canvas.Network, 0.3*(1-age)))
	}
	if v.Wing == nil {
		return
	}
	a, b := canvas.Centre(v.Wing.Min), canvas.Centre(v.Wing.Max)
	inside := 2 * wallHalf
	s.Rect(a.Plus(wallHalf, wallHalf), b.X-a.X-inside, b.Y-a.Y-inside, canvas.Fade(canvas.Network, 0.06))
	s.Dashes(canvas.Corners(a, b), 0.18, s.Hairline(1.5), canvas.Fade(canvas.Network, 0.55))
	middle := a.Toward(b, 0.5)
	s.label("OFF NETWORK", middle, 0.5, canvas.Fade(canvas.Network, 0.9))
	wire := v.Wire
	if junctions := v.Pending(heist.Junction); len(junctions) > 0 {
		wire = &junctions[0].At
	}
	if wire != nil {
		from := canvas.Centre(*wire)
		to := canvas.Vec{X: min(max(from.X, a.X), b.X), Y: min(max(from.Y, a.Y), b.Y)}
		s.Dashes([]canvas.Vec{from, {X: from.X, Y: to.Y}, to}, 0.12, s.Hairline(1.5), canvas.Fade(canvas.Network, 0.5))
		s.Sprite(dotArt, from, canvas.Tinted(canvas.Network))
	}
}

// paintFixtures draws doors and things.
func (s scene) paintFixtures() {
	for _, door := range s.to.Doors {
		s.paintDoor(door)
	}
	for _, thing := range s.to.Things {
		s.paintThing(thing)
	}
}

func (s scene) paintDoor(door heist.Door) {
	v, at := s.to, canvas.Centre(door.At)
	tile := v.Map.At(door.At)
	art := leavesArt
	pose := canvas.Tinted(canvas.Hex(0x9db7d8))
	if isFloor(v.Map.At(door.At.Add(grid.East))) || isFloor(v.Map.At(door.At.Add(grid.West))) {
		pose.Angle = math.Pi / 2
	}
	passing := s.operative().Distance(at) < 0.8 || v.GuardAt(door.At) != nil
	if tile == heist.OpenDoor || tile == heist.ShutDoor && passing {
		art = openArt
	}
	if !tile.Walkable() {
		pose.Tint = canvas.Network
		if v.Offline(door.At) {
			pose.Tint = canvas.Hex(0x6d6790)
		}
	}
	s.Sprite(art, at, pose)
	switch tile {
	case heist.Maglock:
		s.Sprite(lockArt, at, canvas.Tinted(pose.Tint))
	case heist.Sealed:
		s.Sprite(sealArt, at, canvas.Tinted(pose.Tint))
		s.name(fmt.Sprint("SEALED ", door.SealedFor), at, door.At, canvas.Network)
	}
}

func (s scene) paintThing(thing heist.Thing) {
	if thing.Done && thing.Kind == heist.Cache {
		return
	}
	art := coreArt
	tint := canvas.Objective
	name := strings.ToUpper(string(thing.Kind))
	switch thing.Kind {
	case heist.Cache:
		art, name = cacheArt, ""
		if thing.Prize {
			name = fmt.Sprint("+", s.to.Worth(thing))
		}
	case heist.Junction:
		art, tint = junctionArt, canvas.Network
	case heist.Terminal:
		art = terminalArt
		tint = canvas.Hex(0x8fc7ff)
		name = ""
	case heist.Pad:
		art, name = padArt, "EXTRACT"
		if s.to.CoresLeft() > 0 {
			tint, name = canvas.Fade(tint, 0.55), "PAD"
		}
	case heist.Core:
		name, tint = s.coreCaption(thing)
	}
	if thing.Done {
		tint, name = canvas.Fade(canvas.Edge, 0.6), ""
	}
	at := canvas.Centre(thing.At)
	s.Sprite(art, at, canvas.Tinted(tint))
	if name != "" {
		s.name(name, at, thing.At, tint)
	}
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

// paintPlaces names the rooms, in the margin along their north walls.
func (s scene) paintPlaces() {
	for _, room := range s.to.Rooms {
		if size := room.Bounds.Size(); size.W >= 3 && size.H >= 2 {
			at := canvas.Centre(room.Bounds.Min).Plus(-0.7, -0.5)
			s.label(strings.ToUpper(room.Name()), at, 0, canvas.Fade(canvas.Hex(0x86a3c8), 0.9))
		}
	}
}
