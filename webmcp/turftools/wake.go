package turftools

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/webmcp"
)

// wake lets the human take their whole turn in peace.
func wake(c *webmcp.Call, _ []engine.Entry) *webmcp.Wake {
	if c.Seats()&viewOf(c).Turn == 0 {
		return nil
	}
	return webmcp.Because("your_move", "It is your turn.")
}

// A briefing is enough to play a turn from, with no other read.
type briefing struct {
	Summary       string   `json:"summary,omitempty"`
	Cue           string   `json:"cue,omitempty"`
	StacksOverOne []string `json:"stacksOverOne,omitempty" rest:"get_situation"`
	Fronts        []string `json:"fronts,omitempty" rest:"list_legal_moves"`
}

func readBriefing(c *webmcp.Call) *briefing {
	v := viewOf(c)
	r := &briefing{Fronts: fronts(v)}
	if v.Now.Commands == 0 && len(v.Past) > 0 {
		r.Summary = lastTurn(v)
		if c.Seats() != engine.Both {
			r.Cue = tableTalk(v, c.Table.Session().Header().Contract)
		}
	}
	for _, d := range slices.Concat(v.Held(turf.Other(v.Turn)), v.Held(v.Turn)) {
		if v.Holdings[d].Strength > 1 {
			r.StacksOverOne = append(r.StacksOverOne, standing(v, d))
		}
	}
	return r
}

func lastTurn(v *turf.View) string {
	theirs, yours := 0, 0
	for _, battle := range v.Last.Battles {
		theirs += battle.Lost
		if battle.Defender == v.Turn {
			yours += battle.Felled
		}
	}
	crew := turf.Crew(turf.Other(v.Turn))
	return fmt.Sprintf("%s %s. Units lost: %d of theirs, %d of yours.", crew, v.Tell(v.Last), theirs, yours)
}

// tableTalk is a cue for a remark on the human's turn, in the manner and as often as they chose.
func tableTalk(v *turf.View, contract engine.Contract) string {
	subject, notable := "their quiet turn", false
	for _, battle := range v.Last.Battles {
		switch name := v.Map.Districts[battle.To].Name; {
		case battle.Taken && battle.Defender == v.Turn:
			subject = "losing " + name
			notable = true
		case notable:
		case battle.Taken:
			subject = "their move into " + name
		default:
			subject = "their failure at " + name
		}
	}
	amount := map[engine.Talk]string{
		engine.Quiet: "a few words", engine.Moderate: "one line", engine.Chatty: "two or three lines",
	}[contract.Talk]
	if contract.Talk == engine.Quiet && !notable {
		return "No table talk this turn: the human wants little."
	}
	const cue = "Table talk, in your own chat: %s, %s, about %s. A say step shows it on their board too."
	return fmt.Sprintf(cue, amount, contract.Personality, subject)
}
