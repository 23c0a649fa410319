package webmcp

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

func (heistVoice) situation(c *call, section string) (*Result, error) {
	v := heistView(c)
	r := reply("Floor %d, nearest to the operative first.", v.Floor)
	watchers := describeAll(v, nearestFirst(v, v.Watchers, func(w heist.Watcher) grid.Point { return w.At }), describeWatcher)
	things := nearestFirst(v, v.Things, func(t heist.Thing) grid.Point { return t.At })
	doors := nearestFirst(v, v.Doors, func(d heist.Door) grid.Point { return d.At })
	rooms := nearestFirst(v, v.Rooms, func(r heist.Room) grid.Point { return r.Bounds.Centre() })
	switch section {
	case "", "summary":
		r = summary(c, v)
		setList(r, "watchers", watchers, "section watchers")
		setList(r, "lastSeen", describeAll(v, v.Marks, describeMark), "section watchers")
		setList(r, "things", describeAll(v, slices.DeleteFunc(things, func(t heist.Thing) bool { return t.Done }), describeThing), "section things")
		setList(r, "doors", describeAll(v, notableDoors(v, doors), describeDoor), "section doors")
		setList(r, "rooms", describeAll(v, rooms, describeRoom), "section rooms")
	case "map":
		r.set("message", "The known floor. Prefer ids and plan_route to counting cells.").set("legend", mapLegend).set("map", drawMap(v))
	case "watchers", "guards", "cameras":
		setList(r, "watchers", watchers, "assess_tile with its id")
		setList(r, "lastSeen", describeAll(v, v.Marks, describeMark), "ping again")
	case "things":
		setList(r, "things", describeAll(v, things, describeThing), "section map")
	case "doors":
		setList(r, "doors", describeAll(v, doors, describeDoor), "section map")
	case "rooms":
		setList(r, "rooms", describeAll(v, rooms, describeRoom), "section map")
	default:
		return nil, badArgument("section must be map, watchers, things, doors, rooms or radio, or left out.")
	}
	return r, nil
}

func summary(c *call, v *heist.View) *Result {
	header := c.table.Session().Header()
	r := reply("%s", role(c.seats())).set("goal", v.Goal()+".").set("size", v.Map.Size).set("operativeIn", v.Where(v.Operative)).
		set("contract", contractOf(header.Difficulty, header.Contract))
	if v.Phase == engine.Over {
		return addMarket(r.set("story", v.Story()), c.table)
	}
	warnings := v.Warnings()
	r.setIf(v.NextStageIn() > 0, "nextSecurityLevel", fmt.Sprintf("in %s: %s", engine.Count(v.NextStageIn(), "turn"), v.Rules.StageEffect(v.Stage+1))).
		setIf(warnings != nil, "onThisFloor", warnings)
	if v.Wing != nil {
		wing := new(Result).set("area", area(*v.Wing))
		if v.Wire != nil {
			wing.set("junction", xy(*v.Wire))
		}
		r.set("wingOffNetwork", wing)
	}
	if request := c.table.Session().Request(); request != nil {
		r.set("request", v.Describe(request.Command))
	}
	return addEffects(r.setIf(v.LiveSerials != nil, "liveSerials", v.LiveSerials), v)
}

func role(seats engine.Seat) string {
	switch seats {
	case heist.Handler:
		return "You are the handler. The human moves the operative and ends turns. Ping to find the objectives and guards, open maglocks, clear their way, and tell them with say."
	case heist.Operative:
		return "You are the operative. The human is your handler: ask with say for pings and maglocks."
	case engine.Both:
		return "You hold both seats: ping and open maglocks as the handler, move and hack as the operative."
	}
	return "The human holds both seats. You can read and talk."
}

func nearestFirst[T any](v *heist.View, list []T, at func(T) grid.Point) []T {
	ranks, sorted := make([]int, len(list)), make([]T, len(list)) // numbers sort far faster than the items
	for i, item := range list {
		ranks[i] = at(item).Steps(v.Operative)*len(list) + i
	}
	slices.Sort(ranks)
	for i, rank := range ranks {
		sorted[i] = list[rank%len(list)]
	}
	return sorted
}

func describeAll[T, Out any](v *heist.View, list []T, describe func(*heist.View, T) Out) (all []Out) {
	for _, item := range list {
		all = append(all, describe(v, item))
	}
	return all
}

