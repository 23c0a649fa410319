package bot

import (
	"earpiece/engine"
	"earpiece/engine/heist"
)

// takedownPrice stands for the body, which may be found and will wake.
const takedownPrice = 25

// planTakedown is the next command of a takedown this turn, where one beats the best plan without it.
func planTakedown(v *heist.View, a aim, best plan) (engine.Command, bool) {
	rules := v.Rules.Operative
	for i := range v.Guards {
		g := &v.Guards[i]
		if !v.CanTakeDown(g) || g.Behind().Steps(v.Operative)*rules.MoveCost+rules.TakedownCost > v.ActionPoints {
			continue
		}
		strike := engine.Command{Verb: heist.TakeDown, Target: g.ID}.Saying("Taking %s down: it's in my way.", g.ID)
		first, after := strike, v
		var err error
		if route, _ := v.Route(g.Behind()); len(route.Steps) > 0 {
			first = engine.At(heist.Move, route.Open(len(route.Steps))...)
			after, err = v.Imagine(first)
		}
		if err == nil {
			after, err = after.Imagine(strike)
		}
		if err == nil && after.Alarm == v.Alarm && planTurn(after, a).cost+takedownPrice < best.cost {
			return first, true
		}
	}
	return engine.Command{}, false
}
