package tandem

import (
	"earpiece/engine"
	"earpiece/engine/grid"
)

// A Seat is the runner's, the drone's, or both.
type Seat = engine.Seat

const (
	Runner = engine.First
	Drone  = engine.Second
)

// Bodies lists the two seats.
var Bodies = [2]Seat{Runner, Drone}

// Name is "runner" or "drone".
func Name(seat Seat) string { return [...]string{Runner: "runner", Drone: "drone"}[seat] }

// Other is a seat's partner.
func Other(seat Seat) Seat { return engine.Both &^ seat }

// Latches are what has happened for good.
type Latches uint8

const (
	limeLatched Latches = 1 << iota
	whiteLatched
	signRead
	unlocked
)

// latch is what t sets, or waits for.
func (t Tile) latch() Latches {
	switch t {
	case 'x', 'X':
		return limeLatched
	case 'y', 'Y':
		return whiteLatched
	case RunnerSign, DroneSign:
		return signRead
	case Keypad, 'K':
		return unlocked
	}
	return 0
}

// A Position is all that decides what can happen next on a board.
type Position struct {
	Runner  grid.Point `json:"runner"`
	Drone   grid.Point `json:"drone"`
	Latches Latches    `json:"latches,omitempty"`
}

// Of is where a body stands.
func (p Position) Of(seat Seat) grid.Point {
	if seat == Runner {
		return p.Runner
	}
	return p.Drone
}

// Latched reports whether a switch has been pressed, a sign read or a keypad satisfied.
func (p Position) Latched(tile Tile) bool { return p.Latches&tile.latch() != 0 }

// SignRead reports whether the sign's reader has stood on it.
func (p Position) SignRead() bool { return p.Latches&signRead != 0 }

// Start is where a checked board begins.
func (b Board) Start() Position {
	return Position{Runner: b.Find(RunnerStart)[0], Drone: b.Find(DroneStart)[0]}
}

// home reports whether a body is on its own goal.
func (b Board) home(p Position, seat Seat) bool {
	tile := b.At(p.Of(seat))
	return tile == RunnerGoal && seat == Runner || tile == DroneGoal && seat == Drone
}

func (b Board) won(p Position) bool { return b.home(p, Runner) && b.home(p, Drone) }

// Shut reports whether there is a shut door or shutter at a place. Neither shuts on a body.
func (b Board) Shut(p Position, at grid.Point) bool {
	switch tile := b.At(at); {
	case at == p.Runner || at == p.Drone:
		return false
	case tile == Shutter:
		return p.Latches&(limeLatched|whiteLatched) != 0
	case tile >= 'A' && tile <= 'C':
		plate := tile - 'A' + 'a'
		return b.At(p.Runner) != plate && b.At(p.Drone) != plate
	default:
		return tile.Kind() == DoorKind && !p.Latched(tile)
	}
}

// An obstacle is why a step cannot be taken.
type obstacle int

const (
	nothing obstacle = iota
	aWall
	aBody
	aShutDoor
	aGate
)

// step moves one body by one tile. Play, routes and the solver all go through it.
func (b Board) step(p Position, seat Seat, way grid.Point) (Position, obstacle) {
	from := p.Of(seat)
	to := from.Add(way)
	tile := b.At(to)
	switch {
	case tile == Wall:
		return p, aWall
	case to == p.Of(Other(seat)):
		return p, aBody
	case b.Shut(p, to):
		return p, aShutDoor
	case tile.bars(way) || b.At(from).bars(way):
		return p, aGate
	}
	if seat == Runner {
		p.Runner = to
	} else {
		p.Drone = to
	}
	if kind := tile.Kind(); kind == SwitchKind || kind == SignKind && tile.Owner() == seat {
		p.Latches |= tile.latch()
	}
	return p, nothing
}

func (t Tile) bars(way grid.Point) bool { return t.Kind() == GateKind && t.Way() != way }

// atKeypad reports whether a body can enter a word now. The keypad wakes when
// the sign is read and never answers to its reader, so the word has to be told.
func (b Board) atKeypad(p Position, seat Seat) bool {
	return b.At(p.Of(seat)) == Keypad && p.Latches&(signRead|unlocked) == signRead && b.Reader() != seat
}
