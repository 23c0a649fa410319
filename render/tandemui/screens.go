//go:build js

package tandemui

import (
	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
	"earpiece/render/gameui"
	"earpiece/render/hud"
	"earpiece/render/keymap"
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
	for _, difficulty := range (tandem.Game{}).Info().Difficulties() {
		start := u.starts(table.Setup{Level: tandem.Endless, Difficulty: difficulty})
		difficulties = append(difficulties, hud.Button("#endless-"+string(difficulty), string(difficulty), "",
			hud.Label("Endless, "+string(difficulty)), start))
	}
	seed := hud.El("input#endless-seed", hud.Label("Seed"), hud.With("placeholder", "Any seed"),
		hud.With("value", u.seed), hud.AsTyped,
		hud.Handler(func(_ *table.Table, field map[string]string) { u.seed = field["value"] }))
	daily := hud.Button("#daily", "Today's level", "", u.starts(table.Setup{Level: engine.Daily}))
	return hud.El("div#generated",
		hud.El("div.field", hud.Caption("The same for everyone"), daily),
		hud.El("div.field", hud.Caption("Endless"), hud.El("div.segments", seed, difficulties)))
}

// offerToSolve asks first, unless the score has been given up already.
func (u *UI) offerToSolve(t *table.Table) {
	if view(t).HandsFree {
		u.solve(t)
		return
	}
	u.solving = true
}

func (u *UI) solveQuestion() *hud.Node {
	cancel := func(t *table.Table) { u.Cancel(t) }
	return hud.Screen("solving", "Give up this level's score?",
		hud.El("p", "The built-in player takes both seats and finishes the level. This try then scores nothing, ",
			"even if you take control again. Your best score stays."),
		hud.El("div.row",
			hud.Button("#keep-playing.primary", "Keep playing", "Esc", hud.Autofocus, cancel),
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

func (u *UI) ending(t *table.Table, v *tandem.View) *hud.Node {
	if !v.Won() {
		return nil
	}
	score := v.Status().Score
	title := "Solved"
	next := "An endless level"
	if score == 0 {
		title = "Solved hands-free"
	} else if v.Moves == v.Par && v.Hints+v.Faults == 0 {
		title = "In perfect tandem"
	}
	if _, more := t.NextLevel(); more {
		next = "Next level"
	}
	starts := func(setup table.Setup) func(*table.Table) { return func(t *table.Table) { t.Report(t.Start(setup)) } }
	figures := hud.El("div.figures", hud.If(score > 0, hud.Stat("#score", "Score", score)),
		hud.Stat("", "Moves", v.Moves), hud.Stat("", "Par", v.Par),
		hud.Stat("", "Hints", v.Hints), hud.If(v.Faults > 0, hud.Stat("", "Wrong words", v.Faults)))
	return hud.Screen("solved", title,
		figures,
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
