//go:build js

package heistui

import (
	"earpiece/engine/heist"
	"earpiece/internal/table"
	"earpiece/render/hud"
)

// speech is a call's exchange, in bubbles on the board.
func (u *UI) speech(*table.Table, *heist.View) *hud.Node { return nil }