// notableDoors are those that are locked, and the nearest few.
func notableDoors(v *heist.View, nearest []heist.Door) (doors []heist.Door) {
	for i, door := range nearest {
		if i < 3 || !v.Map.At(door.At).Walkable() {
			doors = append(doors, door)
		}
	}
	return doors
}

func located(v *heist.View, id string, p grid.Point) *Result {
	r := (&Result{make([]field, 0, 8)}).set("id", id).set("x", p.X).set("y", p.Y)
	if room := v.RoomAt(p); room != nil {
		r.set("room", room.ID)
	}
	return r
}

func describeWatcher(v *heist.View, w heist.Watcher) *Result {
	r := located(v, w.ID, w.At).set("facing", w.Facing.Compass())
	if g := v.Guard(w.ID); g != nil {
		r.set("state", g.Doing()).setIf(len(g.Round) > 1, "round", g.Round).setIf(g.DownFor > 0, "downFor", g.DownFor)
	} else if c := v.Camera(w.ID); c.LoopedFor > 0 {
		r.set("loopedFor", c.LoopedFor)
	}
	return r.set("next", xy(w.Next.At).set("facing", w.Next.Facing.Compass()).set("sees", spans(w.Next.Sees))).setIf(w.Next.Spots, "willSeeOperative", true)
}

func describeMark(v *heist.View, mark heist.Trace) string {
	return fmt.Sprintf("%s at %s on turn %d", mark.ID, v.Where(mark.At), mark.Turn)
}

func describeThing(v *heist.View, thing heist.Thing) *Result {
	r := located(v, thing.ID, thing.At).setIf(thing.Done, "done", true).setIf(thing.Kind == heist.Cache, "worth", v.Worth(thing)).setIf(thing.Serial != "", "serial", thing.Serial)
	if thing.Kind == heist.Core && v.FloorRules().Decoys > 0 {
		verdict := string(v.Judge(thing))
		if verdict == "" {
			verdict = "unknown until its serial is read"
		}
		r.set("verdict", verdict)
	}
	return r
}

func describeDoor(v *heist.View, door heist.Door) *Result {
	var joins []string
	for _, way := range grid.Ways {
		if room := v.RoomAt(door.At.Add(way)); room != nil {
			joins = append(joins, room.ID)
		}
	}
	return located(v, door.ID, door.At).set("state", strings.TrimSuffix(tileNames[v.Map.At(door.At)], " door")).
		setIf(door.SealedFor > 0, "sealedFor", door.SealedFor).setIf(v.Offline(door.At), "offNetwork", true).setIf(joins != nil, "joins", strings.Join(joins, ", "))
}

func describeRoom(_ *heist.View, room heist.Room) string { return room.ID + " " + area(room.Bounds) }

const mapLegend = "@ operative, G guard, g last seen, K camera, C core, J junction, T terminal, i intel, P pad, x done, # wall, o cover, + door, / open, M maglock, S sealed, ! watched now, : watched as the turn ends, . floor, ? unmapped"

// drawMap writes the floor with rulers: the first two rows are x's tens and units.
func drawMap(v *heist.View) []string {
	var rows [][]byte
	for _, row := range v.Map.Rows() {
		rows = append(rows, []byte(row))
	}
	put := func(p grid.Point, symbol byte) { rows[p.Y][p.X] = symbol }
	for _, w := range v.Watchers {
		for p := range w.Sweeps.All() {
			if symbol := heist.Tile(rows[p.Y][p.X]); w.Sees.Has(p) && (symbol == heist.Ground || symbol == ':') {
				put(p, '!')
			} else if symbol == heist.Ground {
				put(p, ':')
			}
		}
	}
	for _, thing := range v.Things {
		put(thing.At, map[heist.ThingKind]byte{heist.Core: 'C', heist.Junction: 'J', heist.Terminal: 'T', heist.Cache: 'i', heist.Pad: 'P'}[thing.Kind])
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
		lines[0], lines[1] = lines[0]+fmt.Sprint(x/10), lines[1]+fmt.Sprint(x%10)
	}
	for y, row := range rows {
		lines = append(lines, fmt.Sprintf("%2d %s", y, row))
	}
	return lines
}
