package plan

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// What a timed walk pays. A step costs a little less in each later moment, so that it does its waiting first.
const (
	stepPrice    = 200
	doorwayPrice = 300 // for ending a turn there, in view of two rooms
	loopPrice    = 800 // for passing a camera that will be looped
)

// A moment is the cheapest unseen way to be on each tile after one more step, or pause, of a walk.
type moment struct {
	turn   int
	prices map[grid.Point]int
	// from is where each tile's way was a moment before.
	from map[grid.Point]grid.Point
	// tiles lists the keys in the order of finding, so that ties always fall the same way.
	tiles []grid.Point
}

// timedWalk is the soonest walk to one of some tiles that no known watcher
// would see, with its waits, or nil. It uses up the rehearsal.
func timedWalk(r *heist.Rehearsal, ends []grid.Point) []engine.Command {
	v := r.View()
	start := moment{prices: map[grid.Point]int{v.Operative: 0}, tiles: []grid.Point{v.Operative}}
	moments := []moment{start}
	for turn := 0; turn < 2*MaxTurns; turn++ {
		hazards := hazardsOf(v)
		for range v.ActionPoints / v.Rules.Operative.MoveCost {
			moments = append(moments, moments[len(moments)-1].next(hazards, turn, stepPrice-len(moments)))
		}
		last := moments[len(moments)-1].endingTurn(hazards, turn)
		moments = append(moments, last)
		if end, arrived := last.cheapest(ends); arrived {
			return commandsTo(end, moments)
		}
		r.Play(endTurn) // it is never refused in play
		v = r.View()
	}
	return nil
}

// hazards are what the known watchers cover in one turn.
type hazards struct {
	v *heist.View
	// watched and swept cannot be used. looped can, at a price, since the camera that sees it would be looped.
	watched, swept, looped grid.Set
}

func hazardsOf(v *heist.View) hazards {
	h := hazards{v, grid.NewSet(v.Map.Size), grid.NewSet(v.Map.Size), grid.NewSet(v.Map.Size)}
	for _, w := range v.Watchers {
		if v.WouldLoop(w.ID) {
			h.looped.AddAll(w.Sweeps)
			continue
		}
		h.watched.AddAll(w.Sees)
		h.swept.AddAll(w.Sweeps)
		if g := v.Guard(w.ID); g != nil && g.DownFor == 0 {
			h.watched.Add(g.At)
		}
	}
	return h
}

func (h hazards) mayEnter(p grid.Point) bool {
	tile := h.v.Map.At(p)
	return (tile.Walkable() || tile == heist.Maglock && !h.v.Offline(p)) && !h.watched.Has(p)
}

func (h hazards) surcharge(p grid.Point) int {
	if h.looped.Has(p) {
		return loopPrice
	}
	return 0
}

func newMoment(turn int) moment {
	return moment{turn: turn, prices: map[grid.Point]int{}, from: map[grid.Point]grid.Point{}}
}

func (m *moment) offer(from, to grid.Point, price int) {
	best, found := m.prices[to]
	if !found {
		m.tiles = append(m.tiles, to)
	}
	if !found || price < best {
		m.prices[to], m.from[to] = price, from
	}
}

// next lets each way pause, or take one step.
func (m moment) next(h hazards, turn, price int) moment {
	next := newMoment(turn)
	for _, p := range m.tiles {
		next.offer(p, p, m.prices[p])
		for _, way := range grid.Ways {
			if to := p.Add(way); h.mayEnter(to) {
				next.offer(p, to, m.prices[p]+price+h.surcharge(to))
			}
		}
	}
	return next
}

// endingTurn keeps the ways that the guards' move would not find.
func (m moment) endingTurn(h hazards, turn int) moment {
	next := newMoment(turn)
	for _, p := range m.tiles {
		price := m.prices[p] + h.surcharge(p)
		if h.v.Map.At(p).IsDoor() {
			price += doorwayPrice
		}
		if !h.swept.Has(p) || h.v.LeavesFrom(p) {
			next.offer(p, p, price)
		}
	}
	return next
}

func (m moment) cheapest(ends []grid.Point) (best grid.Point, found bool) {
	for _, p := range ends {
		if price, reached := m.prices[p]; reached && (!found || price < m.prices[best]) {
			best, found = p, true
		}
	}
	return best, found
}

// commandsTo traces the way to a tile back, as a move and an end for each turn but the last, which is left open.
func commandsTo(end grid.Point, moments []moment) (commands []engine.Command) {
	strides := make([][]grid.Point, moments[len(moments)-1].turn+1)
	at := end
	for _, m := range slices.Backward(moments[1:]) {
		if m.from[at] != at {
			strides[m.turn] = slices.Insert(strides[m.turn], 0, at)
		}
		at = m.from[at]
	}
	for turn, stride := range strides {
		if turn > 0 {
			commands = append(commands, endTurn)
		}
		if stride != nil {
			commands = append(commands, engine.At(heist.Move, stride...))
		}
	}
	return commands
}
