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

func (u *UI) startWalk(t *table.Table, route heist.Route) {
	u.walk.rest = nil
	u.walk.accepted = nil
	u.walkClicked = u.device == mouse
	for _, step := range route.Steps {
		u.walk.rest = append(u.walk.rest, step.At)
		if step.Turn == 0 && step.Risk >= heist.Seen {
			u.walk.accepted = append(u.walk.accepted, step.At)
		}
	}
	u.walkOn(t)
}

// walkOn takes one turn's part of the walk, unless there is a new danger in it.
func (u *UI) walkOn(t *table.Table) {
	if !operating(t) {
		return
	}
	v := view(t)
	route := v.Assess(u.walk.rest)
	for _, step := range route.Steps {
		if step.Turn == 0 && step.Risk >= heist.Seen && !slices.Contains(u.walk.accepted, step.At) {
			u.Refuse("Stopped: " + step.Watchers[0] + " now watches the way.")
			return
		}
	}
	if next := u.walk.rest[0]; v.Map.At(next) == heist.Maglock && !v.Offline(next) {
		u.network(t, engine.At(heist.Cycle, next))
		if view(t).Map.At(next).Walkable() {
			u.walkOn(t)
		}
		return
	}
	cmd, err := v.Stride(route, false)
	if err != nil {
		u.Refuse(err.Error())
		return
	}
	// A pause at each shut door gives the handler its chance to look behind it.
	door := slices.IndexFunc(cmd.Tiles[1:], func(p grid.Point) bool { return v.Map.At(p) == heist.ShutDoor })
	if door >= 0 {
		cmd.Tiles = cmd.Tiles[:door+1]
	}
	events, _ := u.act(t, cmd)
	u.walk.rest = u.walk.rest[slices.Index(u.walk.rest, view(t).Operative)+1:]
	switch {
	case len(u.walk.rest) == 0:
	case heist.Alarming(events):
		u.Refusal = "Stopped: " + alarmingWords(events)
	case view(t).ActionPoints > 0:
		u.walk.pace.Set(u.Page.Runner, u.walkingTime(events), u.walkOn)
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

func (u *UI) walkingTime(events []engine.Event) time.Duration {
	endsTurn := func(e engine.Event) bool { return e.Kind == heist.GuardMoved || e.Kind == heist.TurnBegan }
	walked := slices.IndexFunc(events, endsTurn)
	if walked < 0 {
		return u.scenery.Duration(events)
	}
	return u.scenery.Duration(events[:walked]) + u.scenery.Duration(events[walked:])
}
