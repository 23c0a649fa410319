package webmcp

import "earpiece/internal/table"

// keptExchanges is how many calls the inspector shows.
const keptExchanges = 40

// An Exchange is one call and its answer, for the inspector.
type Exchange struct {
	Serial  int
	Tool    string
	Args    string
	Refused bool
	result  *Result
}

// Result is the answer's JSON, or empty while the call is running.
func (e *Exchange) Result() string {
	if e.result == nil {
		return ""
	}
	return e.result.String()
}

// Traffic returns the latest calls, oldest first. It takes the table to show that it runs inside a job.
func (s *Server) Traffic(*table.Table) []*Exchange { return s.traffic }

func (s *Server) logCall(name string, args []byte) *Exchange {
	shown := s.Masked(name, string(args))
	exchange := &Exchange{Serial: 1, Tool: maskName(name), Args: shown[:min(len(shown), readLimit)]}
	if n := len(s.traffic); n > 0 {
		exchange.Serial = s.traffic[n-1].Serial + 1
	}
	s.traffic = append(s.traffic[max(0, len(s.traffic)+1-keptExchanges):], exchange)
	return exchange
}

func (e *Exchange) finish(result *Result) {
	if e != nil {
		e.result = result
		e.Refused = result.has("code")
	}
}
