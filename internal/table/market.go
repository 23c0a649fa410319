package table

import (
	"fmt"
	"slices"
	"strings"

	"earpiece/engine"
	"earpiece/engine/games"
)

const alreadyOwned engine.Code = "already_owned"

// Wares lists what banked intel can unlock, in every game.
func Wares() (wares []engine.Ware) {
	for _, game := range games.All() {
		wares = append(wares, game.Info().Wares...)
	}
	return wares
}

// A purchase is one that the agent has asked for. The intel is the human's, so only they can make it.
type purchase struct {
	// wanted is nil unless it waits for their answer.
	wanted *engine.Ware
	// answer is what they said, until the agent has been told.
	answer *News
}

func (t *Table) checkMarketIsOpen() error {
	if err := t.CheckWritable(); err != nil {
		return err
	}
	if t.Live() || t.Suspended() != nil {
		return engine.Refuse(engine.WrongPhase, "The market is open only between runs.")
	}
	return nil
}

// MayAskToBuy says, as a refusal, why the agent cannot ask for a purchase now.
func (t *Table) MayAskToBuy() error {
	if err := t.checkMarketIsOpen(); err != nil {
		return err
	}
	mode := t.NextMode(engine.Agent)
	if t.session != nil {
		mode = t.session.Seating().Mode
	}
	if mode != engine.AgentOnly {
		return engine.Refuse(engine.NotYourSeat, "The banked intel is the human's to spend. You can ask for a purchase only while you hold both seats.")
	}
	return nil
}

// affordable returns the ware with an id, if it is for sale and there is the intel for it.
func (t *Table) affordable(id string) (engine.Ware, error) {
	profile := &t.Store.Profile
	var ids []string
	for _, ware := range Wares() {
		ids = append(ids, ware.ID)
		switch {
		case ware.ID != id:
		case slices.Contains(profile.Unlocks, id):
			return ware, engine.Refuse(alreadyOwned, "%s is unlocked already.", ware.Name)
		case ware.Price > profile.Intel:
			return ware, engine.Refuse(engine.CannotAfford,
				"%s costs %d intel and %d is banked.", ware.Name, ware.Price, profile.Intel)
		default:
			return ware, nil
		}
	}
	return engine.Ware{}, engine.Refuse(engine.UnknownTarget,
		"The market does not sell that. It has %s.", strings.Join(ids, ", "))
}

// WantedWare is the purchase that waits for the human's answer, or nil.
func (t *Table) WantedWare() *engine.Ware {
	if t.checkMarketIsOpen() != nil {
		return nil
	}
	return t.purchase.wanted
}

// Buy unlocks a ware for every later run. For the agent it only asks the human to, in place of any earlier request.
func (t *Table) Buy(by engine.Actor, id string) (engine.Ware, error) {
	err := t.checkMarketIsOpen()
	if by != engine.Human {
		err = t.MayAskToBuy()
	}
	if err != nil {
		return engine.Ware{}, err
	}
	ware, err := t.affordable(id)
	if err != nil {
		return ware, err
	}
	if by != engine.Human {
		t.purchase = purchase{wanted: &ware}
		return ware, nil
	}
	profile := &t.Store.Profile
	profile.Intel -= ware.Price
	profile.Unlocks = append(profile.Unlocks, id)
	if wanted := t.purchase.wanted; wanted != nil && wanted.ID == id {
		bought := fmt.Sprintf("The human bought %s, and %d intel is left.", ware.Name, profile.Intel)
		t.answerPurchase("approved", bought)
	}
	return ware, nil
}

// DeclinePurchase is the human saying no to the one that the agent asked for.
func (t *Table) DeclinePurchase() {
	if wanted := t.purchase.wanted; wanted != nil {
		t.answerPurchase("rejected", fmt.Sprintf("The human did not buy %s.", wanted.Name))
	}
}

func (t *Table) answerPurchase(reason, text string) {
	t.purchase = purchase{answer: &News{reason, text}}
	t.announce()
}

// TakePurchaseAnswer returns the human's answer once, or nil.
func (t *Table) TakePurchaseAnswer() *News {
	answer := t.purchase.answer
	t.purchase.answer = nil
	return answer
}
