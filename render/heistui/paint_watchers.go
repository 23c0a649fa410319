//go:build js

package heistui

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strings"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/render/canvas"
)

func watcherColour(v *heist.View, id string) color.NRGBA {
	g, camera := v.Guard(id), v.Camera(id)
	switch {
	case camera != nil && camera.LoopedFor > 0:
		return canvas.Network
	case camera != nil && camera.Off, g != nil && (g.DownFor > 0 || g.OffDuty):
		return canvas.Edge
	case g != nil && g.Mood == heist.Hunting:
		return canvas.Harm
	}
	return canvas.Watched
}

// paintCones fills exactly the tiles that each watcher sees, fading from the last view's to this one's.
func (s scene) paintCones() {
	if s.Progress < 1 {
		s.paintConesOf(s.from, 1-s.Progress)
	}
	s.paintConesOf(s.to, s.Progress)
}

func (s scene) paintConesOf(v *heist.View, opacity float64) {
	watched, coming := grid.NewSet(v.Map.Size), grid.NewSet(v.Map.Size)
	for _, w := range v.Watchers {
		colour := watcherColour(v, w.ID)
		for p := range w.Sees.All() {
			if !watched.Has(p) {
				s.Tile(p, canvas.Fade(colour, opacity*(0.43-0.036*math.Sqrt(float64(p.DistanceSquared(w.At))))))
			}
		}
		s.Outline(w.Sees, s.Hairline(1.4), canvas.Fade(colour, opacity*0.9))
		watched.AddAll(w.Sees)
	}
	for _, w := range v.Watchers {
		colour := canvas.Watched
		if watcherColour(v, w.ID) == canvas.Harm {
			colour = canvas.Harm
		}
		for p := range w.Sweeps.All() {
			if !watched.Has(p) && !coming.Has(p) {
				coming.Add(p)
				s.Sprite(hatchArt, canvas.Centre(p), canvas.Tinted(canvas.Fade(colour, opacity*0.42)))
			}
		}
	}
}

// paintIntent shows where each guard will stand and face if the turn ends now, and where one could be taken down from.
func (s scene) paintIntent() {
	for _, w := range s.to.Watchers[:len(s.to.Guards)] {
		colour, angle := canvas.Mix(watcherColour(s.to, w.ID), canvas.White, 0.5), canvas.Angle(w.Next.Facing)
		for _, p := range w.Reaches {
			s.Sprite(cursorArt, canvas.Centre(p), canvas.Pose{Tint: canvas.Harm, Grow: -0.15})
		}
		if g := s.to.Guard(w.ID); withinTakedown(s.to, g) {
			pose := canvas.Pose{Angle: canvas.Angle(g.Facing), Tint: canvas.Human}
			s.Sprite(openingArt, canvas.Centre(g.Behind()), pose)
		}
		switch {
		case len(w.Next.Steps) > 0:
			s.Dashes(centres(append([]grid.Point{w.At}, w.Next.Steps...)), 0.1, s.Hairline(2), canvas.Fade(colour, 0.8))
			s.Sprite(arrowArt, canvas.Centre(w.Next.At), canvas.Pose{Angle: angle, Tint: colour})
		case w.Next.Facing != w.Facing:
			pose := canvas.Pose{Angle: angle, Tint: colour, Grow: -0.25}
			s.Sprite(arrowArt, canvas.Centre(w.At).Polar(angle, 0.62), pose)
		}
	}
}

// withinTakedown reports whether the operative is near enough to get behind a guard this turn.
func withinTakedown(v *heist.View, g *heist.Guard) bool {
	return v.CanTakeDown(g) && v.Map.At(g.Behind()).Walkable() && g.Behind().Steps(v.Operative) <= v.ActionPoints
}

func centres(tiles []grid.Point) (points []canvas.Vec) {
	for _, p := range tiles {
		points = append(points, canvas.Centre(p))
	}
	return points
}

