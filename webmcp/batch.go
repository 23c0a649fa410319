package webmcp

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
)

const maxSteps = 24

func doSteps() *Tool {
	type args struct {
		Steps []string `json:"steps" jsonschema:"Up to 24 calls, each written as a tool's name with optional JSON: [\"ping_scan {\\\"x\\\":9,\\\"y\\\":4}\", \"end_turn\"]."`
		Wait  bool     `json:"wait,omitempty" jsonschema:"Then wait as wait_for_partner does, saving a call."`
		Retry
	}
	const description = `Runs several tools in order in one call, and stops at the first refusal or new danger; done counts the steps that ran, stopped says why not all did, and message is the last step's. It reaches every tool in scope, even one missing from your list (get_rules topic "tools" names them). Beside a human, act and wait in one call. In Turf, send a whole turn: moves that the dice have made illegal are skipped.`
	return NewTool("do_steps", description, always, func(c *Call, a args) (*Result, error) {
		if len(a.Steps) > maxSteps || len(a.Steps) == 0 && !a.Wait {
			return nil, BadArgument("steps has %d entries and takes 1 to %d.", len(a.Steps), maxSteps)
		}
		wasLive := c.Table.Live()
		r, err := c.runSteps(a.Steps)
		ended := wasLive && c.Table.Phase() == engine.Over
		if a.Wait && c.thenWait == nil && err == nil && !r.has("stopped") && !ended {
			c.thenWait = &waitArgs{}
		}
		c.batch = r
		return r, err
	}).returning(batchOutcome{}, batchTally{}).Untrusted().inAnyTab() // each step checks the tab for itself
}

// A batch's result is its outcome, the fields of its last read, where they can be cut to fit, and its tally.
type batchOutcome struct {
	Message     string      `json:"message"`
	Stopped     string      `json:"stopped,omitempty"`
	StoppedCode engine.Code `json:"stoppedCode,omitempty"`
	Skipped     []string    `json:"skipped,omitempty" rest:"they were not played either"`
}

type batchTally struct {
	EarlierReads []*Result `json:"earlierReads,omitempty" rest:"call them one at a time"`
	Done         int       `json:"done"`
}

func (c *Call) runSteps(steps []string) (*Result, error) {
	outcome := batchOutcome{Message: "Nothing to do."}
	var tally batchTally
	var lastRead *Result
	for i, step := range steps {
		if c.Halt != "" {
			break
		}
		body, isRead, err := c.runStep(step, i == len(steps)-1)
		if err != nil {
			refusal := asRefusal(err)
			if !c.Acted {
				return nil, engine.Refuse(refusal.Code, "Step %d: %s", i+1, refusal.Message)
			}
			name, _ := SplitStep(step)
			if tool, _ := c.server.lookUp(name); c.Rolled && slices.Contains(tool.diceCodes, refusal.Code) {
				outcome.Skipped = append(outcome.Skipped, fmt.Sprintf("Step %d: %s", i+1, refusal.Message))
				continue
			}
			c.noteRefusal(name, err)
			outcome.Stopped = fmt.Sprintf("Step %d was refused: %s", i+1, refusal.Message)
			outcome.StoppedCode = refusal.Code
			break
		}
		tally.Done++
		if isRead {
			if lastRead != nil {
				tally.EarlierReads = append(tally.EarlierReads, lastRead)
			}
			lastRead = body
		}
		if c.thenWait == nil {
			outcome.Message = body.message()
		}
	}
	if ran := tally.Done + len(outcome.Skipped); c.Halt != "" && ran < len(steps) {
		outcome.Stopped = fmt.Sprintf("After step %d: %s.", ran, c.Halt)
	}
	return newResult(outcome, lastRead, Reply{outcome.Message}, tally), nil
}

func (c *Call) runStep(text string, last bool) (body *Result, isRead bool, err error) {
	name, args := SplitStep(text)
	tool, err := c.server.lookUp(name)
	switch {
	case err != nil:
		return nil, false, err
	case tool.Name == "do_steps":
		return nil, false, BadArgument("do_steps cannot be one of its own steps.")
	case tool.waits && !last:
		return nil, false, BadArgument("%s can only be the last step.", tool.Name)
	}
	firstEvent := len(c.Events)
	body, receipt, err := c.invoke(tool, []byte(args))
	if err == nil && receipt.ActionID != "" { // its repeat may come as a call of its own
		c.keep(receipt, c.complete(body))
	}
	if danger := engine.Heaviest(c.Events[firstEvent:]); danger.Weight == engine.Danger {
		c.Halt = "new danger: " + strings.TrimSuffix(danger.Text, ".")
	}
	return body, tool.Annotations.ReadOnly && c.thenWait == nil, err
}

// SplitStep reads `name`, `name {json}` or `name({json})`.
func SplitStep(text string) (name, args string) {
	text = strings.TrimSpace(text)
	name = text
	if end := strings.IndexAny(text, " \t\n{("); end >= 0 {
		name, args = text[:end], strings.TrimSpace(text[end:])
	}
	if strings.HasPrefix(args, "(") && strings.HasSuffix(args, ")") {
		args = args[1 : len(args)-1]
	}
	return name, args
}
