package webmcp

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

func heistReads() []*tool {
	onFloor := during(heist.ID, engine.Playing, engine.Briefing)
	return []*tool{
		newTool("assess_tile", "Says what is on one tile, who sees it now, and who would see or catch the operative ending the turn there. For a guard or camera it gives the exact cone and next move.",
			onFloor, assessTile),
		newTool("plan_route", "Plans the operative's walk to a tile, thing or room without moving: its length, cost, the steps that are exposed and to whom, cover, locks and the worst step. The human sees the same numbers on hovering.",
			onFloor, planRoute),
		newTool("list_abilities", "The handler's abilities with their live costs, durations and cooldowns, the effects that are running and the armed orders.",
			during(heist.ID, engine.Playing, engine.Briefing, engine.Implant), listAbilities),
		newTool("get_run_status", "The run so far: floor, cores left, intel, implants, rewinds and totals.",
			during(heist.ID, engine.Playing, engine.Briefing, engine.Implant, engine.Over), getRunStatus).untrusted(), // the human may have typed the seed
	}
}

var tileNames = map[heist.Tile]string{
	heist.Unknown: "unmapped", heist.Wall: "wall", heist.Ground: "floor", heist.Cover: "cover", heist.Machine: "machine",
	heist.ShutDoor: "shut door", heist.OpenDoor: "open door", heist.Maglock: "maglock", heist.Sealed: "sealed door",
}

func assessTile(c *call, a place) (*Result, error) {
	v := heistView(c)
	p, err := locate(v, a)
	if err != nil {
		return nil, err
	}
	tile := v.Map.At(p)
	r := reply("%s: %s.", v.Where(p), tileNames[tile]).merge(xy(p)).set("terrain", tileNames[tile]).setIf(v.Offline(p), "offNetwork", true)
	if tile == heist.Unknown {
		return r, nil
	}
	seenNow, seenAtEnd, caughtBy := []string{}, []string{}, []string{}
	var here []*Result
	for _, w := range v.Watchers {
		note := func(list *[]string, applies bool) {
			if applies {
				*list = append(*list, w.ID)
			}
		}
		note(&seenNow, w.Sees.Has(p))
		note(&seenAtEnd, w.Sweeps.Has(p))
		note(&caughtBy, slices.Contains(w.Reaches, p))
		if w.At == p {
			here = append(here, describeWatcher(v, w).set("sees", spans(w.Sees)))
		}
	}
	if thing := v.ThingAt(p); thing != nil {
		here = append(here, describeThing(v, *thing))
	}
	if door := v.DoorAt(p); door != nil {
		here = append(here, describeDoor(v, *door))
	}
	setList(r, "here", here, "get_situation")
	return r.set("walkable", tile.Walkable()).set("cover", v.BesideCover(p)).set("seenNowBy", seenNow).
		set("seenAtEndOfTurnBy", seenAtEnd).setIf(len(caughtBy) > 0, "caughtBy", caughtBy), nil
}

func planRoute(c *call, a place) (*Result, error) {
	v := heistView(c)
	goal, err := locate(v, a)
	if err != nil {
		return nil, err
	}
	route, err := v.Route(goal)
	if err != nil {
		return nil, err
	}
	describe := func(step heist.Step) *Result {
		return xy(step.At).set("turn", v.Turn+step.Turn).set("risk", step.Risk.String()).set("watchers", step.Watchers)
	}
	exposed, cover, path := []*Result{}, 0, ""
	for _, step := range route.Steps {
		path += " " + step.At.String()
		if step.Cover {
			cover++
		}
		if step.Risk > heist.Unwatched {
			exposed = append(exposed, describe(step))
		}
	}
	r := reply("%s. %s.", route.Length(), route.Warning()).set("length", len(route.Steps)).set("cost", route.Cost).set("turns", route.Turns()).
		set("path", strings.TrimSpace(path)).set("stepsBesideCover", cover).set("exposed", exposed)
	setList(r, "exposed", exposed, "plan a shorter route")
	if worst := route.Worst(); worst.Risk > heist.Unwatched {
		r.set("worst", describe(worst))
	}
	setList(r, "locks", describeAll(v, route.Locks, describeDoor), "get_situation section doors")
	return r, nil
}

func listAbilities(c *call, _ struct{}) (*Result, error) {
	v := heistView(c)
	var list []*Result
	for _, verb := range heist.Abilities() {
		cost, lasting := v.Rules.Ability(verb).Cost, verb == heist.Loop || verb == heist.CutPower
		why := ""
		switch {
		case verb == heist.CutPower && v.DarkFor+v.CooldownFor > 0:
			why = v.Check(engine.Command{Verb: verb}).Error()
		case cost > v.Bandwidth:
			why = "Not enough bandwidth this turn."
		case lasting && len(v.Effects()) >= v.Rules.Handler.MaxEffects:
			why = "Too many lasting effects are running."
		}
		name := heistStep(v, engine.At(verb, grid.Point{}), "").Tool
		list = append(list, new(Result).set("tool", name).set("cost", cost).set("effect", v.Rules.Explain(verb)).set("ready", why == "").setIf(why != "", "why", why))
	}
	r := reply("%d of %d bandwidth; %d of %d lasting effects.", v.Bandwidth, v.Rules.Handler.Bandwidth, len(v.Effects()), v.Rules.Handler.MaxEffects)
	o := v.Rules.Operative
	return addEffects(r.set("abilities", list), v).set("operativeCosts",
		fmt.Sprintf("move %d a tile, sprint %d for %d tiles, hack %d, intel %d, door %d, takedown %d", o.MoveCost, o.Sprint.Cost, o.SprintTiles, o.Hack.Cost, o.LiftCost, o.Door.Cost, o.TakedownCost)), nil
}

func addEffects(r *Result, v *heist.View) *Result {
	var orders []string
	for _, order := range v.Orders {
		orders = append(orders, order.ID+": "+v.DescribeOrder(order))
	}
	return r.setIf(v.Effects() != nil, "effects", v.Effects()).setIf(orders != nil, "orders", orders)
}

func getRunStatus(c *call, _ struct{}) (*Result, error) {
	v, header := heistView(c), c.table.Session().Header()
	return reply("Floor %d of %d, with %d intel.", v.Floor, len(v.Rules.Floors), v.Intel).set("seed", header.Seed).set("difficulty", header.Difficulty).
		set("floors", len(v.Rules.Floors)).set("coresLeft", v.CoresLeft()).set("intel", v.Intel).set("bankedIntel", c.table.Store.Profile.Intel).
		set("implants", append([]heist.Perk{}, v.Rules.ImplantsOf(v.Implants)...)).set("rewindsLeft", v.Rewinds).set("totals", v.Totals()), nil
}
