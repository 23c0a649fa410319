//go:build js

package tandemui

import (
	"strings"

	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/render/canvas"
)

// share is how far something is so, from 0 to 1, part way between the scene's two positions.
func (s scene) share(holds func(tandem.Position) bool) (share float64) {
	if holds(s.from.now) {
		share += 1 - s.Progress
	}
	if holds(s.to.now) {
		share += s.Progress
	}
	return share
}

// live is how far a plate is pressed, or a switch or the keypad latched.
func (s scene) live(thing tandem.Thing) float64 {
	return s.share(func(p tandem.Position) bool {
		occupied := p.Runner == thing.At || p.Drone == thing.At
		return p.Latched(thing.Tile) || thing.Kind() == tandem.PlateKind && (occupied)
	})
}

// paintWires joins each opener to its doors, by the corner that canvas.Pulse runs along.
// A busy board shows only those of a plate that is pressed or of the circuit under the cursor.
func (s scene) paintWires(cursor grid.Point) {
	const mostQuiet = 7 // things
	idle := 0.35
	if len(s.to.Things()) > mostQuiet {
		idle = 0
	}
	for _, opener := range s.to.Things() {
		if opener.Circuit().Opener != opener.Tile {
			continue
		}
		from, live := canvas.Centre(opener.At), 0.0
		if s.to.At(cursor).Circuit() == opener.Circuit() {
			live = 1
		} else if opener.Kind() == tandem.PlateKind {
			live = s.live(opener)
		}
		for _, door := range s.to.Find(opener.Circuit().Door) {
			to := canvas.Centre(door)
			colour := canvas.Fade(colourOf(opener.Tile), max(idle, 0.85*live))
			s.Dashes([]canvas.Vec{from, {X: to.X, Y: from.Y}, to}, 0.08, s.Hairline(1.5+live), colour)
		}
	}
}

func (s scene) paintThing(thing tandem.Thing) {
	at, colour := canvas.Centre(thing.At), colourOf(thing.Tile)
	tinted, symbol := canvas.Tinted(colour), symbolArt[thing.Circuit().Symbol]
	lit := canvas.Tinted(canvas.Fade(colour, s.live(thing)))
	switch thing.Kind() {
	case tandem.GoalKind:
		s.Sprite(goalArt, at, tinted)
		s.Sprite(ghostArt[thing.Owner()], at, canvas.Tinted(canvas.Fade(colour, 0.8)))
		home := s.share(func(p tandem.Position) bool { return p.Of(thing.Owner()) == thing.At })
		s.Sprite(goalArt, at, canvas.Pose{Tint: canvas.Fade(canvas.Objective, home), Grow: 0.2 * home})
	case tandem.PlateKind:
		s.Sprite(plateArt, at, tinted)
		s.Sprite(pressedArt, at, lit)
		s.Sprite(symbol, at, tinted)
	case tandem.SwitchKind:
		s.Sprite(switchArt, at, tinted)
		s.Sprite(latchedArt, at, lit)
		s.Sprite(symbol, at, tinted)
	case tandem.KeypadKind:
		s.Sprite(pressedArt, at, lit)
		s.Sprite(keypadArt, at, tinted)
		s.Sprite(symbol, at.Plus(0, -0.18), canvas.Pose{Tint: colour, Grow: -0.15})
	case tandem.SignKind:
		s.Sprite(signArt, at, tinted)
		s.Sprite(ghostArt[thing.Owner()], at.Plus(-0.18, -0.1), canvas.Pose{Tint: colour, Grow: -0.3})
		if s.to.Word != "" {
			s.caption(strings.ToUpper(s.to.Word), at, canvas.White)
		}
	case tandem.GateKind:
		s.Sprite(gateArt, at, canvas.Pose{Tint: colour, Angle: canvas.Angle(thing.Way())})
	case tandem.DoorKind:
		s.paintDoor(thing, symbol)
	case tandem.ShutterKind:
		s.paintDoor(thing, slatsArt)
	}
}

// paintDoor slides two leaves out from the walls on either side, with the symbol where they meet.
func (s scene) paintDoor(door tandem.Thing, symbol *canvas.Sprite) {
	const stub, half = 0.14, 0.11
	at, colour := canvas.Centre(door.At), colourOf(door.Tile)
	shut := s.share(func(p tandem.Position) bool { return s.to.Shut(p, door.At) })
	edge, leaf := 0.5+margin, stub+(0.5+margin-stub)*shut
	walled := func(way grid.Point) bool { return s.to.At(door.At.Add(way)) == tandem.Wall }
	s.Tile(door.At, canvas.Fade(colour, 0.05+0.09*shut))
	for _, from := range []float64{-edge, edge - leaf} {
		if walled(grid.East) && walled(grid.West) || !walled(grid.North) && !walled(grid.South) {
			s.Rect(at.Plus(from, -half), leaf, 2*half, colour)
		} else {
			s.Rect(at.Plus(-half, from), 2*half, leaf, colour)
		}
	}
	s.Sprite(badgeArt, at, canvas.Tinted(canvas.Fade(colour, shut)))
	s.Sprite(symbol, at, canvas.Tinted(canvas.Fade(colour, 0.35+0.65*shut)))
}
