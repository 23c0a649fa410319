package turfui

import "earpiece/render/keymap"

// Profiles save these by name. Each shares the key of the most similar action in Heist.
const (
	rollOnceKey keymap.Action = "hack"
	fortifyKey  keymap.Action = "lift"
	moreKey     keymap.Action = "extract"
	fewerKey                  = keymap.Undo
)

// Bindings are Turf's own keys.
var Bindings = []keymap.Binding{
	{Action: rollOnceKey, Code: "KeyE", Does: "roll once"},
	{Action: fortifyKey, Code: "KeyF", Does: "fortify"},
	{Action: moreKey, Code: "KeyX", Does: "more"},
	{Action: fewerKey, Code: "KeyZ", Does: "fewer"},
}
