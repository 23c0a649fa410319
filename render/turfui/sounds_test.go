// Ebitengine cannot start under Node, where the wasm tests run.
//go:build !js

package turfui

import (
	"slices"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/render/sound"
)

func TestACaptureIsHeardAfterItsRoll(t *testing.T) {
	events := []engine.Event{
		{Kind: turf.Rolled},
		{Kind: turf.Captured},
	}
	var want sound.Cues
	want.Add(events[0], sounds[turf.Rolled], 0)
	want.Add(events[1], sounds[turf.Captured], time.Second/2)
	if got := cues(events, time.Second); !slices.Equal(got, want) {
		t.Errorf("cues are %v, want %v", got, want)
	}
}
