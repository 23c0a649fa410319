package store

import (
	"encoding/json"
	"fmt"
	"slices"
)

// keptReceipts is how many calls can be repeated safely.
const keptReceipts = 256

// A Receipt is the answer to a call that carried an actionId, kept so that a repeat acts once.
type Receipt struct {
	ActionID string `json:"actionId"`
	// Call stands for the tool and its arguments.
	Call   string          `json:"call"`
	Result json.RawMessage `json:"result"`
	Serial int             `json:"serial"`
}

// receipts is a ring with a key for each slot, so that adding one writes one.
type receipts struct {
	ring    [keptReceipts]Receipt
	next    int
	unsaved []Item
}

func (r *receipts) load(disk Disk) error {
	items, err := disk.Read("receipt/")
	for _, item := range items {
		var receipt Receipt
		if decode([]byte(item.Value), &receipt) == nil && receipt.Serial >= 0 {
			r.ring[receipt.Serial%keptReceipts] = receipt
			r.next = max(r.next, receipt.Serial+1)
		}
	}
	return err
}

// Receipt finds the kept answer for an actionId.
func (s *Store) Receipt(actionID string) (Receipt, bool) {
	for _, receipt := range s.receipts.ring {
		if actionID != "" && receipt.ActionID == actionID {
			return receipt, true
		}
	}
	return Receipt{}, false
}

// Keep adds a receipt, in place of an earlier one for its actionId or else of the
// oldest. It is saved with the command that it answers.
func (s *Store) Keep(receipt Receipt) {
	r := &s.receipts
	if earlier, seen := s.Receipt(receipt.ActionID); seen {
		receipt.Serial = earlier.Serial
	} else {
		receipt.Serial = r.next
		r.next++
	}
	slot := receipt.Serial % keptReceipts
	r.ring[slot] = receipt
	item := encode(fmt.Sprintf("receipt/%03d", slot), receipt)
	r.unsaved = append(slices.DeleteFunc(r.unsaved, func(old Item) bool { return old.Key == item.Key }), item)
}
