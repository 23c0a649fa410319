package webmcp

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/turf"
	"earpiece/internal/table"
)

// turfVoice words Turf for an agent.
type turfVoice struct{}

func turfView(c *call) *turf.View { return c.view().(*turf.View) }

func crewID(seat engine.Seat) string { return strings.ToLower(turf.Crew(seat)) }

func byCrew(figure func(engine.Seat) int) *Result {
	return new(Result).set(crewID(turf.Fox), figure(turf.Fox)).set(crewID(turf.Owl), figure(turf.Owl))
}

func (turfVoice) vitals(c *call) *Result {
	v := turfView(c)
	r := new(Result).set("round", v.Round).set("rounds", v.Rounds()).set("points", byCrew(v.Score)).set("held", byCrew(v.Count))
	if v.Over() {
		return r.set("ending", v.Verdict()).setIf(v.Winner != 0, "winner", crewID(v.Winner)).setIf(v.SecretDice, "diceSeed", v.DiceSeed)
	}
	yours := c.seats()&v.Turn != 0
	left, limited := v.AttacksLeft()
	return r.set("turn", crewID(v.Turn)).set("yourTurn", yours).setIf(yours, "stage", v.Stage).
		setIf(yours && v.Reserve > 0, "toPlace", v.Reserve).setIf(yours && limited, "attacksLeft", left)
}

func (turfVoice) contract(c *call) *Result {
	v, header := turfView(c), c.table.Session().Header()
	return contractOf(header.Difficulty, header.Contract).set("map", v.Format.Size).set("length", v.Format.Length).
		setIf(v.Rival != 0, "limits", "You have "+v.Rules.Limits()).set("secretDice", v.SecretDice)
}

func (voice turfVoice) situation(c *call, section string) (*Result, error) {
	v := turfView(c)
	switch section {
	case "board":
		return districtList(v), nil
	case "":
	default:
		return nil, badArgument("section must be board or radio, or left out.")
	}
	r := reply("Turf. %s Win by taking the other capital, by holding %d of the %d districts, or on points after round %d.",
		turfRole(c.seats()), v.Goal(), len(v.Holdings), v.Rounds())
	r.set("contract", voice.contract(c)).set("capitals", new(Result).set(crewID(turf.Fox), idOfDistrict(v, v.Map.Capital(turf.Fox))).
		set(crewID(turf.Owl), idOfDistrict(v, v.Map.Capital(turf.Owl)))).set("income", byCrew(v.Income))
	var board, regions []string
	for _, owner := range []engine.Seat{v.Side(), turf.Other(v.Side()), turf.Neutral} {
		for _, d := range v.Held(owner) {
			board = append(board, fmt.Sprintf("%s: %s", standing(v, d), districtIDs(v, v.Map.Districts[d].Neighbours)))
		}
	}
	for i, region := range v.Map.Regions {
		regions = append(regions, fmt.Sprintf("%s +%d: %s", region.Name, v.Bonus(i), districtIDs(v, region.Districts)))
	}
	r.set("legend", "board lists each district, its owner and its strength, and then its neighbours. A region pays its bonus to whoever holds all of it.")
	setList(r, "board", board, "get_situation section board")
	setList(r, "regions", regions, "get_situation section board")
	return r, nil
}

func turfRole(seats engine.Seat) string {
	switch seats {
	case 0:
		return "The human plays both crews. You can watch and talk."
	case engine.Both:
		return "You play both crews in turn."
	}
	return fmt.Sprintf("You are %s, and the human is your rival, %s.", crewID(seats), crewID(turf.Other(seats)))
}

// districtList is the board for a program. Its keys are written once, so that the largest map fits.
func districtList(v *turf.View) *Result {
	var rows [][]any
	for d, district := range v.Map.Districts {
		rows = append(rows, []any{district.ID, crewID(v.Holdings[d].Owner), v.Holdings[d].Strength, v.Map.Regions[district.Region].Name,
			strings.Fields(districtIDs(v, district.Neighbours))})
	}
	r := reply("Every district, as a row.").set("columns", []string{"id", "owner", "strength", "region", "neighbours"})
	setList(r, "districts", rows, "get_situation")
	return r
}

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
		d := v.Map.Find(fold(id))
		if d == turf.Nowhere {
			all := slices.Concat(v.Held(turf.Fox), v.Held(turf.Owl), v.Held(turf.Neutral))
			return nil, engine.Refuse(engine.UnknownTarget, "No district is called %s. There are: %s.", quote(id), districtIDs(v, all))
		}
		found = append(found, d)
	}
	return found, nil
}

func (turfVoice) rules(t *table.Table, topic string) (*Result, error) {
	rules := new(turf.RulesFor(t.Store.Profile.Difficulty))
	if t.Session() != nil && t.Session().Info().ID == turf.ID {
		rules = t.View(engine.Agent).(*turf.View).Rules
	}
	return rulesByTopic("Turf", rules.Topics(), topic, "goal", "turn", "combat", "difficulty")
}

func (turfVoice) speak(view engine.View, a sayArgs) (engine.Command, error) {
	v, cmd := view.(*turf.View), engine.Command{Verb: engine.Say, Text: a.Text}
	if a.X != nil || a.Y != nil || a.Verdict != "" {
		return cmd, badArgument("In Turf, say takes text, and as target the id of a district to point at.")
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
