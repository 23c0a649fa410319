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

// trace works out what a cone sees.
func (s *Scene) trace(cone grid.Cone) sight {
	found := sight{grid.NewSet(s.Map.Size), grid.NewSet(s.Map.Size)}
	terrain := func(p grid.Point) Tile {
		found.needs.Add(p)
		return s.Map.At(p)
	}
	for p := range cone.Bounds().Clip(s.Map.Rect()).All() {
		if cone.Has(p) && s.lineOfSight(cone.Eye, p, terrain) {
			found.seen.Add(p)
		}
	}
	return found
}

// seen returns the tiles that any of the cones sees.
func (s *Scene) seen(cones ...grid.Cone) grid.Set {
	tiles := grid.NewSet(s.Map.Size)
	for _, cone := range cones {
		tiles.AddAll(s.sightOf(cone).seen)
	}
	return tiles
}

// visible returns what the operative sees: all around, and over cover.
func (s *Scene) visible(terrain func(grid.Point) Tile) grid.Set {
	tiles, reach := grid.NewSet(s.Map.Size), s.Rules.Operative.Sight
	opaque := func(p grid.Point) bool { return terrain(p).Opaque() }
	for p := range grid.Around(s.Operative, reach).Clip(s.Map.Rect()).All() {
		if s.Operative.Within(p, reach) && grid.Clear(s.Operative, p, opaque) {
			terrain(p)
			tiles.Add(p)
		}
	}
	return tiles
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
