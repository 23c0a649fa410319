//go:build js

package heistui

import (
	"slices"
	"strconv"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

// A binding is one row of the key table, which both plays and is printed as help.
type binding struct {
	codes []string
	label string
	does  string
	press func(f *Front, t *table.Table, key hud.KeyPress)
}

func bindings() []binding {
	verb := func(verb engine.Verb) func(*Front, *table.Table, hud.KeyPress) {
		return func(f *Front, t *table.Table, _ hud.KeyPress) { f.use(t, verb) }
	}
	codes := strings.Fields
	return []binding{
		{codes("KeyW KeyD KeyS KeyA ArrowUp ArrowRight ArrowDown ArrowLeft"), "WASD", "Move (or the arrows)", (*Front).pressWay},
		{codes("ShiftLeft ShiftRight"), "Shift", "Sprint, with a move or a click", nil},
		{codes("KeyE"), "E", "Hack", verb(heist.Hack)},
		{codes("KeyF"), "F", "Lift intel", verb(heist.Lift)},
		{codes("KeyX"), "X", "Extract", verb(heist.Extract)},
		{codes("Space"), "Space", "End the turn", verb(heist.EndTurn)},
		{codes("KeyR"), "R", "Ask about what you point at", func(f *Front, t *table.Table, _ hud.KeyPress) { f.pressAsk(t) }},
		{codes("KeyQ"), "Q", "Signal a standing order", verb(heist.Signal)},
		{codes("KeyV"), "V", "Read out a serial", verb(heist.ReadOut)},
		{codes("KeyZ"), "Z", "Undo a move", verb(heist.Undo)},
		{codes("KeyB"), "B", "Rewind a turn", verb(heist.Rewind)},
		{codes("Digit1 Digit2 Digit3 Digit4 Digit5 Digit6"), "1–6", "Pick an ability or implant", (*Front).pressDigit},
	}
}

func bindingOf(key hud.KeyPress) *binding {
	for _, b := range bindings() {
		if slices.Contains(b.codes, key.Code) && b.press != nil {
			return &b
		}
	}
	return nil
}

// Binds reports whether a key is Heist's.
func (f *Front) Binds(key hud.KeyPress) bool { return bindingOf(key) != nil }

// Key plays a key, and reports whether it meant anything.
func (f *Front) Key(t *table.Table, key hud.KeyPress) bool {
	if key.Code == "Escape" {
		begun := f.aiming.on || f.sprinting || f.walk.pace.Pending()
		f.calm()
		return begun
	}
	b := bindingOf(key)
	if b == nil || t.Session() == nil || seats(t) == 0 {
		return false
	}
	// A held key walks on only while all is quiet, so that nobody blunders into a cone.
	if v := view(t); key.Repeat && (!isWay(key) || len(v.Watchers) > 0 && wayIsWatched(v, key)) {
		return true
	}
	f.begin()
	b.press(f, t, key)
	return true
}

func isWay(key hud.KeyPress) bool { return slices.Contains(bindings()[0].codes, key.Code) }

func wayOf(key hud.KeyPress) grid.Point {
	return grid.Ways[slices.Index(bindings()[0].codes, key.Code)%len(grid.Ways)]
}

func wayIsWatched(v *heist.View, key hud.KeyPress) bool {
	next := v.Operative.Add(wayOf(key))
	return v.Map.At(next).Walkable() && v.Assess([]grid.Point{next}).Worst().Risk > heist.Unwatched
}

// pressWay steps, or sprints in a straight line. Walking into a lock asks for it to be opened.
func (f *Front) pressWay(t *table.Table, key hud.KeyPress) {
	if !inPlay(t) || seats(t)&heist.Operative == 0 {
		return
	}
	v, way := view(t), wayOf(key)
	f.cursor = nil
	next := v.Operative.Add(way)
	cmd := engine.At(heist.Move, next)
	switch tile := v.Map.At(next); {
	case tile == heist.Maglock && !v.Offline(next):
		if !key.Repeat {
			f.network(t, engine.At(heist.Cycle, next))
		}
		return
	case tile == heist.Machine && !v.ThingAt(next).Done:
		f.refusal = "Press E to hack it."
		return
	case tile == heist.Wall || tile.IsLow():
		return
	case key.Shift || f.sprinting:
		cmd.Verb, f.sprinting = heist.Sprint, false
		for p := next.Add(way); len(cmd.Tiles) < v.Rules.Operative.SprintTiles && v.Map.At(p).Walkable() && v.GuardAt(p) == nil; p = p.Add(way) {
			cmd.Tiles = append(cmd.Tiles, p)
		}
	}
	f.act(t, cmd)
}

// use plays a verb that needs no target, from its key or its button.
func (f *Front) use(t *table.Table, verb engine.Verb) {
	if t.Phase() != engine.Playing || view(t).Fallen && verb != heist.Rewind {
		return
	}
	switch {
	case verb == heist.EndTurn && seats(t) == heist.Handler:
		f.give(t, engine.Command{Verb: heist.Release})
	case verb == heist.Hack || verb == heist.Lift:
		f.act(t, engine.Command{Verb: verb})
	default:
		f.give(t, engine.Command{Verb: verb})
	}
}

func (f *Front) pressDigit(t *table.Table, key hud.KeyPress) {
	n, _ := strconv.Atoi(strings.TrimPrefix(key.Code, "Digit"))
	if offer := view(t).Offer; n <= len(offer) {
		f.give(t, engine.Command{Verb: heist.Choose, Target: offer[n-1]})
	} else if inPlay(t) {
		f.pickAbility(t, heist.Abilities()[n-1])
	}
}

func (f *Front) pressAsk(t *table.Table) {
	switch {
	case !inPlay(t):
	case f.cursor != nil:
		f.askAbout(t, *f.cursor)
	default:
		f.aiming = aiming{on: !f.aiming.on}
	}
}
