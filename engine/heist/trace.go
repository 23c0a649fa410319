package heist

import "earpiece/engine/grid"

// A sight is what an eye makes of the terrain.
type sight struct {
	cone grid.Cone
	seen grid.Set
	// needs is the tiles that must be mapped for a View to see the same.
	needs grid.Set
	// reads is every tile that was looked at. The sight is true of any terrain that matches tiles on those.
	reads grid.Set
	tiles []Tile
}

// allRound is the opening of the operative's cone, which no watcher has.
const allRound = 360

// trace works out what a cone sees.
func (s *Scene) trace(cone grid.Cone) *sight {
	t := tracer{terrain: s.Map, seen: grid.NewSet(s.Map.Size), needs: grid.NewSet(s.Map.Size)}
	reads := t.needs
	switch {
	case !s.Map.Has(cone.Eye):
	case cone.Degrees == allRound:
		t.lookAround(cone.Eye, cone.Range)
		reads = t.mapBorderingWalls(cone.Eye, cone.Range)
	default:
		t.watch(cone, s.Rules.Guards.CoverRange)
	}
	return &sight{cone, t.seen, t.needs, reads, s.Map.tiles}
}

// A tracer notes each tile that a sight depends on.
type tracer struct {
	terrain     Map
	seen, needs grid.Set
}

// read returns a tile that is on the floor.
func (t *tracer) read(p grid.Point) Tile {
	i := p.Y*t.terrain.W + p.X
	t.needs.AddIndex(i)
	return t.terrain.tiles[i]
}

// watch is [Scene.sees] for every tile of a cone.
func (t *tracer) watch(cone grid.Cone, coverRange int) {
	var near bool
	hides := func(p grid.Point) bool { return t.read(p).hides(near) }
	for p := range cone.Bounds().Clip(t.terrain.Rect()).All() {
		if !cone.Has(p) {
			continue
		}
		near = cone.Eye.Within(p, coverRange)
		if grid.Clear(cone.Eye, p, hides) && t.read(p).shows() {
			t.seen.AddIndex(t.terrain.Index(p))
		}
	}
}

// lookAround is the operative's sight: all around, and over cover.
func (t *tracer) lookAround(eye grid.Point, reach int) {
	opaque := func(p grid.Point) bool { return t.read(p).Opaque() }
	for p := range grid.Around(eye, reach).Clip(t.terrain.Rect()).All() {
		if eye.Within(p, reach) && grid.Clear(eye, p, opaque) {
			t.seen.AddIndex(t.terrain.Index(p))
		}
	}
	t.needs.AddAll(t.seen)
}

// mapBorderingWalls maps the walls that border what is seen, since lines to tile
// centres graze past them. It returns every tile that has been looked at.
func (t *tracer) mapBorderingWalls(eye grid.Point, reach int) (reads grid.Set) {
	reads = t.needs.Clone()
	board := t.terrain.Rect()
	for p := range t.seen.All() {
		if p != eye && t.terrain.At(p).Opaque() {
			continue
		}
		for rim := range grid.Around(p, 1).Clip(board).All() {
			if i := t.terrain.Index(rim); !reads.HasIndex(i) && eye.Within(rim, reach) {
				reads.AddIndex(i)
				if t.terrain.tiles[i].Opaque() {
					t.needs.AddIndex(i)
				}
			}
		}
	}
	return reads
}
