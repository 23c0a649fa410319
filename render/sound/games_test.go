// Ebitengine cannot start under Node, where the wasm tests run.
//go:build !js

package sound_test

// Linking the games in has the tests of every sound cover theirs too.
import (
	_ "earpiece/render/heistui"
	_ "earpiece/render/tandemui"
	_ "earpiece/render/turfui"
	_ "earpiece/render/vaultui"
)
