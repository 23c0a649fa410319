//go:build js

package heistui

import (
	"slices"
	"time"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

// A walk follows a clicked route over turns. It goes at the animation's pace, so that any input can stop it.
type walk struct {
	rest []grid.Point
	// accepted are the first turn's steps that the preview showed as seen, and the human clicked all the same.
	accepted []grid.Point
	pace     table.Timer
}

func (w *walk) stop() { w.pace.Stop() }

func (f *Front) startWalk(t *table.Table, route heist.Route) {
	f.walk.rest, f.walk.accepted, f.setOff = nil, nil, f.device == mouse
	for _, step := range route.Steps {
		f.walk.rest = append(f.walk.rest, step.At)
		if step.Turn == 0 && step.Risk >= heist.Seen {
			f.walk.accepted = append(f.walk.accepted, step.At)
		}
	}
	f.walkOn(t)
}

// walkOn takes one turn's part of the walk, unless there is a new danger in it.
func (f *Front) walkOn(t *table.Table) {
	if !inPlay(t) || seats(t)&heist.Operative == 0 {
		return
	}
	v := view(t)
	route := v.Assess(f.walk.rest)
	for _, step := range route.Steps {
		if step.Turn == 0 && step.Risk >= heist.Seen && !slices.Contains(f.walk.accepted, step.At) {
			f.refuse("Stopped: " + step.Watchers[0] + " now watches the way.")
			return
		}
	}
	if next := f.walk.rest[0]; v.Map.At(next) == heist.Maglock && !v.Offline(next) {
		if f.network(t, engine.At(heist.Cycle, next)); view(t).Map.At(next).Walkable() {
			f.walkOn(t)
		}
		return
	}
	cmd, err := v.Stride(route, false)
	if err != nil {
		f.refuse(err.Error())
		return
	}
	// A pause at each shut door gives the handler its chance to look behind it.
	if door := slices.IndexFunc(cmd.Tiles[1:], func(p grid.Point) bool { return v.Map.At(p) == heist.ShutDoor }); door >= 0 {
		cmd.Tiles = cmd.Tiles[:door+1]
	}
	events, _ := f.act(t, cmd)
	f.walk.rest = f.walk.rest[slices.Index(f.walk.rest, view(t).Operative)+1:]
	switch {
	case len(f.walk.rest) == 0:
	case heist.Alarming(events):
		f.refusal = "Stopped: " + alarmingWords(events)
	case view(t).ActionPoints > 0:
		f.walk.pace.Set(f.page.Runner, f.walkingTime(events), f.walkOn)
	}
}

func alarmingWords(events []engine.Event) string {
	if worst := engine.Heaviest(events); worst.Weight == engine.Danger {
		return worst.Text
	}
	for _, event := range events {
		if heist.Alarming([]engine.Event{event}) {
			return event.Text
		}
	}
	return ""
}

func (f *Front) walkingTime(events []engine.Event) time.Duration {
	walked := slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == heist.GuardMoved || e.Kind == heist.TurnBegan })
	if walked < 0 {
		return f.scenery.Duration(events)
	}
	return f.scenery.Duration(events[:walked]) + f.scenery.Duration(events[walked:])
}
