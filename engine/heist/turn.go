package heist

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// endTurn plays the guards' move. Every guard moves before any of them reacts,
// so one under fog can never change where a known one goes.
func (s *Scene) endTurn(engine.Command) error {
	s.Held = false
	moves, swept := make([]guardMove, len(s.Guards)), make([][]grid.Cone, len(s.Guards))
	for i := range s.Guards {
		moves[i], swept[i] = s.moveGuard(&s.Guards[i])
	}
	watching := s.camerasOn()
	stage := s.Stage
	s.runTimers()
	watching = append(watching, s.camerasOn()...)
	s.resolveCaptures(moves)
	if s.Phase == engine.Over {
		return nil
	}
	var spotting []*Guard
	for i := range s.Guards {
		if g := &s.Guards[i]; moves[i].spotted || s.sees(s.guardCone(g), s.Operative) {
			spotting = append(spotting, g)
		} else {
			s.chooseNextGoal(g)
		}
	}
	for _, g := range spotting {
		s.guardSpots(g)
	}
	for _, camera := range watching {
		s.cameraSpots(camera)
	}
	if s.Phase == engine.Over {
		return nil
	}
	s.findBodies(swept)
	s.announceStages(stage)
	s.noteCloseCall(moves)
	s.beginTurn()
	return nil
}

// mentionRange is how near a guard must be for its ordinary move to be worth words.
const mentionRange = 9

// moveGuard makes a guard's move, and returns it with the cones that the guard looked through.
func (s *Scene) moveGuard(g *Guard) (made guardMove, cones []grid.Cone) {
	from, facing := g.At, g.Facing
	cones = make([]grid.Cone, 0, s.Speed(g)+1)
	made = s.advanceLooking(g, s.Operative, func(cone grid.Cone) { cones = append(cones, cone) })
	if g.known() && (g.At != from || g.Facing != facing) {
		weight := engine.Silent
		if g.At.Within(s.Operative, mentionRange) {
			weight = engine.Detail
		}
		event := s.emit(GuardMoved, weight, g.ID, from, "%s is now at %v, facing %s.", g.ID, g.At, g.Facing.Compass())
		event.Tiles = append(event.Tiles, made.steps...)
	}
	return made, cones
}

func (s *Scene) camerasOn() (watching []*Camera) {
	for i := range s.Cameras {
		if c := &s.Cameras[i]; s.sees(s.cameraCone(c), s.Operative) {
			watching = append(watching, c)
		}
	}
	return watching
}

// resolveCaptures ends the run, or spends one reprieve on all who reached the operative.
func (s *Scene) resolveCaptures(moves []guardMove) {
	reprieved := false
	for i, made := range moves {
		g := &s.Guards[i]
		switch {
		case !made.caught:
		case s.Reprieves == 0:
			s.finish(engine.Lost,
				fmt.Sprintf("Caught on floor %d: %s reached the operative at %s.", s.Floor, g.ID, s.Where(s.Operative)))
		default:
			reprieved = true
			s.knockOut(g, g.DownFor)
			s.emit(Stunned, engine.Danger, g.ID, g.At, "%s grabs the operative and is stunned for %s.",
				g.ID, engine.Count(g.DownFor, "turn")).Cue = "close_call"
		}
	}
	if reprieved {
		s.Reprieves--
	}
}

// later returns the scene with the light and the clock as they will be after this turn. It shares all else with s.
func (s *Scene) later() *Scene {
	next := *s
	next.DarkFor = max(0, s.DarkFor-1)
	next.tickClock()
	return &next
}

func (s *Scene) runTimers() {
	s.CooldownFor = max(0, s.CooldownFor-1)
	if s.DarkFor == 1 {
		s.CooldownFor = s.Rules.Handler.BlackoutCooldown
		s.emit(Expired, engine.News, "", s.Operative, "The lights are back on.")
	}
	s.DarkFor = s.later().DarkFor
	s.tickClock()
	for i := range s.Cameras {
		c := &s.Cameras[i]
		if c.LoopedFor == 1 {
			s.emit(Expired, engine.Detail, c.ID, c.At, "%s is watching again.", c.ID)
		}
		c.advance()
	}
	for i := range s.Guards {
		s.countDownStun(&s.Guards[i])
	}
	for i := range s.Doors {
		door := &s.Doors[i]
		if door.SealedFor == 1 {
			s.Map.set(door.At, ShutDoor)
			s.replanGuards()
			s.emit(Expired, engine.Detail, door.ID, door.At, "The seal on %s has ended.", door.ID)
		}
		door.SealedFor = max(0, door.SealedFor-1)
		door.CoolingFor = max(0, door.CoolingFor-1)
	}
}

func (s *Scene) beginTurn() {
	s.settleAlarm()
	s.countDownEscape()
	if s.Phase == engine.Over {
		return
	}
	s.expireTracks()
	s.Turn++
	s.Tally.Turns++
	s.IdleFor++
	s.Pings = slices.DeleteFunc(s.Pings, func(ping Trace) bool {
		return s.Turn-ping.Turn >= s.Rules.Handler.Ping.Turns
	})
	s.refillAfterTurn()
	s.keepPursuing()
	s.emit(TurnBegan, engine.Silent, "", s.Operative, "").Amount = s.Turn
	s.renewLoops()
}

func (s *Scene) refill() {
	s.ActionPoints, s.Bandwidth = s.Rules.Operative.ActionPoints, s.Rules.Handler.Bandwidth
}

// refillAfterTurn adds what was saved, and what implants pass from one seat to the other.
func (s *Scene) refillAfterTurn() {
	sparePoints, saved := s.ActionPoints, min(s.Bandwidth, s.Rules.Handler.Bank)
	s.refill()
	s.Bandwidth += saved
	if !s.HandlerActed {
		s.ActionPoints += s.Rules.Operative.Backfeed
	}
	s.HandlerActed = false
	if s.Rules.Handler.TakesSparePoints {
		s.Bandwidth += sparePoints
	}
}

// noteCloseCall marks a known guard passing within arm's reach without seeing the operative.
func (s *Scene) noteCloseCall(moves []guardMove) {
	near := func(p grid.Point) bool { return p.Within(s.Operative, 2) && s.lineOfSight(p, s.Operative) }
	for i, made := range moves {
		if g := &s.Guards[i]; g.known() && !g.OffDuty && s.SeenOn != s.Turn && slices.ContainsFunc(made.steps, near) {
			s.emit(CloseCall, engine.Detail, g.ID, g.At, "%s passes within arm's reach.", g.ID).Cue = "close_call"
		}
	}
}

// expireTracks lets tracks run out, each leaving a mark where the guard last stood.
// A sentry at its post is not lost, nor a guard on a break.
func (s *Scene) expireTracks() {
	visible := s.operativeSight().seen
	for i := range s.Guards {
		g := &s.Guards[i]
		g.Shouting = false
		if g.TrackedFor == 0 || g.TrackedFor == 1 && (visible.Has(g.At) || g.onPost() || g.OffDuty) {
			continue
		}
		g.TrackedFor--
		if !g.known() {
			s.Marks = append(s.Marks, Trace{g.ID, g.At, s.Turn})
		}
	}
}
