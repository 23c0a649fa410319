package heist

import (
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// Ability returns the numbers of one of the handler's verbs.
func (r *Rules) Ability(verb engine.Verb) Ability {
	switch verb {
	case Ping:
		return r.Handler.Ping
	case Cycle:
		return r.Handler.Door
	case Loop:
		return r.Handler.Loop
	case Distract:
		return r.Handler.Distraction
	case CutPower:
		return r.Handler.Blackout
	case Reroute:
		return r.Handler.Reroute
	}
	return Ability{}
}

// spendBandwidth pays for an ability that acts at a place on the network.
func (s *Scene) spendBandwidth(verb engine.Verb, places ...grid.Point) error {
	if i := slices.IndexFunc(places, s.Offline); i >= 0 {
		return engine.Refuse(OffNetwork,
			"%v is in the wing that is off the network. The operative must splice its junction first.", places[i])
	}
	cost := s.Rules.Ability(verb).Cost
	if cost > s.Bandwidth {
		return engine.Refuse(engine.CannotAfford,
			"That costs %d bandwidth and the handler has %d. It refills when the operative ends the turn.", cost, s.Bandwidth)
	}
	s.Bandwidth, s.HandlerActed = s.Bandwidth-cost, true
	s.Tally.Abilities++
	return nil
}

func (s *Scene) checkRoomForEffect() error {
	if running := s.Effects(); len(running) >= s.Rules.Handler.MaxEffects {
		return engine.Refuse(TooManyEffects,
			"Only %d lasting effects run at once (%s). Let one end, or open a sealed door.",
			s.Rules.Handler.MaxEffects, strings.Join(running, "; "))
	}
	return nil
}

func (s *Scene) cycle(cmd engine.Command) error {
	door, err := s.knownDoor(cmd.Tiles[0])
	if err != nil {
		return err
	}
	if cmd.Option == Seal {
		err = s.seal(door)
	} else {
		err = s.open(door)
	}
	if err != nil {
		return err
	}
	s.replanGuards()
	return nil
}

func (s *Scene) open(door *Door) error {
	if s.Map.At(door.At) == OpenDoor {
		return engine.Refuse(engine.NoEffect, "%s is already open. Seal it to shut it.", door.ID)
	}
	if err := s.spendBandwidth(Cycle, door.At); err != nil {
		return err
	}
	watchingAlready := s.watchersOf(s.Operative)
	door.SealedFor = 0
	s.Map.set(door.At, OpenDoor)
	s.emit(DoorChanged, engine.News, door.ID, door.At, "%s at %v is open.",
		door.ID, door.At).Amount = s.Rules.Handler.Door.Cost
	s.observe()
	s.checkSight(watchingAlready)
	return nil
}

func (s *Scene) seal(door *Door) error {
	switch {
	case !s.Map.At(door.At).Walkable():
		return engine.Refuse(engine.NoEffect, "%s is already locked against guards.", door.ID)
	case door.At == s.Operative:
		return engine.Refuse(engine.NoEffect,
			"The operative is standing in %s. Seal it once they are through.", door.ID)
	case door.CoolingFor > 0:
		return engine.Refuse(CoolingDown,
			"%s needs %s before it can be sealed again.", door.ID, engine.Count(door.CoolingFor, "more turn"))
	}
	if err := s.checkRoomForEffect(); err != nil {
		return err
	}
	if err := s.spendBandwidth(Cycle, door.At); err != nil {
		return err
	}
	door.SealedFor = s.Rules.Handler.Door.Turns
	if wait := s.Rules.Handler.SealCooldown; wait > 0 {
		door.CoolingFor = door.SealedFor + wait
	}
	s.Map.set(door.At, Sealed)
	s.emit(DoorChanged, engine.News, door.ID, door.At, "%s is sealed for %s.", door.ID,
		engine.Count(door.SealedFor, "turn")).Amount = s.Rules.Handler.Door.Cost
	return nil
}

func (s *Scene) loop(cmd engine.Command) error {
	camera := s.Camera(cmd.Target)
	switch {
	case camera == nil || !camera.Known:
		return s.noSuchCamera()
	case camera.Off:
		return engine.Refuse(engine.NoEffect, "%s has been switched off.", camera.ID)
	case camera.LoopedFor > 1:
		return engine.Refuse(engine.NoEffect, "%s is already looped for %s. A loop can be renewed in its last turn.",
			camera.ID, engine.Count(camera.LoopedFor, "more turn"))
	}
	if err := s.checkRoomForEffect(); err != nil && camera.LoopedFor == 0 {
		return err
	}
	if err := s.spendBandwidth(Loop, camera.At); err != nil {
		return err
	}
	camera.LoopedFor = s.Rules.Handler.Loop.Turns
	s.emit(Looped, engine.News, camera.ID, camera.At, "%s is looped for %s.",
		camera.ID, engine.Count(camera.LoopedFor, "turn"))
	return nil
}

func (s *Scene) distract(cmd engine.Command) error {
	spot, rules := cmd.Tiles[0], s.Rules.Handler.Distraction
	if err := s.spendBandwidth(Distract, spot); err != nil {
		return err
	}
	s.Clock += s.Rules.Clock.Distraction
	s.emit(Distracted, engine.News, "", spot, "A distraction goes off at %s.", s.Where(spot)).Amount = rules.Radius
	for i := range s.Guards {
		if g := &s.Guards[i]; !s.Offline(g.At) && s.hears(g, spot, rules.Radius) {
			s.investigate(g, spot, rules.Turns, "hears it")
		}
	}
	return nil
}

func (s *Scene) cutPower(engine.Command) error {
	switch {
	case s.DarkFor > 0:
		return engine.Refuse(engine.NoEffect, "The power is already out for %s.", engine.Count(s.DarkFor, "more turn"))
	case s.CooldownFor > 0:
		return engine.Refuse(CoolingDown,
			"The breakers need %s before the power can be cut again.", engine.Count(s.CooldownFor, "more turn"))
	}
	if err := s.checkRoomForEffect(); err != nil {
		return err
	}
	if err := s.spendBandwidth(CutPower); err != nil {
		return err
	}
	s.DarkFor = s.Rules.Handler.Blackout.Turns
	s.Clock += s.Rules.Clock.Blackout
	s.emit(PowerCut, engine.News, "", s.Operative, "The power is cut for %s: cones drop to %d%%.",
		engine.Count(s.DarkFor, "turn"), s.Rules.Handler.BlackoutSight)
	return nil
}

func (s *Scene) reroute(cmd engine.Command) error {
	g, spot := s.Guard(cmd.Target), cmd.Tiles[0]
	reach := s.Rules.Handler.Reroute.Radius
	switch {
	case g == nil || !g.known():
		return s.noSuchGuard()
	case g.Mood == Hunting || !g.IsAlert():
		return engine.Refuse(engine.NoEffect, "%s is %s and takes no orders.", g.ID, g.Doing())
	case s.stats(g).Wilful:
		return engine.Refuse(engine.NoEffect, "%s takes no orders. Distract it, or seal a door on it.", g.ID)
	case !s.Known.Has(spot) || !s.Map.At(spot).Walkable():
		return engine.Refuse(engine.NoRoute, "%v is not a mapped tile that a guard can stand on.", spot)
	case reach > 0 && !g.At.Within(spot, reach):
		return engine.Refuse(OutOfReach, "A guard goes at most %s on a reroute, and %s is at %v.",
			engine.Count(reach, "tile"), g.ID, g.At)
	}
	if err := s.spendBandwidth(Reroute, g.At, spot); err != nil {
		return err
	}
	s.Clock += s.Rules.Clock.Reroute
	g.Mood, g.Diverted = Patrolling, true
	s.send(g, spot, s.Rules.Handler.Reroute.Turns)
	event := s.emit(Rerouted, engine.News, g.ID, g.At, "%s is rerouted to %s.", g.ID, s.Where(spot))
	event.Tiles = append(event.Tiles, spot)
	return nil
}

func (s *Scene) noSuchCamera() error {
	var ids []string
	for _, camera := range s.Cameras {
		if camera.Known {
			ids = append(ids, camera.ID)
		}
	}
	return engine.Refuse(engine.UnknownTarget, "No known camera has that id. %s", listKnown("camera", ids))
}

func (s *Scene) noSuchGuard() error {
	var ids []string
	for _, g := range s.Guards {
		if g.known() {
			ids = append(ids, g.ID)
		}
	}
	return engine.Refuse(engine.UnknownTarget, "No tracked guard has that id. %s", listKnown("guard", ids))
}

func listKnown(noun string, ids []string) string {
	if len(ids) == 0 {
		return "No " + noun + " is known now; a ping finds them."
	}
	return "Known: " + strings.Join(ids, ", ") + "."
}
