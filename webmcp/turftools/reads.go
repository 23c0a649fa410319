package turftools

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/webmcp"
)

func estimateAttack() *webmcp.Tool {
	type args struct {
		attackArgs
		Strength int `json:"strength,omitempty" jsonschema:"Suppose that from had this many units, as after reinforcing or a capture. The default is what it has." min:"1"`
	}
	type result struct {
		*webmcp.Reply
		Attackers        int     `json:"attackers"`
		Defenders        int     `json:"defenders"`
		Chance           float64 `json:"chance"`
		ExpectedLosses   float64 `json:"expectedLosses"`
		ExpectedKills    float64 `json:"expectedKills"`
		SurvivorsIfTaken float64 `json:"survivorsIfTaken"`
	}
	const description = "The exact odds of an attack, worked out from every way the dice can fall: the chance of taking the district, and the units lost on average. It takes any two neighbours, so it also weighs a later attack or the other crew's. Free."
	scope := webmcp.During(turf.ID, engine.Playing)
	return webmcp.NewTool("estimate_attack", description, scope, func(c *webmcp.Call, a args) (*result, error) {
		found, err := findDistricts(viewOf(c), a.From, a.To)
		if err != nil {
			return nil, err
		}
		from, to := found[0], found[1]
		p, err := viewOf(c).Supposing(from, to, a.Strength)
		if err != nil {
			return nil, err
		}
		odds := p.Odds(from, to, a.stop())
		attackers, defenders := p.Force(from, a.stop()), p.Holdings[to].Strength
		prize := p.Map.Districts[to].Name
		return &result{
			Reply:            webmcp.Replyf("%d attacking %d: %v to take %s.", attackers, defenders, odds.Taken, prize),
			Attackers:        attackers,
			Defenders:        defenders,
			Chance:           float64((odds.Taken+500_000)/1_000_000) / 1e6, // rounded to six places
			ExpectedLosses:   float64(odds.Lost) / 100,
			ExpectedKills:    float64(odds.Felled) / 100,
			SurvivorsIfTaken: float64(odds.Survivors) / 100,
		}, nil
	})
}

func listLegalMoves() *webmcp.Tool {
	type result struct {
		*webmcp.Reply
		*moves
		Fronts []string `json:"fronts,omitempty" rest:"get_situation"`
	}
	const description = "Lists what you may do now: where to reinforce, each attack with its odds, and the fortifying moves. Before you have reinforced, it gives each attack's odds as if all the new units went there. Free."
	scope := webmcp.During(turf.ID, engine.Playing)
	return webmcp.NewTool("list_legal_moves", description, scope, func(c *webmcp.Call, _ struct{}) (*result, error) {
		v := viewOf(c)
		if c.Seats()&v.Turn == 0 {
			return &result{Reply: webmcp.Replyf("None but resign: it is %s's turn.", crewID(v.Turn))}, nil
		}
		r := &result{Reply: webmcp.Replyf("The moves of %s.", crewID(v.Turn)), moves: movesIn(v)}
		if v.Reserve > 0 {
			r.Fronts = fronts(v)
		}
		return r, nil
	})
}

// legalMoves are the moves, or in the other crew's turn only a yourTurn of false.
type legalMoves struct {
	YourTurn *bool `json:"yourTurn,omitempty"`
	*moves
}

func readLegalMoves(c *webmcp.Call) *legalMoves {
	v := viewOf(c)
	if c.Seats()&v.Turn == 0 {
		return &legalMoves{YourTurn: new(false)}
	}
	return &legalMoves{moves: movesIn(v)}
}

// moves are those that would be accepted now.
type moves struct {
	Stage        turf.Stage `json:"stage"`
	ToPlace      int        `json:"toPlace,omitempty"`
	CanReinforce string     `json:"canReinforce,omitempty"`
	CanAttack    []string   `json:"canAttack,omitempty" rest:"list_legal_moves"`
	CanFortify   []string   `json:"canFortify,omitempty" rest:"any two of yours that a chain of yours joins"`
	CanEndTurn   bool       `json:"canEndTurn"`
}

func movesIn(v *turf.View) *moves {
	m := &moves{Stage: v.Stage, ToPlace: v.Reserve, CanEndTurn: v.Reserve == 0}
	if v.Reserve > 0 {
		m.CanReinforce = districtIDs(v, v.Sites())
	}
	for _, o := range openings(v) {
		strength := v.Holdings[o.from].Strength
		line := fmt.Sprintf("%s %d > %s: %v", idOfDistrict(v, o.from), strength, standing(v, o.to), o.odds)
		m.CanAttack = append(m.CanAttack, line)
	}
	for _, from := range v.Held(v.Turn) {
		if to := v.Destinations(from); len(to) > 0 {
			line := fmt.Sprintf("up to %d from %s > %s", v.Free(from), idOfDistrict(v, from), districtIDs(v, to))
			m.CanFortify = append(m.CanFortify, line)
		}
	}
	return m
}
