package heist

import (
	"slices"
	"sync"

	"earpiece/engine/grid"
)

// A terrainCache holds expensive results for one state of the terrain. Copies of a Map share it until one
// of them changes. No result depends on what is in it, and callers must not change what it returns.
//
// People wait for playtests, and each of its three parts saves more than a fifth of the instructions
// of playtest.BenchmarkRun: sights 73%, path searches (walks and distances) 32%, and the mapped floor 28%.
// The two special searches, grid.Maze and grid.Distances, save another fifth between them.
type terrainCache struct {
	*sightCache
	maze *grid.Maze
	// walks are the guards' paths, by their two ends.
	walks map[[2]grid.Point][]grid.Point
	// distances are the latest answers of [Scene.OptimisticDistances].
	distances []cachedDistances
	// mapped is the floor as it was last shown.
	mapped mappedFloor
}

// A sightCache holds traced cones. It outlives a change to the terrain,
// since a door or a newly mapped tile leaves most cones as they were.
type sightCache struct {
	// mu also guards every terrainCache that shares this one.
	mu sync.Mutex
	// byEye lists, for each tile, what has been traced from it, the most recently used first.
	byEye [][]*sight
	// ofMapped serves the mapped floor. It is kept apart so that a View holds nothing from under fog.
	ofMapped *sightCache
}

// The most that is cached: sights for each tile, and distances for each state of the terrain.
const (
	maxCachedSights    = 24
	maxCachedDistances = 8
)

// A mappedFloor is the part of a floor that is known.
type mappedFloor struct {
	known   grid.Set
	terrain Map
	rooms   []Room
}

type cachedDistances struct {
	wing    *grid.Rect
	sources []grid.Point
	field   grid.Field
}

// lockCache returns the map's cache, which the caller must unlock.
func (m *Map) lockCache() *terrainCache {
	if m.cache == nil {
		m.cache = &terrainCache{sightCache: new(sightCache)}
	}
	m.cache.mu.Lock()
	return m.cache
}

// sightOf is trace, cached.
func (s *Scene) sightOf(cone grid.Cone) *sight {
	if !s.Map.Has(cone.Eye) {
		return s.trace(cone)
	}
	cache := s.Map.lockCache()
	defer cache.mu.Unlock()
	if cache.byEye == nil {
		cache.byEye = make([][]*sight, s.Map.Area())
	}
	eye := s.Map.Index(cone.Eye)
	list := cache.byEye[eye]
	for i, found := range list {
		if found.cone == cone && found.validOn(s.Map.tiles) {
			list[0], list[i] = found, list[0]
			return found
		}
	}
	found := s.trace(cone)
	cache.byEye[eye] = slices.Insert(list[:min(len(list), maxCachedSights-1)], 0, found)
	return found
}

// validOn reports whether a sight is true of some terrain, and if so spares the next caller the comparison.
func (found *sight) validOn(tiles []Tile) bool {
	if &found.tiles[0] == &tiles[0] {
		return true
	}
	for i := range found.reads.Indexes() {
		if found.tiles[i] != tiles[i] {
			return false
		}
	}
	found.tiles = tiles
	return true
}

// toward is a guard's walk.
func (m *Map) toward(from, goal grid.Point) []grid.Point {
	if !m.Has(from) || !m.Has(goal) {
		return grid.Toward(m.Size, from, goal, m.walking)
	}
	cache := m.lockCache()
	defer cache.mu.Unlock()
	if cache.maze == nil {
		cache.maze = grid.NewMaze(m.Size, m.tiles, Tile.Walkable)
		cache.walks = map[[2]grid.Point][]grid.Point{}
	}
	ends := [2]grid.Point{from, goal}
	walk, ok := cache.walks[ends]
	if !ok {
		walk = cache.maze.Toward(from, goal)
		cache.walks[ends] = walk
	}
	return walk
}

// OptimisticDistances measures the floor from the sources by [Scene.OptimisticCost].
func (s *Scene) OptimisticDistances(sources []grid.Point) grid.Field {
	cache := s.Map.lockCache()
	defer cache.mu.Unlock()
	for _, cached := range cache.distances {
		if cached.wing == s.Wing && slices.Equal(cached.sources, sources) {
			return cached.field
		}
	}
	costs := make([]uint8, 0, s.Map.Area())
	for p := range s.Map.Rect().All() {
		costs = append(costs, uint8(s.OptimisticCost(p)))
	}
	field := grid.Distances(s.Map.Size, sources, costs)
	kept := cache.distances[max(0, len(cache.distances)+1-maxCachedDistances):]
	cache.distances = append(kept, cachedDistances{s.Wing, slices.Clone(sources), field})
	return field
}

// mapped returns as much of the floor as is known.
func (s *Scene) mapped() mappedFloor {
	cache := s.Map.lockCache()
	defer cache.mu.Unlock()
	if cache.ofMapped == nil {
		cache.ofMapped = new(sightCache)
	}
	if string(cache.mapped.known.Bits) != string(s.Known.Bits) {
		cache.mapped = mappedFloor{s.Known.Clone(), s.Map.only(s.Known), s.knownRooms()}
		cache.mapped.terrain.cache = &terrainCache{sightCache: cache.ofMapped}
	}
	return cache.mapped
}
