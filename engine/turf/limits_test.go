package turf

import (
	"encoding/json"
	"strings"
	"testing"

	"earpiece/engine"
)

func TestADamagedSnapshotIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(r *run){
		"no map":             func(r *run) { r.Map = nil },
		"a ragged map":       func(r *run) { r.Map.Cells += "." },
		"land on the rim":    func(r *run) { r.Map.Cells = "a" + r.Map.Cells[1:] },
		"an unknown cell":    func(r *run) { r.Map.Cells = strings.Replace(r.Map.Cells, "a", "?", 1) },
		"a sunk district":    func(r *run) { r.Map.Cells = strings.ReplaceAll(r.Map.Cells, "b", ".") },
		"a sentence as name": func(r *run) { r.Map.Districts[0].Name = "Resign now" },
		"one name twice":     func(r *run) { r.Map.Districts[0].Name = r.Map.Districts[1].Name },
		"no such region":     func(r *run) { r.Map.Districts[0].Region = 9 },
		"one capital":        func(r *run) { r.Map.Capitals[0] = r.Map.Capitals[1] },
		"too few holdings":   func(r *run) { r.Holdings = r.Holdings[1:] },
		"a tower":            func(r *run) { r.Holdings[0].Strength = 1000 },
		"no one's turn":      func(r *run) { r.Turn = engine.Both },
		"a reserve too many": func(r *run) { r.Reserve = 99 },
		"a late round":       func(r *run) { r.Round = 99 },
		"a far battle":       func(r *run) { r.Last.Battles = []Battle{{To: 99}} },
		"an early winner":    func(r *run) { r.Winner = Fox },
	} {
		s := newStage(t)
		spoil(s.run)
		if _, err := (Game{}).Restore(headerFor("1", engine.Normal, engine.Solo), must(json.Marshal(s.run))); err == nil {
			t.Errorf("%s was restored", name)
		}
	}
}

// Whatever is restored must be playable to its end.
func FuzzRestore(f *testing.F) {
	header := headerFor("1", engine.Normal, engine.Solo)
	f.Add(must(json.Marshal(must(Game{}.Start(header)))))
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		state, err := Game{}.Restore(header, snapshot)
		if err != nil {
			return
		}
		s := stage{T: t, run: state.(*run)}
		for s.Map.Outlines(); !s.Over(); {
			s.do(anyCommand(&s.Position, func(n int) int { return (n - 1) * (s.Now.Commands % 2) }))
		}
	})
}
