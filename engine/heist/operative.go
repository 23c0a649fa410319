package heist

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func (s *Scene) spendPoints(cost int, what string) error {
	if cost > s.ActionPoints {
		return engine.Refuse(engine.CannotAfford, "%s costs %s and the operative has %d. End the turn for more.",
			what, engine.Count(cost, "action point"), s.ActionPoints)
	}
	s.ActionPoints -= cost
	return nil
}

// checkPath refuses a path that the operative knows they cannot walk.
func (s *Scene) checkPath(path []grid.Point) error {
	from := s.Operative
	for _, p := range path {
		tile := s.Map.At(p)
		blocker := find(s.Guards, func(g *Guard) bool { return g.At == p && g.known() && g.IsAlert() })
		switch {
		case from.Steps(p) != 1:
			return engine.Refuse(engine.NoRoute, "%v is not next to %v.", p, from)
		case !s.Known.Has(p):
			return engine.Refuse(engine.NoRoute, "%v is unmapped. Ping it or go nearer.", p)
		case tile == Maglock || tile == Sealed:
			return s.lockedOut(p)
		case !tile.Walkable():
			return engine.Refuse(engine.NoRoute, "%v is solid.", p)
		case blocker != nil:
			return engine.Refuse(engine.NoRoute, "%s is standing at %v.", blocker.ID, p)
		}
		from = p
	}
	return nil
}

func (s *Scene) lockedOut(p grid.Point) error {
	door := s.DoorAt(p)
	switch {
	case door.SealedFor > 0:
		return engine.Refuse(DoorLocked, "%s is sealed for %s. The handler can open it.",
			door.ID, engine.Count(door.SealedFor, "more turn"))
	case s.Offline(p):
		return engine.Refuse(DoorLocked,
			"%s is a maglock in the wing that is off the network. Splice the junction, and the handler can open it.", door.ID)
	}
	return engine.Refuse(DoorLocked, "%s is a maglock. Only the handler can open it.", door.ID)
}

// move walks, and stops early, with points unspent, when anything new is watching.
func (s *Scene) move(cmd engine.Command) error {
	if err := s.checkPath(cmd.Tiles); err != nil {
		return err
	}
	each := s.Rules.Operative.MoveCost
	if err := s.spendPoints(each*len(cmd.Tiles), "That walk"); err != nil {
		return err
	}
	taken := s.travel(cmd.Tiles, "walks", true)
	s.ActionPoints += each * (len(cmd.Tiles) - taken)
	return nil
}

func (s *Scene) sprint(cmd engine.Command) error {
	rules := s.Rules.Operative
	if len(cmd.Tiles) > rules.SprintTiles {
		return engine.Refuse(engine.BadArgument, "A sprint covers at most %s.", engine.Count(rules.SprintTiles, "tile"))
	}
	if err := s.checkPath(cmd.Tiles); err != nil {
		return err
	}
	if err := s.spendPoints(rules.Sprint.Cost, "A sprint"); err != nil {
		return err
	}
	s.travel(cmd.Tiles, "sprints", false)
	s.makeNoise(s.Operative, rules.Sprint.Noise)
	return nil
}

// travel takes the steps one at a time, with sight checked at each, and returns how many it took.
func (s *Scene) travel(path []grid.Point, gait string, stopOnAlarm bool) (taken int) {
	walk := len(s.events)
	s.emit(Moved, engine.Detail, "", s.Operative, "")
	for _, p := range path {
		if s.Phase != engine.Playing || !s.Map.At(p).Walkable() || s.guardBlocks(p) {
			break
		}
		before := len(s.events)
		s.stepTo(p)
		s.events[walk].Tiles = append(s.events[walk].Tiles, p)
		taken++
		if stopOnAlarm && Alarming(s.events[before:]) {
			break
		}
	}
	s.events[walk].Text = fmt.Sprintf("The operative %s to %s.", gait, s.Where(s.Operative))
	return taken
}

