package webmcp

import (
	"earpiece/engine"
	"earpiece/internal/table"
)

// keptExchanges is how many calls the inspector shows.
const keptExchanges = 40

// An Exchange is one call and its answer, for the inspector.
type Exchange struct {
	Serial  int
	Tool    string
	Args    string
	Refused bool
	result  *Result
	// private is the seats whose secrets the result has, and withheld is set once the human has lacked one.
	private  engine.Seat
	withheld bool
}

// Result is the answer's JSON, or empty while the call is running.
func (e *Exchange) Result() string {
	if e.result == nil {
		return ""
	}
	if e.withheld {
		return mask + " Only the other seat may see this. Ask over the radio."
	}
	return e.result.String()
}

// Traffic returns the latest calls, oldest first. Their results are as the human may see them.
func (s *Server) Traffic(t *table.Table) []*Exchange {
	for _, exchange := range s.traffic {
		exchange.withhold(t)
	}
	return s.traffic
}

func (e *Exchange) withhold(t *table.Table) {
	if t.Session() != nil && e.private&^t.Session().Seating().Eyes(engine.Human) != 0 {
		e.withheld = true
	}
}

func (s *Server) logCall(name string, args []byte) *Exchange {
	shown := s.Masked(name, string(args))
	exchange := &Exchange{Serial: 1, Tool: maskName(name), Args: shown[:min(len(shown), readLimit)]}
	exchange.private = s.privateTo(name, args)
	if n := len(s.traffic); n > 0 {
		exchange.Serial = s.traffic[n-1].Serial + 1
	}
	s.traffic = append(s.traffic[max(0, len(s.traffic)+1-keptExchanges):], exchange)
	return exchange
}

func (e *Exchange) finish(t *table.Table, result *Result) {
	if e != nil {
		e.result = result
		e.withhold(t)
		e.Refused = result.has("code")
	}
}
