package webmcp

import (
	"encoding/json"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// Place is embedded in the arguments of every tool that takes a tile.
type Place struct {
	X      *int   `json:"x,omitempty" jsonschema:"Column, from 0 in the west. Give x and y, or target."`
	Y      *int   `json:"y,omitempty" jsonschema:"Row, from 0 in the north."`
	Target string `json:"target,omitempty" jsonschema:"Instead of x and y: the id of a known thing or room, such as door-3, core-1, pad or lab in Heist, or plate-amber in Tandem."`
}

// Given reports whether any of it was.
func (p Place) Given() bool { return p.X != nil || p.Y != nil || p.Target != "" }

// check refuses a place that is only half given.
func (p Place) check() error {
	if p.Target == "" && (p.X == nil || p.Y == nil) {
		return BadArgument("Give both x and y, or target, the id of a known thing or room.")
	}
	return nil
}

// checkPlace is check for the arguments of any tool, which may take no place.
func (t *Tool) checkPlace(args json.RawMessage) error {
	if t.InputSchema.Properties["x"] == nil {
		return nil
	}
	var place Place
	if err := json.Unmarshal(args, &place); err != nil {
		return err
	}
	return place.check()
}

// XY is a tile in a result. A grid.Point converts to it.
type XY struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// A Landmark is anything that has an id and a place on the agent's map.
type Landmark struct {
	ID string
	At grid.Point
}

// FindLandmark finds what an id means, however it was spelt.
func FindLandmark(known []Landmark, id string) (Landmark, bool) {
	wanted := strings.Replace(Fold(id), "camera", "cam", 1)
	for _, mark := range known {
		if Fold(mark.ID) == wanted {
			return mark, true
		}
	}
	return Landmark{}, false
}

// Locate reads a place. A target may also be a tile written "x,y".
func (p Place) Locate(size grid.Size, known []Landmark) (grid.Point, error) {
	if err := p.check(); err != nil {
		return grid.Point{}, err
	}
	if p.Target == "" {
		tile := grid.Pt(*p.X, *p.Y)
		if !size.Has(tile) {
			const message = "%v is off the floor: x runs from 0 to %d and y from 0 to %d."
			return tile, BadArgument(message, tile, size.W-1, size.H-1)
		}
		return tile, nil
	}
	var tile grid.Point
	if tile.UnmarshalText([]byte(strings.ReplaceAll(p.Target, " ", ""))) == nil {
		return Place{X: &tile.X, Y: &tile.Y}.Locate(size, known)
	}
	mark, ok := FindLandmark(known, p.Target)
	if !ok {
		var ids []string
		for _, each := range known[:min(len(known), 24)] {
			ids = append(ids, each.ID)
		}
		const message = "Nothing known is called %s. Known: %s."
		return tile, engine.Refuse(engine.UnknownTarget, message, Quote(p.Target), strings.Join(ids, ", "))
	}
	if p.X != nil && *p.X != mark.At.X || p.Y != nil && *p.Y != mark.At.Y {
		return tile, BadArgument("%s is at %v, not at that x and y. Give target, or x and y.", mark.ID, mark.At)
	}
	return mark.At, nil
}
