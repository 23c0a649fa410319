package heist

import (
	"slices"
	"sync"

	"earpiece/engine/grid"
)

// A memo holds what has been worked out from one state of the terrain. Copies
// of a Map share it until one of them changes, which spares the forecast and
// the built-in player from tracing the same cones again and again. It is only
// a cache: no result depends on what is in it.
type memo struct {
	mu     sync.Mutex
	sights map[grid.Cone]sight
	walks  map[[2]grid.Point][]grid.Point
	// masked is the terrain as last shown under fog, where known is what was known.
	masked Map
	known  grid.Set
}

// A sight is the tiles that a cone sees, and those that this depends on.
type sight struct{ seen, needs grid.Set }

// remember returns the map's memo, locked.
func (m *Map) remember() *memo {
	if m.memo == nil {
		m.memo = &memo{sights: map[grid.Cone]sight{}, walks: map[[2]grid.Point][]grid.Point{}}
	}
	m.memo.mu.Lock()
	return m.memo
}

func (s *Scene) sightOf(cone grid.Cone) sight {
	memo := s.Map.remember()
	defer memo.mu.Unlock()
	found, ok := memo.sights[cone]
	if !ok {
		found = s.trace(cone)
		memo.sights[cone] = found
	}
	return found
}

// toward is a guard's walk. The caller must not change it.
func (m *Map) toward(from, goal grid.Point) []grid.Point {
	memo := m.remember()
	defer memo.mu.Unlock()
	walk, ok := memo.walks[[2]grid.Point{from, goal}]
	if !ok {
		walk = grid.Toward(m.Size, from, goal, m.walking)
		memo.walks[[2]grid.Point{from, goal}] = walk
	}
	return walk
}

// under returns the terrain with all that is not known made Unknown. The caller must not change it.
func (m *Map) under(known grid.Set) Map {
	memo := m.remember()
	defer memo.mu.Unlock()
	if !slices.Equal(memo.known.Bits, known.Bits) {
		memo.masked, memo.known = newMap(m.Size, Unknown), known.Clone()
		for p := range known.All() {
			memo.masked.tiles[m.Index(p)] = m.At(p)
		}
		memo.masked.remember().mu.Unlock()
	}
	return memo.masked
}