func (s scene) paintActors() {
	for _, mark := range s.to.Marks {
		age := float64(s.to.Turn - mark.Turn)
		at, colour := canvas.Centre(mark.At), canvas.Fade(canvas.Watched, max(0.25, 0.8-0.1*age))
		s.Sprite(ghostArt, at, canvas.Tinted(colour))
		s.label("?", at, 0.5, colour)
	}
	for _, camera := range s.to.Cameras {
		s.paintCamera(camera)
	}
	for _, g := range s.from.Guards {
		if s.to.Guard(g.ID) == nil && s.Progress < 1 { // walking out of what is known
			s.paintGuard(s.from, g, 1-s.Progress*s.Progress)
		}
	}
	for _, g := range s.to.Guards {
		s.paintGuard(s.to, g, 1)
	}
	at, pose := s.operativePose()
	s.Sprite(operativeArt, at, pose)
	if !s.to.Safe() && s.Progress == 1 {
		s.Sprite(warningArt, at.Plus(0, -0.7), canvas.Tinted(canvas.Harm))
	}
}

func (s scene) paintCamera(camera heist.Camera) {
	at, faced := canvas.Centre(camera.At), camera.Facing()
	if before := s.from.Camera(camera.ID); before != nil {
		faced = before.Facing()
	}
	angle, colour := s.Turning(faced, camera.Facing()), watcherColour(s.to, camera.ID)
	s.Sprite(cameraArt, at, canvas.Pose{Angle: angle, Tint: colour})
	name := camera.ID
	if camera.Off {
		name = "OFF"
		s.Sprite(slashArt, at, canvas.Tinted(colour))
	}
	if camera.LoopedFor > 0 {
		name = fmt.Sprint("LOOPED ", camera.LoopedFor)
		half := float64(s.to.Rules.Cameras.Degrees) * math.Pi / 360
		wedge := append(append([]canvas.Vec{at}, canvas.Arc(at, 2.6, angle-half, angle+half)...), at)
		s.Dashes(wedge, 0.12, s.Hairline(1.2), canvas.Fade(canvas.Network, 0.6))
	}
	s.name(name, at, camera.At, canvas.Mix(colour, canvas.White, 0.3))
}

// moodMark is where a guard's "?" or "!" goes.
func moodMark(guard canvas.Vec) canvas.Vec { return guard.Plus(0.36, -0.48) }

// moodArt is the sign beside a guard's head, or nil.
func moodArt(v *heist.View, g heist.Guard) *canvas.Sprite {
	switch {
	case g.DownFor > 0:
	case g.Mood == heist.Hunting:
		return huntArt
	case v.IsOnTheLine(g.ID):
		return phoneArt
	case g.OffDuty:
		return mugArt
	case g.Mood == heist.Suspicious:
		return suspectArt
	}
	return nil
}

// guardLabel has a name in capitals, like the board's other words, and an id as tools spell it.
func guardLabel(v *heist.View, g heist.Guard) string {
	name := v.NameOf(g.ID)
	switch {
	case g.DownFor > 0:
		return fmt.Sprint("DOWN ", g.DownFor)
	case g.OffDuty:
		return strings.ToUpper(name) + " · BREAK"
	case name != g.ID:
		return strings.ToUpper(name)
	}
	return name
}

func (s scene) paintGuard(v *heist.View, g heist.Guard, opacity float64) {
	faced, colour := g.Facing, canvas.Fade(watcherColour(v, g.ID), opacity)
	if before := s.from.Guard(g.ID); before != nil {
		faced = before.Facing
	}
	at, angle := s.Along(heist.GuardMoved, g.ID, g.At, faced, g.Facing)
	art := cmp.Or(guardArt[g.Kind], guardArt[heist.Patrol])
	if g.DownFor > 0 {
		art = bodyArt
	}
	s.Sprite(art, at, canvas.Pose{Angle: angle, Tint: colour})
	if sign := moodArt(v, g); sign != nil {
		s.Sprite(sign, moodMark(at), canvas.Tinted(colour))
	}
	s.name(guardLabel(v, g), at, g.At, canvas.Mix(colour, canvas.Fade(canvas.White, opacity), 0.3))
}
