package heisttools

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/heist/plan"
	"earpiece/webmcp"
)

// A writtenPlan is propose_plan's arguments as commands. A model also writes waits and words among its steps.
type writtenPlan struct {
	steps []engine.Command
	// places has, for each of those, its position in what was written.
	places []int
	text   string
}

func readPlan(c *webmcp.Call, moves []playable, a planArgs) (*writtenPlan, error) {
	if len(a.Steps) == 0 || len(a.Steps) > engine.MaxPlanSteps {
		return nil, webmcp.BadArgument("steps has %d entries and takes 1 to %d.", len(a.Steps), engine.MaxPlanSteps)
	}
	w := &writtenPlan{text: a.Text}
	for i, text := range a.Steps {
		steps, err := w.read(c, moves, text)
		if err != nil {
			return nil, plan.AtStep(i, err)
		}
		w.steps = append(w.steps, steps...)
		w.places = append(w.places, slices.Repeat([]int{i}, len(steps))...)
	}
	switch {
	case len(w.steps) == 0:
		return nil, webmcp.BadArgument("steps has no move. For words alone, use say.")
	case len(w.steps) > engine.MaxPlanSteps:
		const message = "steps comes to %d with its waits, and the most is %d. A move with travel waits by itself."
		return nil, webmcp.BadArgument(message, len(w.steps), engine.MaxPlanSteps)
	}
	return w, nil
}

// read returns the commands of one step. A say has none, and adds to the plan's text.
func (w *writtenPlan) read(c *webmcp.Call, moves []playable, text string) ([]engine.Command, error) {
	name, args := webmcp.SplitStep(text)
	switch webmcp.Fold(name) {
	case "wait":
		return readWait(args)
	case "waitforpartner":
		return nil, webmcp.BadArgument("A plan waits a turn with end_turn. Call wait_for_partner after offering it.")
	case "say":
		var said struct{ Text string }
		if json.Unmarshal([]byte(args), &said) != nil || said.Text == "" {
			return nil, webmcp.BadArgument("Put a plan's words in text, beside steps.")
		}
		w.text = strings.TrimSpace(w.text + " " + said.Text)
		return nil, nil
	}
	step, err := readStep(c, moves, text)
	if errors.Is(err, errNoSuchStep) {
		var names []string
		for _, move := range moves {
			names = append(names, move.Name)
		}
		err = webmcp.BadArgument("A plan's steps are %s.", engine.OneOf(names))
	}
	return []engine.Command{step}, err
}

// readWait reads what follows wait: nothing, a number of turns, or {"turns":2}.
func readWait(args string) ([]engine.Command, error) {
	count := strings.Trim(strings.NewReplacer("turns", "", "turn", "", "null", "").Replace(args), `{}": `)
	turns, err := strconv.Atoi(cmp.Or(count, "1"))
	if err != nil || turns < 1 || turns > plan.MaxTurns {
		return nil, webmcp.BadArgument(`wait takes 1 to %d turns: "wait 2". end_turn waits one.`, plan.MaxTurns)
	}
	return slices.Repeat([]engine.Command{{Verb: heist.EndTurn}}, turns), nil
}

// renumber has a refusal of one of the commands name the step as it was written.
func (w *writtenPlan) renumber(err error) error {
	refusal, refused := errors.AsType[*engine.Refusal](err)
	if !refused {
		return err
	}
	for i, place := range w.places {
		if why, found := strings.CutPrefix(refusal.Message, "Step "+strconv.Itoa(i+1)+": "); found {
			return plan.AtStep(place, engine.Refuse(refusal.Code, "%s", why))
		}
	}
	return err
}
