package playtest

import (
	"math/rand/v2"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// RandomPlayer picks evenly among kinds of command, aimed at random, until one
// would be accepted. It is the floor that any thought should beat.
func RandomPlayer(seed uint64) engine.Player {
	dice := rand.New(rand.NewPCG(seed, 0))
	return func(view engine.View, brief engine.Brief) (engine.Command, bool) {
		v := view.(*heist.View)
		if brief.Seat == heist.Handler && (v.Phase != engine.Playing || dice.IntN(3) > 0) {
			return engine.Command{}, false
		}
		if v.Phase == engine.Implant {
			return engine.Command{Verb: heist.Choose, Target: v.Offer[dice.IntN(len(v.Offer))]}, true
		}
		verbs := []engine.Verb{heist.Move, heist.Move, heist.Move, heist.Sprint,
			heist.Hack, heist.Lift, heist.TakeDown, heist.WorkDoor, heist.Extract}
		if brief.Seat == heist.Handler {
			verbs = heist.Abilities()
		}
		for range 8 {
			if cmd := aimAtRandom(dice, v, verbs[dice.IntN(len(verbs))]); v.Check(cmd) == nil {
				return cmd, true
			}
		}
		return engine.Command{Verb: heist.EndTurn}, brief.Seat == heist.Operative
	}
}

func aimAtRandom(dice *rand.Rand, v *heist.View, verb engine.Verb) engine.Command {
	cmd := engine.At(verb, grid.Pt(dice.IntN(v.Map.W), dice.IntN(v.Map.H)))
	switch {
	case verb == heist.Move || verb == heist.Sprint || verb == heist.WorkDoor:
		cmd.Tiles[0] = v.Operative.Add(grid.Ways[dice.IntN(len(grid.Ways))])
	case verb == heist.Cycle && len(v.Doors) > 0:
		cmd.Tiles[0] = v.Doors[dice.IntN(len(v.Doors))].At
	case (verb == heist.Loop || verb == heist.Reroute) && len(v.Watchers) > 0:
		cmd.Target = v.Watchers[dice.IntN(len(v.Watchers))].ID
	}
	return cmd
}
