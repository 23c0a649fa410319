package tandemui

import "earpiece/render/keymap"

// Profiles save these by name. Each shares the key of the most similar action in Heist.
const (
	resetKey      keymap.Action = "rewind"
	hintKey       keymap.Action = "signal"
	readOutKey    keymap.Action = "readout"
	changeBodyKey               = keymap.EndTurn
)

// Bindings are Tandem's own keys.
var Bindings = []keymap.Binding{
	{Action: resetKey, Code: "KeyB", Does: "reset"},
	{Action: hintKey, Code: "KeyQ", Does: "hint"},
	{Action: readOutKey, Code: "KeyV", Does: "sign"},
	{Action: changeBodyKey, Code: "Space", Does: "change bodies"},
}
