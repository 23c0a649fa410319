//go:build js

package heistui

import (
	"fmt"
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
	if office := s.to.Office; office != nil && isIsland(s.to, *office) && s.to.ThingAt(*office) == nil {
		s.Sprite(traceArt, canvas.Centre(*office), canvas.Tinted(canvas.Network))
		s.name("OFFICE", canvas.Centre(*office), *office, canvas.Network)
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

// paintPlaces names the rooms, in the margin along their north walls.
func (s scene) paintPlaces() {
	for _, room := range s.to.Rooms {
		if size := room.Bounds.Size(); size.W >= 3 && size.H >= 2 {
			at := canvas.Centre(room.Bounds.Min).Plus(-0.7, -0.5)
			s.label(strings.ToUpper(room.Name()), at, 0, canvas.Fade(canvas.Hex(0x86a3c8), 0.9))
		}
	}
}
