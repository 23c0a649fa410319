//go:build js

package vaultui

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

func (u *UI) ending(t *table.Table, v *vault.View) *hud.Node {
	got, most := v.Score, v.Rules.Most
	part := func(name string, got, most int) *hud.Node {
		return hud.Meter("", fmt.Sprint(name, " ", got, "/", most), got, max(1, most))
	}
	onward := "Play it again"
	if _, more := t.NextLevel(); more {
		onward = "Next room"
	}
	return hud.EndScreen("You are out", engine.Won, v.Ending,
		hud.El("div#vault-score", hud.El("p", hud.El("b", got.Total()), " of 100"),
			part("Completion", got.Completion, most.Completion), part("Pace", got.Pace, most.Pace),
			part("Accuracy", got.Accuracy, most.Accuracy), part("Recovery", got.Recovery, most.Recovery)),
		hud.El("p#story.dim.small", v.Story()[1]),
		hud.El("div.row",
			u.Page.KeyButton("#again.primary.large", onward, keymap.Confirm, u.goOn),
			hud.Button("#to-levels.large", "Rooms", "", u.Page.OpensLobby(vault.ID)),
			hud.TitleButton("Title")),
		hud.ReplayButton())
}

// goOn starts the next room, or after the last the same one with new codes.
func (*UI) goOn(t *table.Table) {
	setup, more := t.NextLevel()
	if !more {
		setup = t.Again()
	}
	t.Report(t.Start(setup))
}
