package bot

import (
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// bestPing is the centre that would map the most new ground, where there is much to map.
func bestPing(v *heist.View) (best grid.Point, found bool) {
	inside, most := v.Map.Rect().Grow(-1), 12
	fog, widths := newFogCount(v, inside), halfWidths(v.Rules.Handler.Ping.Radius)
	for centre := range inside.Grow(-2).All() {
		if centre.X%2 != 0 || centre.Y%2 != 0 || v.Offline(centre) {
			continue
		}
		if gain := fog.inDisc(centre, widths); gain > most {
			best, most, found = centre, gain, true
		}
	}
	return best, found
}

// halfWidths is how far a disc reaches to each side, in each row from its top.
func halfWidths(radius int) (widths []int) {
	for y := -radius; y <= radius; y++ {
		x := radius
		for !grid.Pt(x, y).Within(grid.Point{}, radius) {
			x--
		}
		widths = append(widths, x)
	}
	return widths
}

// A fogCount counts the tiles that a ping could map.
type fogCount struct {
	size grid.Size
	// before is how many come before each position in reading order.
	before []int32
}

func newFogCount(v *heist.View, inside grid.Rect) fogCount {
	f := fogCount{v.Map.Size, make([]int32, v.Map.Area()+1)}
	for p := range v.Map.Rect().All() {
		i := f.size.Index(p)
		f.before[i+1] = f.before[i] + int32(when(!v.Known.HasIndex(i) && inside.Has(p) && !v.Offline(p), 1))
	}
	return f
}

func (f *fogCount) inDisc(centre grid.Point, widths []int) (n int) {
	for i, half := range widths {
		if y := centre.Y - len(widths)/2 + i; y >= 0 && y < f.size.H {
			row := f.before[y*f.size.W:]
			n += int(row[min(f.size.W, centre.X+half+1)] - row[max(0, centre.X-half)])
		}
	}
	return n
}
