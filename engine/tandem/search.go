package tandem

import (
	"fmt"
	"slices"
)

// arrivals lists, for each node, the nodes that are one move before it. The lists are
// linked through one slice, since the generator and the editor search many boards.
type arrivals struct {
	// latest is, by node, one more than the index in links of its first link.
	latest []int32
	links  []link
}

type link struct{ from, earlier int32 }

// explore finds every position that can arise.
func (z *Puzzle) explore() (a arrivals, err error) {
	visit := func(p Position) int {
		slot := z.slot(p)
		if *slot == 0 {
			z.nodes, a.latest = append(z.nodes, node{p, never, [...]int32{never, never, never}}), append(a.latest, 0)
			*slot = uint16(len(z.nodes))
		}
		return int(*slot - 1)
	}
	for i := visit(z.Start()); i < len(z.nodes); i++ {
		if len(z.nodes) > maxStates {
			return a, fmt.Errorf("it has more than %d positions to search: use more walls or fewer switches", maxStates)
		}
		if z.won(z.nodes[i].Position) {
			continue
		}
		for _, seat := range Bodies {
			for next := range z.moves(z.nodes[i].Position, seat) {
				to := visit(next)
				a.links = append(a.links, link{int32(i), a.latest[to]})
				a.latest[to] = int32(len(a.links))
			}
		}
	}
	return a, nil
}

// measure works back from the wins, so that each node is final before any that leads to it.
func (z *Puzzle) measure(a arrivals) {
	var open []int32
	for i := range z.nodes {
		if n := &z.nodes[i]; z.won(n.Position) {
			n.toWin = 0
			n.handoffs = [Drone + 1]int32{}
			open = append(open, int32(i))
		}
	}
	for open = slices.Grow(open, len(z.nodes)); len(open) > 0; open = open[1:] {
		after := &z.nodes[open[0]]
		for l := a.latest[open[0]]; l != 0; l = a.links[l-1].earlier {
			before := &z.nodes[a.links[l-1].from]
			if before.toWin == never {
				before.toWin, open = after.toWin+1, append(open, a.links[l-1].from)
			}
			if seat := z.mover(before.Position, after.Position); before.toWin == after.toWin+1 {
				before.handoffs[seat] = min(before.handoffs[seat], after.handoffsAfter(seat))
			}
		}
	}
}

// handoffsAfter counts those that are left when a seat has just moved.
func (n *node) handoffsAfter(seat Seat) int32 {
	return min(n.handoffs[seat], n.handoffs[Other(seat)]+1)
}

// mover is who made the one move between two positions.
func (b Board) mover(before, after Position) Seat {
	if before.Runner != after.Runner || before.Drone == after.Drone && b.At(after.Runner) == Keypad {
		return Runner
	}
	return Drone
}