// Alarming reports whether events hold a reason to stop walking: a watcher found, or worse.
func Alarming(events []engine.Event) bool {
	alarms := func(e engine.Event) bool { return e.Kind == WatcherFound || e.Weight == engine.Danger }
	return slices.ContainsFunc(events, alarms)
}

func (s *Scene) stepTo(p grid.Point) {
	s.Facing = p.Sub(s.Operative)
	s.arriveAt(p)
}

func (s *Scene) arriveAt(p grid.Point) {
	from := s.Operative
	s.Operative = p
	if !s.Trodden.Has(p) {
		s.Trodden = s.Trodden.Clone() // copies of the scene share it
		s.Trodden.Add(p)
		s.IdleFor = 0
	}
	s.fireOnStep(from, p)
	s.observe()
	s.checkSight(nil)
}

// reach picks the pending thing beside the operative that a command means.
func (s *Scene) reach(id, what string, suits func(ThingKind) bool) (*Thing, error) {
	if named := s.Thing(id); id != "" {
		switch {
		case named == nil || !s.Known.Has(named.At) || !suits(named.Kind):
			return nil, engine.Refuse(engine.UnknownTarget, "No %s that you have found has that id.", what)
		case named.Done:
			return nil, engine.Refuse(engine.NoEffect, "%s is already done.", id)
		case named.At.Steps(s.Operative) > 1:
			return nil, engine.Refuse(OutOfReach,
				"%s is at %v and the operative at %v. Stand next to it, not diagonally.", id, named.At, s.Operative)
		}
		return named, nil
	}
	if thing := find(s.InReach(), func(t *Thing) bool { return suits(t.Kind) }); thing != nil {
		return s.Thing(thing.ID), nil
	}
	return nil, engine.Refuse(OutOfReach, "There is no %s next to the operative at %v.", what, s.Operative)
}

func (s *Scene) hack(cmd engine.Command) error {
	id, err := s.defaultHackTarget(cmd.Target)
	if err != nil {
		return err
	}
	machine, err := s.reach(id, "core, junction or terminal", ThingKind.IsMachine)
	if err != nil {
		return err
	}
	if err := s.checkForcing(machine); err != nil {
		return err
	}
	if err := s.spendPoints(s.Rules.Operative.Hack.Cost, "A hack"); err != nil {
		return err
	}
	machine.Done, s.Facing = true, machine.At.Sub(s.Operative)
	s.Trodden, s.IdleFor = grid.NewSet(s.Map.Size), 0
	switch machine.Kind {
	case Core:
		s.siphon(machine)
	case Junction:
		if s.Wing != nil && s.Rules.Handler.MapTiles > 0 { // so that nobody waits for a ping to learn where to go
			s.sweepFor(s.Wing.Has)
		}
		s.Wing = nil
		s.emit(Hacked, engine.Call, machine.ID, machine.At, "%s is spliced. The wing is on the network.", machine.ID)
	case Terminal:
		s.readTerminal(machine)
	}
	if machine.Panel == Locked {
		s.force(machine)
	}
	s.checkSight(nil)
	s.makeNoise(s.Operative, s.HackNoise(*machine))
	return nil
}

func (s *Scene) siphon(core *Thing) {
	if s.LiveSerials != nil && s.Judge(*core) == Decoy {
		s.tripDecoy(core)
		return
	}
	core.Verdict = Live
	s.Intel += s.Rules.Intel.Core
	s.Tally.Cores++
	next := "Get to the pad."
	if left := s.CoresLeft(); left > 0 {
		next = engine.Count(left, "core") + " to go."
	}
	s.emit(Hacked, engine.Call, core.ID, core.At, "%s is siphoned: +%d intel. %s",
		core.ID, s.Rules.Intel.Core, next).Amount = s.Rules.Intel.Core
	if s.CoresLeft() == 0 && s.Floor == len(s.Rules.Floors) && s.Floor > 1 {
		s.beginEscape()
	}
}

