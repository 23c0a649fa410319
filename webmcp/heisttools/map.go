package heisttools

import (
	"fmt"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

type mapSection struct {
	*webmcp.Reply
	Legend string   `json:"legend"`
	Map    []string `json:"map"`
}

func readMap(c *webmcp.Call) *mapSection {
	reply := webmcp.Replyf("The known floor. Prefer ids and plan_route to counting cells.")
	return &mapSection{Reply: reply, Legend: mapLegend, Map: drawMap(viewOf(c))}
}

const mapLegend = "@ operative, G guard, g last seen, K camera, C core, J junction, T terminal, i intel, P pad, H hatch, $ safe, L locker, x done, # wall, o cover, + door, / open, M maglock, S sealed, ! watched now, : watched as the turn ends, . floor, ? unmapped"

var thingSymbols = map[heist.ThingKind]byte{
	heist.Core: 'C', heist.Junction: 'J', heist.Terminal: 'T', heist.Cache: 'i', heist.Pad: 'P',
	heist.Hatch: 'H', heist.Safe: '$', heist.Locker: 'L',
}

// drawMap writes the floor with rulers: the first two rows are x's tens and units.
func drawMap(v *heist.View) []string {
	var rows [][]byte
	for _, row := range v.Map.Rows() {
		rows = append(rows, []byte(row))
	}
	put := func(p grid.Point, symbol byte) { rows[p.Y][p.X] = symbol }
	for _, w := range v.Watchers {
		for p := range w.Sweeps.All() {
			symbol := heist.Tile(rows[p.Y][p.X])
			if w.Sees.Has(p) && (symbol == heist.Ground || symbol == ':') {
				put(p, '!')
			} else if symbol == heist.Ground {
				put(p, ':')
			}
		}
	}
	for _, thing := range v.Things {
		put(thing.At, thingSymbols[thing.Kind])
		if thing.Done {
			put(thing.At, 'x')
		}
	}
	for _, mark := range v.Marks {
		put(mark.At, 'g')
	}
	for _, camera := range v.Cameras {
		put(camera.At, 'K')
	}
	for _, g := range v.Guards {
		put(g.At, 'G')
	}
	put(v.Operative, '@')
	lines := []string{"   ", "   "}
	for x := range v.Map.W {
		lines[0] += fmt.Sprint(x / 10)
		lines[1] += fmt.Sprint(x % 10)
	}
	for y, row := range rows {
		lines = append(lines, fmt.Sprintf("%2d %s", y, row))
	}
	return lines
}
