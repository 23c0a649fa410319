package webmcp_test

import (
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/internal/dev/tooltest"
	"earpiece/webmcp"
)

func TestAPanicIsAnsweredAndPlayGoesOn(t *testing.T) {
	tooltest.InRun(t, engine.AgentOnly, func(p *tooltest.Page) {
		crash := func(*webmcp.Call, struct{}) (*webmcp.Reply, error) { panic("a bug") }
		p.Server.Add(webmcp.NewTool("crash", "", webmcp.During(heist.ID, engine.Playing), crash))
		p.Refused("internal_error", "crash", "")
		p.OK("end_turn", "")
		if traffic := tooltest.Ask(p, p.Server.Traffic); len(traffic) != 2 || !traffic[0].Refused ||
			traffic[1].Refused || traffic[1].Result() == "" {
			p.Errorf("the inspector has %s", tooltest.JSON(traffic))
		}
	})
}

func TestAClosedGameRefusesACallAndEndsAWait(t *testing.T) {
	tooltest.InRun(t, engine.Coop, func(p *tooltest.Page) {
		waiting := p.Listen(p.Context(), "")
		began := time.Now()
		p.Runner.Close()
		for _, a := range []tooltest.Answer{<-waiting, p.Call("get_situation", ""), p.Call("wait_for_partner", "")} {
			if a.Code != string(engine.WrongPhase) || !strings.Contains(a.Message, "closed") {
				p.Errorf("a closed game answered %s", a.Raw)
			}
		}
		if took := time.Since(began); took > 0 {
			p.Errorf("the wait went on for %v", took)
		}
	})
}
