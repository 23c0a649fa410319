package heist

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine/grid"
)

// A Tile is one square of terrain. Its value is how maps are written down.
type Tile byte

// The tiles. A shut door lets a walker through and closes behind them.
const (
	Unknown  Tile = '?'
	Wall     Tile = '#'
	Ground   Tile = '.'
	Cover    Tile = 'o'
	Machine  Tile = '&' // a core, junction or terminal stands here; it is cover too
	ShutDoor Tile = '+'
	OpenDoor Tile = '/'
	Maglock  Tile = 'M'
	Sealed   Tile = 'S'
)

const allTiles = "?#.o&+/MS"

// Walkable reports whether anyone can step here now.
func (t Tile) Walkable() bool { return t == Ground || t == ShutDoor || t == OpenDoor }

// IsDoor reports whether the tile is a door in any state.
func (t Tile) IsDoor() bool { return t == ShutDoor || t == OpenDoor || t == Maglock || t == Sealed }

// IsLow reports whether the tile is solid but can be seen over.
func (t Tile) IsLow() bool { return t == Cover || t == Machine }

// Opaque reports whether the tile stops all sight. What is unknown is taken to.
func (t Tile) Opaque() bool { return t != Ground && t != OpenDoor && !t.IsLow() }

// A Map is a floor's terrain. It marshals as rows of text.
type Map struct {
	grid.Size
	tiles []Tile // replaced and never changed, so that copies and caches can share them
	cache *terrainCache
}

func newMap(size grid.Size, fill Tile) Map {
	return Map{Size: size, tiles: slices.Repeat([]Tile{fill}, size.Area())}
}

// At is the tile at p. Beyond the edge is wall.
func (m *Map) At(p grid.Point) Tile {
	if !m.Has(p) {
		return Wall
	}
	return m.tiles[m.Index(p)]
}

func (m *Map) set(p grid.Point, tile Tile) { m.fill(grid.Rect{Min: p, Max: p}, tile) }

func (m *Map) fill(r grid.Rect, tile Tile) {
	m.tiles = slices.Clone(m.tiles)
	if m.cache != nil {
		m.cache = &terrainCache{sightCache: m.cache.sightCache}
	}
	for p := range r.All() {
		m.tiles[m.Index(p)] = tile
	}
}

// only returns a map that has this one's tiles where they are known, and is Unknown elsewhere.
func (m *Map) only(known grid.Set) Map {
	shown := newMap(m.Size, Unknown)
	for i := range known.Indexes() {
		shown.tiles[i] = m.tiles[i]
	}
	return shown
}

// walking prices a step for anyone who cannot open locks.
func (m *Map) walking(p grid.Point, _ int) int {
	if m.At(p).Walkable() {
		return 1
	}
	return grid.Blocked
}

// Rows writes the map, north first.
func (m Map) Rows() []string {
	rows := make([]string, m.H)
	for y := range rows {
		rows[y] = string(m.tiles[y*m.W : (y+1)*m.W])
	}
	return rows
}

// MarshalJSON writes Rows.
func (m Map) MarshalJSON() ([]byte, error) { return json.Marshal(m.Rows()) }

// UnmarshalJSON reads Rows.
func (m *Map) UnmarshalJSON(data []byte) error {
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	return m.readRows(rows)
}

func (m *Map) readRows(rows []string) error {
	if len(rows) == 0 {
		return errors.New("the map has no rows")
	}
	for y, row := range rows {
		if len(row) != len(rows[0]) || strings.Trim(row, allTiles) != "" {
			return fmt.Errorf("row %d of the map is not %d tiles", y, len(rows[0]))
		}
	}
	*m = Map{Size: grid.Size{W: len(rows[0]), H: len(rows)}, tiles: []Tile(strings.Join(rows, ""))}
	return nil
}
