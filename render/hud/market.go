//go:build js

package hud

import (
	"fmt"
	"slices"

	"earpiece/engine"
	"earpiece/internal/table"
)

func market(t *table.Table) []*Node {
	profile := t.Store.Profile
	var cards []*Node
	for _, ware := range table.Wares() {
		owned, price := slices.Contains(profile.Unlocks, ware.ID), fmt.Sprint(ware.Price, " intel")
		if owned {
			price = "Yours"
		}
		tag := El("p.price", Flag("data-owned", owned), price)
		cards = append(cards, Button("#buy-"+ware.ID, ware.Name, "", El("p", ware.Effect), tag,
			Disabled(owned || ware.Price > profile.Intel), func(t *table.Table) {
				_, err := t.Buy(engine.Human, ware.ID)
				t.Report(err)
			}))
	}
	return []*Node{
		El("p", "You have ", El("strong#banked", profile.Intel),
			" intel banked. What you buy is fitted at the start of every run but the daily one."),
		El("div.offers", cards),
	}
}
