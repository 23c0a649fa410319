package keymap

import (
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// An Action is what a key does. One that is not named below is a verb of the game, played with no target.
type Action string

// The actions on the board.
const (
	North   Action = "north"
	West    Action = "west"
	South   Action = "south"
	East    Action = "east"
	Sprint  Action = "sprint"
	Ask     Action = "ask"
	Examine Action = "examine"
	Next    Action = "next"
	Confirm Action = "confirm"
	ZoomIn  Action = "zoom-in"
	ZoomOut Action = "zoom-out"
	EndTurn Action = Action(heist.EndTurn)
)

// The actions on the page.
const (
	Radio       Action = "radio"
	TakeControl Action = "take-control"
	Allow       Action = "allow"
	TextView    Action = "text-view"
	Help        Action = "help"
	Mute        Action = "mute"
)

// The short games' actions share the keys of Heist's that are most like them.
const (
	Undo       = Action(heist.Undo)
	Reset      = Action(heist.Rewind)
	Hint       = Action(heist.Signal)
	ReadOut    = Action(heist.ReadOut)
	ChangeBody = EndTurn
	RollOnce   = Action(heist.Hack)
	Fortify    = Action(heist.Lift)
	Fewer      = Undo
	More       = Action(heist.Extract)
)

// Way is the direction of a key that moves, and whether it is one.
func (a Action) Way() (grid.Point, bool) {
	way, moves := map[Action]grid.Point{North: grid.North, West: grid.West, South: grid.South, East: grid.East}[a]
	return way, moves
}

// Zoom is how many doublings closer a key goes, or 0.
func (a Action) Zoom() float64 { return map[Action]float64{ZoomIn: 0.25, ZoomOut: -0.25}[a] }

// Picks are the actions that choose from a numbered row: abilities, or implants.
var Picks = []Action{"pick-1", "pick-2", "pick-3", "pick-4", "pick-5", "pick-6"}

// A Binding is an action with its default key, as KeyboardEvent.code names it.
type Binding struct {
	Action Action
	Code   string
	Does   string
}

// Label is what a key does in Heist, and then in the short games where that differs.
func (b Binding) Label() string {
	return b.Does + map[Action]string{Reset: " / reset", Hint: " / hint", ReadOut: " / sign", ChangeBody: " / change bodies",
		RollOnce: " / roll once", Fortify: " / fortify", Fewer: " / fewer", More: " / more"}[b.Action]
}

// Defaults is every action. Play, key caps, the help and the settings are all made from it.
var Defaults = []Binding{
	{North, "KeyW", "Move north"},
	{West, "KeyA", "Move west"},
	{South, "KeyS", "Move south"},
	{East, "KeyD", "Move east"},
	{Sprint, "KeyK", "Sprint on the next move"},
	{Action(heist.Hack), "KeyE", "Hack"},
	{Action(heist.Lift), "KeyF", "Lift intel"},
	{Action(heist.TakeDown), "KeyG", "Take down from behind"},
	{Action(heist.Extract), "KeyX", "Extract"},
	{EndTurn, "Space", "End the turn"},
	{Ask, "KeyR", "Ask about a tile"},
	{Action(heist.Signal), "KeyQ", "Signal an order"},
	{Action(heist.ReadOut), "KeyV", "Read out a serial"},
	{Action(heist.Undo), "KeyZ", "Undo a move"},
	{Action(heist.Rewind), "KeyB", "Rewind a turn"},
	{Examine, "KeyL", "Examine with a cursor"},
	{Next, "KeyN", "Cursor to the next thing"},
	{Confirm, "Enter", "Act at the cursor"},
	{ZoomIn, "Equal", "Zoom in"},
	{ZoomOut, "Minus", "Zoom out"},
	{Picks[0], "Digit1", "Ability or implant 1"},
	{Picks[1], "Digit2", "Ability or implant 2"},
	{Picks[2], "Digit3", "Ability or implant 3"},
	{Picks[3], "Digit4", "Ability 4"},
	{Picks[4], "Digit5", "Ability 5"},
	{Picks[5], "Digit6", "Ability 6"},
	{Radio, "KeyT", "Type on the radio"},
	{TakeControl, "KeyC", "Take control back"},
	{Allow, "KeyO", "Allow what your agent asks"},
	{TextView, "KeyI", "Text view"},
	{Help, "KeyH", "How to play"},
	{Mute, "KeyM", "Mute"},
}

// alternates are second keys, which work until they are bound to something else.
var alternates = map[string]Action{
	"ArrowUp": North, "ArrowLeft": West, "ArrowDown": South, "ArrowRight": East,
	"Numpad8": North, "Numpad4": West, "Numpad2": South, "Numpad6": East,
	"NumpadEnter": Confirm, "NumpadAdd": ZoomIn, "NumpadSubtract": ZoomOut,
}
