// Package turftools puts Turf to an agent: its tools, and its share of the results of those that all games have.
package turftools

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/turf"
	"earpiece/webmcp"
)

// New returns Turf's entry in the catalog.
func New() *webmcp.Game {
	return &webmcp.Game{
		Game:        turf.Game{},
		Tools:       tools(),
		Vitals:      webmcp.NewPart(readVitals),
		Sections:    map[string]webmcp.Part{"": webmcp.NewPart(readSummary), "board": webmcp.NewPart(readBoard)},
		BadSection:  "section must be board or radio, or left out.",
		Topics:      topics,
		Essentials:  []string{"goal", "turn", "combat", "difficulty"},
		Advise:      advise,
		Wake:        wake,
		WakeDetails: webmcp.NewPart(readBriefing),
		Say:         say,
		StepFor:     stepFor,
		Match: &webmcp.Match{
			Contract:    webmcp.NewPart(readTerms),
			Legal:       webmcp.NewPart(readLegalMoves),
			Instruction: instruction,
		},
	}
}

func viewOf(c *webmcp.Call) *turf.View { return c.View().(*turf.View) }

func crewID(seat engine.Seat) string { return strings.ToLower(turf.Crew(seat)) }

func idOfDistrict(v *turf.View, d int) string { return v.Map.Districts[d].ID }

func districtIDs(v *turf.View, districts []int) string {
	var ids []string
	for _, d := range districts {
		ids = append(ids, idOfDistrict(v, d))
	}
	return strings.Join(ids, " ")
}

// standing is a district as "docks owl 5", and says so of a capital.
func standing(v *turf.View, d int) string {
	text := fmt.Sprint(idOfDistrict(v, d), " ", crewID(v.Holdings[d].Owner), " ", v.Holdings[d].Strength)
	if v.Map.IsCapital(d) {
		text += " (capital)"
	}
	return text
}

// findDistricts reads ids, however they were spelt.
func findDistricts(v *turf.View, asked ...string) (found []int, err error) {
	for _, id := range asked {
		d := v.Map.Find(webmcp.Fold(id))
		if d == turf.Nowhere {
			all := slices.Concat(v.Held(turf.Fox), v.Held(turf.Owl), v.Held(turf.Neutral))
			const message = "No district is called %s. There are: %s."
			return nil, engine.Refuse(engine.UnknownTarget, message, webmcp.Quote(id), districtIDs(v, all))
		}
		found = append(found, d)
	}
	return found, nil
}

func topics(view engine.View, difficulty engine.Difficulty) []engine.Topic {
	if v, open := view.(*turf.View); open {
		return v.Rules.Topics()
	}
	rules := turf.RulesFor(difficulty)
	return rules.Topics()
}

func say(view engine.View, a webmcp.SayArgs) (engine.Command, error) {
	v := view.(*turf.View)
	cmd := engine.Command{Verb: engine.Say, Text: a.Text}
	if a.X != nil || a.Y != nil || a.Verdict != "" {
		return cmd, webmcp.BadArgument("In Turf, say takes text, and as target the id of a district to point at.")
	}
	if a.Target == "" {
		return cmd, nil
	}
	found, err := findDistricts(v, a.Target)
	if err == nil {
		cmd.Tiles = []grid.Point{v.Map.Districts[found[0]].Centre}
	}
	return cmd, err
}
