package heist

import (
	"slices"
	"sync"

	"earpiece/engine/grid"
)

// A memo holds what has been worked out from one state of the terrain. Copies
// of a Map share it until one of them changes, which spares the forecast and
// the built-in player from tracing the same cones again and again. It is only
// a cache: no result depends on what is in it. Callers must not change what it returns.
type memo struct {
	*archive
	maze  *grid.Maze
	walks map[uint64][]grid.Point
	hopes hopes
	chart chart
}

// An archive is the part of a memo that outlives a change to the terrain.
type archive struct {
	// mu guards every memo that shares the archive too.
	mu sync.Mutex
	// sights lists, for each tile, what has been traced from it, the latest used first.
	sights [][]*sight
	// charted is the archive of this terrain's charts. It is kept apart so that a View holds nothing from under fog.
	charted *archive
}

// sightsKept is how many sights an archive holds for each tile.
const sightsKept = 24

// A chart is the floor as it is shown under fog, where known is what is known.
type chart struct {
	known   grid.Set
	terrain Map
	rooms   []Room
}

// hopes holds the answers of [Scene.HopefulField], which depend on the wing as well as the terrain.
type hopes struct {
	wing   *grid.Rect
	tolls  []uint8
	fields []hopefulField
}

type hopefulField struct {
	sources []grid.Point
	field   grid.Field
}

// fieldsKept is how many fields a memo holds.
const fieldsKept = 8

// remember returns the map's memo, locked.
func (m *Map) remember() *memo {
	if m.memo == nil {
		m.memo = &memo{archive: new(archive)}
	}
	m.memo.mu.Lock()
	return m.memo
}

// successor is the memo to go on with once the terrain has changed.
func (m *memo) successor() *memo {
	if m == nil {
		return nil
	}
	return &memo{archive: m.archive}
}

// sightOf is trace, remembered.
func (s *Scene) sightOf(cone grid.Cone) *sight {
	if !s.Map.Has(cone.Eye) {
		return s.trace(cone)
	}
	memo := s.Map.remember()
	defer memo.mu.Unlock()
	if memo.sights == nil {
		memo.sights = make([][]*sight, s.Map.Area())
	}
	eye := s.Map.Index(cone.Eye)
	list := memo.sights[eye]
	for i, found := range list {
		if found.cone.Facing == cone.Facing && found.cone.Range == cone.Range && found.cone.Degrees == cone.Degrees && found.holdsOn(s.Map.tiles) {
			if i > 0 {
				list[0], list[i] = found, list[0]
			}
			return found
		}
	}
	found := s.trace(cone)
	memo.sights[eye] = slices.Insert(list[:min(len(list), sightsKept-1)], 0, found)
	return found
}

// holdsOn reports whether a sight is true of some terrain, and if so spares the next caller the comparison.
func (found *sight) holdsOn(tiles []Tile) bool {
	if &found.tiles[0] == &tiles[0] {
		return true
	}
	if !grid.SameOn(found.reads, found.tiles, tiles) {
		return false
	}
	found.tiles = tiles
	return true
}

// toward is a guard's walk.
func (m *Map) toward(from, goal grid.Point) []grid.Point {
	if !m.Has(from) || !m.Has(goal) {
		return grid.Toward(m.Size, from, goal, m.walking)
	}
	memo := m.remember()
	defer memo.mu.Unlock()
	if memo.maze == nil {
		memo.maze, memo.walks = grid.NewMaze(m.Size, m.tiles, Tile.Walkable), map[uint64][]grid.Point{}
	}
	ends := uint64(m.Index(from)*m.Area() + m.Index(goal))
	walk, ok := memo.walks[ends]
	if !ok {
		walk = memo.maze.Toward(from, goal)
		memo.walks[ends] = walk
	}
	return walk
}

// HopefulField measures the floor from the sources by [Scene.HopefulCost]. The field holds no paths.
func (s *Scene) HopefulField(sources []grid.Point) grid.Field {
	memo := s.Map.remember()
	defer memo.mu.Unlock()
	h := &memo.hopes
	if h.tolls == nil || h.wing != s.Wing {
		*h = hopes{wing: s.Wing, tolls: s.hopefulTolls()}
	}
	for i := range h.fields {
		if slices.Equal(h.fields[i].sources, sources) {
			return h.fields[i].field
		}
	}
	field := grid.Distances(s.Map.Size, sources, h.tolls)
	h.fields = append(h.fields[max(0, len(h.fields)+1-fieldsKept):], hopefulField{slices.Clone(sources), field})
	return field
}

// chart returns the floor with all that is not known cut out.
func (s *Scene) chart() chart {
	last := s.Map.remember()
	defer last.mu.Unlock()
	if last.charted == nil {
		last.charted = new(archive)
	}
	if string(last.chart.known.Bits) != string(s.Known.Bits) {
		last.chart = chart{s.Known.Clone(), s.Map.under(s.Known), s.knownRooms()}
		last.chart.terrain.memo = &memo{archive: last.charted}
	}
	return last.chart
}
