//go:build js

package turfui

import (
	"cmp"
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/table"
	"earpiece/render/hud"
	"earpiece/render/keymap"
)

// A match is what the human has picked in the lobby. What is empty follows the profile and the agent's presence.
type match struct {
	format     turf.Format
	difficulty engine.Difficulty
	rival      engine.Actor
}

// Lobby has the choices for a match.
func (u *UI) Lobby() hud.Lobby {
	return hud.Lobby{Tagline: "A dice war, with your agent as the rival", Parts: u.contract}
}

func (u *UI) contract(t *table.Table) []*hud.Node {
	m := &u.match
	difficulty, rival := cmp.Or(m.difficulty, t.Store.Profile.Difficulty), engine.BuiltIn
	if t.Presence.OnTheLine() {
		rival = engine.Agent
	}
	rival = cmp.Or(m.rival, rival)
	rules, against := turf.RulesFor(difficulty), u.Page.LobbyMode() == engine.Coop || u.Page.LobbyMode() == engine.Swap
	var sizes []hud.Choice[turf.Size]
	var lengths []hud.Choice[turf.Length]
	for i, size := range turf.Sizes() {
		length := turf.Lengths()[i]
		districts, rounds := rules.Measure(turf.Format{Size: size, Length: length})
		sizes = append(sizes, hud.Option(size, fmt.Sprint(engine.Capital(string(size)), " ", districts)))
		lengths = append(lengths, hud.Option(length, fmt.Sprint(engine.Capital(string(length)), " ", rounds)))
	}
	start := func(t *table.Table) {
		setup := table.Setup{Level: m.format.String(), Difficulty: difficulty}
		if against {
			setup.Partner = rival
			setup.Chosen = m.rival != ""
		}
		u.Page.StartFromLobby(t, setup)
	}
	pickSize := func(_ *table.Table, size turf.Size) { m.format.Size = size }
	pickLength := func(_ *table.Table, length turf.Length) { m.format.Length = length }
	pickRival := func(_ *table.Table, actor engine.Actor) { m.rival = actor }
	return []*hud.Node{
		hud.El("div#turf-contract",
			hud.Choices("map", "Map, in districts", m.format.Size, pickSize, sizes...),
			hud.Choices("length", "Length, in rounds", m.format.Length, pickLength, lengths...),
			hud.If(against, hud.Choices("rival", "Your rival", rival, pickRival,
				hud.Option(engine.BuiltIn, "Built-in"), hud.Option(engine.Agent, "Your agent"))),
			hud.DifficultyChoices(turf.Game{}.Info().Difficulties(), difficulty, func(_ *table.Table, d engine.Difficulty) { m.difficulty = d }),
			hud.ContractFields(t, "The rival is")),
		hud.El("p#turf-limits.dim.small", "Fox moves first. The rival has ", rules.Limits(),
			" With no seed, the dice have a hidden one."),
		hud.Button("#start-match.primary.large", "Start the match", "", start),
	}
}

func (u *UI) ending(t *table.Table, v *turf.View) *hud.Node {
	title, outcome := turf.Crew(v.Winner)+" wins", v.Status().OutcomeFor(t.ShownSeats())
	switch {
	case outcome == engine.Draw:
		title = "A draw"
	case v.Winner == t.ShownSeats():
		title = "You win"
	case turf.Other(v.Winner) == t.ShownSeats():
		title = "You lose"
	}
	seed := hud.El("code", v.DiceSeed)
	return hud.EndScreen(title, outcome, v.Verdict(), u.chart(v),
		hud.If(v.SecretDice, hud.El("p#dice-seed.dim.small", "The dice had the seed ",
			seed, ". The replay checks every roll against it.")),
		hud.El("div.row",
			u.Page.KeyButton("#again.primary.large", "Rematch", keymap.Confirm, rematch),
			hud.Button("#to-levels.large", "New match", "", u.Page.OpensLobby(turf.ID)),
			hud.TitleButton("Title")),
		hud.ReplayButton())
}

// chart is the districts that each crew held after each turn: the human's from below, the rival's from above.
func (u *UI) chart(v *turf.View) *hud.Node {
	var turns []*hud.Node
	own := home(u.session)
	for _, turn := range v.Past {
		bar := func(seat engine.Seat) *hud.Node {
			return hud.El("i"+u.side(seat), hud.Style("height:%d%%", 100*turn.Districts[seat-1]/len(v.Holdings)))
		}
		turns = append(turns, hud.El("span", bar(turf.Other(own)), bar(own)))
	}
	return hud.El("div.field", hud.Caption("Districts, turn by turn"),
		hud.El("div#turf-chart", hud.Role("img"), hud.Label(strings.Join(v.Story()[1:3], " ")), turns))
}

// rematch keeps the contract, on a new map.
func rematch(t *table.Table) { t.Report(t.Start(t.Again())) }
