package heist

import (
	"slices"

	"earpiece/engine/grid"
	"earpiece/engine/heist/dossier"
)

const (
	lockerCount = 3
	// shortestCut is the fewest steps that a second hatch must save.
	shortestCut = 12
)

// addExtras puts in what takes two minds. It draws on a stream of its own and blocks no tile,
// so a seed's building is the same with it and without.
func (d *draft) addExtras(seed string) {
	if d.Rules.IsGraded() {
		d.Par = d.par()
	}
	if !d.Rules.hasPapers() {
		return
	}
	d.dice = newDice(seed, extrasStream+d.Floor)
	for _, g := range d.Guards {
		if !d.stats(&g).NoPhone {
			d.Phones = append(d.Phones, g.ID)
		}
	}
	if d.Rules.Panels.Tries > 0 {
		d.fitBypasses()
		d.cutHatches()
	}
	rooms := shuffled(d.dice, d.areasWhere(func(a *area) bool { return a.isOpenRoom() && a != d.start }))
	d.chooseOffice(rooms)
	for _, kind := range dossier.SideJobsFor(seed, d.Floor) {
		if d.Rules.Intel.SideJob > 0 && d.SideJobKind == "" && d.setUpSideJob(kind, rooms) {
			d.SideJobKind = kind
		}
	}
	d.Dossier = d.dealDossier(seed)
}

func (d *draft) coreRooms() []*area { return d.areasWhere(func(a *area) bool { return a.core }) }

// fitBypasses does whole rooms, so that a panel says nothing of which core is the decoy.
func (d *draft) fitBypasses() {
	rooms := shuffled(d.dice, d.coreRooms())
	for _, room := range rooms[:min(len(rooms), d.FloorRules().Bypasses)] {
		for i := range d.Things {
			if core := &d.Things[i]; core.Kind == Core && room.bounds.Has(core.At) {
				core.Panel = Locked
			}
		}
	}
}

// cutHatches gives one to the core room that is furthest from the pad, and to any other that is far.
func (d *draft) cutHatches() {
	if !d.FloorRules().Hatches {
		return
	}
	pad := d.Pending(Pad)[0].At
	exit, found := d.freeTile(d.RoomAt(pad).Bounds, alongWall(d.RoomAt(pad).Bounds))
	if !found {
		exit = pad
	}
	d.keepClear(exit)
	fromPad := d.distancesFrom(pad)
	walk := func(a *area) int { return fromPad.At(a.bounds.Min) } // no corner is ever furnished
	rooms := d.coreRooms()
	slices.SortStableFunc(rooms, func(a, b *area) int { return walk(b) - walk(a) })
	for i, room := range rooms {
		if (i == 0 || walk(room) >= shortestCut) && d.placeByWall(Hatch, room) {
			hatch := &d.Things[len(d.Things)-1]
			hatch.Panel = Locked
			hatch.Exit = exit
		}
	}
}

// placeByWall takes a corner if it must, but never a camera's.
func (d *draft) placeByWall(kind ThingKind, room *area) bool {
	noCamera := func(p grid.Point) bool { return d.CameraAt(p) == nil }
	return d.place(kind, room.bounds, alongWall(room.bounds)) || d.place(kind, room.bounds, noCamera)
}

// chooseOffice prefers a room that is one.
func (d *draft) chooseOffice(rooms []*area) {
	i := max(0, slices.IndexFunc(rooms, func(a *area) bool { return a.kind == Office }))
	d.Office = new(rooms[i].bounds.Centre())
}

// setUpSideJob places what a kind of side job needs, and reports whether the floor can have it.
func (d *draft) setUpSideJob(kind dossier.SideJobKind, rooms []*area) bool {
	switch kind {
	case dossier.Safe:
		placed := d.Rules.Panels.Tries > 0 && d.placeByWall(Safe, rooms[0])
		if placed {
			d.Things[len(d.Things)-1].Panel = Locked
		}
		return placed
	case dossier.Stash:
		for _, room := range rooms {
			if len(d.Pending(Locker)) < lockerCount {
				d.placeByWall(Locker, room)
			}
		}
		return len(d.Pending(Locker)) > 0
	case dossier.Alibi:
		return len(d.Phones) > 0 && d.Rules.Calls.PerFloor > 0
	}
	return len(d.Phones) > 0
}
