package heisttools

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

var tileNames = map[heist.Tile]string{
	heist.Unknown: "unmapped", heist.Wall: "wall", heist.Ground: "floor", heist.Cover: "cover",
	heist.Machine: "machine", heist.ShutDoor: "shut door", heist.OpenDoor: "open door",
	heist.Maglock: "maglock", heist.Sealed: "sealed door",
}

// located begins the description of anything on the map.
type located struct {
	ID string `json:"id"`
	webmcp.XY
	Room string `json:"room,omitempty"`
}

func locatedAt(v *heist.View, id string, p grid.Point) located {
	l := located{ID: id, XY: webmcp.XY(p)}
	if room := v.RoomAt(p); room != nil {
		l.Room = room.ID
	}
	return l
}

type watcher struct {
	located
	Name             string       `json:"name,omitempty"`
	Facing           string       `json:"facing"`
	State            string       `json:"state,omitempty"`
	Round            []grid.Point `json:"round,omitempty"`
	DownFor          int          `json:"downFor,omitempty"`
	LoopedFor        int          `json:"loopedFor,omitempty"`
	Next             nextMove     `json:"next"`
	WillSeeOperative bool         `json:"willSeeOperative,omitempty"`
}

type nextMove struct {
	webmcp.XY
	Facing string `json:"facing"`
	Sees   string `json:"sees"`
}

func describeWatcher(v *heist.View, w heist.Watcher) watcher {
	d := watcher{
		located:          locatedAt(v, w.ID, w.At),
		Facing:           w.Facing.Compass(),
		Next:             nextMove{webmcp.XY(w.Next.At), w.Next.Facing.Compass(), spans(w.Next.Sees)},
		WillSeeOperative: w.Next.Spots,
	}
	guard := v.Guard(w.ID)
	if guard == nil {
		d.LoopedFor = v.Camera(w.ID).LoopedFor
		if v.Camera(w.ID).Off {
			d.State = "switched off"
		}
		return d
	}
	if person := v.Dossier.Guard(w.ID); person != nil {
		d.Name = person.Name
	}
	d.State = guard.Doing()
	d.DownFor = guard.DownFor
	if len(guard.Round) > 1 {
		d.Round = guard.Round
	}
	return d
}

type thing struct {
	located
	Done      bool   `json:"done,omitempty"`
	Worth     *int   `json:"worth,omitempty"`
	Serial    string `json:"serial,omitempty"`
	Verdict   string `json:"verdict,omitempty"`
	Panel     string `json:"panel,omitempty"`
	TriesLeft int    `json:"triesLeft,omitempty"`
}

func describeThing(v *heist.View, t heist.Thing) thing {
	d := thing{located: locatedAt(v, t.ID, t.At), Done: t.Done, Serial: t.Serial}
	d.Panel = string(t.Panel)
	if v.CanUnlock(t) {
		d.TriesLeft = v.TriesLeft(t.ID)
	} else if t.Panel == heist.Locked && !t.Done {
		d.Panel = "jammed"
	}
	if t.Kind == heist.Cache {
		d.Worth = new(v.Worth(t))
	}
	if t.Kind == heist.Core && v.FloorRules().Decoys > 0 {
		d.Verdict = cmp.Or(string(v.Judge(t)), "unknown until its serial is read")
	}
	return d
}

type door struct {
	located
	State      string `json:"state"`
	SealedFor  int    `json:"sealedFor,omitempty"`
	OffNetwork bool   `json:"offNetwork,omitempty"`
	Joins      string `json:"joins,omitempty"`
}

func describeDoor(v *heist.View, d heist.Door) door {
	var joins []string
	for _, way := range grid.Ways {
		if room := v.RoomAt(d.At.Add(way)); room != nil {
			joins = append(joins, room.ID)
		}
	}
	return door{
		located:    locatedAt(v, d.ID, d.At),
		State:      strings.TrimSuffix(tileNames[v.Map.At(d.At)], " door"),
		SealedFor:  d.SealedFor,
		OffNetwork: v.Offline(d.At),
		Joins:      strings.Join(joins, ", "),
	}
}

func describeMark(v *heist.View, mark heist.Trace) string {
	return fmt.Sprintf("%s at %s on turn %d", mark.ID, v.Where(mark.At), mark.Turn)
}

func describeRoom(_ *heist.View, room heist.Room) string { return room.ID + " " + area(room.Bounds) }

func describeAll[T, Out any](v *heist.View, list []T, describe func(*heist.View, T) Out) (all []Out) {
	for _, item := range list {
		all = append(all, describe(v, item))
	}
	return all
}

func nearestFirst[T any](v *heist.View, list []T, at func(T) grid.Point) []T {
	byDistance := func(a, b T) int { return at(a).Steps(v.Operative) - at(b).Steps(v.Operative) }
	return slices.SortedStableFunc(slices.Values(list), byDistance)
}

func nearestWatchers(v *heist.View) []heist.Watcher {
	return nearestFirst(v, v.Watchers, func(w heist.Watcher) grid.Point { return w.At })
}

func nearestThings(v *heist.View) []heist.Thing {
	return nearestFirst(v, v.Things, func(t heist.Thing) grid.Point { return t.At })
}

func nearestDoors(v *heist.View) []heist.Door {
	return nearestFirst(v, v.Doors, func(d heist.Door) grid.Point { return d.At })
}

func nearestRooms(v *heist.View) []heist.Room {
	return nearestFirst(v, v.Rooms, func(r heist.Room) grid.Point { return r.Bounds.Centre() })
}
