// Package games is the list of games, and the one place in the engine that names them.
package games

import (
	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/engine/tandem"
	tandembot "earpiece/engine/tandem/bot"
	"earpiece/engine/turf"
	turfbot "earpiece/engine/turf/bot"
	"earpiece/engine/vault"
	vaultbot "earpiece/engine/vault/bot"
)

// A Listing is a game with its built-in player.
type Listing struct {
	engine.Game
	Player engine.Player
}

// All lists the games, the main one first.
func All() []Listing {
	return []Listing{{heist.Game{}, bot.Play}, {tandem.Game{}, tandembot.Play}, {vault.Game{}, vaultbot.Play}, {turf.Game{}, turfbot.Play}}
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
