//go:build js

package tandemui

import (
	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

// Lobby adds the generated levels and the editor to the level picker.
func (u *UI) Lobby() hud.Lobby {
	return hud.Lobby{Tagline: "Puzzles that neither can solve alone", Parts: func(t *table.Table) []*hud.Node {
		return []*hud.Node{u.generated(), u.editorPart(t)}
	}}
}

func (u *UI) starts(setup table.Setup) func(*table.Table) {
	return func(t *table.Table) {
		if setup.Level == tandem.Endless {
			setup.Seed = u.seed
		}
		u.Page.StartFromLobby(t, setup)
	}
}

func (u *UI) generated() *hud.Node {
	var difficulties []*hud.Node
	for _, difficulty := range engine.Difficulties() {
		difficulties = append(difficulties, hud.Button("#endless-"+string(difficulty), string(difficulty), "",
			hud.Label("Endless, "+string(difficulty)), u.starts(table.Setup{Level: tandem.Endless, Difficulty: difficulty})))
	}
	seed := hud.El("input#endless-seed", hud.Label("Seed"), hud.With("placeholder", "Any seed"),
		hud.With("value", u.seed), hud.AsTyped,
		hud.Handler(func(_ *table.Table, field map[string]string) { u.seed = field["value"] }))
	return hud.El("div#generated",
		hud.El("div.field", hud.Caption("The same for everyone"), hud.Button("#daily", "Today's level", "", u.starts(table.Setup{Level: engine.Daily}))),
		hud.El("div.field", hud.Caption("Endless"), hud.El("div.segments", seed, difficulties)))
}
