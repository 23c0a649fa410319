package heist

import (
	"fmt"
	"slices"

	"earpiece/engine/grid"
)

// maxDrafts bounds the search for a floor, so that impossible rules fail instead of hanging.
const maxDrafts = 400

// A draft is a floor being generated. Any stage may give up, and the next draft starts afresh.
type draft struct {
	*Scene
	dice  dice
	areas []*area
	start *area
	// clear holds the tiles that nothing more may be put on.
	clear grid.Set
}

// An area is a room or hall while its floor is being generated.
type area struct {
	bounds grid.Rect
	kind   RoomKind
	// lock is 0 for an open area. Areas behind the same maglocks share a number.
	lock       int
	core       bool
	neighbours []*area // through a door or an opening
}

// generate returns a floor. Where what the rules ask for does not fit, it gives a larger and emptier
// one, since a run that has begun must be able to go on. The Workshop's review warns of such rules.
func generate(rules *Rules, seed string, progress Progress) (*Scene, error) {
	if progress.Level == Training {
		return trainingFloor(rules, progress)
	}
	eased := *rules
	eased.Floors = slices.Clone(rules.Floors)
	floor := &eased.Floors[progress.Floor-1]
	for range 6 { // which halves any count to nothing
		if scene := search(&eased, seed, progress, maxDrafts); scene != nil {
			scene.Rules = rules
			return scene, nil
		}
		floor.Width, floor.Height = max(floor.Width, 44), max(floor.Height, 28)
		floor.Guards /= 2
		floor.Cameras /= 2
		floor.Caches /= 2
	}
	return nil, fmt.Errorf("floor %d cannot be generated: what the rules ask for does not fit in any size",
		progress.Floor)
}

// search returns the first of some drafts that can be proved, or nil.
func search(rules *Rules, seed string, progress Progress, drafts int) *Scene {
	dice := newDice(seed, progress.Floor)
	order := shuffled(dice, layouts())
	for n := range drafts {
		layout := order[n*len(order)/drafts] // the next layout only where one does not fit
		d := newDraft(rules, progress, dice)
		layout(d, d.Map.Rect().Grow(-1))
		if !d.assignRooms() || !d.connect() || !d.placeThings() {
			continue
		}
		d.furnish()
		d.nameRooms()
		d.stampSerials()
		if d.prove() == nil && d.hasDetours() && d.postWatchers() && d.hidePrize() {
			d.addExtras(seed)
			return d.open()
		}
	}
	return nil
}

func newDraft(rules *Rules, progress Progress, dice dice) *draft {
	scene := &Scene{
		Rules: rules, Progress: progress, Turn: 1, Facing: grid.East, Reprieves: rules.Operative.Reprieves,
		Rewinds: rules.Operative.Rewinds,
	}
	size := grid.Size{W: scene.FloorRules().Width, H: scene.FloorRules().Height}
	scene.Map = newMap(size, Wall)
	scene.Known = grid.NewSet(size)
	scene.Trodden = grid.NewSet(size)
	return &draft{Scene: scene, dice: dice, clear: grid.NewSet(size)}
}

// open readies a finished draft for its first turn.
func (d *draft) open() *Scene {
	d.refill()
	d.observe()
	d.revealNextMoves()
	d.takeEvents()
	return d.Scene
}

func (d *draft) areasWhere(matches func(*area) bool) []*area { return filter(d.areas, matches) }

func (a *area) isOpenRoom() bool { return a.kind != Hall && a.lock == 0 }

// nameRooms gives each room an id that a player can say: "lab", "lab-2", "north-hall".
func (d *draft) nameRooms() {
	uses := map[string]int{}
	for _, a := range d.areas {
		id := string(a.kind)
		if a.kind == Hall {
			id = d.bearing(a.bounds) + "-hall"
		}
		uses[id]++
		if uses[id] > 1 {
			id = fmt.Sprint(id, "-", uses[id])
		}
		d.Rooms = append(d.Rooms, Room{id, a.kind, a.bounds})
	}
}

// bearing says which side of the floor a rectangle is on.
func (d *draft) bearing(r grid.Rect) string {
	off := r.Centre().Sub(d.Map.Rect().Centre())
	switch x, y := max(off.X, -off.X)*d.Map.H, max(off.Y, -off.Y)*d.Map.W; {
	case max(x, y)*7 < d.Map.Area():
		return "main"
	case x > y:
		return grid.Pt(off.X, 0).Compass()
	}
	return grid.Pt(0, off.Y).Compass()
}
