package webmcp

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// place is embedded in the arguments of every tool that takes a tile.
type place struct {
	X      *int   `json:"x,omitempty" jsonschema:"Column, from 0 in the west. Give x and y, or target."`
	Y      *int   `json:"y,omitempty" jsonschema:"Row, from 0 in the north."`
	Target string `json:"target,omitempty" jsonschema:"Instead of x and y: the id of a known thing or room, such as door-3, core-1, pad or lab."`
}

func (p place) given() bool { return p.X != nil || p.Y != nil || p.Target != "" }

// check refuses a place that is only half given.
func (p place) check() error {
	if p.Target == "" && (p.X == nil || p.Y == nil) {
		return badArgument("Give both x and y, or target, the id of a known thing or room.")
	}
	return nil
}

func xy(p grid.Point) *Result { return new(Result).set("x", p.X).set("y", p.Y) }

// A landmark is anything that has an id and a place on the agent's map.
type landmark struct {
	id string
	at grid.Point
}

func landmarks(v *heist.View) (all []landmark) {
	for _, thing := range v.Things {
		all = append(all, landmark{thing.ID, thing.At})
	}
	for _, w := range v.Watchers {
		all = append(all, landmark{w.ID, w.At})
	}
	for _, room := range v.Rooms {
		all = append(all, landmark{room.ID, middleOf(v, room)})
	}
	for _, door := range v.Doors {
		all = append(all, landmark{door.ID, door.At})
	}
	for _, mark := range v.Marks {
		all = append(all, landmark{mark.ID, mark.At})
	}
	return append(all, landmark{"operative", v.Operative})
}

// middleOf is the mapped floor tile nearest to a room's centre.
func middleOf(v *heist.View, room heist.Room) grid.Point {
	centre := room.Bounds.Centre()
	best := centre
	for p := range room.Bounds.All() {
		if v.Map.At(p) == heist.Ground && (v.Map.At(best) != heist.Ground || p.Steps(centre) < best.Steps(centre)) {
			best = p
		}
	}
	return best
}

// named finds what an id means, however it was spelt.
func named(v *heist.View, id string) (landmark, bool) {
	wanted := strings.Replace(fold(id), "camera", "cam", 1)
	for _, mark := range landmarks(v) {
		if fold(mark.id) == wanted {
			return mark, true
		}
	}
	return landmark{}, false
}

// idOf corrects the spelling of an id. One that names nothing is left for the engine to refuse.
func idOf(v *heist.View, id string) string {
	if mark, ok := named(v, id); ok {
		return mark.id
	}
	return id
}

// locate reads a place. A target may also be a tile written "x,y".
func locate(v *heist.View, p place) (grid.Point, error) {
	if err := p.check(); err != nil {
		return grid.Point{}, err
	}
	if p.Target == "" {
		tile := grid.Pt(*p.X, *p.Y)
		if !v.Map.Has(tile) {
			return tile, badArgument("%v is off the floor: x runs from 0 to %d and y from 0 to %d.", tile, v.Map.W-1, v.Map.H-1)
		}
		return tile, nil
	}
	var tile grid.Point
	if tile.UnmarshalText([]byte(strings.ReplaceAll(p.Target, " ", ""))) == nil {
		return locate(v, place{X: &tile.X, Y: &tile.Y})
	}
	mark, ok := named(v, p.Target)
	if !ok {
		var ids []string
		for _, each := range landmarks(v) {
			ids = append(ids, each.id)
		}
		return tile, engine.Refuse(engine.UnknownTarget, "Nothing known is called %s. Known: %s.", quote(p.Target), strings.Join(ids[:min(len(ids), 24)], ", "))
	}
	if p.X != nil && *p.X != mark.at.X || p.Y != nil && *p.Y != mark.at.Y {
		return tile, badArgument("%s is at %v, not at that x and y. Give target, or x and y.", mark.id, mark.at)
	}
	return mark.at, nil
}

// spans writes tiles a row at a time: "y4:x3-7 y5:x4".
func spans(tiles grid.Set) string {
	var words []string
	for p := range tiles.All() {
		if tiles.Has(p.Add(grid.West)) {
			continue
		}
		end := p
		for tiles.Has(end.Add(grid.East)) {
			end.X++
		}
		word := fmt.Sprintf("y%d:x%d", p.Y, p.X)
		if end != p {
			word += fmt.Sprint("-", end.X)
		}
		words = append(words, word)
	}
	if words == nil {
		return "nothing"
	}
	return strings.Join(words, " ")
}

func area(r grid.Rect) string {
	return fmt.Sprintf("x%d-%d y%d-%d", r.Min.X, r.Max.X, r.Min.Y, r.Max.Y)
}
