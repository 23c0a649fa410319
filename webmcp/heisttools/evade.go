package heisttools

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

// evade spends what is left of the turn on getting out of a guard's reach, and reports whether it did anything.
// It never ends the turn. Each command is planned afresh, since the one before may have shown another watcher.
func (j *journey) evade() (acted bool) {
	for range longestPlan {
		cmd, found := evasion(viewOf(j.Call))
		if !found || j.Do(cmd) != nil {
			break
		}
		acted = true
	}
	return acted
}

// evasion is the next command of a way out, if the operative is about to be caught and there is one.
func evasion(v *heist.View) (cmd engine.Command, found bool) {
	canExtract := v.Check(engine.Command{Verb: heist.Extract}) == nil
	if !facesCapture(v) || canExtract {
		return cmd, false
	}
	if plan := builtInEscape(v); plan != nil {
		return plan[0], true
	}
	for _, option := range append(bot.Options(v), stridesFrom(v)...) {
		after, err := v.Imagine(option)
		if err == nil && isFree(after) {
			option.Text = ""
			return option, true
		}
	}
	return cmd, false
}

// builtInEscape is the built-in player's moves up to the one that shakes off capture, or nil if it has other plans.
func builtInEscape(v *heist.View) (plan []engine.Command) {
	for len(plan) < longestPlan {
		cmd, _ := bot.Play(v, engine.Brief{Seat: engine.Both})
		moves := cmd.Verb == heist.Move || cmd.Verb == heist.Sprint
		if !moves && !slices.Contains(heist.Abilities(), cmd.Verb) {
			return nil
		}
		after, err := v.Imagine(cmd)
		if err != nil {
			return nil
		}
		cmd.Text = "" // its commentary is not the agent's
		plan = append(plan, cmd)
		if isFree(after) {
			return plan
		}
		v = after
	}
	return nil
}

// stridesFrom lists the walks of this turn, and then the sprints.
func stridesFrom(v *heist.View) (strides []engine.Command) {
	reach := v.ActionPoints + v.Rules.Operative.SprintTiles
	for _, sprint := range []bool{false, true} {
		for tile := range grid.Around(v.Operative, reach).All() {
			route, err := v.Route(tile)
			if err != nil {
				continue
			}
			if cmd, err := v.Stride(route, sprint); err == nil {
				strides = append(strides, cmd)
			}
		}
	}
	return strides
}

func facesCapture(v *heist.View) bool {
	_, capture := v.Threats()
	return capture && v.Phase == engine.Playing
}

// isFree reports whether the run goes on, and would after this turn.
func isFree(v *heist.View) bool { return v.Phase == engine.Playing && !facesCapture(v) }
