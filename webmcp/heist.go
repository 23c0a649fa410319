package webmcp

import (
	"fmt"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

// heistVoice words Heist for an agent.
type heistVoice struct{}

func (heistVoice) tools() []*tool {
	tools, abilities := append(heistReads(), operativeTools()...), abilities()
	for _, ability := range abilities {
		tools = append(tools, ability.tool)
	}
	return append(tools, setOrder(abilities), beginInfiltration(), chooseImplant())
}

func beginInfiltration() *tool {
	return newTool("begin_infiltration", "Leaves the briefing for the first floor. When a human is playing, it tells them that you are ready, and they begin.",
		during(heist.ID, engine.Briefing), func(c *call, _ struct{ retry }) (*Result, error) {
			if c.seating().Mode == engine.AgentOnly {
				return c.play(engine.Command{Verb: heist.Begin})
			}
			c.table.SeatAgent()
			return reply("The human knows that you are ready, and will begin."), c.do(engine.Command{Verb: engine.Say, Text: "Ready when you are."})
		})
}

func chooseImplant() *tool {
	type args struct {
		ImplantID string `json:"implantId" jsonschema:"The id of one of the implants on offer."`
		retry
	}
	return newTool("choose_implant", "Picks one of the implants on offer and goes down to the next floor. When a human is playing, it only recommends one, and they choose.",
		during(heist.ID, engine.Implant), func(c *call, a args) (*Result, error) {
			v, cmd := heistView(c), engine.Command{Verb: heist.Advise, Target: a.ImplantID}
			for _, implant := range v.Rules.ImplantsOf(v.Offer) {
				if fold(a.ImplantID) == fold(implant.ID) || fold(a.ImplantID) == fold(implant.Name) {
					cmd.Target = implant.ID
				}
			}
			if c.seating().Mode == engine.AgentOnly {
				cmd.Verb = heist.Choose
			}
			return c.play(cmd)
		})
}

func (heistVoice) vitals(c *call) *Result {
	v := heistView(c)
	r := new(Result).set("floor", v.Floor)
	switch v.Phase {
	case engine.Implant:
		return r.set("offer", v.Rules.ImplantsOf(v.Offer))
	case engine.Over:
		return r.set("ending", v.Ending).set("banked", c.table.Banked())
	}
	return r.set("turn", v.Turn).set("actionPoints", v.ActionPoints).set("bandwidth", v.Bandwidth).set("alarm", v.Alarm).set("security", v.Stage).
		setIf(v.EscapeFor > 0, "escapeTurnsLeft", v.EscapeFor).
		set("intel", v.Intel).set("operative", xy(v.Operative)).set("forecast", forecast(v)).merge(nearbyIf(!v.Safe() || v.Hunted(), v))
}

// nearbyIf lists the closest watchers in few words, so that a caller in danger need not spend a call on looking.
func nearbyIf(needed bool, v *heist.View) *Result {
	var lines []string
	for _, w := range nearestFirst(v, v.Watchers, func(w heist.Watcher) grid.Point { return w.At }) {
		if needed && len(lines) < 3 {
			lines = append(lines, fmt.Sprintf("%s at %v facing %s, next %v facing %s", w.ID, w.At, w.Facing.Compass(), w.Next.At, w.Next.Facing.Compass()))
		}
	}
	r := new(Result)
	setList(r, "nearby", lines, "get_situation")
	return r
}

// forecast says what happens to the operative if the turn ends now.
func forecast(v *heist.View) string {
	switch threats, capture := v.Threats(); {
	case v.Fallen:
		return "lost, unless the human rewinds"
	case capture:
		return "CAUGHT if the turn ends now"
	case v.LastTurn():
		return "LOST if the turn ends now: time has run out"
	case threats != nil:
		return "seen by " + strings.Join(threats, ", ") + " if the turn ends now"
	}
	return "safe from known watchers"
}

func (heistVoice) rules(t *table.Table, topic string) (*Result, error) {
	rules := heist.RulesFor(t.Store.Profile.Difficulty)
	if t.Session() != nil && t.Session().Info().ID == heist.ID {
		rules = *t.View(engine.Agent).(*heist.View).Rules
	}
	return rulesByTopic("Heist", rules.Topics(), topic, "goal", "operative", "handler", "guards")
}

func (heistVoice) speak(view engine.View, a sayArgs) (engine.Command, error) {
	v, cmd := view.(*heist.View), engine.Command{Verb: engine.Say, Text: a.Text}
	if !a.given() {
		if a.Verdict != "" {
			return cmd, badArgument("verdict needs a core as target.")
		}
		return cmd, nil
	}
	tile, err := locate(v, a.place)
	cmd.Tiles = []grid.Point{tile}
	if core := v.ThingAt(tile); err == nil && a.Verdict != "" {
		if core == nil {
			return cmd, badArgument("verdict needs a core as target.")
		}
		return engine.Command{Verb: heist.CallCore, Target: core.ID, Option: a.Verdict, Text: a.Text}, nil
	}
	if core := v.Untold(); core != nil && core.At == tile && v.Seats == heist.Operative && strings.Contains(fold(a.Text), fold(core.Serial)) {
		return engine.Command{Verb: heist.ReadOut, Text: a.Text}, err // so that the serial reaches the handler's board
	}
	if g := v.Guard(idOf(v, a.Target)); g != nil && len(g.Round) > 1 {
		cmd.Tiles = v.RoundOf(g)
	}
	return cmd, err
}
