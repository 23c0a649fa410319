package engine

import (
	"fmt"
	"slices"
)

// SetRoutine changes the routine: the duty in Target goes On or Off by its Option,
// or, where Target is Reserve, Amount is kept back. Either player may give it.
const SetRoutine Verb = "routine"

// The options and the one other target of SetRoutine.
const (
	On      = "on"
	Off     = "off"
	Reserve = "reserve"
)

// SwitchDuty is the command that turns a duty on or off.
func SwitchDuty(id string, on bool) Command {
	if on {
		return Command{Verb: SetRoutine, Target: id, Option: On}
	}
	return Command{Verb: SetRoutine, Target: id, Option: Off}
}

// MaxReserve is more than any ruleset lets a seat spend in a turn.
const MaxReserve = 99

// A Duty is one kind of thing that the routine does for an agent.
type Duty struct {
	ID string
	// Label is a few words for its switch, and Does a sentence.
	Label, Does string
	// Seats are those in which the routine has it.
	Seats Seat
}

// Requests is the id of the duty that carries out what the human asks for.
const Requests = "requests"

// RoutineSettings say what the routine may do. The zero value has every duty on.
type RoutineSettings struct {
	// Off holds the ids of duties, in the order of [Info.Duties].
	Off []string `json:"off,omitempty"`
	// Reserve is how much of the seat's allowance for a turn the routine leaves to the agent.
	Reserve int `json:"reserve,omitempty"`
}

// Has reports whether a duty is on.
func (r RoutineSettings) Has(duty string) bool { return !slices.Contains(r.Off, duty) }

// within returns saved settings without what a game's routine could never have been given.
func (r RoutineSettings) within(info Info) (kept RoutineSettings) {
	for _, duty := range info.Duties {
		if !r.Has(duty.ID) {
			kept.Off = append(kept.Off, duty.ID)
		}
	}
	if r.Reserve >= 0 && r.Reserve <= MaxReserve {
		kept.Reserve = r.Reserve
	}
	return kept
}

func (r *RoutineSettings) set(info Info, by Actor, cmd Command) (Event, error) {
	event := Event{Kind: RoutineChanged, Seats: Both, Weight: News, Subject: cmd.Target}
	if cmd.Target == Reserve {
		if cmd.Amount < 0 || cmd.Amount > MaxReserve {
			return event, Refuse(BadArgument, "reserve may be 0 to %d.", MaxReserve)
		}
		r.Reserve = cmd.Amount
		event.Text = fmt.Sprintf("The %s has the routine keep %d back.", by.noun(), cmd.Amount)
		return event, nil
	}
	known := slices.ContainsFunc(info.Duties, func(duty Duty) bool { return duty.ID == cmd.Target })
	if !known || cmd.Option != On && cmd.Option != Off {
		return event, Refuse(BadArgument, "%s's routine has no such duty to turn on or off.", info.Title)
	}
	var off []string // a new slice, since earlier snapshots share the old one
	for _, duty := range info.Duties {
		if duty.ID == cmd.Target && cmd.Option == Off || duty.ID != cmd.Target && !r.Has(duty.ID) {
			off = append(off, duty.ID)
		}
	}
	r.Off = off
	event.Text = fmt.Sprintf("The %s turned the routine's %s %s.", by.noun(), cmd.Target, cmd.Option)
	return event, nil
}

// RoutineSettings are the run's, whether or not there is a routine now.
func (s *Session) RoutineSettings() RoutineSettings { return s.now.Routine }

// Duties are those that the routine has in the agent's seat, on or off. With none, there is no routine.
func (s *Session) Duties() (duties []Duty) {
	for _, duty := range s.info.Duties {
		if duty.Seats&s.now.Seating.Seats(Routine) != 0 {
			duties = append(duties, duty)
		}
	}
	return duties
}
