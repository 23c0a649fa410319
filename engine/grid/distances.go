package grid

import "slices"

// MaxCost is the highest cost in [Distances].
const MaxCost = 3

// Distances is [Flood] for a board whose tiles' costs are given in reading order,
// each Blocked or from 1 to MaxCost. It is much quicker, but its Field holds no paths.
func Distances(size Size, sources []Point, costs []uint8) Field {
	distance := slices.Repeat([]int32{Far}, size.Area())
	// The tiles at one distance form a list through next. No more lists than these are ever open.
	var heads [MaxCost + 1]link
	next := append(make([]link, 0, stackCells), make([]link, size.Area())...)
	reach := func(i, x int, d int32) {
		head := &heads[uint32(d)%uint32(len(heads))]
		distance[i] = d
		next[i] = *head
		*head = link{int32(i) + 1, int32(x)}
	}
	for _, p := range sources {
		if i := size.Index(p); distance[i] == Far {
			reach(i, p.X, 0)
		}
	}
	for d := int32(0); heads != [len(heads)]link{}; d++ {
		// A tile costs the same from every side, so the first way to it is a cheapest.
		enter := func(i, x int) {
			if uint(x) < uint(size.W) && uint(i) < uint(len(costs)) && costs[i] != Blocked && distance[i] == Far {
				reach(i, x, d+int32(costs[i]))
			}
		}
		head := &heads[uint32(d)%uint32(len(heads))]
		for ; head.tile != 0; *head = next[head.tile-1] {
			i, x := int(head.tile-1), int(head.x)
			enter(i-size.W, x)
			enter(i+1, x+1)
			enter(i+size.W, x)
			enter(i-1, x-1)
		}
	}
	return Field{size: size, distance: distance}
}

// A link is one more than a tile's index, or 0 at the end of a list, with the tile's column.
type link struct{ tile, x int32 }
