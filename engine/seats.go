package engine

import "fmt"

// A Seat is one of a game's two places, or a set of them.
type Seat uint8

// The seats. In Coop the human has the first.
const (
	First Seat = 1 << iota
	Second
	Both = First | Second
)

// An Actor is who gives a command.
type Actor string

const (
	Human   Actor = "human"
	Agent   Actor = "agent"
	BuiltIn Actor = "built-in"
	// Routine is the built-in player as an agent's reflexes. It shares the agent's seat, beside a human.
	Routine Actor = "routine"
)

// A Mode says which seats the human holds.
type Mode string

const (
	Coop      Mode = "coop"  // the first seat
	AgentOnly Mode = "agent" // neither
	Swap      Mode = "swap"  // the second seat
	Solo      Mode = "solo"  // both
)

// Modes lists every mode.
func Modes() []Mode { return []Mode{Coop, AgentOnly, Swap, Solo} }

// HumanSeats are the seats that the human holds in this mode.
func (m Mode) HumanSeats() Seat {
	return map[Mode]Seat{Coop: First, Swap: Second, Solo: Both}[m]
}

// A Right says who may give a verb.
type Right struct {
	// Seat must be held; Both means either.
	Seat Seat
	// Choice keeps the verb for the human whenever one is playing.
	Choice bool
	// HumanOnly keeps it for the human always.
	HumanOnly bool
	// Tiles is how many a command needs at the least.
	Tiles int
}

// Seating says who holds each seat.
type Seating struct {
	Mode Mode `json:"mode"`
	// Partner, Agent or BuiltIn, holds the seats that the human does not.
	Partner Actor `json:"partner"`
	// Chosen is set where the human asked for the built-in player as the run was set up.
	Chosen bool `json:"chosen,omitempty"`
	// Guarded is set once the human has taken a seat back from an agent.
	Guarded bool `json:"guarded,omitempty"`
	// Wanted is a mode that an agent has asked for. It awaits the human's click.
	Wanted Mode `json:"wanted,omitempty"`
}

// Seats are those that the actor may play. An agent may always take over from the built-in player.
func (s Seating) Seats(actor Actor) Seat {
	switch {
	case actor == Human:
		return s.Mode.HumanSeats()
	case actor == BuiltIn && s.Partner != BuiltIn:
		return 0
	case actor == Routine && (s.Partner != Agent || s.Mode == AgentOnly):
		return 0
	}
	return Both &^ s.Mode.HumanSeats()
}

// Eyes are the seats whose view the actor has. A spectator has both.
func (s Seating) Eyes(actor Actor) Seat {
	if seats := s.Seats(actor); seats != 0 {
		return seats
	}
	return Both
}

// SeatName names a seat, "both" or "spectator".
func (info Info) SeatName(seats Seat) string {
	return [...]string{"spectator", info.SeatNames[0], info.SeatNames[1], "both"}[seats]
}

// Allows reports, as a refusal, why the actor may not use a verb.
func (s Seating) Allows(info Info, actor Actor, verb Verb) error {
	right, known := info.Verbs[verb]
	switch {
	case !known:
		return RefuseVerb(info.Title, verb)
	case actor != Human && (right.HumanOnly || right.Choice && s.Mode.HumanSeats() != 0):
		return Refuse(NotYourSeat, "That choice is the human's. Suggest it over the radio.")
	case s.Seats(actor) == 0:
		return Refuse(NotYourSeat, "You hold no seat in %s mode. Change the mode to play.", s.Mode)
	case s.Seats(actor)&right.Seat == 0:
		return Refuse(NotYourSeat, "That is the %s's move, and in %s mode you are the %s. Ask over the radio, or change the mode.",
			info.SeatName(right.Seat), s.Mode, info.SeatName(s.Seats(actor)))
	}
	return nil
}

// takesHumanSeat reports whether a mode would leave the human without a seat that they hold.
func (s Seating) takesHumanSeat(mode Mode) bool { return s.Mode.HumanSeats()&^mode.HumanSeats() != 0 }

// checkMode refuses a mode that the actor can neither set nor ask for.
func (s Seating) checkMode(info Info, by Actor, mode Mode) error {
	switch {
	case mode != AgentOnly && mode.HumanSeats() == 0:
		return Refuse(BadArgument, "The mode must be %s.", OneOf(Modes()))
	case by != Human && s.takesHumanSeat(mode) && info.Match:
		return Refuse(NotYourSeat, "You cannot take the human's seat in a match. To play by yourself, leave this one and start another in agent mode.")
	}
	return nil
}

func (s *Seating) wantMode(info Info, by Actor, mode Mode) (Event, error) {
	if err := s.checkMode(info, by, mode); err != nil {
		return Event{}, err
	}
	s.Wanted = mode
	return reseated("The agent asks for %s mode, which waits for the human's click.", mode), nil
}

func (s *Seating) setMode(info Info, by Actor, mode Mode) (Event, error) {
	if err := s.checkMode(info, by, mode); err != nil {
		return Event{}, err
	}
	givesToHuman := mode.HumanSeats()&^s.Mode.HumanSeats() != 0
	switch {
	case by != Human && s.takesHumanSeat(mode) && s.Guarded:
		return s.wantMode(info, by, mode)
	case by == Human && mode == s.Mode && s.Wanted != "":
		s.Wanted = ""
		return reseated("The human keeps %s mode.", mode), nil
	case by == Human && mode == s.Wanted, by == Agent:
		s.Partner = Agent
	case by == Human && givesToHuman && s.Partner == Agent:
		s.Guarded = true
	}
	s.Mode, s.Wanted = mode, ""
	if mode == AgentOnly {
		return reseated("Mode agent: the %s has both seats and the human watches.", s.Partner.noun()), nil
	}
	if mode == Solo {
		return reseated("Mode solo: the human has both seats."), nil
	}
	return reseated("Mode %s: the human is the %s and the %s is the %s.",
		mode, info.SeatName(mode.HumanSeats()), s.Partner.noun(), info.SeatName(s.Seats(Agent))), nil
}

func (s *Seating) setPartner(by, partner Actor) (Event, error) {
	switch {
	case partner != Agent && partner != BuiltIn:
		return Event{}, Refuse(BadArgument, "The partner must be the agent or the built-in player.")
	case partner == s.Partner:
		return Event{}, Refuse(NoEffect, "The %s already has the seat.", partner.noun())
	}
	s.Partner = partner
	switch {
	case partner == Agent:
		return reseated("The agent is on the line."), nil
	case by == Human:
		return reseated("The human gave the agent's seat to the built-in player."), nil
	}
	return reseated("The agent has gone quiet. The built-in player covers until it is back."), nil
}

func (a Actor) noun() string {
	if a == BuiltIn {
		return "built-in player"
	}
	return string(a)
}

func reseated(format string, args ...any) Event {
	return Event{Kind: Reseated, Seats: Both, Weight: Call, Text: fmt.Sprintf(format, args...)}
}
