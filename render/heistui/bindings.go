package heistui

import (
	"earpiece/engine/heist"
	"earpiece/render/keymap"
)

const (
	sprintKey keymap.Action = "sprint"
	filesKey  keymap.Action = "files"
	callKey   keymap.Action = "call"
)

// Bindings are Heist's keys. An action that is named for a verb plays it with no target.
var Bindings = []keymap.Binding{
	{Action: sprintKey, Code: "KeyK", Does: "Sprint on the next move"},
	{Action: keymap.Action(heist.Hack), Code: "KeyE", Does: "Hack, or use a panel or hatch"},
	{Action: keymap.Action(heist.Lift), Code: "KeyF", Does: "Lift, search or pick a pocket"},
	{Action: keymap.Action(heist.TakeDown), Code: "KeyG", Does: "Take down from behind"},
	{Action: keymap.Action(heist.Extract), Code: "KeyX", Does: "Extract"},
	{Action: keymap.EndTurn, Code: "Space", Does: "End the turn"},
	{Action: keymap.Ask, Code: "KeyR", Does: "Ask about a tile"},
	{Action: keymap.Action(heist.Signal), Code: "KeyQ", Does: "Signal an order"},
	{Action: keymap.Action(heist.ReadOut), Code: "KeyV", Does: "Read out a serial"},
	{Action: filesKey, Code: "KeyJ", Does: "Read the files"},
	{Action: callKey, Code: "KeyY", Does: "Ring a guard"},
	{Action: keymap.Undo, Code: "KeyZ", Does: "Undo a move"},
	{Action: keymap.Action(heist.Rewind), Code: "KeyB", Does: "Rewind a turn"},
	{Action: keymap.Examine, Code: "KeyL", Does: "Examine with a cursor"},
	{Action: keymap.Next, Code: "KeyN", Does: "Cursor to the next thing"},
	{Action: keymap.Confirm, Code: "Enter", Does: "Act at the cursor"},
	{Action: keymap.ZoomIn, Code: "Equal", Does: "Zoom in"},
	{Action: keymap.ZoomOut, Code: "Minus", Does: "Zoom out"},
	{Action: keymap.Picks[0], Code: "Digit1", Does: "Ability or implant 1"},
	{Action: keymap.Picks[1], Code: "Digit2", Does: "Ability or implant 2"},
	{Action: keymap.Picks[2], Code: "Digit3", Does: "Ability or implant 3"},
	{Action: keymap.Picks[3], Code: "Digit4", Does: "Ability 4"},
	{Action: keymap.Picks[4], Code: "Digit5", Does: "Ability 5"},
	{Action: keymap.Picks[5], Code: "Digit6", Does: "Ability 6"},
}