func (s *Scene) readTerminal(terminal *Thing) {
	s.mapFloor()
	s.Alarm = max(0, s.Alarm-s.Rules.Alarm.TerminalCut)
	s.emit(Hacked, engine.News, terminal.ID, terminal.At,
		"%s gives up the floor plan. The alarm is at %d.", terminal.ID, s.Alarm)
}

func (s *Scene) lift(cmd engine.Command) error {
	pocket := s.pocketFor(cmd.Target)
	thing, err := s.reach(cmd.Target, "intel cache", ThingKind.IsLifted)
	if err != nil && pocket == nil {
		return err
	}
	if err := s.spendPoints(s.Rules.Operative.LiftCost, "Lifting intel"); err != nil {
		return err
	}
	switch {
	case pocket != nil:
		s.rummage(pocket.ID, pocket.At)
	case thing.Kind == Locker:
		thing.Done = true
		s.rummage(thing.ID, thing.At)
	default:
		s.takeCache(thing)
	}
	s.checkSight(nil)
	return nil
}

func (s *Scene) takeCache(cache *Thing) {
	worth := s.Worth(*cache)
	cache.Done = true
	s.Intel += worth
	s.Tally.Caches++
	s.emit(Lifted, engine.News, cache.ID, cache.At, "%s is lifted: +%d intel.", cache.ID, worth).Amount = worth
}

// workDoor props a door open to look through it, or shuts an open one.
func (s *Scene) workDoor(cmd engine.Command) error {
	p := cmd.Tiles[0]
	door, err := s.knownDoor(p)
	if err != nil {
		return err
	}
	if p.Steps(s.Operative) != 1 {
		return engine.Refuse(OutOfReach,
			"%s is at %v and the operative at %v. Stand next to it.", door.ID, p, s.Operative)
	}
	if !s.Map.At(p).Walkable() {
		return s.lockedOut(p)
	}
	if err := s.spendPoints(s.Rules.Operative.Door.Cost, "Working a door"); err != nil {
		return err
	}
	tile, now := OpenDoor, "propped open"
	if s.Map.At(p) == OpenDoor {
		tile, now = ShutDoor, "shut"
	}
	s.Map.set(p, tile)
	s.Facing = p.Sub(s.Operative)
	s.emit(DoorChanged, engine.News, door.ID, p, "%s is %s by hand.", door.ID, now)
	s.observe()
	s.checkSight(nil)
	s.makeNoise(p, s.Rules.Operative.Door.Noise)
	return nil
}

func (s *Scene) knownDoor(p grid.Point) (*Door, error) {
	if door := s.DoorAt(p); door != nil && s.Known.Has(p) {
		return door, nil
	}
	return nil, engine.Refuse(engine.UnknownTarget, "No door is known at %v.", p)
}

func (s *Scene) extract(engine.Command) error {
	if pad := s.ThingAt(s.Operative); pad == nil || pad.Kind != Pad {
		return engine.Refuse(OutOfReach, "The operative must stand on the pad to extract.")
	}
	if left := s.CoresLeft(); left > 0 {
		return engine.Refuse(CoresRemain, "%s on this floor must be siphoned first.", engine.Count(left, "more core"))
	}
	event := s.emit(Extracted, engine.Call, "", s.Operative,
		"Floor %d is cleared in %s.", s.Floor, engine.Count(s.Turn, "turn"))
	if s.SeenOn == 0 {
		event.Cue = "clean_floor"
	}
	report := s.report()
	if report.Par > 0 {
		event.Text += " " + report.String()
	}
	s.Phase, s.EscapeFor = engine.Implant, 0
	s.recordFloor(report)
	if s.Floor == len(s.Rules.Floors) {
		s.finish(engine.Won, "Every core is siphoned and the operative is out.")
	}
	return nil
}
