package heist

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// Training is the level that teaches by doing. It is one floor, drawn by hand, and banks nothing.
const Training = "tutorial"

// The guard to ring there, the core that has a panel, and the order that saves a newcomer.
const (
	trainingSentry = "sentry-3"
	trainingCore   = "core-1"
	trainingOrder  = "order-1"
)

// The first sentry is under fog and stares at the first door. The handler has
// an order armed for it, so the newcomer is saved within their first few steps.
var trainingMap = []string{
	"##########################",
	"#.....#.......#..........#",
	"#.o...+.......#.o..&.....#",
	"#.....#.......#..........#",
	"########+########M#####+##",
	"#.....#......#......#....#",
	"#.o...#...oo.#......#....#",
	"#.....+......+......#....#",
	"#...o.#.o....#.o....#..o.#",
	"#.....#......#......#....#",
	"##########################",
}

func (r *Rules) forTraining() {
	r.Floors = []FloorRules{{Width: len(trainingMap[0]), Height: len(trainingMap), Cores: 1, StageLength: 99}}
	r.Operative.Rewinds, r.Handler.Loop.Turns = 9, 2*r.Handler.Loop.Turns
	// Forcing the core has to lead on, so it is allowed, and the sentry beside it does not hear.
	r.Panels.Compulsory = false
	r.Grade = GradeRules{}
	r.Panels.ForceNoise = min(r.Panels.ForceNoise, r.Operative.Hack.Noise)
}

func trainingFloor(rules *Rules, progress Progress) (*Scene, error) {
	d := newDraft(rules, progress, dice{})
	if err := d.Map.readRows(trainingMap); err != nil {
		return nil, err
	}
	for p := range d.Map.Rect().All() {
		d.Known.Add(p)
		if d.Map.At(p).IsDoor() {
			d.Doors = append(d.Doors, Door{ID: fmt.Sprint("door-", len(d.Doors)+1), At: p})
		}
	}
	room := func(kind RoomKind, x0, y0, x1, y1 int) Room {
		return Room{string(kind), kind, grid.Rect{Min: grid.Pt(x0, y0), Max: grid.Pt(x1, y1)}}
	}
	d.Rooms = []Room{room(Lounge, 1, 1, 5, 3), room(Hall, 7, 1, 13, 3), room(Vault, 15, 1, 24, 3),
		room(Stores, 1, 5, 5, 9), room(Office, 7, 5, 12, 9), room(Lab, 14, 5, 19, 9), room(Loading, 21, 5, 24, 9)}
	d.Operative = grid.Pt(3, 2)
	d.Things = []Thing{{ID: "core-1", Kind: Core, At: grid.Pt(19, 2)}, {ID: "pad", Kind: Pad, At: grid.Pt(22, 7)}}
	d.Cameras = []Camera{{ID: "cam-1", At: grid.Pt(19, 9), Sweep: []grid.Point{{X: -1, Y: -1}}, Known: true}}
	const always = 9999
	patrol := Guard{
		ID: "guard-2", Kind: Patrol, At: grid.Pt(11, 9), Facing: grid.West, Mood: Patrolling,
		Round: []grid.Point{{X: 1, Y: 9}, {X: 11, Y: 9}}, TrackedFor: always, Met: true,
	}
	d.send(&patrol, patrol.Round[0], 0)
	last := sentryAt("sentry-3", grid.Pt(22, 3), grid.East)
	last.TrackedFor, last.Met = always, true
	d.Guards = []Guard{sentryAt("sentry-1", grid.Pt(12, 2), grid.West), patrol, last}
	d.Orders = []Order{{ID: trainingOrder, When: OnEnter, Room: string(Hall), Step: engine.Command{Verb: CutPower}}}
	d.OrdersGiven = 1
	if d.Dossier = d.dealDossier(""); d.Dossier != nil {
		d.Phones = []string{trainingSentry}
		d.Things[0].Panel = Locked
	}
	return d.open(), nil
}
