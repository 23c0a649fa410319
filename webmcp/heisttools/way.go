package heisttools

import (
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

// describeWay tells where the human has set out for, by the rooms and doors on the way.
func describeWay(c *webmcp.Call, intent *webmcp.Intent) {
	v, way := viewOf(c), c.Table.Intent.Way
	if c.Seating().Seats(engine.Human)&heist.Operative == 0 || v.Phase != engine.Playing {
		return
	}
	if len(way) == 0 {
		intent.Facing = v.Facing.Compass()
		return
	}
	end := way[len(way)-1]
	intent.Heading = v.Where(end)
	if thing := goalThing(v, end); thing != nil {
		intent.Heading = thing.ID + " at " + v.Where(thing.At)
	}
	const mostPlaces = 6
	var places []string
	for _, p := range way {
		name := ""
		if door := v.DoorAt(p); door != nil {
			name = door.ID
		} else if room := v.RoomAt(p); room != nil {
			name = room.ID
		}
		if name != "" && !slices.Contains(places, name) && len(places) < mostPlaces {
			places = append(places, name)
		}
	}
	intent.Via = engine.Count(len(way), "step")
	if places != nil {
		intent.Via += ": " + strings.Join(places, ", ")
	}
}
