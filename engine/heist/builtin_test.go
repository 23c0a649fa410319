package heist_test

import (
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

// The built-in player imports heist, so only an external test file can hand it to the internal ones.
func init() { heist.BuiltInPlayer = bot.Play }
