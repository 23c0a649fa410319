package webmcp

import (
	"slices"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/table"
)

func (p *page) bank(intel int) {
	p.must(func(t *table.Table) error {
		t.Store.Profile.Intel = intel
		return nil
	})
}

func (p *page) header() engine.Header {
	return ask(p, func(t *table.Table) engine.Header { return t.Session().Header() })
}

func (p *page) intel() int { return ask(p, func(t *table.Table) int { return t.Store.Profile.Intel }) }

func (p *page) humanBuys(id string) {
	p.Helper()
	p.must(func(t *table.Table) error {
		_, err := t.Buy(engine.Human, id)
		return err
	})
}

func TestAPurchaseWaitsForTheHuman(t *testing.T) {
	onPage(t, func(p *page) {
		ware := table.Wares()[0]
		buy := `{"implantId":"` + strings.ToUpper(ware.Name) + `"}`
		p.bank(ware.Price - 1)
		p.refused(engine.NotYourSeat, "purchase_upgrade", buy)
		p.ok("set_play_mode", `{"mode":"agent"}`)
		p.refused(engine.CannotAfford, "purchase_upgrade", buy)
		p.refused(engine.UnknownTarget, "purchase_upgrade", `{"implantId":"reflex"}`)

		p.bank(ware.Price + 5)
		if a := p.ok("purchase_upgrade", buy); !a.Pending || p.intel() != ware.Price+5 {
			p.Errorf("%d intel is left after %s", p.intel(), a.raw)
		}
		answered := p.listen(p.Context(), "")
		p.runner.Do((*table.Table).DeclinePurchase)
		if a := <-answered; a.Reason != "rejected" || p.intel() != ware.Price+5 {
			p.Errorf("%d intel is left after %s", p.intel(), a.raw)
		}

		p.ok("purchase_upgrade", buy)
		p.humanBuys(ware.ID)
		if a := p.ok("wait_for_partner", ""); a.Reason != "approved" || p.reload().intel() != 5 {
			p.Errorf("%d intel is left after %s", p.intel(), a.raw)
		}
		p.refused("already_owned", "purchase_upgrade", buy)
		p.ok("start_new_run", "")
		if fitted := p.view().Implants; !slices.Equal(fitted, []string{ware.ID}) {
			p.Errorf("the next run starts with %v, want %s", fitted, ware.ID)
		}
		p.refused(engine.WrongPhase, "purchase_upgrade", buy)
	})
}

func TestTheDailyRunIgnoresUnlocksAndDifficulty(t *testing.T) {
	onPage(t, func(p *page) {
		p.bank(table.Wares()[0].Price)
		p.humanBuys(table.Wares()[0].ID)
		p.ok("start_new_run", `{"seed":"Daily","difficulty":"easy"}`)
		today := "daily-" + time.Now().UTC().Format(time.DateOnly)
		if h := p.header(); h.Seed != today || h.Difficulty != engine.Normal || p.view().Implants != nil {
			p.Errorf("the daily run has seed %s on %s with %v, want %s on normal with nothing", h.Seed, h.Difficulty, p.view().Implants, today)
		}
	})
}

func TestAnAddressCarriesDifficultyAndLevel(t *testing.T) {
	onPage(t, func(p *page) {
		p.refused(engine.BadArgument, "start_new_run", `{"level":"9"}`)
		notice := ask(p, func(t *table.Table) string {
			t.Arrive("?game=heist&difficulty=brutal")
			t.Arrive("?game=heist&difficulty=Hard&level=" + heist.Training)
			return t.Notice
		})
		if h := p.header(); h.Difficulty != engine.Hard || h.Level != heist.Training || !strings.Contains(notice, "easy, normal or hard") {
			p.Errorf("got %s, level %q and the notice %q", h.Difficulty, h.Level, notice)
		}
	})
}

func TestTrainingIsWonWithATakedownAndBanksNothing(t *testing.T) {
	onPage(t, func(p *page) {
		p.ok("start_new_run", `{"mode":"agent","level":"tutorial"}`)
		p.ok("begin_infiltration", "")
		p.refused(heist.OutOfReach, "take_down_guard", `{"guardId":"Sentry 3"}`)
		p.playUntil(func(answer) bool { return p.view().CoresLeft() == 0 })
		p.ok("move_operative", `{"x":21,"y":3,"travel":true}`)
		p.ok("end_turn", "")
		p.ok("take_down_guard", "")
		p.playToTheEnd()
		profile := ask(p, func(t *table.Table) [2]int { return [2]int{t.Store.Profile.Intel, t.Store.Profile.Finished} })
		if p.view().Outcome != engine.Won || profile != [2]int{} {
			p.Errorf("the outcome is %q, with intel and runs %v", p.view().Outcome, profile)
		}
	})
}
