package webmcp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/internal/table"
)

type routineArgs struct {
	Scan     *bool `json:"scan,omitempty" jsonschema:"Ping behind doors and corners, and look for the objectives."`
	Doors    *bool `json:"doors,omitempty" jsonschema:"Open a maglock that the operative walks into, and seal a door on a guard."`
	Cameras  *bool `json:"cameras,omitempty" jsonschema:"Loop a camera that would see the operative."`
	Guards   *bool `json:"guards,omitempty" jsonschema:"Reroute or distract a guard once it threatens or holds up the operative."`
	Blackout *bool `json:"blackout,omitempty" jsonschema:"Cut the power when nothing else will do."`
	Requests *bool `json:"requests,omitempty" jsonschema:"Carry out at once what the human asks for. Outside Heist's handler seat, it is the only duty."`
	Reserve  *int  `json:"reserve,omitempty" jsonschema:"Bandwidth that it leaves unspent each turn. The default is 0." min:"0" max:"99"`
	Retry
}

func (a routineArgs) switches() map[string]*bool {
	return map[string]*bool{
		"scan": a.Scan, "doors": a.Doors, "cameras": a.Cameras,
		"guards": a.Guards, "blackout": a.Blackout, engine.Requests: a.Requests,
	}
}

// A Routine is how the routine stands.
type Routine struct {
	On      []string `json:"on"`
	Off     []string `json:"off,omitempty"`
	Reserve int      `json:"reserve,omitempty"`
}

type routineStatus struct {
	Routine *Routine `json:"routine,omitempty"`
}

// routineStatus is empty where there is no routine.
func (c *Call) routineStatus() routineStatus {
	if !c.Table.HasRoutine() {
		return routineStatus{}
	}
	settings := c.Table.Session().RoutineSettings()
	routine := &Routine{On: []string{}, Reserve: settings.Reserve}
	for _, duty := range c.Table.Session().Duties() {
		if settings.Has(duty.ID) {
			routine.On = append(routine.On, duty.ID)
		} else {
			routine.Off = append(routine.Off, duty.ID)
		}
	}
	return routineStatus{routine}
}

func setRoutine() *Tool {
	type result struct {
		*Reply
		routineStatus
	}
	const description = "Beside a human, a built-in routine is your reflexes, so that they never wait for you. It acts at the last moment, and never undoes or crowds out what you did or armed. Every duty starts on, which is usually best: turn one off only to do that work yourself, and you are then woken for it. A duty that you leave out stays as it is. Free."
	return NewTool("set_routine", description, besideHuman, func(c *Call, a routineArgs) (*result, error) {
		c.TakeSeat()
		for _, cmd := range c.routineChanges(a) {
			if err := c.Do(cmd); err != nil {
				return nil, err
			}
		}
		c.Events = slices.DeleteFunc(c.Events, func(e engine.Event) bool { return e.Kind == engine.RoutineChanged })
		status := c.routineStatus()
		if status.Routine == nil {
			return &result{Reply: Replyf("The routine begins when an agent takes the seat.")}, nil
		}
		return &result{status.Routine.describe(), status}, nil
	})
}

func (r *Routine) describe() *Reply {
	reply := Replyf("The routine's duties: %s.", cmp.Or(strings.Join(r.On, ", "), "none"))
	if r.Off != nil {
		reply.Message += " Yours now: " + strings.Join(r.Off, ", ") + "."
	}
	if r.Reserve > 0 {
		reply.Message += fmt.Sprintf(" It does nothing that would leave under %d bandwidth.", r.Reserve)
	}
	return reply
}

// routineChanges leaves out what is already so, and ignores duties that the agent's seat does not have.
func (c *Call) routineChanges(a routineArgs) (changes []engine.Command) {
	now, switches := c.Table.Session().RoutineSettings(), a.switches()
	for _, duty := range c.Table.Session().Info().Duties {
		on := switches[duty.ID]
		if on == nil || duty.Seats&c.Seats() == 0 {
			continue
		}
		delete(switches, duty.ID)
		if *on != now.Has(duty.ID) {
			changes = append(changes, engine.SwitchDuty(duty.ID, *on))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(switches)) {
		if switches[id] != nil {
			c.ignored = append(c.ignored, id)
		}
	}
	if a.Reserve != nil && *a.Reserve != now.Reserve {
		changes = append(changes, engine.Command{Verb: engine.SetRoutine, Target: engine.Reserve, Amount: *a.Reserve})
	}
	return changes
}

// besideHuman offers a tool while the agent's seat has a routine, or would once the agent took it.
func besideHuman(t *table.Table) error {
	if err := duringRun(t); err != nil {
		return err
	}
	seats := t.AgentSeats()
	inSeat := func(duty engine.Duty) bool { return duty.Seats&seats != 0 }
	if seats == engine.Both || !slices.ContainsFunc(t.Session().Info().Duties, inSeat) {
		const message = "Your seat has no routine in %s in %s mode. It is for play beside a human."
		return engine.Refuse(engine.NotYourSeat, message, t.Session().Info().Title, t.Session().Seating().Mode)
	}
	return nil
}
