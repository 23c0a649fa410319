package bot

import "earpiece/engine/turf"

// A novice spreads its units thin, attacks whatever it clearly outnumbers, and never fortifies.
type novice struct{ *turf.View }

func (n novice) reinforce() (district, units int) {
	var weakest argmax[int]
	for _, d := range borderDistricts(n.View) {
		weakest.offer(d, -n.Holdings[d].Strength)
	}
	return weakest.best, (n.Income(n.Turn) + 1) / 2
}

func (n novice) attack() (from, to int, stop turf.Stop, ok bool) {
	var easiest argmax[attackOption]
	for _, f := range attackOptions(n.View) {
		easiest.offer(f, n.Free(f.from)-n.Holdings[f.to].Strength)
	}
	return easiest.best.from, easiest.best.to, turf.AllIn, easiest.worth >= 2
}

func (novice) fortify() (turf.Transfer, bool) { return turf.Transfer{}, false }
