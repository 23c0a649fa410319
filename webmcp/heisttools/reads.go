package heisttools

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

func readTools() []*webmcp.Tool {
	onFloor := webmcp.During(heist.ID, engine.Playing, engine.Briefing)
	whileLive := webmcp.During(heist.ID, engine.Playing, engine.Briefing, engine.Implant)
	whileOpen := webmcp.During(heist.ID, engine.Playing, engine.Briefing, engine.Implant, engine.Over)
	return []*webmcp.Tool{
		webmcp.NewTool("assess_tile",
			"Says what is on one tile, who sees it now, and who would see or catch the operative ending the turn there. For a guard or camera it gives the exact cone and next move.",
			onFloor, assessTile),
		webmcp.NewTool("plan_route",
			"Plans the operative's walk to a tile, thing or room without moving: its length, cost, the steps that are exposed and to whom, cover, locks and the worst step. It counts on armed orders and the routine, and past forecastTurns it is a guess. The human sees the same on hovering, without the rounds that only you know.",
			onFloor, planRoute),
		webmcp.NewTool("list_abilities",
			"The handler's abilities with their live costs, durations and cooldowns, the effects that are running and the armed orders.",
			whileLive, listAbilities),
		webmcp.NewTool("get_run_status",
			"The run so far: floor, cores left, intel, implants, rewinds and totals.",
			whileOpen, getRunStatus).Untrusted(), // the human may have typed the seed
	}
}

type abilitiesResult struct {
	*webmcp.Reply
	Abilities []abilityLine `json:"abilities"`
	effects
	OperativeCosts string `json:"operativeCosts"`
}

type abilityLine struct {
	Tool   string `json:"tool"`
	Cost   int    `json:"cost"`
	Effect string `json:"effect"`
	Ready  bool   `json:"ready"`
	Why    string `json:"why,omitempty"`
}

func listAbilities(c *webmcp.Call, _ struct{}) (*abilitiesResult, error) {
	v := viewOf(c)
	handler, o := v.Rules.Handler, v.Rules.Operative
	r := &abilitiesResult{
		Reply: webmcp.Replyf("%d of %d bandwidth; %d of %d lasting effects.",
			v.Bandwidth, handler.Bandwidth+handler.Bank, len(v.Effects()), handler.MaxEffects),
		effects: effectsOf(v),
		OperativeCosts: fmt.Sprintf("move %d a tile, sprint %d for %d tiles, hack %d, intel %d, door %d, takedown %d",
			o.MoveCost, o.Sprint.Cost, o.SprintTiles, o.Hack.Cost, o.LiftCost, o.Door.Cost, o.TakedownCost),
	}
	for _, verb := range heist.Abilities() {
		why := whyNotReady(v, verb)
		r.Abilities = append(r.Abilities, abilityLine{
			Tool:   stepFor(v, engine.At(verb, grid.Point{}), "").Tool,
			Cost:   v.Rules.Ability(verb).Cost,
			Effect: v.Rules.Explain(verb),
			Ready:  why == "",
			Why:    why,
		})
	}
	return r, nil
}

func whyNotReady(v *heist.View, verb engine.Verb) string {
	lasting := verb == heist.Loop || verb == heist.CutPower
	switch {
	case verb == heist.CutPower && v.DarkFor+v.CooldownFor > 0:
		return v.Check(engine.Command{Verb: verb}).Error()
	case v.Rules.Ability(verb).Cost > v.Bandwidth:
		return "Not enough bandwidth this turn."
	case lasting && len(v.Effects()) >= v.Rules.Handler.MaxEffects:
		return "Too many lasting effects are running."
	}
	return ""
}

// effects are what the handler has running or armed.
type effects struct {
	Effects []string `json:"effects,omitempty"`
	Orders  []string `json:"orders,omitempty"`
}

func effectsOf(v *heist.View) effects {
	e := effects{Effects: v.Effects()}
	for _, order := range v.Orders {
		e.Orders = append(e.Orders, order.ID+": "+v.DescribeOrder(order))
	}
	return e
}

type runStatus struct {
	*webmcp.Reply
	Seed        string            `json:"seed"`
	Difficulty  engine.Difficulty `json:"difficulty"`
	Floors      int               `json:"floors"`
	CoresLeft   int               `json:"coresLeft"`
	Intel       int               `json:"intel"`
	BankedIntel int               `json:"bankedIntel"`
	Implants    []heist.Perk      `json:"implants"`
	RewindsLeft int               `json:"rewindsLeft"`
	Totals      heist.Tally       `json:"totals"`
	grading
}

func getRunStatus(c *webmcp.Call, _ struct{}) (*runStatus, error) {
	v := viewOf(c)
	header := c.Table.Session().Header()
	return &runStatus{
		Reply:       webmcp.Replyf("Floor %d of %d, with %d intel.", v.Floor, len(v.Rules.Floors), v.Intel),
		Seed:        header.Seed,
		Difficulty:  header.Difficulty,
		Floors:      len(v.Rules.Floors),
		CoresLeft:   v.CoresLeft(),
		Intel:       v.Intel,
		BankedIntel: c.Table.Store.Profile.Intel,
		Implants:    append([]heist.Perk{}, v.Rules.ImplantsOf(v.Implants)...),
		RewindsLeft: v.Rewinds,
		Totals:      v.Totals(),
		grading:     gradingOf(v),
	}, nil
}
