package engine

import "unicode/utf8"

// MaxSpeech is the most characters that one message may have.
const MaxSpeech = 500

// A Request is something that the human has asked the other seat to do.
type Request struct {
	Command  Command `json:"command"`
	Revision int     `json:"revision"`
	// Implied is set where they made it only by walking into something.
	Implied bool `json:"implied,omitempty"`
}

// A Contract is how the human wants a partner to behave. It changes no rule.
type Contract struct {
	Personality Personality `json:"personality"`
	Talk        Talk        `json:"talk"`
}

// A Personality is a manner of speaking.
type Personality string

const (
	Professional Personality = "professional"
	Warm         Personality = "warm"
	Dry          Personality = "dry"
)

// Talk is how often a partner speaks unasked.
type Talk string

const (
	Quiet    Talk = "quiet"
	Moderate Talk = "moderate"
	Chatty   Talk = "chatty"
)

// speech turns a command's Text into an event, or nothing where there is none.
func speech(by Actor, cmd Command) ([]Event, error) {
	switch length := utf8.RuneCountInString(cmd.Text); {
	case length > MaxSpeech:
		return nil, Refuse(BadArgument, "text has %d characters and the most is %d. Shorten it.", length, MaxSpeech)
	case length == 0 && cmd.Verb == Say:
		return nil, Refuse(BadArgument, "text is empty. Give it something to say.")
	case length == 0:
		return nil, nil
	}
	event := Event{Kind: Said, Seats: Both, Weight: Call, Subject: string(by), Speech: cmd.Text}
	if cmd.Verb == Say {
		event.Tiles, event.Amount = cmd.Tiles, cmd.Amount
	}
	return []Event{event}, nil
}

func (s *Session) ask(next *Snapshot, by Actor, cmd Command) (Event, error) {
	wanted := cmd.Then
	if by != Human {
		return Event{}, Refuse(NotYourSeat, "Only the human makes requests. Say what you need.")
	}
	if wanted == nil {
		return Event{}, Refuse(BadArgument, "A request needs something to ask for.")
	}
	if err := s.mayAsk(*wanted); err != nil {
		return Event{}, err
	}
	next.Request = &Request{*wanted, next.Revision, cmd.Option == Implied}
	return Event{Kind: Asked, Seats: Both, Weight: Call, Subject: wanted.Target, Tiles: wanted.Tiles}, nil
}

func (s *Session) mayAsk(wanted Command) error {
	if s.now.Seating.Allows(s.info, Agent, wanted.Verb) != nil {
		return Refuse(NotYourSeat, "Your partner's seat cannot do that.")
	}
	if len(wanted.Tiles) < s.info.Verbs[wanted.Verb].Tiles {
		return Refuse(BadArgument, "That request needs a tile.")
	}
	return nil
}

// answers reports whether a command closes a request: the partner replied, or did
// that kind of thing to the same target or place.
func (r *Request) answers(by Actor, cmd Command) bool {
	if r == nil || by == Human {
		return false
	}
	if cmd.Verb == Say {
		return cmd.Option != Aside
	}
	wanted := r.Command
	samePlace := len(wanted.Tiles) == 0 || len(cmd.Tiles) > 0 && cmd.Tiles[len(cmd.Tiles)-1] == wanted.Tiles[0]
	return cmd.Verb == wanted.Verb && cmd.Target == wanted.Target && (cmd.Target != "" || samePlace)
}

// lapses reports whether the human has walked on from what they had only walked into.
func (r *Request) lapses(by Actor, cmd Command) bool {
	return r != nil && r.Implied && by == Human && len(cmd.Tiles) > 0
}
