package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

func purchaseUpgrade() *tool {
	type args struct {
		ImplantID string `json:"implantId" jsonschema:"The id of an implant in get_situation's market."`
		retry
	}
	mayBuy := func(t *table.Table) error { return t.MayBuy(engine.Agent) }
	return newTool("purchase_upgrade", "Spends banked intel on an implant that every later run starts with. Only between runs, and only while you hold both seats.",
		mayBuy, func(c *call, a args) (*Result, error) {
			id := a.ImplantID
			for _, ware := range table.Wares() {
				if fold(id) == fold(ware.ID) || fold(id) == fold(ware.Name) {
					id = ware.ID
				}
			}
			ware, err := c.table.Buy(engine.Agent, id)
			if err != nil {
				return nil, err
			}
			c.acted = true
			return reply("%s is unlocked: %s", ware.Name, ware.Effect).set("bankedIntel", c.table.Store.Profile.Intel), nil
		})
}

// addMarket lists what is still for sale, for an agent that may buy it.
func addMarket(r *Result, t *table.Table) *Result {
	if t.MayBuy(engine.Agent) == nil {
		owned := func(ware engine.Ware) bool { return slices.Contains(t.Store.Profile.Unlocks, ware.ID) }
		setList(r.set("bankedIntel", t.Store.Profile.Intel), "market", slices.DeleteFunc(table.Wares(), owned), "buy a cheaper one first")
	}
	return r
}
