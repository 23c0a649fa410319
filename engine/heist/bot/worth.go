package bot

import (
	"math/bits"
	"slices"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// Everything is priced in one unit, in which a step of progress is worth stepWorth.
const (
	stepWorth     = 10
	urgency       = 3 // for each step still to go, at the end of each turn
	jobWorth      = 160
	guardPrice    = 420
	hunterPrice   = 130
	cameraPrice   = 170
	guessPrice    = 150 // being seen on a turn that can only be guessed at
	doorwayPrice  = 12  // it shows both rooms to the operative, and the operative to both
	closePrice    = 45  // for each step that a hunter is nearer than huntedRoom
	huntedRoom    = 7
	lockdownPrice = 6000
	capturePrice  = 20000
)

// The operative looks lookahead turns past this one, at watchers within watchReach.
const (
	lookahead  = 2
	watchReach = 14
)

// A stalled operative starts to take risks after patience turns, and fears only capture after desperation.
const (
	patience    = 7
	desperation = 22
)

// worth prices the tiles around the operative for one view and aim.
type worth struct {
	v   *heist.View
	aim aim
	// caution is the percentage of each price that the operative still minds.
	caution int
	// future is the least that the turns after this one cost from each tile.
	future []int32
}

func newWorth(v *heist.View, a aim, prospects []heist.Prospect) *worth {
	w := &worth{v: v, aim: a, caution: 100 - 100*min(max(0, v.IdleFor-patience), desperation-patience)/(desperation-patience)}
	if spare := v.EscapeFor - a.field.At(v.Operative)/v.Rules.Operative.ActionPoints; v.EscapeFor > 0 {
		w.caution = min(w.caution, max(5, 20*(spare-1)))
	}
	points := v.Rules.Operative.ActionPoints / v.Rules.Operative.MoveCost
	tiles := make([]grid.Point, 0, 200)
	for p := range grid.Around(v.Operative, (lookahead+1)*points+1).Clip(v.Map.Rect().Grow(-1)).All() {
		if p.Steps(v.Operative) <= (lookahead+1)*points+1 && a.field.At(p) < grid.Far {
			tiles = append(tiles, p)
		}
	}
	w.future = slices.Repeat([]int32{grid.Far}, v.Map.Area())
	scratch := slices.Clone(w.future)
	for _, p := range tiles {
		w.future[v.Map.Index(p)] = int32(stepWorth * a.field.At(p))
	}
	for turn, prospect := range slices.Backward(prospects) {
		w.stepBack(tiles, prospect, points, guessPrice*w.caution/100/(turn+1), scratch)
	}
	return w
}

// stepBack turns the cost from the end of a turn into the cost from its start.
// entering is scratch space, Far wherever there is no tile.
func (w *worth) stepBack(tiles []grid.Point, prospect heist.Prospect, points, price int, entering []int32) {
	size, cost := w.v.Map.Size, w.future
	indexes, tolls := make([]int32, len(tiles)), make([]int32, len(tiles))
	for n, p := range tiles {
		indexes[n], tolls[n] = int32(size.Index(p)), int32(when(prospect.Watched.Has(p), price)+when(prospect.Blocked.Has(p), grid.Far))
		cost[indexes[n]] += int32(urgency*w.aim.field.At(p) + when(prospect.Swept.Has(p), price))
	}
	for range points {
		for n, i := range indexes {
			entering[i] = cost[i] + tolls[n]
		}
		for _, i := range indexes {
			cost[i] = min(cost[i], entering[i-1], entering[i+1], entering[int(i)-size.W], entering[int(i)+size.W])
		}
	}
	for n, p := range tiles {
		if w.aim.field.At(p) == 0 { // a turn that starts at the aim can finish the job
			cost[indexes[n]] = min(cost[indexes[n]], int32(when(prospect.Swept.Has(p), price)-jobWorth/4))
		}
	}
}

func when(condition bool, price int) int {
	if condition {
		return price
	}
	return 0
}

// A watcherSet has a bit for each of a view's watchers.
type watcherSet uint64

func (w *worth) watching(p grid.Point) (set watcherSet) {
	for i := range w.v.Watchers {
		if w.v.Watchers[i].Sees.Has(p) {
			set |= 1 << i
		}
	}
	return set
}

// exposure prices a turn that has been seen by some watchers and ends at p.
func (w *worth) exposure(seenBy watcherSet, p grid.Point) (price int) {
	for i := range w.v.Watchers {
		watcher := &w.v.Watchers[i]
		if watcher.Sweeps.Has(p) {
			seenBy |= 1 << i
		}
		price += when(slices.Contains(watcher.Reaches, p), capturePrice)
	}
	alarm, rules := w.v.Alarm, w.v.Rules.Alarm
	for ; seenBy != 0; seenBy &= seenBy - 1 {
		each, rise, sawOn := cameraPrice, rules.CameraSight, 0
		if i := bits.TrailingZeros64(uint64(seenBy)); i >= len(w.v.Guards) {
			sawOn = w.v.Cameras[i-len(w.v.Guards)].SawOn
		} else if g := &w.v.Guards[i]; g.Mood == heist.Hunting {
			each, rise, sawOn = hunterPrice+w.chase(g, p), rules.GuardSight, g.SawOn
		} else {
			each, rise = guardPrice, rules.GuardSight
		}
		if sawOn == w.v.Turn {
			each, rise = each/2, 0
		}
		alarm += rise
		price += each * w.caution / 100
	}
	return price + when(alarm >= rules.Lockdown && w.caution > 0, lockdownPrice)
}

// chase prices being seen again by a hunter, which then runs for the spot.
func (w *worth) chase(g *heist.Guard, p grid.Point) int {
	return when(!g.Shouting && g.At.Steps(p) <= w.v.Speed(g), capturePrice/4)
}

// standing prices ending the turn at p, exposure aside.
func (w *worth) standing(p grid.Point) int {
	price := urgency*w.aim.field.At(p) + int(w.future[w.v.Map.Index(p)]) + when(w.v.Map.At(p).IsDoor(), doorwayPrice*w.caution/100)
	for i := range w.v.Guards {
		if g := &w.v.Guards[i]; g.Mood == heist.Hunting {
			price += closePrice * max(0, huntedRoom-w.v.Watchers[i].Next.At.Steps(p))
		}
	}
	return price
}

// noise prices being heard from p.
func (w *worth) noise(p grid.Point, radius int) int {
	price := when(radius > 0, 4*radius+10)
	for _, g := range w.v.Guards {
		price += when(radius > 0 && g.DownFor == 0 && g.At.Within(p, radius), 70)
	}
	return price * w.caution / 100
}
