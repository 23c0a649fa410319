package webmcp

import (
	"fmt"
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
		`Runs several tools in order in one call, and stops at the first refusal or new danger; done counts the steps that ran and stopped says why not all did. It reaches every tool in scope, even one missing from your list (get_rules topic "tools" names them). Beside a human, act, say and wait in one call.`,
		always, func(c *call, a args) (*Result, error) {
			if len(a.Steps) > maxSteps || len(a.Steps) == 0 && !a.Wait {
				return nil, badArgument("steps has %d entries and takes 1 to %d.", len(a.Steps), maxSteps)
			}
			r, err := c.runSteps(a.Steps)
			if a.Wait && c.thenWait == nil && err == nil && r.find("stopped") == nil {
				c.thenWait = &waitArgs{}
			}
			c.batch = r
			return r, err
		}).untrusted()
}

func (c *call) runSteps(steps []string) (*Result, error) {
	r, done := reply("Nothing to do."), 0
	var answers []*Result
	var lastRead *Result
	for i, text := range steps {
		firstEvent := len(c.events)
		body, read, err := c.runStep(text, i == len(steps)-1)
		if err != nil {
			refusal := asRefusal(err)
			if !c.acted {
				return nil, engine.Refuse(refusal.Code, "Step %d: %s", i+1, refusal.Message)
			}
			r.set("stopped", fmt.Sprintf("Step %d was refused: %s", i+1, refusal.Message)).set("stoppedCode", refusal.Code)
			break
		}
		done++
		r.set("message", body.text("message"))
		if read {
			if lastRead != nil {
				answers = append(answers, lastRead)
			}
			lastRead = body
		}
		if danger := engine.Heaviest(c.events[firstEvent:]); c.halt == "" && danger.Weight == engine.Danger {
			c.halt = "new danger: " + strings.TrimSuffix(danger.Text, ".")
		}
		if c.halt != "" && done < len(steps) {
			r.set("stopped", fmt.Sprintf("After step %d: %s.", done, c.halt))
			break
		}
	}
	if lastRead != nil { // its fields stand in the result itself, where they can be cut to fit
		message := r.text("message")
		r.merge(lastRead).set("message", message)
	}
	setList(r, "earlierReads", answers, "call them one at a time")
	return r.set("done", done), nil
}

func (c *call) runStep(text string, last bool) (body *Result, read bool, err error) {
	tool, args, err := c.server.parseStep(text)
	switch {
	case err != nil:
		return nil, false, err
	case tool.Name == "do_steps":
		return nil, false, badArgument("do_steps cannot be one of its own steps.")
	case tool.Name == "wait_for_partner" && !last:
		return nil, false, badArgument("wait_for_partner can only be the last step.")
	}
	body, err = c.invoke(tool, args, func(body *Result) *Result { return body })
	return body, tool.Annotations.ReadOnly && c.thenWait == nil, err
}

// parseStep reads `name`, `name {json}` or `name({json})`.
func (s *Server) parseStep(text string) (*tool, []byte, error) {
	text = strings.TrimSpace(text)
	name, args := text, ""
	if end := strings.IndexAny(text, " \t\n{("); end >= 0 {
		name, args = text[:end], strings.TrimSpace(text[end:])
	}
	if strings.HasPrefix(args, "(") && strings.HasSuffix(args, ")") {
		args = args[1 : len(args)-1]
	}
	tool, err := s.lookUp(name)
	return tool, []byte(args), err
}
