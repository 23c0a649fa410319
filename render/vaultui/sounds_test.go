// Ebitengine cannot start under Node, where the wasm tests run.
//go:build !js

package vaultui

import (
	"slices"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/render/sound"
)

func TestTheRadioIsHeardBesideVaultsOwnSounds(t *testing.T) {
	events := []engine.Event{{Kind: vault.Taken}, {Kind: engine.Said}, {Kind: "unknown"}}
	var want sound.Cues
	want.Add(events[0], sounds[vault.Taken], 0)
	want.Add(events[1], sound.Table{}.Of(events[1]), 0)
	if got := sounds.Cues(events, time.Second); len(got) != 2 || !slices.Equal(got, want) {
		t.Errorf("cues are %v, want two: %v", got, want)
	}
}
