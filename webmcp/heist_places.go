package webmcp

import (
	"fmt"
	"strings"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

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
func named(v *heist.View, id string) (landmark, bool) { return findLandmark(landmarks(v), id) }

// idOf corrects the spelling of an id. One that names nothing is left for the engine to refuse.
func idOf(v *heist.View, id string) string {
	if mark, ok := named(v, id); ok {
		return mark.id
	}
	return id
}

func locate(v *heist.View, p place) (grid.Point, error) { return p.locate(v.Map.Size, landmarks(v)) }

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
