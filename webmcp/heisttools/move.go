package heisttools

import (
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/webmcp"
)

type moveArgs struct {
	webmcp.Place
	Sprint bool `json:"sprint,omitempty" jsonschema:"Cover a few tiles for fewer points, with a noise that draws guards. It does not stop on being seen."`
	Travel bool `json:"travel,omitempty" jsonschema:"Go on over turns until arriving, with the points to work a thing, or until something new. The place may be unmapped."`
	Escort bool `json:"escort,omitempty" jsonschema:"With both seats: travel, and on the way open maglocks, ping behind doors and for objectives, and evade capture. A ping can draw a guard."`
	webmcp.Retry
}

type moveResult struct {
	*webmcp.Reply
	Arrived bool     `json:"arrived"`
	Nearby  []string `json:"nearby,omitempty" rest:"get_situation"`
}

func moveOperative(c *webmcp.Call, a moveArgs) (*moveResult, error) {
	goal, err := locate(viewOf(c), a.Place)
	switch {
	case err != nil:
		return nil, err
	case a.Escort && c.Seats() != engine.Both:
		const message = "escort needs the handler's seat too. Use travel, and ask for pings and maglocks with say."
		return nil, engine.Refuse(engine.NotYourSeat, message)
	case a.Sprint && (a.Travel || a.Escort):
		const message = "Give sprint or travel, not both: travel sprints by itself where that is safer."
		return nil, webmcp.BadArgument(message)
	case a.Travel || a.Escort:
		return (&journey{Call: c, goal: goal, escort: a.Escort, start: viewOf(c)}).run()
	}
	return stride(c, goal, a.Sprint)
}

// stride goes as far toward a tile as this turn allows.
func stride(c *webmcp.Call, goal grid.Point, sprint bool) (*moveResult, error) {
	before := viewOf(c)
	route, err := before.Route(goal)
	if err != nil {
		return nil, err
	}
	cmd, err := before.Stride(route, sprint)
	if err != nil {
		return nil, err
	}
	r, err := c.Play(cmd)
	if err != nil {
		return nil, err
	}
	after := viewOf(c)
	at := after.Operative
	if at != cmd.Tiles[len(cmd.Tiles)-1] {
		c.Halt = "the operative stopped short on seeing a watcher"
	} else if id := newThreat(before, after); id != "" {
		c.Halt = "new danger: " + id + " will see the operative if the turn ends now"
	}
	return &moveResult{Reply: r, Arrived: at == route.Steps[len(route.Steps)-1].At}, nil
}

// newThreat is a watcher that has come out of the fog and is about to see the operative, or "".
func newThreat(before, after *heist.View) string {
	threats, _ := after.Threats()
	for _, id := range threats {
		if !slices.ContainsFunc(before.Watchers, func(w heist.Watcher) bool { return w.ID == id }) {
			return id
		}
	}
	return ""
}

// longestTravel bounds the turns of one call.
const longestTravel = 30

// A journey is one walk over several turns.
type journey struct {
	*webmcp.Call
	goal   grid.Point
	escort bool
	start  *heist.View
	begun  bool
}

// run plays until the operative arrives or the caller has something new to decide.
func (j *journey) run() (*moveResult, error) {
	stop := ""
	for stop == "" {
		stop = j.advance()
	}
	if !j.begun && stop != bot.Arrived {
		const message = "Travel cannot begin: %s. Use an ability, or move without travel."
		return nil, engine.Refuse(engine.NoRoute, message, stop)
	}
	if j.escort && j.evade() {
		stop = evaded(stop)
	}
	silenceMoves(j.Events)
	v := viewOf(j.Call)
	turns := engine.Count(v.Turn-j.start.Turn, "turn")
	r := &moveResult{
		Reply:   webmcp.Replyf("The operative is at %s after %s: %s.", v.Where(v.Operative), turns, stop),
		Arrived: stop == bot.Arrived,
	}
	if !r.Arrived {
		j.Halt = stop
		r.Nearby = nearby(v)
	}
	return r, nil
}

// evaded adds to a journey's reason to stop that it then had to avoid capture.
func evaded(stop string) string {
	if stop == bot.Arrived {
		stop = "a guard was closing in"
	}
	return stop + ", so the escort acted to avoid capture"
}

// advance gives one command, and returns any reason to stop.
func (j *journey) advance() (stop string) {
	v, first := viewOf(j.Call), len(j.Events)
	cmd, stop := nextLeg(v, j.goal, j.escort, v.Turn-j.start.Turn)
	if stop != "" {
		return stop
	}
	if err := j.Do(cmd); err != nil {
		return clause(err.Error())
	}
	j.begun = true
	return j.interruption(viewOf(j.Call), j.Events[first:])
}

// nextLeg is a journey's next command, or why there is none.
func nextLeg(v *heist.View, goal grid.Point, escort bool, turns int) (cmd engine.Command, stop string) {
	if escort {
		if chore, ok := bot.Escort(v, goal); ok {
			return chore, ""
		}
	}
	cmd, stop = bot.Travel(v, goal, turns)
	switch {
	case stop != "":
	case awaitsHuman(v, cmd):
		stop = heldTurn
	default:
		if err := v.Check(cmd); err != nil {
			stop = clause(err.Error())
		}
	}
	return cmd, stop
}

// awaitsHuman reports whether a command would end a turn that is held for a human handler.
// A view cannot tell that by Check, since it does not know who holds the seats.
func awaitsHuman(v *heist.View, cmd engine.Command) bool {
	return cmd.Verb == heist.EndTurn && v.Held && !v.Safe()
}

const heldTurn = "the turn is dangerous and waits for the human"

func (j *journey) interruption(v *heist.View, events []engine.Event) string {
	core := v.ThingAt(j.goal)
	switch news := engine.Heaviest(events); {
	case v.Held:
		return heldTurn
	case news.Weight == engine.Danger:
		return clause(news.Text)
	case core != nil && isDecoy(v, j.goal) && !isDecoy(j.start, j.goal):
		return core.ID + " is a decoy"
	case j.start.Map.At(j.goal) == heist.Unknown && slices.ContainsFunc(events, isFind) && hasObjective(v):
		return "there is somewhere new to go"
	case v.Turn-j.start.Turn >= longestTravel:
		return "it has been a long walk"
	}
	return ""
}

func isDecoy(v *heist.View, p grid.Point) bool {
	core := v.ThingAt(p)
	return core != nil && core.Kind == heist.Core && v.Judge(*core) == heist.Decoy
}

func isFind(e engine.Event) bool { return e.Kind == heist.Found }

func hasObjective(v *heist.View) bool {
	id, _ := bot.Destination(v)
	return id != ""
}

func clause(sentence string) string { return strings.TrimSuffix(sentence, ".") }

// silenceMoves leaves out the moves of a walk, which its last position makes stale.
func silenceMoves(events []engine.Event) {
	for i, event := range events {
		if event.Weight == engine.Detail && !isFind(event) {
			events[i].Weight = engine.Silent
		}
	}
}
