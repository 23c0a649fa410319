package scripted

import (
	"encoding/json"
	"fmt"
	"unicode/utf16"
)

// A SlowHandler is the script at a language model's pace. Its clock is the run's turns.
type SlowHandler struct {
	call Call
	// next is the call that lands, or for a wait opens, on the turn in due.
	next step
	due  int
}

// A model's delay and the default wait, in turns of two seconds.
const (
	DelayTurns = 5
	waitTurns  = 8
)

// An Exchange is one call that has been answered.
type Exchange struct {
	Turn int
	// Characters is the length of its result, as JavaScript counts.
	Characters int
	// Wake is the reason that a wait gave, unless it merely ran out.
	Wake string
}

// NewSlowHandler returns one that begins by looking round. Without the routine, it first turns every duty off.
func NewSlowHandler(call Call, routine bool) (*SlowHandler, error) {
	h := &SlowHandler{call: call, next: step{"get_situation", map[string]any{}}}
	if routine {
		return h, nil
	}
	off := map[string]any{}
	for _, duty := range []string{"scan", "doors", "cameras", "guards", "blackout", "requests"} {
		off[duty] = false
	}
	_, err := step{"set_routine", off}.take(call)
	return h, err
}

// Tick lets the handler's call land, or its open wait return, if that is due on a turn. It is nil where nothing did.
//
// An open wait is a wait of no seconds with the same since, made again after each move, and dropped while it has nothing.
func (h *SlowHandler) Tick(turn int) (*Exchange, error) {
	if turn < h.due {
		return nil, nil
	}
	waits := h.next.Tool == "wait_for_partner"
	if waits {
		h.next.Args["seconds"] = 0
	}
	raw, err := h.call(h.next.Tool, h.next.Args)
	if err != nil {
		return nil, err
	}
	var r result // a refusal is no error here: the game has moved on since the advice was given
	if err := json.Unmarshal(raw, &r); err != nil || len(r.NextSteps) == 0 {
		return nil, fmt.Errorf("%s %v answered %s", h.next.Tool, h.next.Args, raw)
	}
	exchange := &Exchange{Turn: turn, Characters: len(utf16.Encode([]rune(string(raw))))}
	switch {
	case r.Reason != "timeout":
		exchange.Wake = r.Reason
	case turn < h.due+waitTurns:
		return nil, nil
	}
	h.next = r.next()
	h.due = turn + DelayTurns
	return exchange, nil
}
