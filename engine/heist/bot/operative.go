package bot

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

func operate(v *heist.View, brief engine.Brief) (engine.Command, bool) {
	if brief.Request != nil {
		return follow(v, brief)
	}
	if core := v.Untold(); core != nil && v.Judge(*core) == "" {
		return engine.Command{Verb: heist.ReadOut}, true
	}
	a := chooseAim(v)
	best := planTurn(v, a)
	if brief.WithHuman {
		if ask, waits := needsHuman(v, a, best); waits {
			return ask, ask.Verb != ""
		}
	}
	return explain(v, a, best), true
}

// needsHuman reports whether the operative should stop for a human handler, with what to say.
func needsHuman(v *heist.View, a aim, best plan) (engine.Command, bool) {
	say := engine.Command{Verb: engine.Say}
	if core := v.Thing(best.first.Target); core != nil && core.Kind == heist.Core && v.Judge(*core) == "" {
		say.Tiles = []grid.Point{core.At}
		return say.Saying("%s reads %s. Check it against your list and click the core to call it.", core.ID, core.Serial), true
	}
	if lock := a.lockAhead(v, 1); lock != nil && v.Safe() && v.Bandwidth >= v.Rules.Handler.Door.Cost {
		say.Tiles = []grid.Point{lock.At}
		return say.Saying("I'm at %s and it's locked. Open it for me.", lock.ID), true
	}
	return engine.Command{}, best.first.Verb == heist.EndTurn && v.Held && !v.Safe()
}

// explain gives a reason for whatever is not plain walking.
func explain(v *heist.View, a aim, best plan) engine.Command {
	cmd := best.first
	switch {
	case cmd.Verb == heist.Sprint && v.Hunted():
		return cmd.Saying("Running to break their line of sight.")
	case cmd.Verb == heist.Sprint:
		return cmd.Saying("Sprinting through the gap.")
	case cmd.Verb == heist.EndTurn && v.IdleFor == 1 && v.ActionPoints == v.Rules.Operative.ActionPoints && len(v.Watchers) > 0:
		return cmd.Saying("Holding here until %s is clear of the way.", nearestWatcher(v).ID)
	case cmd.Verb == heist.Move && v.Trodden.Len() == 0 && len(a.things) == 1:
		return cmd.Saying("Heading for %s.", a.things[0].ID)
	}
	return cmd
}

func nearestWatcher(v *heist.View) heist.Watcher {
	nearest := v.Watchers[0]
	for _, w := range v.Watchers {
		if w.At.Steps(v.Operative) < nearest.At.Steps(v.Operative) {
			nearest = w
		}
	}
	return nearest
}

// follow goes where a human handler has asked.
func follow(v *heist.View, brief engine.Brief) (engine.Command, bool) {
	wanted := brief.Request.Command
	if wanted.Verb != heist.Move || len(wanted.Tiles) == 0 {
		return answer(v, brief), true
	}
	cmd, stop := Travel(v, wanted.Tiles[0], v.IdleFor)
	if stop != "" {
		return engine.Command{Verb: engine.Say}.Saying("I'm stopping: %s.", stop), true
	}
	return cmd, true
}

// Arrived is Travel's reason to stop at the goal.
const Arrived = "arrived"

// longestWait is how many turns a traveller waits for a way to clear before it asks for help.
const longestWait = 4

// Travel is the next command of a careful walk, over turns, to a tile or to the
// side of a solid one. It dodges and waits for known watchers. Where it should
// not go on it returns the reason instead. turns is how long the walk has lasted.
func Travel(v *heist.View, goal grid.Point, turns int) (cmd engine.Command, stop string) {
	sources := []grid.Point{goal}
	if hopefulCost(v, goal) == grid.Blocked || v.Map.At(goal) == heist.Maglock {
		sources = beside(v, goal)
	}
	a := aim{field: fieldFrom(v, sources)}
	switch distance := a.field.At(v.Operative); {
	case distance == 0:
		return cmd, Arrived
	case distance >= grid.Far:
		return cmd, fmt.Sprintf("no way leads to %v", goal)
	}
	if lock := a.lockAhead(v, 1); lock != nil {
		return cmd, lock.ID + " is locked, and only the handler can open it"
	}
	best := planPatiently(v, a)
	threats, _ := v.Threats()
	stuck := v.ActionPoints == v.Rules.Operative.ActionPoints && a.field.At(best.end) >= a.field.At(v.Operative)
	switch {
	case best.exposed && len(threats) > 0:
		return cmd, "there is no way to stay hidden from " + strings.Join(threats, " and ")
	case best.exposed, stuck && min(turns, v.IdleFor) >= longestWait && len(v.Watchers) > 0:
		return cmd, nearestWatcher(v).ID + " is watching the way"
	}
	return best.first, ""
}

// Destination is where the operative is heading: a thing's id, or else a tile at the edge of the map.
func Destination(v *heist.View) (id string, at grid.Point) {
	a := chooseAim(v)
	at = v.Operative
	if path := a.ahead(v.Operative, v.Map.Area()); len(path) > 0 {
		at = path[len(path)-1]
	}
	for _, thing := range a.things {
		if thing.At.Steps(at) <= 1 {
			return thing.ID, thing.At
		}
	}
	return "", at
}
