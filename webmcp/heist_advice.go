package webmcp

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

// advise asks the built-in player what it would do with the agent's view.
func (heistVoice) advise(c *call) []step {
	v, seats := heistView(c), c.seats()
	alone := seats == engine.Both
	switch {
	case seats == 0, v.Fallen && !alone:
		return nil
	case v.Fallen:
		return []step{newStep("end_turn", "Accepts the loss.")}
	case v.Phase == engine.Briefing && (alone || c.table.LastBy(engine.Agent) == 0):
		return []step{newStep("begin_infiltration", "You are ready.")}
	case v.Phase == engine.Implant && (alone || v.Advised == ""):
		cmd, _ := bot.Play(v, engine.Brief{Seat: seats})
		return []step{newStep("choose_implant", "A sound pick; any on offer will do.", "implantId", cmd.Target)}
	case v.Phase != engine.Playing:
		return nil
	}
	return batched(plannedSteps(v, seats))
}

// batched offers several steps as one call, and then the first alone.
func batched(steps []step) []step {
	if len(steps) < 2 {
		return steps
	}
	var texts []string
	for _, s := range steps {
		texts = append(texts, s.String())
	}
	return []step{newStep("do_steps", "The next few moves in one call.", "steps", texts), steps[0]}
}

// longestPlan bounds advice, which must leave room in a result for the rest.
const longestPlan = 6

// plannedSteps imagines the built-in player's moves for as long as they can be foreseen.
func plannedSteps(v *heist.View, seats engine.Seat) (steps []step) {
	for len(steps) < longestPlan && v.Phase == engine.Playing {
		cmd, ok := bot.Play(v, engine.Brief{Seat: seats, WithHuman: seats != engine.Both})
		if !ok || cmd.Verb == engine.Say || cmd.Verb == heist.CallCore && seats == engine.Both {
			break
		}
		if cmd.Verb == heist.ReadOut {
			core := v.Untold()
			return append(steps, newStep("say", "Only the handler knows whether it is live.", "text", core.ID+" reads "+core.Serial+". Is it live?", "target", core.ID))
		}
		if journey := travelSteps(v, cmd, seats); journey != nil {
			return append(steps, journey...)
		}
		cmd = asToolWouldGive(v, cmd)
		steps = append(steps, heistStep(v, cmd, reason(v, cmd)))
		next, err := v.Imagine(cmd)
		if err != nil || cmd.Verb == heist.Ping && seats != engine.Both {
			break
		}
		v = next
	}
	return steps
}

// asToolWouldGive swaps a planned walk for the one that move_operative would take to the same tile.
func asToolWouldGive(v *heist.View, cmd engine.Command) engine.Command {
	if cmd.Verb != heist.Move && cmd.Verb != heist.Sprint {
		return cmd
	}
	for end := len(cmd.Tiles) - 1; end >= 0; end-- {
		route, err := v.Route(cmd.Tiles[end])
		if err != nil {
			continue
		}
		if stride, err := v.Stride(route, cmd.Verb == heist.Sprint); err == nil && len(stride.Tiles) == len(route.Steps) {
			return stride
		}
	}
	return engine.Command{Verb: heist.EndTurn}
}

// travelSteps replaces plain walking by one travel, followed by the job at its end.
func travelSteps(v *heist.View, cmd engine.Command, seats engine.Seat) []step {
	if cmd.Verb != heist.Move && cmd.Verb != heist.Sprint && cmd.Verb != heist.EndTurn || v.Hunted() {
		return nil
	}
	id, goal := bot.Destination(v)
	if _, stop := bot.Travel(v, goal, 0); stop != "" {
		return nil
	}
	thing := v.Thing(id)
	if thing == nil {
		return []step{newStep("move_operative", "Explores.", "x", goal.X, "y", goal.Y, "travel", true)}
	}
	steps := []step{newStep("move_operative", "Goes to "+id+".", "target", id, "travel", true)}
	if lock := bot.LockAhead(v); lock != nil && seats == engine.Both {
		steps = []step{newStep("move_operative", "Goes to the maglock.", "target", lock.ID, "travel", true), newStep("cycle_door", "", "target", lock.ID)}
		return steps
	}
	switch thing.Kind {
	case heist.Pad:
		steps = append(steps, newStep("extract", ""))
	}
	return steps
}

func reason(v *heist.View, cmd engine.Command) string {
	var place grid.Point
	if len(cmd.Tiles) > 0 {
		place = cmd.Tiles[0]
	}
	cost := v.Rules.Ability(cmd.Verb).Cost
	switch {
	case cmd.Verb == heist.Ping:
		return fmt.Sprintf("Shows what is ahead (%d bandwidth).", cost)
	case cmd.Verb == heist.Cycle && v.Map.At(place) == heist.Maglock:
		return fmt.Sprintf("The operative needs this maglock open (%d bandwidth).", cost)
	case cost > 0:
		return fmt.Sprintf("Clears the operative's likely way (%d bandwidth).", cost)
	case cmd.Verb == heist.CallCore:
		return "The human is waiting for your word on this core."
	case cmd.Verb == heist.EndTurn:
		return "Nothing better can be done this turn."
	case cmd.Verb == heist.Move || cmd.Verb == heist.Sprint:
		return "The safest tile in reach."
	}
	return "It is in reach."
}
