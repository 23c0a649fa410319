// Package tandemtools puts Tandem to an agent: its tools, and its share of the results of those that all games have.
package tandemtools

import (
	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/webmcp"
)

// New returns Tandem's entry in the catalog.
func New() *webmcp.Game {
	return &webmcp.Game{
		Game: tandem.Game{},
		Tools: []*webmcp.Tool{
			moveBody(tandem.Drone), moveBody(tandem.Runner), getHint(), resetLevel(), changeLevel(),
		},
		Vitals:     webmcp.NewPart(readVitals),
		Sections:   map[string]webmcp.Part{"": webmcp.NewPart(readSummary), "map": webmcp.NewPart(readSummary)},
		BadSection: "section must be radio, or left out: the summary has the map.",
		Topics:     topics,
		Advise:     advise,
		Wake:       wake,
		Say:        say,
		StepFor:    stepFor,
	}
}

func viewOf(c *webmcp.Call) *tandem.View { return c.View().(*tandem.View) }

func topics(view engine.View, difficulty engine.Difficulty) []engine.Topic {
	if v, open := view.(*tandem.View); open {
		return v.Rules.Topics()
	}
	return tandem.RulesFor(difficulty).Topics()
}

// locate reads a Place, where "goal" is that of the body that is to go there.
func locate(v *tandem.View, p webmcp.Place, seat engine.Seat) (grid.Point, error) {
	var known []webmcp.Landmark
	for _, thing := range v.Things() {
		known = append(known, webmcp.Landmark{ID: thing.ID, At: thing.At})
	}
	if webmcp.Fold(p.Target) == "goal" {
		p.Target = tandem.Name(seat) + "-goal"
	}
	known = append(known, webmcp.Landmark{ID: "runner", At: v.Runner}, webmcp.Landmark{ID: "drone", At: v.Drone})
	return p.Locate(v.Size(), known)
}

func say(view engine.View, a webmcp.SayArgs) (engine.Command, error) {
	v := view.(*tandem.View)
	cmd := engine.Command{Verb: engine.Say, Text: a.Text}
	if a.Verdict != "" {
		return cmd, webmcp.BadArgument("verdict is for Heist's cores. Leave it out.")
	}
	if a.Given() {
		listener := tandem.Runner
		if v.Seats == tandem.Runner {
			listener = tandem.Drone
		}
		tile, err := locate(v, a.Place, listener)
		if err != nil {
			return cmd, err
		}
		cmd.Tiles = []grid.Point{tile}
	}
	if word := tandem.WordIn(a.Text); word != "" && v.Seats == v.Reader() && v.SignRead() {
		cmd.Verb, cmd.Option = tandem.Tell, word // so that the word reaches the partner's keypad
	}
	return cmd, nil
}
