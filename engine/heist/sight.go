package heist

import "earpiece/engine/grid"

// A Camera turns to the next facing of its Sweep each turn.
type Camera struct {
	ID        string       `json:"id"`
	At        grid.Point   `json:"at"`
	Sweep     []grid.Point `json:"sweep"`
	Step      int          `json:"step"`
	LoopedFor int          `json:"loopedFor,omitempty"`
	SawOn     int          `json:"sawOn,omitempty"`
	Known     bool         `json:"known,omitempty"`
}

// Facing is the way that the camera points now.
func (c *Camera) Facing() grid.Point { return c.Sweep[c.Step] }

// advance is the camera's part of the guards' move.
func (c *Camera) advance() {
	c.Step = (c.Step + 1) % len(c.Sweep)
	c.LoopedFor = max(0, c.LoopedFor-1)
}

// cone is a watcher's field of view in the present light. The wing has its own power.
func (s *Scene) cone(eye, facing grid.Point, sight Eyesight, needsLight bool) grid.Cone {
	if s.Stage >= sharperEyes {
		sight.Range += s.Rules.Clock.Sight
	}
	if s.DarkFor > 0 && needsLight && !s.Offline(eye) {
		sight.Range = max(1, (sight.Range*s.Rules.Handler.BlackoutSight+50)/100)
	}
	return grid.Cone{Eye: eye, Facing: facing, Range: sight.Range, Degrees: sight.Degrees}
}

func (s *Scene) guardCone(g *Guard) grid.Cone {
	if g.DownFor > 0 {
		return grid.Cone{Eye: g.At}
	}
	return s.cone(g.At, g.Facing, s.breed(g).Eyesight, !s.breed(g).Machine)
}

func (s *Scene) cameraCone(c *Camera) grid.Cone {
	if c.LoopedFor > 0 {
		return grid.Cone{Eye: c.At}
	}
	return s.cone(c.At, c.Facing(), s.Rules.Cameras, true)
}

// sees reports whether a watcher with this cone would see someone standing at p.
func (s *Scene) sees(cone grid.Cone, p grid.Point) bool {
	return cone.Has(p) && s.lineOfSight(cone.Eye, p, s.Map.At)
}

// lineOfSight is the watchers' rule. Cover hides what is behind it, except at arm's length:
//
//	G.o@   hidden: three tiles away, behind cover
//	Go@    seen
func (s *Scene) lineOfSight(eye, p grid.Point, terrain func(grid.Point) Tile) bool {
	near := eye.Within(p, s.Rules.Guards.CoverRange)
	clear := grid.Clear(eye, p, func(between grid.Point) bool {
		tile := terrain(between)
		return tile.Opaque() || tile.IsLow() && !near
	})
	if !clear {
		return false
	}
	tile := terrain(p)
	return tile == Ground || tile.IsDoor()
}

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
	found := &sight{cone: cone, seen: grid.NewSet(s.Map.Size), needs: grid.NewSet(s.Map.Size), tiles: s.Map.tiles}
	if cone.Degrees == allRound {
		s.traceOperative(found)
	} else {
		s.traceWatcher(found)
	}
	return found
}

func (s *Scene) traceWatcher(found *sight) {
	cone := found.cone
	terrain := func(p grid.Point) Tile {
		found.needs.Add(p)
		return s.Map.At(p)
	}
	for p := range cone.Bounds().Clip(s.Map.Rect()).All() {
		if cone.Has(p) && s.lineOfSight(cone.Eye, p, terrain) {
			found.seen.Add(p)
		}
	}
	found.reads = found.needs
}

// traceOperative looks all around, and over cover.
func (s *Scene) traceOperative(found *sight) {
	eye, reach := found.cone.Eye, found.cone.Range
	opaque := func(p grid.Point) bool {
		found.needs.Add(p)
		return s.Map.At(p).Opaque()
	}
	for p := range grid.Around(eye, reach).Clip(s.Map.Rect()).All() {
		if eye.Within(p, reach) && grid.Clear(eye, p, opaque) {
			found.seen.Add(p)
		}
	}
	found.needs.AddAll(found.seen)
	found.reads = found.needs.Clone()
	for p := range found.seen.All() {
		if p == eye || !s.Map.At(p).Opaque() {
			s.traceRim(found, p)
		}
	}
}

// traceRim takes in the walls that border a tile, since lines to tile centres graze past them.
func (s *Scene) traceRim(found *sight, p grid.Point) {
	for rim := range grid.Around(p, 1).All() {
		if found.reads.Has(rim) || !found.cone.Eye.Within(rim, found.cone.Range) {
			continue
		}
		if found.reads.Add(rim); s.Map.At(rim).Opaque() {
			found.needs.Add(rim)
		}
	}
}

// seen returns the tiles that a cone sees. The caller must not change them.
func (s *Scene) seen(cone grid.Cone) grid.Set { return s.sightOf(cone).seen }

func (s *Scene) operativeSight() *sight {
	return s.sightOf(grid.Cone{Eye: s.Operative, Range: s.Rules.Operative.Sight, Degrees: allRound})
}

// watchersOf names the guards and cameras that see a tile now.
func (s *Scene) watchersOf(p grid.Point) (ids []string) {
	for i := range s.Guards {
		if g := &s.Guards[i]; s.sees(s.guardCone(g), p) {
			ids = append(ids, g.ID)
		}
	}
	for i := range s.Cameras {
		if c := &s.Cameras[i]; s.sees(s.cameraCone(c), p) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}
