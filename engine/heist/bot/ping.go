package bot

import (
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// bestPing is the centre that would map the most new ground, where there is much to map.
func bestPing(v *heist.View) (best grid.Point, found bool) {
	inside, radius := v.Map.Rect().Grow(-1), v.Rules.Handler.Ping.Radius
	most := 12
	for centre := range inside.Grow(-2).All() {
		if centre.X%2 != 0 || centre.Y%2 != 0 || v.Offline(centre) {
			continue
		}
		gain := 0
		for p := range grid.Around(centre, radius).Clip(inside).All() {
			if !v.Known.Has(p) && centre.Within(p, radius) && !v.Offline(p) {
				gain++
			}
		}
		if gain > most {
			best, most = centre, gain
			found = true
		}
	}
	return best, found
}
