// Ebitengine cannot start under Node, where the wasm tests run.
//go:build !js

package heistui

import (
	"slices"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/render/sound"
)

func TestFootstepsKeepTimeWithTheWalk(t *testing.T) {
	events := []engine.Event{
		{Kind: heist.Moved, Tiles: make([]grid.Point, 3)},
		{Kind: heist.Noise},
		{Kind: heist.Spotted, Weight: engine.Danger},
	}
	var want sound.Cues
	want.Add(events[0], sprinted, 0)
	want.Add(events[0], sprinted, time.Second/2)
	want.Add(events[2], sounds[heist.Spotted], 0)
	if got := cues(events, time.Second); !slices.Equal(got, want) {
		t.Errorf("cues are %v, want %v", got, want)
	}
}
