package tandem

import (
	"strings"

	"earpiece/engine/grid"
)

// A Tile is one square of a board, as the character that draws it.
type Tile byte

// The tiles that are one of a kind. Plates, switches and their doors are in Circuits.
const (
	Wall        Tile = '#'
	Floor       Tile = '.'
	RunnerStart Tile = 'R'
	DroneStart  Tile = 'D'
	RunnerGoal  Tile = 'r'
	DroneGoal   Tile = 'd'
	RunnerSign  Tile = '!'
	DroneSign   Tile = '?'
	Keypad      Tile = 'k'
	Shutter     Tile = 'Z'
)

// AllTiles lists every tile. A level's code numbers them in this order, so new ones go at the end.
const AllTiles = "#.RDrdaAbBcCxXyYZ^>v<!?kK"

// gates are in the order of grid.Ways.
const gates = "^>v<"

// A Kind is what a tile does.
type Kind string

// The kinds. Walls, floor and starts have none.
const (
	GoalKind    Kind = "goal"
	PlateKind   Kind = "plate"
	SwitchKind  Kind = "switch"
	DoorKind    Kind = "door"
	ShutterKind Kind = "shutter"
	GateKind    Kind = "gate"
	SignKind    Kind = "sign"
	KeypadKind  Kind = "keypad"
)

// Kind is what t does.
func (t Tile) Kind() Kind {
	switch t {
	case RunnerGoal, DroneGoal:
		return GoalKind
	case 'a', 'b', 'c':
		return PlateKind
	case 'x', 'y':
		return SwitchKind
	case 'A', 'B', 'C', 'X', 'Y', 'K':
		return DoorKind
	case Shutter:
		return ShutterKind
	case '^', '>', 'v', '<':
		return GateKind
	case RunnerSign, DroneSign:
		return SignKind
	case Keypad:
		return KeypadKind
	}
	return ""
}

// Way is the direction in which a gate points.
func (t Tile) Way() grid.Point { return grid.Ways[strings.IndexByte(gates, byte(t))] }

// A Circuit joins the tiles that open some doors to those doors. They share a name and a symbol.
type Circuit struct {
	Opener, Door Tile
	Name, Symbol string
}

// circuits lists every circuit.
var circuits = [...]Circuit{
	{'a', 'A', "amber", "triangle"},
	{'b', 'B', "blue", "square"},
	{'c', 'C', "rose", "circle"},
	{'x', 'X', "lime", "diamond"},
	{'y', 'Y', "white", "cross"},
	{Keypad, 'K', "code", "star"},
}

// Circuit is the one that t is part of, or the zero Circuit.
func (t Tile) Circuit() Circuit {
	for _, circuit := range circuits {
		if t == circuit.Opener || t == circuit.Door {
			return circuit
		}
	}
	return Circuit{}
}

// Name is what both players call a tile: "plate-amber", "drone-goal", "gate-east".
func (t Tile) Name() string {
	switch kind := t.Kind(); kind {
	case PlateKind, SwitchKind, DoorKind:
		return string(kind) + "-" + t.Circuit().Name
	case GateKind:
		return "gate-" + t.Way().Compass()
	case GoalKind, SignKind:
		return Name(t.Owner()) + "-" + string(kind)
	case ShutterKind, KeypadKind:
		return string(kind)
	}
	return map[Tile]string{Wall: "wall", Floor: "floor", RunnerStart: "runner", DroneStart: "drone"}[t]
}

// Owner is whose start, goal or sign t is, or no one.
func (t Tile) Owner() Seat {
	switch t {
	case RunnerStart, RunnerGoal, RunnerSign:
		return Runner
	case DroneStart, DroneGoal, DroneSign:
		return Drone
	}
	return 0
}
