package heist

import (
	"errors"
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist/dossier"
)

// check returns what is impossible about a scene. Every command keeps it nil,
// and a saved run that fails it is not loaded.
func (s *Scene) check() error {
	if s.Floor < 1 || s.Floor > len(s.Rules.Floors) {
		return fmt.Errorf("floor %d does not exist", s.Floor)
	}
	if err := s.checkSizes(); err != nil {
		return err
	}
	sets := []grid.Set{s.Known, s.Trodden}
	if s.Swept.Bits != nil {
		sets = append(sets, s.Swept)
	}
	for _, set := range sets {
		if set.Size != s.Map.Size || len(set.Bits) != len(grid.NewSet(s.Map.Size).Bits) {
			return errors.New("the fog does not fit the map")
		}
	}
	var faults []error
	expect := func(holds bool, format string, args ...any) {
		if !holds {
			faults = append(faults, fmt.Errorf(format, args...))
		}
	}
	s.checkCounters(expect)
	s.checkFixtures(expect)
	s.checkPapers(expect)
	for i := range s.Guards {
		s.checkGuard(&s.Guards[i], expect)
	}
	if s.Reserve != nil {
		expect(len(s.Reserve.Round) > 1 && between(0, s.Reserve.Stop, len(s.Reserve.Round)-1),
			"the reserve has no round")
		expect(!slices.ContainsFunc(s.Reserve.Round, func(p grid.Point) bool { return s.Map.At(p) != Ground }),
			"the reserve's round is off the floor")
	}
	return errors.Join(faults...)
}

type expectation func(holds bool, format string, args ...any)

func between(low, n, high int) bool { return low <= n && n <= high }

func (s *Scene) checkCounters(expect expectation) {
	r := s.Rules
	maxPoints := r.Operative.ActionPoints + r.Operative.Backfeed
	expect(between(0, s.Stage, LastStage) && s.Clock >= 0, "the clock is at %d, stage %d", s.Clock, s.Stage)
	expect(slices.Contains([]engine.Phase{engine.Briefing, engine.Playing, engine.Implant, engine.Over}, s.Phase),
		"%q is not a phase", s.Phase)
	expect((s.Phase == engine.Over) == (s.Outcome != ""),
		"the phase %s does not go with the outcome %q", s.Phase, s.Outcome)
	expect((s.Phase == engine.Implant) == (len(r.ImplantsOf(s.Offer)) > 0),
		"the phase %s does not go with the offer %v", s.Phase, s.Offer)
	expect(between(0, s.ActionPoints, maxPoints), "%d action points", s.ActionPoints)
	expect(between(0, s.Bandwidth, r.Handler.Bandwidth+r.Handler.Bank+maxPoints), "%d bandwidth", s.Bandwidth)
	expect(between(0, s.Alarm, r.Alarm.Lockdown), "an alarm of %d", s.Alarm)
	expect(s.Alarm < r.Alarm.Lockdown || s.Outcome == engine.Lost || s.AwaitingRewind, "a full alarm without a lockdown")
	expect(len(s.Effects()) <= r.Handler.MaxEffects, "%d lasting effects", len(s.Effects()))
	expect(len(s.Orders) <= r.Handler.MaxOrders, "%d orders", len(s.Orders))
	for _, order := range s.Orders {
		expect(slices.Contains(Abilities(), order.Step.Verb) &&
			len(order.Step.Tiles) >= verbRules[order.Step.Verb].tiles, "%s cannot be carried out", order.ID)
	}
	for _, was := range s.Undoable {
		expect(s.Map.At(was.Operative).Walkable() && between(0, was.ActionPoints, maxPoints),
			"a move cannot be undone to %v", was.Operative)
	}
	expect(between(0, s.Rewinds, r.Operative.Rewinds), "%d rewinds", s.Rewinds)
	expect(s.DarkFor == 0 || s.CooldownFor == 0, "a blackout during its cooldown")
	expect(s.Intel >= 0 && s.Turn >= 1 && s.CoresLeft() >= 0, "negative intel, turns or cores")
	expect(s.Map.At(s.Operative).Walkable() && s.Known.Has(s.Operative),
		"the operative is inside %c at %v", s.Map.At(s.Operative), s.Operative)
}

func (s *Scene) checkFixtures(expect expectation) {
	for p := range s.Map.Rect().All() {
		if tile := s.Map.At(p); tile.IsDoor() || tile == Unknown {
			expect(tile != Unknown && s.DoorAt(p) != nil, "the tile at %v is unaccounted for", p)
		}
	}
	for _, door := range s.Doors {
		tile := s.Map.At(door.At)
		expect(tile.IsDoor() && (tile == Sealed) == (door.SealedFor > 0), "%s does not match its tile", door.ID)
		expect(!s.Offline(door.At) || tile == Maglock || s.Wing.Grow(-1).Has(door.At),
			"%s was opened while off the network", door.ID)
	}
	for _, thing := range s.Things {
		expect(s.Map.Has(thing.At) && thing.Kind.IsMachine() == (s.Map.At(thing.At) == Machine),
			"%s does not match its tile", thing.ID)
	}
	for _, c := range s.Cameras {
		expect(s.Map.Has(c.At) && between(0, c.Step, len(c.Sweep)-1), "%s is off the map or its sweep", c.ID)
	}
}

func (s *Scene) checkPapers(expect expectation) {
	expect(s.Rules.hasPapers() || s.Phones == nil && s.Call == nil, "phones under rules that have none")
	for _, id := range s.Phones {
		expect(s.Guard(id) != nil, "%s is on the rota and not on the floor", id)
	}
	if call := s.Call; call != nil {
		expect(slices.Contains(s.Phones, call.Guard) && slices.Contains(dossier.Errands(), call.Errand) &&
			(call.Errand != dossier.Camera || s.Camera(call.Camera) != nil), "the open call could not have been made")
	}
	for _, thing := range s.Things {
		expect(thing.Panel == "" || s.Rules.hasPapers() && thing.Kind.mayHavePanel(), "%s cannot have a panel", thing.ID)
		expect(thing.Kind != Hatch || s.Map.At(thing.Exit) == Ground, "%s leads nowhere", thing.ID)
	}
	expect(s.Office == nil || s.Map.Has(*s.Office), "the office is off the map")
}

func (s *Scene) checkGuard(g *Guard, expect expectation) {
	expect(s.Map.At(g.At).Walkable() || s.Map.At(g.At) == Sealed, "%s is inside %c at %v", g.ID, s.Map.At(g.At), g.At)
	expect(g.At != s.Operative || !g.IsAlert(), "%s is on the operative's tile", g.ID)
	expect(between(0, g.Stop, len(g.Round)-1), "%s is off its round", g.ID)
	expect(slices.Contains(grid.Ways[:], g.Facing), "%s faces %v", g.ID, g.Facing)
	expect(g.Watch == nil || between(0, g.Glance, len(g.Watch)-1), "%s is off its watch", g.ID)
	from := g.At
	for _, p := range g.Path {
		expect(from.Steps(p) == 1 && s.Map.At(p).Walkable(), "%s plans a step from %v to %v", g.ID, from, p)
		from = p
	}
}
