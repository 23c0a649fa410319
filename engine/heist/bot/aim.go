package bot

import (
	"slices"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// An aim is where the operative is heading.
type aim struct {
	// things are done on arrival. With none, the aim is a place or the unknown.
	things    []heist.Thing
	exploring bool
	// field is the distance to the aim, assuming that unmapped ground is open.
	field grid.Field
}

// How far out of the way, in steps, the operative goes for what is optional.
const (
	cacheDetour    = 4
	terminalDetour = 14
)

// chooseAim picks the first thing worth doing that might be reached.
func chooseAim(v *heist.View) aim {
	calm := !v.Hunted() && v.IdleFor < 3 && v.EscapeFor == 0
	if calm && v.Alarm >= v.Rules.Alarm.TerminalCut {
		if a, ok := aimNear(v, heist.Terminal, terminalDetour); ok {
			return a
		}
	}
	if calm && v.Stage <= 1 {
		if a, ok := aimNear(v, heist.Cache, cacheDetour); ok {
			return a
		}
	}
	if a := aimAt(v, objectives(v)); a.field.At(v.Operative) < grid.Far {
		return a
	}
	return aim{exploring: true, field: v.OptimisticDistances(frontier(v))}
}

func objectives(v *heist.View) []heist.Thing {
	if v.CoresLeft() == 0 {
		isShut := func(hatch heist.Thing) bool { return hatch.Panel == heist.Locked }
		return append(v.Pending(heist.Pad), slices.DeleteFunc(v.Pending(heist.Hatch), isShut)...)
	}
	things := v.Pending(heist.Junction)
	var doubted []heist.Thing
	for _, core := range v.Pending(heist.Core) {
		if v.Judge(core) != heist.Decoy {
			things = append(things, core)
		} else {
			doubted = append(doubted, core)
		}
	}
	if len(things) == 0 && len(frontier(v)) == 0 {
		return doubted // the handler called a live core a decoy
	}
	return things
}

func aimNear(v *heist.View, kind heist.ThingKind, detour int) (aim, bool) {
	for _, thing := range v.Pending(kind) {
		if thing.At.Steps(v.Operative) > detour+1 {
			continue
		}
		if a := aimAt(v, []heist.Thing{thing}); a.field.At(v.Operative) <= detour {
			return a, true
		}
	}
	return aim{}, false
}

func aimAt(v *heist.View, things []heist.Thing) aim {
	var sources []grid.Point
	for _, thing := range things {
		if thing.Kind == heist.Pad {
			sources = append(sources, thing.At)
		} else {
			sources = append(sources, beside(v, thing.At)...)
		}
	}
	return aim{things: things, field: v.OptimisticDistances(sources)}
}

// beside lists the tiles next to p that the operative might stand on.
func beside(v *heist.View, p grid.Point) (sides []grid.Point) {
	for _, way := range grid.Ways {
		if side := p.Add(way); v.OptimisticCost(side) != grid.Blocked {
			sides = append(sides, side)
		}
	}
	return sides
}

// frontier lists the unmapped tiles next to ground that is mapped.
func frontier(v *heist.View) (tiles []grid.Point) {
	for p := range v.Map.Rect().Grow(-1).All() {
		if v.Map.At(p) != heist.Unknown || v.Offline(p) {
			continue
		}
		for _, way := range grid.Ways {
			if tile := v.Map.At(p.Add(way)); tile == heist.Ground || tile.IsDoor() {
				tiles = append(tiles, p)
				break
			}
		}
	}
	return tiles
}

// ahead lists up to n tiles of the shortest way to the aim, watchers aside.
func (a aim) ahead(from grid.Point, n int) (path []grid.Point) {
	for len(path) < n {
		next := from
		for _, way := range grid.Ways {
			if side := from.Add(way); a.field.At(side) < a.field.At(next) {
				next = side
			}
		}
		if next == from {
			break
		}
		path, from = append(path, next), next
	}
	return path
}

// lockAhead is the first door within n steps that only the handler can open, or nil.
func (a aim) lockAhead(v *heist.View, n int) *heist.Door {
	for _, p := range a.ahead(v.Operative, n) {
		if tile := v.Map.At(p); tile == heist.Maglock || tile == heist.Sealed {
			return v.DoorAt(p)
		}
	}
	return nil
}
