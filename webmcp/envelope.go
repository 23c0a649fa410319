package webmcp

import (
	"fmt"
	"slices"

	"earpiece/engine"
)

const unsavedWarning = "The game is not being saved."

// lateRoom is kept free in every result for the fields that are added once it is made.
const lateRoom = len(`,"replayed":true,"warning":""` + unsavedWarning)

// limit is how long the call's result may be made.
func (c *call) limit() int {
	if c.reads {
		return readLimit - lateRoom
	}
	return actionLimit - lateRoom
}

// complete wraps a tool's own answer in what every result carries.
func (c *call) complete(body *Result) *Result {
	r := c.envelope(body)
	c.addEvents(r, "events")
	c.addCue(r, c.events)
	return c.advised(r).fit(c.limit())
}

// envelope is a tool's own answer, after the fields that say where the run stands.
func (c *call) envelope(body *Result) *Result {
	r := new(Result).set("ok", true).set("message", body.text("message"))
	session := c.table.Session()
	if session == nil {
		r.set("phase", c.table.Phase()).set("revision", 0).merge(workshopVitals(c.table.Workshop))
	} else {
		r.set("game", session.Info().ID).set("phase", c.table.Phase()).set("revision", session.Revision()).
			set("stateHash", c.stateHash()).setIf(!c.table.Live(), "outcome", session.Status().OutcomeFor(c.seats()))
		if c.reads || body.find("runId") != nil {
			r.merge(c.identity())
		}
		r.merge(c.voice().vitals(c))
	}
	return r.merge(body).setIf(c.ignored != nil, "ignored", firstNames(c.ignored))
}

// advised ends a result with what to do next.
func (c *call) advised(r *Result) *Result {
	r.set("nextSteps", c.nextSteps())
	if !c.table.Live() {
		return r
	}
	if rival, isMatch := c.rival(); isMatch {
		if c.lastMove() == 0 {
			r.set("contract", rival.contract(c))
		}
		return r.set("continue", rival.instruction(c))
	}
	if c.seating().Mode != engine.AgentOnly && c.table.LastBy(engine.Human) == 0 && c.seating().Wanted == "" {
		r.set("hint", `No human has moved yet. If you were asked to play by yourself, take both seats: set_play_mode {"mode":"agent"}.`)
	}
	return r.set("continue", c.instruction())
}

// lastMove is the revision of the agent's latest move in the open run, talk aside, or 0.
func (c *call) lastMove() int {
	verbs := c.table.Session().Info().Verbs
	for _, entry := range slices.Backward(c.table.Session().Record().Entries) {
		if entry.By == engine.Agent && verbs[entry.Command.Verb].Seat != 0 {
			return entry.Revision
		}
	}
	return 0
}

func (c *call) identity() *Result {
	session := c.table.Session()
	return new(Result).set("runId", session.Header().RunID).set("mode", c.seating().Mode).set("yourRole", session.Info().SeatName(c.seats())).
		setIf(session.Header().Custom, "customRules", true)
}

// maxEvents is how many of a call's events are told before the lightest are dropped.
const maxEvents = 10

// addEvents tells what the agent's own commands did, apart from what the message says.
func (c *call) addEvents(r *Result, key string) {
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
	setList(r, key, lines, "get_situation shows where things stand")
	if cut > 0 {
		r.find(key).cut = cut
		r.set("omitted", r.omissions())
	}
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
		if event.Cue == "spotted" {
			r.fields = slices.DeleteFunc(r.fields, func(f field) bool { return f.key == "cue" }) // a near miss is no longer the news
		}
		if moment, worth := moments[event.Cue]; worth {
			r.set("cue", fmt.Sprintf("%s. React in one %s line, then go on playing.", moment, contract.Personality))
		}
	}
}

func (c *call) refusal(err error) *Result {
	refusal := asRefusal(err)
	r := new(Result).set("ok", false).set("isError", true).set("code", refusal.Code).set("message", refusal.Message).
		set("phase", c.table.Phase()).set("revision", revision(c.table))
	if rival, isMatch := c.rival(); isMatch {
		r.merge(rival.legal(c))
	}
	return r.set("nextSteps", c.nextSteps()).fit(actionLimit - lateRoom)
}
