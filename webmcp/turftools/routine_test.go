package turftools_test

import (
	"testing"
	"testing/synctest"
	"time"

	"earpiece/engine"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func TestARivalHasNoRoutineAndIsWokenOnlyToChoose(t *testing.T) {
	inMatch(t, table.Setup{Seed: "1", Mode: engine.Coop}, func(p *tooltest.Page) {
		p.Refused(engine.NotYourSeat, "set_routine", `{"requests":true}`)
		for turfView(p).Round < 4 {
			woken := p.Listen(p.Context(), "")
			humanTakesATurn(p)
			a := <-woken
			if a.Reason != "your_move" || tooltest.FieldOf[[]string](a, "fronts") == nil {
				p.Fatalf("the wait ended with nothing to choose: %s", a.Raw)
			}
			time.Sleep(20 * time.Second)
			synctest.Wait()
			if p.Revision() != a.Revision {
				p.Fatal("something moved while the rival was thinking")
			}
			agentTakesATurn(p, a)
		}
	})
}
