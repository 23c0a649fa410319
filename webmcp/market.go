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
	return newTool("purchase_upgrade", "Asks the human to spend banked intel on an implant that every later run starts with. The intel is theirs, so nothing is bought until they click: wait_for_partner gives their answer. Only between runs, and only while you hold both seats.",
		(*table.Table).MayAskToBuy, func(c *call, a args) (*Result, error) {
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
			c.halt = "the purchase waits for the human"
			r := reply("The human is asked to spend %d intel on %s. Nothing is bought until they click.", ware.Price, ware.Name)
			return r.set("pending", true).set("bankedIntel", c.table.Store.Profile.Intel), nil
		})
}

// addMarket lists what is still for sale, for an agent that may buy it.
func addMarket(r *Result, t *table.Table) *Result {
	if t.MayAskToBuy() == nil {
		owned := func(ware engine.Ware) bool { return slices.Contains(t.Store.Profile.Unlocks, ware.ID) }
		setList(r.set("bankedIntel", t.Store.Profile.Intel), "market", slices.DeleteFunc(table.Wares(), owned), "buy a cheaper one first")
	}
	return r
}
