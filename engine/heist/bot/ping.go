package bot

import (
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// bestPing is the centre that would search the most new ground, where there is much to search.
func bestPing(v *heist.View) (best grid.Point, found bool) {
	inside := v.Map.Rect().Grow(-1)
	unmapped := unmappedBefore(v, inside)
	halfWidths := discHalfWidths(v.Rules.Handler.Ping.Radius)
	most := 12
	for centre := range inside.Grow(-2).All() {
		if centre.X%2 != 0 || centre.Y%2 != 0 || v.Offline(centre) {
			continue
		}
		gain := 0
		reach := grid.Around(centre, len(halfWidths)-1).Clip(inside)
		for y := reach.Min.Y; y <= reach.Max.Y; y++ {
			half := halfWidths[max(y-centre.Y, centre.Y-y)]
			west, east := max(centre.X-half, reach.Min.X), min(centre.X+half, reach.Max.X)
			gain += unmapped[y][east+1] - unmapped[y][west]
		}
		if gain > most {
			best, most = centre, gain
			found = true
		}
	}
	return best, found
}

// unmappedBefore counts, for each tile of an area, those west of it in its row that a ping would search.
func unmappedBefore(v *heist.View, area grid.Rect) [][]int {
	rows := make([][]int, v.Map.H)
	for p := range area.All() {
		if rows[p.Y] == nil {
			rows[p.Y] = make([]int, v.Map.W)
		}
		count := rows[p.Y][p.X]
		if !v.IsSearched(p) && !v.Offline(p) {
			count++
		}
		rows[p.Y][p.X+1] = count
	}
	return rows
}

// discHalfWidths says how far a disc reaches to each side, in each row from its middle one out.
func discHalfWidths(radius int) []int {
	halves := make([]int, radius+1)
	for dy := range halves {
		for grid.Pt(0, 0).Within(grid.Pt(halves[dy]+1, dy), radius) {
			halves[dy]++
		}
	}
	return halves
}
