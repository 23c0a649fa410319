package heisttools

import (
	"fmt"
	"strings"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/dossier"
	"earpiece/webmcp"
)

func landmarks(v *heist.View) (all []webmcp.Landmark) {
	add := func(id string, at grid.Point) { all = append(all, webmcp.Landmark{ID: id, At: at}) }
	for _, thing := range v.Things {
		add(thing.ID, thing.At)
	}
	for _, w := range v.Watchers {
		add(w.ID, w.At)
	}
	for _, room := range v.Rooms {
		add(room.ID, middleOf(v, room))
	}
	for _, door := range v.Doors {
		add(door.ID, door.At)
	}
	for _, mark := range v.Marks {
		add(mark.ID, mark.At)
	}
	add("operative", v.Operative)
	return all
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

// idOf corrects the spelling of an id, and takes a guard's name for theirs.
// One that names nothing is left for the engine to refuse.
func idOf(v *heist.View, id string) string {
	if mark, ok := webmcp.FindLandmark(landmarks(v), id); ok {
		return mark.ID
	}
	for _, guard := range v.Phones {
		if webmcp.Fold(id) == webmcp.Fold(guard) || dossier.Mentioned(id, []string{v.NameOf(guard)}) != nil {
			return guard
		}
	}
	return id
}

func locate(v *heist.View, p webmcp.Place) (grid.Point, error) {
	p.Target = idOf(v, p.Target)
	return p.Locate(v.Map.Size, landmarks(v))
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
		words[i] = fmt.Sprintf("y%d:x%d", run.Min.Y, run.Min.X)
		if run.Max != run.Min {
			words[i] += fmt.Sprintf("-%d", run.Max.X)
		}
	}
	return strings.Join(words, " ")
}

func area(r grid.Rect) string {
	return fmt.Sprintf("x%d-%d y%d-%d", r.Min.X, r.Max.X, r.Min.Y, r.Max.Y)
}
