package heisttools

import (
	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

type pingArgs struct {
	webmcp.Place
	Spend int `json:"spend,omitempty" min:"1" jsonschema:"The most bandwidth to spend; each point maps more. By default it leaves enough to loop a camera, and in an order or a plan it spends the least."`
	webmcp.Retry
}

func pingScan() playable {
	const description = "Handler: scans around any point, mapped or not, through walls. It finds the cores, pad and guards in a wide radius, but maps only a few new tiles for each point spent, nearest first. It tracks, for a few turns, the watchers on mapped ground or near the operative. Use it to find the objectives and to look behind a door. A guard very near the point goes to look."
	return asPlayable(action("ping_scan", heist.Ping, description, plays(pingNow)), pingLater)
}

func pingNow(v *heist.View, a pingArgs) (engine.Command, error) {
	cmd, err := pingLater(v, a)
	if err == nil && a.Spend == 0 {
		cmd = v.MappingPing(cmd.Tiles[0])
	}
	return cmd, err
}

// pingLater is for an order or a plan, which cannot know what bandwidth there will be to spare.
func pingLater(v *heist.View, a pingArgs) (engine.Command, error) {
	tile, err := locate(v, a.Place)
	cmd := engine.At(heist.Ping, tile)
	if rules := v.Rules.Handler; rules.MapTiles > 0 {
		most := max(v.Bandwidth, rules.Bandwidth+rules.Bank)
		cmd.Amount = max(0, min(a.Spend, most)-rules.Ping.Cost)
	}
	return cmd, err
}
