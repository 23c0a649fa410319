// Package games is the list of games, and the one place in the engine that names them.
package games

import (
	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/heist/plan"
	"earpiece/engine/heist/playtest"
	"earpiece/engine/tandem"
	tandembot "earpiece/engine/tandem/bot"
	"earpiece/engine/turf"
	turfbot "earpiece/engine/turf/bot"
	turfplaytest "earpiece/engine/turf/playtest"
	"earpiece/engine/vault"
	vaultbot "earpiece/engine/vault/bot"
	"earpiece/engine/workshop"
)

// A Listing is a game with its built-in player.
type Listing struct {
	engine.Game
	Player engine.Player
	// Routine plays the game's duties for an agent. It is nil where there are none.
	Routine engine.Player
	// Paced is the seat, if any, whose routine moves the game on, and so must go at a pace that a person can act in.
	Paced engine.Seat
	// Guide is nil for a game that has no plans.
	Guide engine.Guide
	// Subject is how the Workshop studies the game, or nil where it cannot.
	Subject workshop.Subject
}

// All lists the games, in the order that the page shows them.
func All() []Listing {
	return []Listing{
		{
			Game: heist.Game{}, Player: bot.Partner, Routine: bot.Routine, Paced: heist.Operative,
			Guide: plan.Guide{}, Subject: playtest.Subject{},
		},
		{Game: tandem.Game{}, Player: tandembot.Play, Routine: tandembot.Routine},
		{Game: vault.Game{}, Player: vaultbot.Play, Routine: vaultbot.Routine},
		{Game: turf.Game{}, Player: turfbot.Play, Subject: turfplaytest.Subject{}},
	}
}

// Main is the game that the title screen is about, and that is meant where none is named.
func Main() Listing {
	game, _ := Find(heist.ID)
	return game
}

// Find returns the game with an id.
func Find(id string) (Listing, bool) {
	for _, game := range All() {
		if game.Info().ID == id {
			return game, true
		}
	}
	return Listing{}, false
}
