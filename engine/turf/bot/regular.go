package bot

import "earpiece/engine/turf"

// A regular goes by the odds and by what a district is worth, but looks only one attack ahead and ignores the reply.
type regular struct{ *turf.View }

// minOdds is the percentage below which it does not attack.
const minOdds = 60

// worth favours the other crew's districts, and those of regions that are nearly its own.
func (r regular) worth(d int) int {
	if r.Map.IsCapital(d) {
		return 100
	}
	worth, districts := 10, r.Map.Regions[r.Map.Districts[d].Region].Districts
	for _, other := range districts {
		if r.Holdings[other].Owner == r.Turn {
			worth += 20 / len(districts)
		}
	}
	if r.Holdings[d].Owner != turf.Neutral {
		worth += 8
	}
	return worth
}

func (r regular) reinforce() (district, units int) {
	var best argmax[int]
	for _, d := range borderDistricts(r.View) {
		best.offer(d, 0)
		for _, to := range r.Foes(d) {
			force := max(0, r.Holdings[d].Strength+min(r.Reserve, r.Room(d))-r.Pinned(d))
			odds := r.Battle(force, r.Holdings[to].Strength, to)
			best.offer(d, odds.Taken.Percent()*r.worth(to)+odds.Survivors/4)
		}
	}
	return best.best, r.Reserve
}

func (r regular) attack() (from, to int, stop turf.Stop, ok bool) {
	var best argmax[attackOption]
	for _, f := range attackOptions(r.View) {
		if odds := r.Odds(f.from, f.to, f.stop).Taken.Percent(); odds >= minOdds {
			best.offer(f, odds*r.worth(f.to))
		}
	}
	return best.best.from, best.best.to, turf.AllIn, best.found
}

// fortify brings the largest idle stack up to the front.
func (r regular) fortify() (turf.Transfer, bool) {
	var best argmax[turf.Transfer]
	for _, from := range r.Held(r.Turn) {
		if r.Foes(from) != nil {
			continue
		}
		for _, to := range r.Destinations(from) {
			for _, foe := range r.Foes(to) {
				units := r.Spare(from, to)
				best.offer(turf.Transfer{From: from, To: to, Units: units}, 100*units+r.worth(foe))
			}
		}
	}
	return best.best, best.found
}
