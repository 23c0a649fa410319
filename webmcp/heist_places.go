package webmcp

import (
	"strconv"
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

func locate(v *heist.View, p place) (grid.Point, error) {
	if p.Target == "" {
		return p.locate(v.Map.Size, nil)
	}
	return p.locate(v.Map.Size, landmarks(v))
}

// spans writes tiles a row at a time: "y4:x3-7 y5:x4".
func spans(tiles grid.Set) string {
	var runs []grid.Rect
	for p := range tiles.All() {
		if last := len(runs) - 1; last >= 0 && runs[last].Max.Add(grid.East) == p {
			runs[last].Max = p
		} else {
			runs = append(runs, grid.Around(p, 0))
		}
	}
	if runs == nil {
		return "nothing"
	}
	words := make([]string, len(runs))
	for i, run := range runs {
		if words[i] = "y" + strconv.Itoa(run.Min.Y) + ":x" + strconv.Itoa(run.Min.X); run.Max != run.Min {
			words[i] += "-" + strconv.Itoa(run.Max.X)
		}
	}
	return strings.Join(words, " ")
}

func area(r grid.Rect) string {
	return "x" + strconv.Itoa(r.Min.X) + "-" + strconv.Itoa(r.Max.X) + " y" + strconv.Itoa(r.Min.Y) + "-" + strconv.Itoa(r.Max.Y)
}
