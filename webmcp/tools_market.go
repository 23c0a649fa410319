package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

func purchaseUpgrade() *Tool {
	type args struct {
		ImplantID string `json:"implantId" jsonschema:"The id of an implant in get_situation's market."`
		Retry
	}
	type result struct {
		*Reply
		Pending     bool `json:"pending"`
		BankedIntel int  `json:"bankedIntel"`
	}
	const description = "Asks the human to spend banked intel on an implant that every later run starts with. The intel is theirs, so nothing is bought until they click: wait_for_partner gives their answer. Only between runs, and only while you hold both seats."
	return NewTool("purchase_upgrade", description, (*table.Table).MayAskToBuy, func(c *Call, a args) (*result, error) {
		id := a.ImplantID
		for _, ware := range table.Wares() {
			if Fold(id) == Fold(ware.ID) || Fold(id) == Fold(ware.Name) {
				id = ware.ID
			}
		}
		ware, err := c.Table.Buy(engine.Agent, id)
		if err != nil {
			return nil, err
		}
		c.Acted = true
		c.Halt = "the purchase waits for the human"
		const message = "The human is asked to spend %d intel on %s. Nothing is bought until they click."
		reply := Replyf(message, ware.Price, ware.Name)
		return &result{Reply: reply, Pending: true, BankedIntel: c.Table.Store.Profile.Intel}, nil
	})
}

// A Market is what is still for sale.
type Market struct {
	BankedIntel int           `json:"bankedIntel"`
	Wares       []engine.Ware `json:"market,omitempty" rest:"buy a cheaper one first"`
}

// Market is nil unless the agent may ask to buy.
func (c *Call) Market() *Market {
	if c.Table.MayAskToBuy() != nil {
		return nil
	}
	profile := c.Table.Store.Profile
	owned := func(ware engine.Ware) bool { return slices.Contains(profile.Unlocks, ware.ID) }
	return &Market{profile.Intel, slices.DeleteFunc(table.Wares(), owned)}
}
