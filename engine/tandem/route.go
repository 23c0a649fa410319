package tandem

import (
	"cmp"
	"slices"

	"earpiece/engine/grid"
)

// A Reach is where one body can walk while the other stands still.
type Reach struct {
	start grid.Point
	// from holds the tile before each on a shortest walk.
	from map[grid.Point]grid.Point
}

// Reach searches from a position. A walk may end on a switch that has not
// latched but never crosses one, since that cannot be taken back by walking.
func (b Board) Reach(p Position, seat Seat) Reach {
	r := Reach{p.Of(seat), map[grid.Point]grid.Point{}}
	for open := []Position{p}; len(open) > 0; open = open[1:] {
		for next := range b.moves(open[0], seat) {
			to := next.Of(seat)
			if to == r.start || r.Has(to) {
				continue
			}
			r.from[to] = open[0].Of(seat)
			if tile := b.At(to); tile.Kind() != SwitchKind || p.Latched(tile) {
				open = append(open, next)
			}
		}
	}
	return r
}

// Has reports whether the body can walk to a tile other than its own.
func (r Reach) Has(tile grid.Point) bool {
	_, has := r.from[tile]
	return has
}

// Path is a shortest walk to a tile, without the first, or nil.
func (r Reach) Path(to grid.Point) (path []grid.Point) {
	for ; r.Has(to); to = r.from[to] {
		path = append(path, to)
	}
	slices.Reverse(path)
	return path
}

// firstObstacle is the first thing that stops a body on the least hindered way to a tile, which it cannot reach
// now. It is false where walls and gates leave no way, whatever opens.
func (b Board) firstObstacle(p Position, seat Seat, to grid.Point) (grid.Point, bool) {
	hinders := func(at grid.Point) bool {
		tile := b.At(at)
		return b.Shut(p, at) || at == p.Of(Other(seat)) || at != to && tile.Kind() == SwitchKind && !p.Latched(tile)
	}
	// Each round floods what is free, and the next goes on from the hindrances that it met.
	first := map[grid.Point]grid.Point{p.Of(seat): {}}
	for open, later := []grid.Point{p.Of(seat)}, []grid.Point(nil); len(open) > 0; {
		here := open[0]
		for _, way := range grid.Ways {
			next := here.Add(way)
			if _, seen := first[next]; seen || b.At(next) == Wall || b.At(next).bars(way) || b.At(here).bars(way) {
				continue
			}
			first[next] = first[here]
			if !hinders(next) {
				open = append(open, next)
				continue
			}
			later = append(later, next)
			first[next] = cmp.Or(first[here], next)
		}
		open = open[1:]
		if len(open) == 0 {
			open, later = later, nil
		}
	}
	at, found := first[to]
	return at, found
}
