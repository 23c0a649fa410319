package turftools

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/webmcp"
)

type perCrew[T any] struct {
	Fox T `json:"fox"`
	Owl T `json:"owl"`
}

func byCrew[T any](figure func(engine.Seat) T) perCrew[T] {
	return perCrew[T]{Fox: figure(turf.Fox), Owl: figure(turf.Owl)}
}

type vitals struct {
	Round  int          `json:"round"`
	Rounds int          `json:"rounds"`
	Points perCrew[int] `json:"points"`
	Held   perCrew[int] `json:"held"`
	*endVitals
	*turnVitals
}

type endVitals struct {
	Ending   string `json:"ending"`
	Winner   string `json:"winner,omitempty"`
	DiceSeed string `json:"diceSeed,omitempty"`
}

type turnVitals struct {
	Turn        string     `json:"turn"`
	YourTurn    bool       `json:"yourTurn"`
	Stage       turf.Stage `json:"stage,omitempty"`
	ToPlace     int        `json:"toPlace,omitempty"`
	AttacksLeft *int       `json:"attacksLeft,omitempty"`
}

func readVitals(c *webmcp.Call) *vitals {
	v := viewOf(c)
	r := &vitals{Round: v.Round, Rounds: v.Rounds(), Points: byCrew(v.Score), Held: byCrew(v.Count)}
	if v.Over() {
		r.endVitals = &endVitals{Ending: v.Verdict()}
		if v.Winner != 0 {
			r.Winner = crewID(v.Winner)
		}
		if v.SecretDice {
			r.DiceSeed = v.DiceSeed
		}
		return r
	}
	r.turnVitals = &turnVitals{Turn: crewID(v.Turn), YourTurn: c.Seats()&v.Turn != 0}
	if r.YourTurn {
		r.Stage = v.Stage
		r.ToPlace = v.Reserve
		if left, limited := v.AttacksLeft(); limited {
			r.AttacksLeft = &left
		}
	}
	return r
}

type terms struct {
	Contract contract `json:"contract"`
}

type contract struct {
	webmcp.Contract
	Map        turf.Size   `json:"map"`
	Length     turf.Length `json:"length"`
	Limits     string      `json:"limits,omitempty"`
	SecretDice bool        `json:"secretDice"`
}

func readTerms(c *webmcp.Call) *terms {
	v := viewOf(c)
	agreed := contract{Contract: c.Contract(), Map: v.Format.Size, Length: v.Format.Length, SecretDice: v.SecretDice}
	if v.Rival != 0 {
		agreed.Limits = "You have " + v.Rules.Limits()
	}
	return &terms{agreed}
}

type summary struct {
	*webmcp.Reply
	*terms
	Capitals perCrew[string] `json:"capitals"`
	Income   perCrew[int]    `json:"income"`
	Legend   string          `json:"legend"`
	Board    []string        `json:"board" rest:"get_situation section board"`
	Regions  []string        `json:"regions" rest:"get_situation section board"`
}

func readSummary(c *webmcp.Call) *summary {
	const goal = "Turf. %s Win by taking the other capital, by holding %d of the %d districts, or on points after round %d."
	const legend = "board lists each district, its owner and its strength, and then its neighbours. A region pays its bonus to whoever holds all of it."
	v := viewOf(c)
	r := &summary{
		Reply:    webmcp.Replyf(goal, role(c.Seats()), v.Goal(), len(v.Holdings), v.Rounds()),
		terms:    readTerms(c),
		Capitals: byCrew(func(crew engine.Seat) string { return idOfDistrict(v, v.Map.Capital(crew)) }),
		Income:   byCrew(v.Income),
		Legend:   legend,
	}
	for _, d := range slices.Concat(v.Held(v.Side()), v.Held(turf.Other(v.Side())), v.Held(turf.Neutral)) {
		r.Board = append(r.Board, standing(v, d)+": "+districtIDs(v, v.Map.Districts[d].Neighbours))
	}
	for i, region := range v.Map.Regions {
		line := fmt.Sprintf("%s +%d: %s", region.Name, v.Bonus(i), districtIDs(v, region.Districts))
		r.Regions = append(r.Regions, line)
	}
	return r
}

func role(seats engine.Seat) string {
	switch seats {
	case 0:
		return "The human plays both crews. You can watch and talk."
	case engine.Both:
		return "You play both crews in turn."
	}
	return fmt.Sprintf("You are %s, and the human is your rival, %s.", crewID(seats), crewID(turf.Other(seats)))
}

// board is for a program. Its keys are written once, so that the largest map fits.
type board struct {
	*webmcp.Reply
	Columns   []string `json:"columns"`
	Districts [][]any  `json:"districts" rest:"get_situation"`
}

func readBoard(c *webmcp.Call) *board {
	v := viewOf(c)
	r := &board{
		Reply:   webmcp.Replyf("Every district, as a row."),
		Columns: []string{"id", "owner", "strength", "region", "neighbours"},
	}
	for d, district := range v.Map.Districts {
		held := v.Holdings[d]
		region := v.Map.Regions[district.Region].Name
		neighbours := strings.Fields(districtIDs(v, district.Neighbours))
		r.Districts = append(r.Districts, []any{district.ID, crewID(held.Owner), held.Strength, region, neighbours})
	}
	return r
}
