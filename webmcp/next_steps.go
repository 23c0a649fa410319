package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

// A step is a call that can be made now.
type step struct {
	Tool string    `json:"tool"`
	Args arguments `json:"args"`
	Why  string    `json:"why"`
}

func newStep(tool, why string, pairs ...any) step {
	s := step{tool, arguments{}, why}
	for i := 0; i < len(pairs); i += 2 {
		s.Args[pairs[i].(string)] = pairs[i+1]
	}
	return s
}

// String writes a step as do_steps reads it.
func (s step) String() string {
	if len(s.Args) == 0 {
		return s.Tool
	}
	return s.Tool + " " + string(marshal(s.Args))
}

// nextSteps lists up to three calls that can be made now, most urgent first.
func (c *call) nextSteps() []step {
	steps := c.suggestions()
	if c.idle {
		c.server.idleWaits++
		for _, s := range steps {
			c.setApart(s)
		}
	}
	return steps
}

// setApart makes a wait that follows an idle one differ from it, since hosts stop an agent that repeats one call.
// It spells out the seconds too, which a host that fills options would otherwise set to 0.
func (c *call) setApart(s step) {
	if s.Tool == "wait_for_partner" {
		s.Args["seconds"] = int(defaultWait.Seconds())
	}
	if s.Tool == "wait_for_partner" || s.Tool == "run_playtest" {
		s.Args["poll"] = c.server.idleWaits
	}
}

func (c *call) suggestions() []step {
	if c.table.CheckWritable() != nil {
		return []step{newStep("resume_run", "Only if you are to play in this tab: it stops the other one.", "takeOver", true)}
	}
	if c.table.Suspended() != nil {
		return []step{newStep("wait_for_partner", "Wakes you when the human is back in the run.")}
	}
	if c.table.WantedWare() != nil {
		return []step{newStep("wait_for_partner", "Gives the human's answer."), newStep("start_new_run", "Or play on without it.", "mode", engine.AgentOnly)}
	}
	if c.table.Workshop != nil {
		return c.workshopSteps()
	}
	if c.table.Phase() == engine.Over && c.table.Session().Header().Custom {
		return []step{newStep("wait_for_partner", "Let the human choose what is next."), newStep("open_workshop", "Back to the rules.", "game", c.table.Session().Info().ID)}
	}
	if c.table.Phase() == engine.Over && c.table.Session().Info().ID != table.GameIDs()[0] {
		return c.afterLevel()
	}
	if !c.table.Live() {
		return []step{
			newStep("start_new_run", `If asked to play "with me": you are Heist's handler. For another game, add game.`, "mode", engine.Coop),
			newStep("start_new_run", `If asked only to "play this game", or "by yourself": you hold both seats.`, "mode", engine.AgentOnly),
			newStep("wait_for_partner", "Or let the human choose."),
		}
	}
	steps := c.voice().advise(c)
	if request := c.table.Session().Request(); request != nil && c.seats() != 0 {
		asked := c.voice().stepFor(c.view(), request.Command)
		if asked.Tool == "" {
			asked = newStep("say", "The human's request cannot be met now.", "text", asked.Why)
			c.offerRequest()
		} else {
			asked.Why = "The human asked for this."
		}
		steps = append([]step{asked}, slices.DeleteFunc(steps, func(s step) bool { return s.String() == asked.String() })...)
	}
	if c.table.Inbox.Unoffered() && c.thenWait == nil {
		listen := newStep("wait_for_partner", "The human has said something. This returns it at once.")
		return append([]step{listen}, steps[:min(2, len(steps))]...)
	}
	if _, isMatch := c.rival(); len(steps) > 0 && (isMatch || c.seating().Mode == engine.AgentOnly) { // nothing happens until it moves
		return steps[:min(3, len(steps))]
	}
	wait := newStep("wait_for_partner", "Wakes you when you are needed.", "since", c.told())
	return append(steps[:min(2, len(steps))], wait)
}

// afterLevel keeps to the short game that has just ended.
func (c *call) afterLevel() []step {
	session := c.table.Session()
	onward := newStep("list_games", "Its other levels, and the other games.")
	if header := session.Header(); session.Info().Match {
		onward = newStep("start_new_run", "A rematch, on a new map.", "game", header.Game, "level", header.Level, "mode", session.Seating().Mode, "difficulty", header.Difficulty)
	}
	if next, more := c.table.NextLevel(); more && session.Status().Outcome == engine.Won {
		onward = newStep("start_new_run", "The next level.", "game", next.Game, "level", next.Level, "mode", next.Mode)
	}
	wait := newStep("wait_for_partner", "Let the human choose what is next.")
	if session.Seating().Seats(engine.Human) != 0 {
		return []step{wait, onward}
	}
	return []step{onward, wait}
}

func (c *call) instruction() string {
	if c.seats() == engine.Both {
		return "The run is live and nothing moves until you do: keep playing."
	}
	return "The run is live: act if needed, then call wait_for_partner. Do not stop to ask."
}
