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

// humanStatus tells of the human, and of a plan that is open or was closed after a revision.
func (c *Call) humanStatus(since int) (status humanStatus) {
	if !c.Table.Live() {
		return status
	}
	status.Plan = c.planStatus(since)
	if c.Seating().Seats(engine.Human) == 0 {
		return status
	}
	status.Intent = &Intent{Doing: c.Table.Conduct()}
	if halt := c.Table.Intent.Halt; halt != nil {
		status.Intent.Stopped = halt.Reason
	}
	if describe := c.game().DescribeWay; describe != nil {
		describe(c, status.Intent)
	}
	return status
}

func (c *Call) planStatus(since int) string {
	entries := c.Table.Session().Record().Entries
	latest, found := latestOfPlan(entries)
	switch {
	case !found:
		return ""
	case c.Table.PlanIsRunning():
		return "under way"
	case c.Table.Session().Plan() != nil && statusOf(latest) == engine.PlanStopped:
		return "stopped, and still on offer"
	case c.Table.Session().Plan() != nil:
		return "on offer"
	case !closesPlan(latest):
		return c.lapse(entries[latest.Revision:], since)
	case latest.Revision <= since:
		return ""
	case statusOf(latest) == engine.PlanWithdrawn && c.Table.Withdrawal != "":
		return "withdrawn: " + c.Table.Withdrawal
	}
	return fate(latest)
}

// lapse tells of a plan that was still open when one of some entries ended the floor or changed the seats.
func (c *Call) lapse(entries []engine.Entry, since int) string {
	end := slices.IndexFunc(entries, func(entry engine.Entry) bool {
		reseats := entry.Command.Verb == engine.SetMode && entry.By == engine.Human
		return reseats && entry.Command.Option != string(engine.Coop) || Happened([]engine.Entry{entry}, c.game().FloorEvent)
	})
	switch {
	case end < 0 || entries[end].Revision <= since:
		return ""
	case entries[end].Command.Verb == engine.SetMode:
		return "ended with the change of seats"
	}
	return "ended with the floor"
}

// fate words the entry that closed a plan.
func fate(closing engine.Entry) string {
	if statusOf(closing) == engine.PlanDone && closing.By != engine.Human {
		return "done: the human got there without it"
	}
	return string(statusOf(closing))
}

// statusOf is empty for an entry that is no update of a plan.
func statusOf(entry engine.Entry) engine.PlanStatus {
	if entry.Command.Verb != engine.UpdatePlan {
		return ""
	}
	return engine.PlanStatus(entry.Command.Option)
}

func closesPlan(entry engine.Entry) bool {
	status := statusOf(entry)
	return status == engine.PlanDone || status == engine.PlanDeclined || status == engine.PlanWithdrawn
}

// latestOfPlan is the last of some entries to offer a plan or update one.
func latestOfPlan(entries []engine.Entry) (latest engine.Entry, found bool) {
	for _, entry := range slices.Backward(entries) {
		if entry.Command.Verb == engine.UpdatePlan || entry.Command.Verb == engine.Propose {
			return entry, true
		}
	}
	return latest, false
}

// LatestPlanStatus is the last thing that some entries say has become of the latest plan, or is empty.
func LatestPlanStatus(entries []engine.Entry) engine.PlanStatus {
	latest, _ := latestOfPlan(entries)
	return statusOf(latest)
}

// request is the human's open request, unless the routine will soon meet it without the agent.
func (c *Call) request() *engine.Request {
	if defers := c.game().RoutineWillMeet; defers != nil && c.Table.HasRoutine() && defers(c) {
		return nil
	}
	return c.Table.Session().Request()
}

// IsOutpaced reports whether the human has played on since the agent's last result and is still on the move,
// so that a call which is good only for this moment would land too late. A wait is never behind.
func (c *Call) IsOutpaced() bool {
	return c.thenWait == nil && c.turnsUnseen() > 0 && c.Table.Conduct() == table.Walking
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
