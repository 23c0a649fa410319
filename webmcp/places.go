package webmcp

import (
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// place is embedded in the arguments of every tool that takes a tile.
type place struct {
	X      *int   `json:"x,omitempty" jsonschema:"Column, from 0 in the west. Give x and y, or target."`
	Y      *int   `json:"y,omitempty" jsonschema:"Row, from 0 in the north."`
	Target string `json:"target,omitempty" jsonschema:"Instead of x and y: the id of a known thing or room, such as door-3, core-1, pad or lab in Heist, or plate-amber in Tandem."`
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

// findLandmark finds what an id means, however it was spelt.
func findLandmark(known []landmark, id string) (landmark, bool) {
	wanted := strings.Replace(fold(id), "camera", "cam", 1)
	for _, mark := range known {
		if fold(mark.id) == wanted {
			return mark, true
		}
	}
	return landmark{}, false
}

// locate reads a place. A target may also be a tile written "x,y".
func (p place) locate(size grid.Size, known []landmark) (grid.Point, error) {
	if err := p.check(); err != nil {
		return grid.Point{}, err
	}
	if p.Target == "" {
		tile := grid.Pt(*p.X, *p.Y)
		if !size.Has(tile) {
			return tile, badArgument("%v is off the floor: x runs from 0 to %d and y from 0 to %d.", tile, size.W-1, size.H-1)
		}
		return tile, nil
	}
	var tile grid.Point
	if tile.UnmarshalText([]byte(strings.ReplaceAll(p.Target, " ", ""))) == nil {
		return place{X: &tile.X, Y: &tile.Y}.locate(size, known)
	}
	mark, ok := findLandmark(known, p.Target)
	if !ok {
		var ids []string
		for _, each := range known {
			ids = append(ids, each.id)
		}
		return tile, engine.Refuse(engine.UnknownTarget, "Nothing known is called %s. Known: %s.", quote(p.Target), strings.Join(ids[:min(len(ids), 24)], ", "))
	}
	if p.X != nil && *p.X != mark.at.X || p.Y != nil && *p.Y != mark.at.Y {
		return tile, badArgument("%s is at %v, not at that x and y. Give target, or x and y.", mark.id, mark.at)
	}
	return mark.at, nil
}
