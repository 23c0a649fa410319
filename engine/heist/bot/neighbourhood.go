package bot

import (
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// A neighbourhood is the ground that can bear on the operative's plan, as a graph.
// It depends on no watcher and no door, so one serves for all that the handler imagines.
type neighbourhood struct {
	// spots are nowhere, the operative's own, and then the rest by their steps from it.
	spots []spot
	// within counts the spots, with nowhere, that are at most so many steps away.
	within []int
	// reach is the most steps that this turn allows, and pace the steps of a later one.
	reach, pace int
}

// A spotID is a position in neighbourhood.spots.
type spotID uint16

const (
	// nowhere stands for what is solid or too far to matter.
	nowhere spotID = iota
	origin
)

// A spot is a tile of a neighbourhood.
type spot struct {
	x, y   int16
	around [len(grid.Ways)]spotID
	// toGo is the distance to the aim, or Far where the operative does not think of going.
	toGo int32
	// future is the least that the turns after this one cost from here.
	// It, penalty and entering are worked out anew for each plan.
	future, penalty, entering int32
}

func spotAt(p grid.Point) spot { return spot{x: int16(p.X), y: int16(p.Y)} }

func (s *spot) at() grid.Point { return grid.Pt(int(s.x), int(s.y)) }

func newNeighbourhood(v *heist.View, a *aim) neighbourhood {
	rules := &v.Rules.Operative
	saved := rules.SprintTiles*rules.MoveCost - rules.Sprint.Cost
	near := neighbourhood{pace: rules.ActionPoints / rules.MoveCost}
	near.reach = max(0, v.ActionPoints+saved) / rules.MoveCost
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

// spread finds the spots within some steps of the operative, breadth first.
func (near *neighbourhood) spread(v *heist.View, steps int) {
	ids := make([]spotID, v.Map.Area())
	ids[v.Map.Index(v.Operative)] = origin
	spots := make([]spot, 2, 2+2*steps*(steps+1)) // as many as open ground has
	spots[origin] = spotAt(v.Operative)
	near.within = []int{len(spots)}
	id := int(origin)
	for range steps {
		for end := len(spots); id < end; id++ {
			for way, offset := range grid.Ways {
				p := spots[id].at().Add(offset)
				if tile := v.Map.At(p); tile == heist.Wall || tile.IsLow() {
					continue
				}
				next := &ids[v.Map.Index(p)]
				if *next == nowhere {
					*next = spotID(len(spots))
					spots = append(spots, spotAt(p))
				}
				spots[id].around[way] = *next
			}
		}
		near.within = append(near.within, len(spots))
	}
	near.spots = spots
}

// upTo returns the spots that are at most some steps away, after nowhere.
func (near *neighbourhood) upTo(steps int) []spot { return near.spots[:near.within[steps]] }
