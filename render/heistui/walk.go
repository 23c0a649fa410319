//go:build js

package heistui

import (
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/plan"
	"earpiece/internal/table"
	"earpiece/render/sound"
)

// startWalk follows a clicked route over turns. It goes at the animation's pace, so that any input can stop it.
func (u *UI) startWalk(t *table.Table, route heist.Route, goal grid.Point) {
	course := plan.Walk(route, t.Intent.Halt)
	if thing := view(t).ThingAt(goal); thing != nil {
		u.boundFor = thing.ID
		if thing.Kind == heist.Cache && route.Steps[len(route.Steps)-1].At == goal {
			course.Then(jobOn(*thing).cmd)
		}
	}
	u.walkClicked = u.device == mouse
	t.Follow(course, u.scenery.Duration)
}

// noteHalt tells the human, once, why a walk has stopped short.
func (u *UI) noteHalt(t *table.Table) {
	halt := t.Intent.Halt
	if halt != nil && halt != u.toldHalt && u.Refusal != halt.Error() {
		u.Refusal = halt.Error()
		u.Page.Speaker.Play(sound.Refused)
	}
	u.toldHalt = halt
}
