package webmcp

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
)

const maxSteps = 24

func doSteps() *tool {
	type args struct {
		Steps []string `json:"steps" jsonschema:"Up to 24 calls, each written as a tool's name with optional JSON: [\"ping_scan {\\\"x\\\":9,\\\"y\\\":4}\", \"end_turn\"]."`
		Wait  bool     `json:"wait,omitempty" jsonschema:"Then wait as wait_for_partner does, saving a call."`
		retry
	}
	return newTool("do_steps",
		`Runs several tools in order in one call, and stops at the first refusal or new danger; done counts the steps that ran, stopped says why not all did, and message is the last step's. It reaches every tool in scope, even one missing from your list (get_rules topic "tools" names them). Beside a human, act and wait in one call. In Turf, send a whole turn: moves that the dice have made illegal are skipped.`,
		always, func(c *call, a args) (*Result, error) {
			if len(a.Steps) > maxSteps || len(a.Steps) == 0 && !a.Wait {
				return nil, badArgument("steps has %d entries and takes 1 to %d.", len(a.Steps), maxSteps)
			}
			wasLive := c.table.Live()
			r, err := c.runSteps(a.Steps)
			ended := wasLive && c.table.Phase() == engine.Over
			if a.Wait && c.thenWait == nil && err == nil && r.find("stopped") == nil && !ended {
				c.thenWait = &waitArgs{}
			}
			c.batch = r
			return r, err
		}).untrusted().inAnyTab() // each step is asked on its own
}

func (c *call) runSteps(steps []string) (*Result, error) {
	r, done := reply("Nothing to do."), 0
	var reads []*Result
	var skipped []string
	for ; done < len(steps) && c.halt == ""; done++ {
		body, read, err := c.runStep(steps[done], done == len(steps)-1)
		if err != nil {
			refusal := asRefusal(err)
			if !c.acted {
				return nil, engine.Refuse(refusal.Code, "Step %d: %s", done+1, refusal.Message)
			}
			name, _ := splitStep(steps[done])
			if tool, _ := c.server.lookUp(name); c.rolled && slices.Contains(tool.luck, refusal.Code) {
				skipped = append(skipped, fmt.Sprintf("Step %d: %s", done+1, refusal.Message))
				continue
			}
			c.note(name, err)
			r.set("stopped", fmt.Sprintf("Step %d was refused: %s", done+1, refusal.Message)).set("stoppedCode", refusal.Code)
			break
		}
		if read {
			reads = append(reads, body)
		}
		if c.thenWait == nil {
			r.set("message", body.text("message"))
		}
	}
	r.setIf(c.halt != "" && done < len(steps), "stopped", fmt.Sprintf("After step %d: %s.", done, c.halt))
	setList(r, "skipped", skipped, "they were not played either")
	return withReads(r, reads).set("done", done-len(skipped)), nil
}

// withReads adds what a batch read. The last read's fields stand in the result itself, where they can be cut to fit.
func withReads(r *Result, reads []*Result) *Result {
	if last := len(reads) - 1; last >= 0 {
		message := r.text("message")
		r.merge(reads[last]).set("message", message)
		setList(r, "earlierReads", reads[:last], "call them one at a time")
	}
	return r
}

func (c *call) runStep(text string, last bool) (body *Result, read bool, err error) {
	tool, args, err := c.server.parseStep(text)
	switch {
	case err != nil:
		return nil, false, err
	case tool.Name == "do_steps":
		return nil, false, badArgument("do_steps cannot be one of its own steps.")
	case (tool.Name == "wait_for_partner" || tool.Name == "run_playtest") && !last:
		return nil, false, badArgument("%s can only be the last step.", tool.Name)
	}
	firstEvent := len(c.events)
	body, receipt, err := c.invoke(tool, args)
	if err == nil && receipt.ActionID != "" { // its repeat may come as a call of its own
		c.keep(receipt, c.complete(body))
	}
	if danger := engine.Heaviest(c.events[firstEvent:]); danger.Weight == engine.Danger {
		c.halt = "new danger: " + clause(danger.Text)
	}
	return body, tool.Annotations.ReadOnly && c.thenWait == nil, err
}

func (s *Server) parseStep(text string) (*tool, []byte, error) {
	name, args := splitStep(text)
	tool, err := s.lookUp(name)
	return tool, []byte(args), err
}

// splitStep reads `name`, `name {json}` or `name({json})`.
func splitStep(text string) (name, args string) {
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
