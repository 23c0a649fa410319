package bot

import (
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// A vicinity is the ground that can bear on the operative's plan, as a graph.
// It depends on no watcher and no door, so one serves for all that the handler imagines.
type vicinity struct {
	// spots are nowhere, the operative's own, and then the rest by their steps from it.
	spots []spot
	// within counts the spots, with nowhere, that are at most so many steps away.
	within []int
	// reach is the most steps that this turn allows, and pace the steps of a later one.
	reach, pace int
}

// A spotID is a position in vicinity.spots.
type spotID uint16

const (
	// nowhere stands for what is solid or too far to matter.
	nowhere spotID = iota
	origin
)

// A spot is a tile of a vicinity.
type spot struct {
	x, y   int16
	around [len(grid.Ways)]spotID
	// toGo is the distance to the aim, or Far where the operative does not think of going.
	toGo int32
	// future is the least that the turns after this one cost from here. It, toll and entering are worked out anew for each plan.
	future, toll, entering int32
}

func (s *spot) at() grid.Point { return grid.Pt(int(s.x), int(s.y)) }

func newVicinity(v *heist.View, a *aim) vicinity {
	rules := &v.Rules.Operative
	saved := rules.SprintTiles*rules.MoveCost - rules.Sprint.Cost
	near := vicinity{reach: max(0, v.ActionPoints+saved) / rules.MoveCost, pace: rules.ActionPoints / rules.MoveCost}
	near.spread(v, near.reach+lookahead*near.pace)
	inside, horizon := v.Map.Rect().Grow(-1), (lookahead+1)*near.pace+1
	for i := range near.spots {
		s := &near.spots[i]
		s.toGo = grid.Far
		if p := s.at(); spotID(i) != nowhere && inside.Has(p) && p.Steps(v.Operative) <= horizon {
			s.toGo = int32(a.field.At(p))
		}
	}
	return near
}

// Up to these numbers of tiles on the floor and spots nearby, spread works on the stack.
const (
	usualTiles = 48 * 32
	usualSpots = 400
)

// spread finds the spots within some steps of the operative, breadth first.
func (near *vicinity) spread(v *heist.View, steps int) {
	size := v.Map.Size
	ids := append(make([]spotID, 0, usualTiles), make([]spotID, size.Area())...)
	spots := append(make([]spot, 0, usualSpots), spot{}, spot{x: int16(v.Operative.X), y: int16(v.Operative.Y)})
	ids[size.Index(v.Operative)] = origin
	near.within = append(make([]int, 0, steps+1), len(spots))
	for id := int(origin); len(near.within) <= steps; near.within = append(near.within, len(spots)) {
		for end := len(spots); id < end; id++ {
			for way := range grid.Ways {
				p := spots[id].at().Add(grid.Ways[way])
				if tile := v.Map.At(p); tile == heist.Wall || tile.IsLow() {
					continue
				}
				next := &ids[size.Index(p)]
				if *next == nowhere {
					*next, spots = spotID(len(spots)), append(spots, spot{x: int16(p.X), y: int16(p.Y)})
				}
				spots[id].around[way] = *next
			}
		}
	}
	near.spots = make([]spot, len(spots))
	copy(near.spots, spots)
}

// upTo returns the spots that are at most some steps away, after nowhere.
func (near *vicinity) upTo(steps int) []spot { return near.spots[:near.within[steps]] }
