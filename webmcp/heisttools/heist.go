// Package heisttools puts Heist to an agent: its tools, and its share of the results of those that all games have.
package heisttools

import (
	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
	"earpiece/webmcp"
)

// New returns Heist's entry in the catalog.
func New() *webmcp.Game {
	tools, abilities := readTools(), abilities()
	moves := append(operativeMoves(), abilities...)
	for _, move := range moves {
		tools = append(tools, move.Tool)
	}
	tools = append(tools, filesTool(), callTool())
	tools = append(tools, panelTools()...)
	return &webmcp.Game{
		Game:        heist.Game{},
		Tools:       append(tools, setOrder(abilities), proposePlan(moves), beginInfiltration(), chooseImplant()),
		Vitals:      webmcp.NewPart(readVitals),
		Sections:    sections(),
		BadSection:  "section must be map, watchers, things, doors, rooms or radio, or left out.",
		Topics:      topics,
		Essentials:  []string{"goal", "calls", "panels", "handler"},
		Advise:      advise,
		Wake:        wake,
		WakeDetails: webmcp.NewPart(readWakeDetails),
		Say:         say,
		StepFor:     stepForRequest,
		AnswerVerb:  heist.Reply,

		DescribeWay:     describeWay,
		DescribeActs:    describeActs,
		Sift:            siftFor,
		SiftedSeat:      heist.Handler,
		Standing:        standing,
		FloorEvent:      heist.Extracted,
		RoutineWillMeet: routineWillMeet,
		TurnEvent:       heist.TurnBegan,
	}
}

// viewOf is the agent's view, which counts on the routine where there is one.
func viewOf(c *webmcp.Call) *heist.View {
	return c.View().(*heist.View).With(heist.SupportOf(c.Table.Brief(c.Seats())))
}

func describeActs(view engine.View, commands []engine.Command) string {
	return view.(*heist.View).DescribeActs(commands)
}

func routineWillMeet(c *webmcp.Call) bool {
	delay := bot.DelayOf(viewOf(c), c.Table.Brief(c.Seats()))
	return delay != nil && delay.Passes
}

func beginInfiltration() *webmcp.Tool {
	const description = "Leaves the briefing for the first floor. When a human is playing, it tells them that you are ready, and they begin."
	scope := webmcp.During(heist.ID, engine.Briefing)
	begin := func(c *webmcp.Call, _ webmcp.Retry) (*webmcp.Reply, error) {
		if c.Seating().Mode == engine.AgentOnly {
			return c.Play(engine.Command{Verb: heist.Begin})
		}
		c.Table.SeatAgent()
		err := c.Do(engine.Command{Verb: engine.Say, Text: "Ready when you are."})
		return webmcp.Replyf("The human knows that you are ready, and will begin."), err
	}
	return webmcp.NewTool("begin_infiltration", description, scope, begin)
}

func chooseImplant() *webmcp.Tool {
	type args struct {
		ImplantID string `json:"implantId" jsonschema:"The id of one of the implants on offer."`
		webmcp.Retry
	}
	const description = "Picks one of the implants on offer and goes down to the next floor. When a human is playing, it only recommends one, and they choose."
	scope := webmcp.During(heist.ID, engine.Implant)
	return webmcp.NewTool("choose_implant", description, scope, func(c *webmcp.Call, a args) (*webmcp.Reply, error) {
		v := viewOf(c)
		cmd := engine.Command{Verb: heist.Advise, Target: a.ImplantID}
		asked := webmcp.Fold(a.ImplantID)
		for _, implant := range v.Rules.ImplantsOf(v.Offer) {
			if asked == webmcp.Fold(implant.ID) || asked == webmcp.Fold(implant.Name) {
				cmd.Target = implant.ID
			}
		}
		if c.Seating().Mode == engine.AgentOnly {
			cmd.Verb = heist.Choose
		}
		return c.Play(cmd)
	})
}

func topics(view engine.View, difficulty engine.Difficulty) []engine.Topic {
	if v, open := view.(*heist.View); open {
		return v.Rules.Topics()
	}
	rules := heist.RulesFor(difficulty)
	return rules.Topics()
}

func say(view engine.View, a webmcp.SayArgs) (engine.Command, error) {
	v := view.(*heist.View)
	cmd := engine.Command{Verb: engine.Say, Text: a.Text}
	if !a.Given() {
		if a.Verdict != "" {
			return cmd, webmcp.BadArgument("verdict needs a core as target.")
		}
		return cmd, nil
	}
	tile, err := locate(v, a.Place)
	cmd.Tiles = []grid.Point{tile}
	if core := v.ThingAt(tile); err == nil && a.Verdict != "" {
		if core == nil {
			return cmd, webmcp.BadArgument("verdict needs a core as target.")
		}
		return engine.Command{Verb: heist.CallCore, Target: core.ID, Option: a.Verdict, Text: a.Text}, nil
	}
	core := v.Untold()
	if core != nil && core.At == tile && v.Seats == heist.Operative && webmcp.Mentions(a.Text, core.Serial) {
		return engine.Command{Verb: heist.ReadOut, Text: a.Text}, err // which puts it on the handler's board
	}
	if g := v.Guard(idOf(v, a.Target)); g != nil && len(g.Round) > 1 {
		cmd.Tiles = v.RoundOf(g)
	}
	return cmd, err
}
