//go:build js

// Package screens lists the games' UIs. Nothing else under render names more than one game.
package screens

import (
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
	"earpiece/engine/turf"
	"earpiece/engine/vault"
	"earpiece/render/canvas"
	"earpiece/render/gameui"
	"earpiece/render/heistui"
	"earpiece/render/hud"
	"earpiece/render/keymap"
	"earpiece/render/tandemui"
	"earpiece/render/turfui"
	"earpiece/render/vaultui"
	"earpiece/render/workshopui"
)

// New makes them for a page.
func New(page *hud.Page, motion canvas.Motion) gameui.Screens {
	return gameui.Screens{
		Games: map[string]gameui.UI{
			heist.ID:  heistui.New(page, motion),
			tandem.ID: tandemui.New(page, motion),
			vault.ID:  vaultui.New(page, motion),
			turf.ID:   turfui.New(page, motion),
		},
		Keys:     keymap.Table(heistui.Bindings, tandemui.Bindings, turfui.Bindings),
		Workshop: workshopui.New(page).Screen,
	}
}
