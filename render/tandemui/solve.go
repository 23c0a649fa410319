//go:build js

package tandemui

import (
	"earpiece/engine"
	"earpiece/internal/table"
	"earpiece/render/gameui"
	"earpiece/render/hud"
)

// offerToSolve asks first, unless the score has been given up already.
func (u *UI) offerToSolve(t *table.Table) {
	if view(t).HandsFree {
		u.solve(t)
		return
	}
	u.solving = true
}

func (u *UI) solveQuestion() *hud.Node {
	return hud.Screen("solving", "Give up this level's score?",
		hud.El("p", "The built-in player takes both seats and finishes the level. This try then scores nothing, ",
			"even if you take control again. Your best score stays."),
		hud.El("div.row",
			hud.Button("#keep-playing.primary", "Keep playing", "Esc", hud.Autofocus, func(t *table.Table) { u.Cancel(t) }),
			hud.Button("#confirm-solve", "Solve, for no score", "", u.solve)))
}

func (u *UI) solve(t *table.Table) {
	u.solving = false
	if !gameui.InPlay(t) {
		return
	}
	if t.Session().Seating().Partner != engine.BuiltIn {
		hud.Give(t, engine.Command{Verb: engine.SetPartner, Option: string(engine.BuiltIn)})
	}
	hud.Give(t, engine.Command{Verb: engine.SetMode, Option: string(engine.AgentOnly)})
}
