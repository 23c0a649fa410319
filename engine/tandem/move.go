package tandem

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func (r *run) move(seat Seat, cmd engine.Command) error {
	path, err := r.view(0).Route(seat, cmd)
	if err != nil {
		return r.leaveOrder(seat, cmd, err)
	}
	if r.Order != nil && r.Order.Seat == seat {
		r.Order = nil
	}
	before := r.saveUndo(seat)
	r.walk(seat, path)
	r.settle(before, seat)
	r.Parked = cmd.Option == AsAsked
	return nil
}

// leaveOrder makes an order of a walk that was refused, if it asked for that and the way could ever open.
func (r *run) leaveOrder(seat Seat, cmd engine.Command, refusal error) error {
	if cmd.Option != WhenOpen || len(cmd.Tiles) != 1 {
		return refusal
	}
	v, to := r.view(0), cmd.Tiles[0]
	if to == r.Of(seat) && r.Order != nil && r.Order.Seat == seat {
		r.Order = nil
		r.emit(Ordered, engine.News, seat, nil, "The %s stays where it is.", Name(seat))
		return nil
	}
	blockedAt, ever := r.Board.firstObstacle(r.Position, seat, to)
	if !ever || to == r.Of(seat) {
		return refusal
	}
	r.Order = &Order{seat, to}
	r.emit(Ordered, engine.News, seat, cmd.Tiles, "The %s will go to %s as soon as it can. For now %s.",
		Name(seat), v.Place(to), v.describeObstacle(blockedAt))
	return nil
}

// saveUndo notes the position for undo as a seat is about to change it, and returns it.
func (r *run) saveUndo(seat Seat) Position {
	if !r.puzzle.stuck(r.Position) {
		r.Past = append(r.Past[max(0, len(r.Past)+1-maxUndos):], undoPoint{r.Position, r.Moves, seat})
	}
	r.HintFor, r.Parked = 0, false
	return r.Position
}

// walk follows a path that Route gave, or as much of it as wins the level.
func (r *run) walk(seat Seat, path []grid.Point) {
	trail := []grid.Point{r.Of(seat)}
	for _, tile := range path {
		if !r.Board.won(r.Position) {
			r.Position, _ = r.Board.step(r.Position, seat, tile.Sub(r.Of(seat)))
			r.Moves, trail = r.Moves+1, append(trail, tile)
		}
	}
	r.emitWalk(seat, trail)
}

// settle tells what a move has changed, and carries out an order that it has freed.
func (r *run) settle(before Position, mover Seat) {
	r.emitChanges(before, mover)
	order := r.Order
	if order == nil || r.Board.won(r.Position) {
		return
	}
	if path := r.Board.Reach(r.Position, order.Seat).Path(order.To); path != nil {
		r.Order, before = nil, r.saveUndo(order.Seat)
		r.emit(Fired, engine.Call, order.Seat, []grid.Point{order.To},
			"The %s's way is open, and it goes as ordered.", Name(order.Seat))
		r.walk(order.Seat, path)
		r.emitChanges(before, order.Seat)
	}
}

// Send is the move for a body that its partner sends to a tile: a walk, or an order where the way is shut for now.
// Sent to where it stands, it gives up its order. The error is the refusal of a place that it can never go to.
func (v *View) Send(seat Seat, to grid.Point) (engine.Command, error) {
	cmd := Walk(seat, to)
	_, refusal := v.Route(seat, cmd)
	if refusal == nil {
		cmd.Option = AsAsked
		return cmd, nil
	}
	cmd.Option = WhenOpen
	if to == v.Of(seat) {
		if v.Order != nil && v.Order.Seat == seat {
			return cmd, nil
		}
		return cmd, refusal
	}
	blockedAt, ever := v.firstObstacle(v.Position, seat, to)
	if !ever || v.At(blockedAt) == Shutter && v.Shut(v.Position, blockedAt) {
		return cmd, refusal
	}
	return cmd, nil
}

// Route is the walk that a move would take now, or its refusal.
func (v *View) Route(seat Seat, cmd engine.Command) ([]grid.Point, error) {
	if i := slices.IndexFunc(grid.Ways[:], func(way grid.Point) bool { return way.Compass() == cmd.Target }); i >= 0 {
		return v.stepRoute(seat, grid.Ways[i])
	}
	if len(cmd.Tiles) != 1 {
		return nil, engine.Refuse(engine.BadArgument, "A move needs a direction or one destination.")
	}
	to := cmd.Tiles[0]
	if path := v.Reach(v.Position, seat).Path(to); path != nil {
		return path, nil
	}
	blockedAt, ever := v.firstObstacle(v.Position, seat, to)
	switch {
	case to == v.Of(seat):
		return nil, engine.Refuse(engine.NoEffect, "The %s is already on %s.", Name(seat), v.Place(to))
	case v.At(to) == Wall:
		return nil, engine.Refuse(engine.NoRoute, "%v is a wall.", to)
	case !ever:
		return nil, engine.Refuse(engine.NoRoute,
			"Walls or one-way gates keep the %s from %s, whatever opens.", Name(seat), v.Place(to))
	}
	return nil, engine.Refuse(engine.NoRoute, "The %s cannot reach %s yet: %s.",
		Name(seat), v.Place(to), v.describeObstacle(blockedAt))
}

func (v *View) stepRoute(seat Seat, way grid.Point) ([]grid.Point, error) {
	to := v.Of(seat).Add(way)
	switch _, stopped := v.step(v.Position, seat, way); stopped {
	case nothing:
		return []grid.Point{to}, nil
	case aWall:
		return nil, engine.Refuse(engine.NoRoute, "A wall is to the %s.", way.Compass())
	case aGate:
		return nil, engine.Refuse(engine.NoRoute, "A gate is crossed only the way that it points.")
	}
	return nil, engine.Refuse(engine.NoRoute,
		"The %s cannot step %s: %s.", Name(seat), way.Compass(), v.describeObstacle(to))
}

// describeObstacle says why a tile cannot be crossed now, and what would change that.
func (v *View) describeObstacle(at grid.Point) string {
	for _, seat := range Bodies {
		if at == v.Of(seat) {
			return fmt.Sprintf("the %s is in the way at %v", Name(seat), at)
		}
	}
	switch tile := v.At(at); {
	case tile == Shutter:
		return v.Place(at) + " has dropped for good"
	case tile.Kind() == SwitchKind:
		return "the way crosses " + v.Place(at) + ", which has to be stepped on first"
	default:
		return v.Place(at) + " is shut " + tile.until()
	}
}

// until says what opens a door.
func (t Tile) until() string {
	switch opener := t.Circuit().Opener; opener.Kind() {
	case PlateKind:
		return "unless someone stands on " + opener.Name()
	case SwitchKind:
		return "until someone steps on " + opener.Name()
	}
	return "until the sign's word is entered on the keypad"
}
