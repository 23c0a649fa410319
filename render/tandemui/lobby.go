//go:build js

package tandemui

import (
	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

// Lobby adds the generated levels and the editor to the level picker.
func (f *Front) Lobby() hud.Lobby {
	return hud.Lobby{Tagline: "Puzzles that neither can solve alone", Parts: func(t *table.Table) []*hud.Node {
		return []*hud.Node{f.generated(), f.editorPart(t)}
	}}
}

func (f *Front) starts(setup table.Setup) func(*table.Table) {
	return func(t *table.Table) {
		if setup.Level == tandem.Endless {
			setup.Seed = f.seed
		}
		f.page.StartFromLobby(t, setup)
	}
}

func (f *Front) generated() *hud.Node {
	var difficulties []*hud.Node
	for _, difficulty := range []engine.Difficulty{engine.Easy, engine.Normal, engine.Hard} {
		difficulties = append(difficulties, hud.Button("#endless-"+string(difficulty), string(difficulty), "",
			hud.Attr{Name: "aria-label", Value: "Endless, " + string(difficulty)}, f.starts(table.Setup{Level: tandem.Endless, Difficulty: difficulty})))
	}
	seed := hud.El("input#endless-seed", hud.Attr{Name: "aria-label", Value: "Seed"}, hud.Attr{Name: "placeholder", Value: "Any seed"},
		hud.Attr{Name: "value", Value: f.seed}, hud.Handler(func(_ *table.Table, field map[string]string) { f.seed = field["value"] }))
	return hud.El("div#generated",
		hud.El("div.field", hud.El("span.caption", "The same for everyone"), hud.Button("#daily", "Today's level", "", f.starts(table.Setup{Level: engine.Daily}))),
		hud.El("div.field", hud.El("span.caption", "Endless"), hud.El("div.segments", seed, difficulties)))
}
