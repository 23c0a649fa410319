package heist

import "earpiece/engine/grid"

// AssessSprint rates a sprint: all of it is in this turn, whatever a walk would cost.
func (v *View) AssessSprint(path []grid.Point) Route {
	scene := *v.Scene
	scene.ActionPoints = len(path) * v.Rules.Operative.MoveCost
	route := (&View{Scene: &scene, Watchers: v.Watchers}).Assess(path)
	route.Cost = v.Rules.Operative.Sprint.Cost
	return route
}
