package heist

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
)

// knownTo builds the scene that some seats know. It is an allow-list: a field that is not named here is
// in no view. Progress, doors, cameras, traces and orders are copied whole, so they can hold no secret.
// The policy of every field is stated, and checked, in engine/games/policies_test.go.
func (s *Scene) knownTo(seats engine.Seat) *Scene {
	floor := s.mapped()
	known := &Scene{
		Rules: s.Rules, Progress: s.Progress,
		Turn: s.Turn, ActionPoints: s.ActionPoints, Bandwidth: s.Bandwidth, HandlerActed: s.HandlerActed,
		Alarm: s.Alarm, SeenOn: s.SeenOn, DarkFor: s.DarkFor, CooldownFor: s.CooldownFor,
		Clock: s.Clock, Stage: s.Stage, EscapeFor: s.EscapeFor,
		Reprieves: s.Reprieves, Rewinds: s.Rewinds, AwaitingRewind: s.AwaitingRewind, Held: s.Held, Undoable: s.Undoable,
		Operative: s.Operative, Facing: s.Facing, Trodden: s.Trodden, IdleFor: s.IdleFor,
		Map: floor.terrain, Known: floor.known, Rooms: floor.rooms, Wing: s.Wing,
		Marks: slices.Clone(s.Marks), Pings: slices.Clone(s.Pings),
		Orders: s.Orders, OrdersGiven: s.OrdersGiven, Swept: s.Swept, Par: s.Par, PeakAlarm: s.PeakAlarm,
		Dossier: s.dossierFor(seats), Office: s.Office, Phones: s.Phones, Rung: s.Rung, Call: s.Call,
		Mistakes: s.Mistakes, SideJobKind: s.SideJobKind, SideJobDone: s.SideJobDone,

		Doors:   filter(s.Doors, func(d Door) bool { return s.Known.Has(d.At) }),
		Cameras: filter(s.Cameras, func(c Camera) bool { return c.Known }),
		// A nil list stays nil and any other does not, since a view's JSON tells them apart.
		Things: slices.Grow(s.Things[:0:0], len(s.Things)),
		Guards: slices.Grow(s.Guards[:0:0], len(s.Guards)),
	}
	for _, thing := range s.Things {
		if s.Known.Has(thing.At) {
			known.Things = append(known.Things, thing.knownTo(seats))
		}
	}
	for i := range s.Guards {
		if g := &s.Guards[i]; g.known() {
			known.Guards = append(known.Guards, g.knownTo(seats, s.Speed(g)))
		}
	}
	if seats&Handler != 0 {
		known.Wire, known.LiveSerials = s.Wire, s.LiveSerials
	}
	return known
}

// knownTo shows a serial to the operative who has read it, and to the handler once it is read out.
func (t Thing) knownTo(seats engine.Seat) Thing {
	known := Thing{ID: t.ID, Kind: t.Kind, At: t.At, Done: t.Done, Prize: t.Prize, Told: t.Told, Verdict: t.Verdict}
	known.Panel = t.Panel
	if t.Panel == Unlocked {
		known.Exit = t.Exit
	}
	if t.Told || t.Read && seats&Operative != 0 {
		known.Serial, known.Read = t.Serial, t.Read
	}
	return known
}

// knownTo shows a tracked guard with its next move. Its round is the handler's alone, unless it is a sentry's post.
func (g *Guard) knownTo(seats engine.Seat, speed int) Guard {
	known := Guard{
		ID: g.ID, Kind: g.Kind, At: g.At, Facing: g.Facing, Mood: g.Mood,
		Watch: g.Watch, Glance: g.Glance, Diverted: g.Diverted, OffDuty: g.OffDuty, Eyed: g.Eyed,
		Path: g.Path[:min(len(g.Path), speed)], Linger: g.Linger,
		Shouting: g.Shouting, DownFor: g.DownFor, Reported: g.Reported,
		SawOn: g.SawOn, Met: g.Met, TrackedFor: g.TrackedFor,
	}
	if seats&Handler != 0 || g.Watch != nil {
		known.Round, known.Stop = g.Round, g.Stop
	}
	if known.hasGoal() {
		known.Goal = g.Goal
	}
	return known
}

// knownRooms shrinks each room to the part that is mapped, so that its size stays under fog.
func (s *Scene) knownRooms() (rooms []Room) {
	for _, room := range s.Rooms {
		mapped := grid.Rect{Min: room.Bounds.Max, Max: room.Bounds.Min}
		found := false
		for p := range room.Bounds.All() {
			if s.Known.Has(p) {
				found = true
				mapped.Min = grid.Pt(min(mapped.Min.X, p.X), min(mapped.Min.Y, p.Y))
				mapped.Max = grid.Pt(max(mapped.Max.X, p.X), max(mapped.Max.Y, p.Y))
			}
		}
		if found {
			room.Bounds = mapped
			rooms = append(rooms, room)
		}
	}
	return rooms
}
