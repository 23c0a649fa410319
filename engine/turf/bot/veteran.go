package bot

import (
	"slices"

	"earpiece/engine/turf"
)

// A veteran plans raids of several attacks, and weighs each choice against the best raid that it leaves the other crew.
type veteran struct {
	*turf.View
	board *board
}

func newVeteran(v *turf.View) veteran { return veteran{v, newBoard(v)} }

// outlook is the worth of the best raid that is left this turn, less the other crew's reply to it.
func (v veteran) outlook(from int) int {
	b := v.board
	_, path := b.bestRaid(from, b.Free(from), b.raidLength())
	return b.playOut(from, path)
}

func (v veteran) reinforce() (district, units int) {
	var best argmax[int]
	for _, d := range borderDistricts(v.View) {
		units := min(v.Reserve, v.Room(d))
		before := v.outlook(d) + v.board.threat()
		v.board.Holdings[d].Strength += units
		best.offer(d, v.outlook(d)-before)
		v.board.Holdings[d].Strength -= units
	}
	return best.best, v.Reserve
}

func (v veteran) attack() (from, to int, stop turf.Stop, ok bool) {
	var best argmax[attackOption]
	b := v.board
	for _, f := range attackOptions(v.View) {
		for _, spared := range slices.Compact([]int{0, v.Free(f.from) / 3, v.Free(f.from) / 2}) {
			f.stop.Keep = v.Pinned(f.from) + spared
			if spared == 0 || len(v.Foes(f.from)) > 1 {
				best.offer(f, b.attempt(f.from, f.to, f.stop.Keep, func() int { return v.outlook(f.to) }))
			}
		}
	}
	// It thinks again after each roll, so that bad dice do not cost it the whole stack.
	best.best.stop.Rolls = 1
	return best.best.from, best.best.to, best.best.stop, best.found && best.worth > -b.threat()
}

func (v veteran) fortify() (turf.Transfer, bool) {
	var best argmax[turf.Transfer]
	b := v.board
	prospects := func(d int) int {
		worth, _ := b.bestRaid(d, b.nextForce(d, b.Income(b.Turn)), 3)
		return worth
	}
	threat := b.threat()
	for _, from := range v.Held(v.Turn) {
		for _, to := range v.Destinations(from) {
			if t := (turf.Transfer{From: from, To: to, Units: v.Spare(from, to)}); v.Foes(to) != nil {
				before := prospects(from) + prospects(to)
				b.Holdings[from].Strength -= t.Units
				b.Holdings[to].Strength += t.Units
				best.offer(t, threat-b.threat()+(prospects(from)+prospects(to)-before)/3)
				b.Holdings[from], b.Holdings[to] = v.Holdings[from], v.Holdings[to]
			}
		}
	}
	return best.best, best.worth > 0
}
