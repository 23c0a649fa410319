//go:build js

package vaultui

import (
	"fmt"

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
	return hud.Screen("over", "You are out", hud.With("data-outcome", "won"), hud.El("p#ending", v.Ending),
		hud.El("div#vault-score", hud.El("p", hud.El("b", got.Total()), " of 100"),
			part("Completion", got.Completion, most.Completion), part("Pace", got.Pace, most.Pace),
			part("Accuracy", got.Accuracy, most.Accuracy), part("Recovery", got.Recovery, most.Recovery)),
		hud.El("p#story.dim.small", v.Story()[1]),
		hud.El("div.row",
			hud.Button("#again.primary.large", onward, u.page.Keys.Cap(keymap.Confirm), u.goOn),
			hud.Button("#to-levels.large", "Rooms", "", u.page.OpensLobby(vault.ID)),
			hud.Button("#to-title.large", "Title", "", (*table.Table).Leave)),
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
