// Ebitengine cannot start under Node, where the wasm tests run.
//go:build !js

package screens

import (
	"maps"
	"testing"

	"earpiece/render/heistui"
	"earpiece/render/keymap"
	"earpiece/render/tandemui"
	"earpiece/render/turfui"
)

// released are the names that profiles save keys under, with their defaults.
var released = map[keymap.Action]string{
	"north": "KeyW", "west": "KeyA", "south": "KeyS", "east": "KeyD", "sprint": "KeyK", "hack": "KeyE",
	"lift": "KeyF", "takedown": "KeyG", "extract": "KeyX", "end": "Space", "ask": "KeyR", "signal": "KeyQ",
	"readout": "KeyV", "undo": "KeyZ", "rewind": "KeyB", "examine": "KeyL", "next": "KeyN", "confirm": "Enter",
	"zoom-in": "Equal", "zoom-out": "Minus", "pick-1": "Digit1", "pick-2": "Digit2", "pick-3": "Digit3",
	"pick-4": "Digit4", "pick-5": "Digit5", "pick-6": "Digit6", "radio": "KeyT", "take-control": "KeyC",
	"allow": "KeyO", "text-view": "KeyI", "help": "KeyH", "mute": "KeyM",
}

var bindings = [][]keymap.Binding{heistui.Bindings, tandemui.Bindings, turfui.Bindings}

func TestReleasedKeysKeepTheirNamesAndDefaults(t *testing.T) {
	k := keymap.New(keymap.Table(bindings...))
	for action, code := range released {
		if got := k.Action(code); got != action {
			t.Errorf("%s does %q, want %q", code, got, action)
		}
		saved := map[string]string{string(action): "KeyP"}
		k.Load(saved)
		if k.Action("KeyP") != action || !maps.Equal(k.Changes(), saved) {
			t.Errorf("%v was loaded as %v", saved, k.Changes())
		}
		k.Reset()
	}
}

func TestEveryActionHasItsOwnKeyAndGamesAgreeOnIt(t *testing.T) {
	k := keymap.New(keymap.Table(bindings...))
	for _, game := range bindings {
		for _, b := range keymap.Table(game) {
			if got := k.Action(b.Code); got != b.Action || !keymap.Bindable(b.Code) {
				t.Errorf("%s does %q, want %q", b.Code, got, b.Action)
			}
		}
	}
}
