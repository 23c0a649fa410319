package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

// An Intent is what the human is about, which every wait beside one tells.
type Intent struct {
	Doing table.Conduct `json:"doing"`
	// Heading is where they have set out for, and Via by which way.
	Heading string `json:"heading,omitempty"`
	Via     string `json:"via,omitempty"`
	// Facing stands in for those where they go a step at a time.
	Facing string `json:"facing,omitempty"`
	// Stopped is what they were told when a walk was cut short.
	Stopped string `json:"stopped,omitempty"`
}

type humanStatus struct {
	Intent *Intent `json:"intent,omitempty"`
	// Plan is how the agent's latest plan stands, or what became of it.
	Plan string `json:"plan,omitempty"`
}

// humanStatus tells of the human, and of a plan that is live or was closed in some entries.
func (c *Call) humanStatus(entries []engine.Entry) (status humanStatus) {
	if !c.Table.Live() || c.Seating().Seats(engine.Human) == 0 {
		return status
	}
	status.Intent = &Intent{Doing: c.Table.Conduct()}
	if halt := c.Table.Intent.Halt; halt != nil {
		status.Intent.Stopped = halt.Reason
	}
	if describe := c.game().DescribeWay; describe != nil {
		describe(c, status.Intent)
	}
	status.Plan = c.planStatus(entries)
	return status
}

func (c *Call) planStatus(entries []engine.Entry) string {
	latest := LatestPlanStatus(entries)
	switch {
	case c.Table.PlanIsRunning():
		return "under way"
	case c.Table.Session().Plan() != nil && latest == engine.PlanStopped:
		return "stopped, and still on offer"
	case c.Table.Session().Plan() != nil:
		return "on offer"
	case latest == engine.PlanWithdrawn && c.Table.Withdrawal != "":
		return "withdrawn: " + c.Table.Withdrawal
	case latest == engine.PlanStarted || latest == engine.PlanStopped:
		return "ended with the floor or the seats"
	}
	return string(latest)
}

// LatestPlanStatus is the last thing that some entries say has become of the latest plan, or is empty.
func LatestPlanStatus(entries []engine.Entry) engine.PlanStatus {
	for _, entry := range slices.Backward(entries) {
		switch entry.Command.Verb {
		case engine.UpdatePlan:
			return engine.PlanStatus(entry.Command.Option)
		case engine.Propose:
			return ""
		}
	}
	return ""
}

// request is the human's open request, unless the routine will soon meet it without the agent.
func (c *Call) request() *engine.Request {
	if defers := c.game().RoutineWillMeet; defers != nil && c.Table.HasRoutine() && defers(c) {
		return nil
	}
	return c.Table.Session().Request()
}

// FirstTime reports whether the agent has yet to be woken for a matter in this run, and notes that it now is.
func (c *Call) FirstTime(matter string) bool {
	const kept = 32
	matter = openRunID(c.Table) + " " + matter
	if slices.Contains(c.server.raised, matter) {
		return false
	}
	if !c.byHand {
		c.server.raised = append(c.server.raised[max(0, len(c.server.raised)+1-kept):], matter)
	}
	return true
}

// turnsUnseen is how many turns others have ended since the agent's last result.
func (c *Call) turnsUnseen() (turns int) {
	seen := c.server.lastSeen
	if seen.session != c.Table.Session() || c.byHand {
		return 0
	}
	for _, entry := range c.Since(seen.revision) {
		if entry.By != engine.Agent && Happened([]engine.Entry{entry}, c.game().TurnEvent) {
			turns++
		}
	}
	return turns
}
