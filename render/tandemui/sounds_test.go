// Ebitengine cannot start under Node, where the wasm tests run.
//go:build !js

package tandemui

import (
	"slices"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/tandem"
	"earpiece/render/sound"
)

func TestEachBodyHasItsOwnFootstep(t *testing.T) {
	events := []engine.Event{
		{Kind: tandem.Walked, Subject: "runner"},
		{Kind: tandem.Walked, Subject: "drone"},
	}
	var want sound.Cues
	want.Add(events[0], sound.Step, 0)
	want.Add(events[1], whirred, 0)
	if got := cues(events, time.Second); !slices.Equal(got, want) {
		t.Errorf("cues are %v, want %v", got, want)
	}
}
