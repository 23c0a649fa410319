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

// costModel prices the tiles around the operative for one view and aim.
type costModel struct {
	v   *heist.View
	aim aim
	// caution is the percentage of each price that the operative still counts.
	caution int
	neighbourhood
}

func newCostModel(v *heist.View, a aim) costModel {
	caution := 100 - 100*min(max(0, v.IdleFor-patience), desperation-patience)/(desperation-patience)
	if spare := v.EscapeFor - a.field.At(v.Operative)/v.Rules.Operative.ActionPoints; v.EscapeFor > 0 {
		caution = min(caution, max(5, 20*(spare-1)))
	}
	return costModel{v, a, caution, newNeighbourhood(v, &a)}
}

// priceFuture switches to a view, and prices the turns after this one from each spot in reach.
func (w *costModel) priceFuture(v *heist.View, prospects []heist.Prospect) {
	w.v = v
	for i := range w.spots {
		w.spots[i].future = stepWorth * w.spots[i].toGo
	}
	for turn := len(prospects) - 1; turn >= 0; turn-- {
		w.stepBack(&prospects[turn], w.reach+turn*w.pace, guessPrice*w.caution/100/(turn+1))
	}
}

// stepBack turns the cost from the end of a turn into the cost from its start,
// for the spots within the steps that the operative can have taken by then.
func (w *costModel) stepBack(prospect *heist.Prospect, steps, price int) {
	size, spots := w.v.Map.Size, w.upTo(steps+w.pace)
	for i := range spots {
		s := &spots[i]
		tile := size.Index(s.at())
		blocked := s.toGo == grid.Far || prospect.Blocked.HasIndex(tile)
		s.penalty = int32(when(prospect.Watched.HasIndex(tile), price) + when(blocked, grid.Far))
		s.future += urgency*s.toGo + int32(when(prospect.Swept.HasIndex(tile), price))
	}
	for left := w.pace - 1; left >= 0; left-- {
		relax(w.upTo(steps+left+1), w.within[steps+left])
	}
	for i := range w.within[steps] {
		if s := &spots[i]; s.toGo == 0 { // a turn that starts at the aim can finish the job
			s.future = min(s.future, int32(when(prospect.Swept.Has(s.at()), price)-jobWorth/4))
		}
	}
}

// relax lets each of the first n spots take one more step, if that is cheaper.
func relax(spots []spot, n int) {
	for i := range spots {
		s := &spots[i]
		s.entering = s.future + s.penalty
	}
	for i := range spots[:n] {
		s := &spots[i]
		s.future = min(s.future, spots[s.around[0]].entering, spots[s.around[1]].entering,
			spots[s.around[2]].entering, spots[s.around[3]].entering)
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

func (w *costModel) watching(p grid.Point) (set watcherSet) {
	tile := w.v.Map.Index(p)
	for i := range w.v.Watchers {
		if w.v.Watchers[i].Sees.HasIndex(tile) {
			set |= 1 << i
		}
	}
	return set
}

// exposure prices a turn that has been seen by some watchers and ends at p.
func (w *costModel) exposure(seenBy watcherSet, p grid.Point) (price int) {
	tile := w.v.Map.Index(p)
	for i := range w.v.Watchers {
		watcher := &w.v.Watchers[i]
		if watcher.Sweeps.HasIndex(tile) {
			seenBy |= 1 << i
		}
		price += when(slices.Contains(watcher.Reaches, p), capturePrice)
	}
	alarm, rules := w.v.Alarm, &w.v.Rules.Alarm
	for ; seenBy != 0; seenBy &= seenBy - 1 {
		each, rise := guardPrice, rules.GuardSight
		sawOn := 0
		if i := bits.TrailingZeros64(uint64(seenBy)); i >= len(w.v.Guards) {
			each, rise = cameraPrice, rules.CameraSight
			sawOn = w.v.Cameras[i-len(w.v.Guards)].SawOn
		} else if g := &w.v.Guards[i]; g.Mood == heist.Hunting {
			each = hunterPrice + w.chase(g, p)
			sawOn = g.SawOn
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
func (w *costModel) chase(g *heist.Guard, p grid.Point) int {
	return when(!g.Shouting && g.At.Steps(p) <= w.v.Speed(g), capturePrice/4)
}

// endCost prices ending the turn on a spot, exposure aside.
func (w *costModel) endCost(id spotID) int {
	p, future := w.spots[id].at(), int(w.spots[id].future)
	if w.spots[id].toGo == grid.Far {
		future = grid.Far
	}
	price := urgency*w.aim.field.At(p) + future + when(w.v.Map.At(p).IsDoor(), doorwayPrice*w.caution/100)
	for i := range w.v.Guards {
		if g := &w.v.Guards[i]; g.Mood == heist.Hunting {
			price += closePrice * max(0, huntedRoom-w.v.Watchers[i].Next.At.Steps(p))
		}
	}
	return price
}

// noise prices being heard from p.
func (w *costModel) noise(p grid.Point, radius int) int {
	price := when(radius > 0, 4*radius+10)
	for i := range w.v.Guards {
		g := &w.v.Guards[i]
		price += when(radius > 0 && g.DownFor == 0 && g.At.Within(p, radius), 70)
	}
	return price * w.caution / 100
}
