package webmcp

import (
	"fmt"
	"slices"

	"earpiece/engine"
)

// replayedRoom is kept free in an action's result for the field that a repeat adds.
const replayedRoom = len(`,"replayed":true`)

// complete wraps a tool's own answer in what every result carries.
func (c *call) complete(body *Result) *Result {
	r, limit := c.envelope(body), actionLimit-replayedRoom
	if c.reads {
		limit = readLimit - replayedRoom
	}
	return r.fit(limit)
}

func (c *call) envelope(body *Result) *Result {
	r := new(Result).set("ok", true).set("message", body.text("message"))
	session := c.table.Session()
	if session == nil {
		r.set("phase", engine.Title).set("revision", 0)
	} else {
		r.set("game", session.Info().ID).set("phase", c.table.Phase()).set("revision", session.Revision()).
			set("stateHash", engine.Digest(c.view())).setIf(!c.table.Live(), "outcome", session.Status().Outcome)
		if c.reads || body.find("runId") != nil {
			r.merge(c.identity())
		}
		r.merge(c.voice().vitals(c.view(), c.seats()))
	}
	r.merge(body)
	if r.find("through") == nil {
		c.addEvents(r)
	}
	r.setIf(c.table.Unsaved != "", "warning", "The game is not being saved.")
	r.set("nextSteps", c.nextSteps())
	if session != nil && c.table.Live() && c.seating().Mode != engine.AgentOnly && c.table.LastBy(engine.Human) == 0 {
		r.set("hint", `No human has moved yet. If you were asked to play by yourself, take both seats: set_play_mode {"mode":"agent"}.`)
	}
	return r.setIf(c.table.Live(), "continue", c.instruction())
}

func (c *call) identity() *Result {
	session := c.table.Session()
	return new(Result).set("runId", session.Header().RunID).set("mode", c.seating().Mode).set("yourRole", session.Info().SeatName(c.seats()))
}

// maxEvents is how many of a call's events are told before the lightest are dropped.
const maxEvents = 7

// addEvents tells what the agent's own commands did, apart from what the message says.
func (c *call) addEvents(r *Result) {
	told := slices.DeleteFunc(slices.Clone(c.events), func(e engine.Event) bool {
		return e.Weight == engine.Silent || e.Text == "" || e.Text == r.text("message")
	})
	cut := len(told) - maxEvents
	for len(told) > maxEvents {
		lightest := slices.MinFunc(told, func(a, b engine.Event) int { return int(a.Weight - b.Weight) }).Weight
		oldest := slices.IndexFunc(told, func(e engine.Event) bool { return e.Weight == lightest })
		told = slices.Delete(told, oldest, oldest+1)
	}
	var lines []string
	for _, event := range told {
		lines = append(lines, event.Text)
	}
	setList(r, "events", lines, "get_situation shows where things stand")
	if cut > 0 {
		r.find("events").cut = cut
		r.set("omitted", r.omissions())
	}
	c.addCue(r, c.events)
}

// addCue invites a remark on a notable moment, as often as the human asked for.
func (c *call) addCue(r *Result, events []engine.Event) {
	if c.table.Session() == nil {
		return
	}
	contract := c.table.Session().Header().Contract
	moments := map[engine.Talk]map[string]string{
		engine.Moderate: {"close_call": "A close call", "clean_floor": "A floor cleared unseen"},
		engine.Chatty: {"close_call": "A close call", "clean_floor": "A floor cleared unseen",
			"spotted": "The operative was seen", "escaped": "A hunter lost the trail", "prize": "A prize taken"},
	}[contract.Talk]
	for _, event := range events {
		if moment, worth := moments[event.Cue]; worth {
			r.set("cue", fmt.Sprintf("%s. React in one %s line, then go on playing.", moment, contract.Personality))
		}
	}
}

func (c *call) refusal(err error) *Result {
	refusal := asRefusal(err)
	return new(Result).set("ok", false).set("code", refusal.Code).set("message", refusal.Message).
		set("phase", c.table.Phase()).set("revision", revision(c.table)).set("nextSteps", c.nextSteps()).fit(actionLimit)
}

// nextSteps lists up to three calls that can be made now, most urgent first.
func (c *call) nextSteps() []step {
	if !c.table.Live() {
		return []step{
			newStep("start_new_run", `If asked to play "with me": you are the handler.`, "mode", engine.Coop),
			newStep("start_new_run", `If asked to play "by yourself": you hold both seats.`, "mode", engine.AgentOnly),
			newStep("wait_for_partner", "Or let the human choose."),
		}
	}
	steps := c.voice().advise(c)
	if request := c.table.Session().Request(); request != nil && c.seats() != 0 {
		asked := c.voice().stepFor(c.view(), request.Command)
		if asked.Tool == "" {
			asked = newStep("say", "The human's request cannot be met now.", "text", asked.Why)
		} else {
			asked.Why = "The human asked for this."
		}
		steps = append([]step{asked}, slices.DeleteFunc(steps, func(s step) bool { return s.String() == asked.String() })...)
	}
	if c.seating().Mode == engine.AgentOnly && len(steps) > 0 {
		return steps[:min(3, len(steps))]
	}
	wait := newStep("wait_for_partner", "Wakes you when you are needed.", "since", c.told())
	return append(steps[:min(2, len(steps))], wait)
}

func (c *call) instruction() string {
	if c.seating().Mode == engine.AgentOnly {
		return "The run is live and nothing moves until you do: keep playing."
	}
	return "The run is live: act if needed, then call wait_for_partner. Do not stop to ask."
}
