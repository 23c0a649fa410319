package table

import (
	"slices"
	"strings"
	"time"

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

// MayBuy says, as a refusal, why an actor cannot use the market now. The intel
// is the human's, so an agent spends it only while it holds both seats.
func (t *Table) MayBuy(by engine.Actor) error {
	mode := t.Store.Profile.Mode
	if t.session != nil {
		mode = t.session.Seating().Mode
	}
	switch {
	case t.Barred() != nil:
		return t.Barred()
	case t.Live():
		return engine.Refuse(engine.WrongPhase, "The market is open only between runs.")
	case by != engine.Human && mode != engine.AgentOnly:
		return engine.Refuse(engine.NotYourSeat, "The banked intel is the human's to spend, unless you hold both seats.")
	}
	return nil
}

// Buy unlocks a ware for every later run.
func (t *Table) Buy(by engine.Actor, id string) (engine.Ware, error) {
	if err := t.MayBuy(by); err != nil {
		return engine.Ware{}, err
	}
	profile := &t.Store.Profile
	var ids []string
	for _, ware := range Wares() {
		switch ids = append(ids, ware.ID); {
		case ware.ID != id:
		case slices.Contains(profile.Unlocks, id):
			return ware, engine.Refuse(alreadyOwned, "%s is unlocked already.", ware.Name)
		case ware.Price > profile.Intel:
			return ware, engine.Refuse(engine.CannotAfford, "%s costs %d intel and %d is banked.", ware.Name, ware.Price, profile.Intel)
		default:
			profile.Intel, profile.Unlocks = profile.Intel-ware.Price, append(profile.Unlocks, id)
			return ware, nil
		}
	}
	return engine.Ware{}, engine.Refuse(engine.UnknownTarget, "The market does not sell that. It has %s.", strings.Join(ids, ", "))
}

// settleSeed gives the daily seed its date, in UTC, and fits the unlocks of any other run.
func (t *Table) settleSeed(header *engine.Header, info engine.Info) {
	if strings.EqualFold(header.Seed, engine.Daily) {
		header.Seed = engine.Daily + "-" + time.Now().UTC().Format(time.DateOnly)
	}
	if strings.HasPrefix(header.Seed, engine.Daily+"-") {
		header.Difficulty = engine.Normal
		return
	}
	for _, ware := range info.Wares {
		if header.Level == "" && slices.Contains(t.Store.Profile.Unlocks, ware.ID) {
			header.Unlocks = append(header.Unlocks, ware.ID)
		}
	}
}
