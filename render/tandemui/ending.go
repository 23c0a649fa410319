//go:build js

package tandemui

import (
	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

func (u *UI) ending(t *table.Table, v *tandem.View) *hud.Node {
	if !v.Won() {
		return nil
	}
	score, title, next := v.Status().Score, "Solved", "An endless level"
	if score == 0 {
		title = "Solved hands-free"
	} else if v.Moves == v.Par && v.Hints+v.Faults == 0 {
		title = "In perfect tandem"
	}
	if _, more := t.NextLevel(); more {
		next = "Next level"
	}
	starts := func(setup table.Setup) func(*table.Table) { return func(t *table.Table) { t.Report(t.Start(setup)) } }
	return hud.Screen("solved", title,
		hud.El("div.figures", hud.If(score > 0, hud.Stat("#score", "Score", score)), hud.Stat("", "Moves", v.Moves), hud.Stat("", "Par", v.Par),
			hud.Stat("", "Hints", v.Hints), hud.If(v.Faults > 0, hud.Stat("", "Wrong words", v.Faults))),
		hud.El("div.row",
			u.Page.KeyButton("#next-level.primary.large", next, keymap.Confirm, hud.Autofocus, starts(following(t))),
			hud.Button("#again.large", "Again", "", starts(again(t))),
			hud.Button("#all-levels.large", "Levels", "", u.Page.OpensLobby(tandem.ID))),
		hud.ReplayButton())
}

// again is the open level once more. After a hands-free solve the human has their seats back.
func again(t *table.Table) table.Setup {
	header := t.Session().Header()
	setup := t.Again()
	if setup.Mode == engine.AgentOnly && setup.Partner == engine.BuiltIn { // there is no point in a second demo
		setup.Mode = engine.Coop
	}
	if header.Level == tandem.Endless {
		setup.Seed = header.Seed
	}
	return setup
}

// following is the next designed level, and after those an endless one.
func following(t *table.Table) table.Setup {
	setup := again(t)
	setup.Level, setup.Seed = tandem.Endless, ""
	if next, more := t.NextLevel(); more {
		setup.Level = next.Level
	}
	return setup
}
