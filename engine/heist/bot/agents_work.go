package bot

import (
	"iter"
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// lureTurns is how long a guard that has dropped out of sight is taken to be still on the agent's errand.
const lureTurns = 8

// agentsWork is what the agent has done, or had its orders do, that is still in force.
type agentsWork struct {
	// doors are those that it sealed, or opened and the operative has yet to pass.
	doors []grid.Point
	// guards are the known ones that are on its errands.
	guards []heist.Guard
	// lures are the places that it has lately sent any guard to.
	lures []grid.Point
}

func workOf(v *heist.View, history iter.Seq[engine.Entry]) (work agentsWork) {
	if history == nil {
		return work
	}
	var settled []grid.Point // doors that have since been passed, or worked again
	turns := 0
	for entry := range history {
		for i, event := range slices.Backward(entry.Events) {
			agents := entry.By == engine.Agent || i > 0 && entry.Events[i-1].Kind == heist.OrderFired
			switch event.Kind {
			case heist.FloorBegan:
				return work
			case heist.TurnBegan:
				turns++
			case heist.Moved:
				settled = append(settled, event.Tiles...)
			case heist.DoorChanged:
				if agents && len(event.Tiles) > 0 {
					work.noteDoor(v, event.Tiles[0], settled)
				}
				settled = append(settled, event.Tiles...)
			case heist.Rerouted, heist.Distracted:
				if agents && len(event.Tiles) > 0 {
					work.noteLure(v, event.Tiles[len(event.Tiles)-1], turns)
				}
			}
		}
	}
	return work
}

func (w *agentsWork) noteDoor(v *heist.View, door grid.Point, settled []grid.Point) {
	tile := v.Map.At(door)
	if (tile == heist.Sealed || tile == heist.OpenDoor) && !slices.Contains(settled, door) {
		w.doors = append(w.doors, door)
	}
}

func (w *agentsWork) noteLure(v *heist.View, place grid.Point, turnsAgo int) {
	if turnsAgo < lureTurns {
		w.lures = append(w.lures, place)
	}
	for _, g := range v.Guards {
		if g.Goal == place && (g.Diverted || g.Mood == heist.Suspicious) {
			w.guards = append(w.guards, g)
		}
	}
}

// undoneBy reports whether a command, which would lead to a view, takes back any of the work.
func (w agentsWork) undoneBy(cmd engine.Command, after *heist.View) bool {
	for _, was := range w.guards {
		g := after.Guard(was.ID)
		recalled := g.Goal != was.Goal || g.Mood != was.Mood || cmd.Target == g.ID
		shutOut := cmd.Option == heist.Seal && g.At != g.Goal && !slices.Contains(g.Path, g.Goal)
		if recalled || shutOut {
			return true
		}
	}
	switch cmd.Verb {
	case heist.Cycle:
		return slices.Contains(w.doors, cmd.Tiles[0])
	case heist.Distract: // it may reach a guard that is no longer tracked
		return w.lures != nil
	case heist.Ping:
		notices := func(lure grid.Point) bool { return lure.Within(cmd.Tiles[0], after.Rules.Handler.PingNotice) }
		return slices.ContainsFunc(w.lures, notices)
	}
	return false
}
