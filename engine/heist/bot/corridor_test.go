package bot_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// corridor restores a run on a mapped floor one tile high, so its tiles are x,1. In
// the row, @ is the operative and C a camera that faces west. change may alter the rest.
func corridor(t *testing.T, row string, change func(*heist.Scene)) engine.State {
	t.Helper()
	size := grid.Size{W: len(row), H: 3}
	s := &heist.Scene{Progress: heist.Progress{Phase: engine.Playing, Floor: 1}, Turn: 1, ActionPoints: 3, Bandwidth: 4,
		Operative: grid.Pt(strings.Index(row, "@"), 1), Known: grid.NewSet(size), Trodden: grid.NewSet(size)}
	for p := range size.Rect().All() {
		s.Known.Add(p)
	}
	for x, tile := range row {
		if heist.Tile(tile).IsDoor() {
			s.Doors = append(s.Doors, heist.Door{ID: fmt.Sprint("door-", len(s.Doors)+1), At: grid.Pt(x, 1)})
		} else if tile == 'C' {
			s.Cameras = append(s.Cameras, heist.Camera{ID: "cam-1", At: grid.Pt(x, 1), Sweep: []grid.Point{grid.West}, Known: true})
		}
	}
	wall, ground := strings.Repeat("#", len(row)), strings.NewReplacer("@", ".", "C", ".").Replace(row)
	if err := s.Map.UnmarshalJSON(fmt.Appendf(nil, "[%q,%q,%q]", wall, ground, wall)); err != nil {
		t.Fatal(err)
	}
	if change != nil {
		change(s)
	}
	saved, err := json.Marshal(map[string]any{"now": s})
	if err != nil {
		t.Fatal(err)
	}
	state, err := heist.Game{}.Restore(engine.Header{Rules: heist.Game{}.Rules(engine.Normal)}, saved)
	if err != nil {
		t.Fatal(err)
	}
	return state
}
