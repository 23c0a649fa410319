package webmcp_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func bank(p *tooltest.Page, intel int) {
	p.Must(func(t *table.Table) error {
		t.Store.Profile.Intel = intel
		return nil
	})
}

func bankedIntel(p *tooltest.Page) int {
	return tooltest.Ask(p, func(t *table.Table) int { return t.Store.Profile.Intel })
}

func humanBuys(p *tooltest.Page, id string) {
	p.Helper()
	p.Must(func(t *table.Table) error {
		_, err := t.Buy(engine.Human, id)
		return err
	})
}

func TestAPurchaseWaitsForTheHuman(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		ware := table.Wares()[0]
		buy := `{"implantId":"` + strings.ToUpper(ware.Name) + `"}`
		bank(p, ware.Price-1)
		p.Refused(engine.NotYourSeat, "purchase_upgrade", buy)
		p.OK("set_play_mode", `{"mode":"agent"}`)
		p.Refused(engine.CannotAfford, "purchase_upgrade", buy)
		p.Refused(engine.UnknownTarget, "purchase_upgrade", `{"implantId":"reflex"}`)

		bank(p, ware.Price+5)
		if a := p.OK("purchase_upgrade", buy); !a.Pending || bankedIntel(p) != ware.Price+5 {
			p.Errorf("%d intel is left after %s", bankedIntel(p), a.Raw)
		}
		answered := p.Listen(p.Context(), "")
		p.Runner.Do((*table.Table).DeclinePurchase)
		if a := <-answered; a.Reason != "rejected" || bankedIntel(p) != ware.Price+5 {
			p.Errorf("%d intel is left after %s", bankedIntel(p), a.Raw)
		}

		p.OK("purchase_upgrade", buy)
		humanBuys(p, ware.ID)
		if a := p.OK("wait_for_partner", ""); a.Reason != "approved" || bankedIntel(p.Reload()) != 5 {
			p.Errorf("%d intel is left after %s", bankedIntel(p), a.Raw)
		}
		p.Refused("already_owned", "purchase_upgrade", buy)
		p.OK("start_new_run", "")
		if fitted := p.View().Implants; !slices.Equal(fitted, []string{ware.ID}) {
			p.Errorf("the next run starts with %v, want %s", fitted, ware.ID)
		}
		p.Refused(engine.WrongPhase, "purchase_upgrade", buy)
	})
}

func TestTheDailyRunIgnoresUnlocksAndDifficulty(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		bank(p, table.Wares()[0].Price)
		humanBuys(p, table.Wares()[0].ID)
		p.OK("start_new_run", `{"seed":"Daily","difficulty":"easy"}`)
		today := "daily-" + time.Now().UTC().Format(time.DateOnly)
		if h := p.Header(); h.Seed != today || h.Difficulty != engine.Normal || p.View().Implants != nil {
			p.Errorf("the daily run has seed %s on %s with %v, want %s on normal with nothing", h.Seed, h.Difficulty,
				p.View().Implants, today)
		}
	})
}

func TestAnAddressCarriesDifficultyAndLevel(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.Refused(engine.BadArgument, "start_new_run", `{"level":"9"}`)
		notice := tooltest.Ask(p, func(t *table.Table) string {
			t.Arrive("?game=heist&difficulty=brutal")
			t.Arrive("?game=heist&difficulty=Hard&level=" + heist.Training)
			return t.Notice
		})
		if h := p.Header(); h.Difficulty != engine.Hard || h.Level != heist.Training ||
			!strings.Contains(notice, "easy, normal, hard or expert") {
			p.Errorf("got %s, level %q and the notice %q", h.Difficulty, h.Level, notice)
		}
	})
}

func TestTrainingIsWonWithATakedownAndBanksNothing(t *testing.T) {
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("start_new_run", `{"mode":"agent","level":"tutorial"}`)
		p.OK("begin_infiltration", "")
		p.Refused(heist.OutOfReach, "take_down_guard", `{"guardId":"Sentry 3"}`)
		p.PlayUntil(func(tooltest.Answer) bool { return p.View().CoresLeft() == 0 })
		p.OK("move_operative", `{"x":21,"y":3,"travel":true}`)
		p.OK("end_turn", "")
		p.OK("take_down_guard", "")
		p.PlayToTheEnd()
		profile := tooltest.Ask(p,
			func(t *table.Table) [2]int { return [2]int{t.Store.Profile.Intel, t.Store.Profile.Finished} })
		if p.View().Outcome != engine.Won || profile != [2]int{} {
			p.Errorf("the outcome is %q, with intel and runs %v", p.View().Outcome, profile)
		}
	})
}
