package tandemtools_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/dev/tooltest"
	"earpiece/internal/table"
)

func inTandem(t *testing.T, level string, mode engine.Mode, test func(p *tooltest.Page)) {
	t.Helper()
	tooltest.OnPage(t, func(p *tooltest.Page) {
		p.OK("start_new_run", fmt.Sprintf(`{"game":"tandem","seed":1,"level":%q,"mode":%q}`, level, mode))
		test(p)
	})
}

func tandemView(p *tooltest.Page, actor engine.Actor) *tandem.View {
	return tooltest.Ask(p, func(t *table.Table) *tandem.View { return t.View(actor).(*tandem.View) })
}

// runnerWalks has the human walk to the first of a kind of tile.
func runnerWalks(p *tooltest.Page, to tandem.Tile) {
	p.Helper()
	p.Human(tandem.Walk(tandem.Runner, tandemView(p, engine.Human).Find(to)[0]))
}

func wakesFor(p *tooltest.Page, reason string) tooltest.Answer {
	p.Helper()
	a := p.OK("wait_for_partner", "")
	if a.Reason != reason {
		p.Errorf("the wait ended with %s, want %s", a.Raw, reason)
	}
	return a
}

func TestTandemTranscript(t *testing.T) {
	inTandem(t, "1", engine.Coop, func(p *tooltest.Page) {
		transcript := ""
		call := func(name, args string) {
			a := p.Call(name, args)
			transcript += fmt.Sprintf("> %s %s\n%s\n\n", name, args,
				strings.Replace(a.Raw, `"runId":"`+a.RunID, `"runId":"run-id`, 1))
		}
		call("get_situation", "{}")
		call("move_drone", `{"target":"plate-blue"}`)
		call("move_drone", `{"target":"plate-blue","whenOpen":true}`)
		call("say", `{"text":"Stand on the amber plate, please.","target":"plate-amber"}`)
		runnerWalks(p, 'a')
		call("wait_for_partner", "{}")
		call("get_hint", "{}")
		runnerWalks(p, tandem.RunnerGoal)
		call("wait_for_partner", "{}")
		call("move_drone", `{"target":"goal"}`)
		call("change_level", "{}")
		tooltest.CheckGolden(p.T, "testdata/transcript.txt", transcript)
	})
}

func TestTandemsFirstNextStepWinsAndNamesNoMoveWithoutAHint(t *testing.T) {
	levels := []string{tandem.Endless}
	for _, level := range (tandem.Game{}).Info().Levels {
		levels = append(levels, level.ID)
	}
	for _, level := range levels {
		inTandem(t, level, engine.AgentOnly, func(p *tooltest.Page) {
			a, last := p.OK("get_situation", ""), ""
			if a.Omitted != "" {
				p.Errorf("%s does not fit one result: %s", level, a.Omitted)
			}
			for calls := 0; a.Phase == engine.Playing && calls < 40; calls++ {
				if (tooltest.Offers(a, "move_drone") || tooltest.Offers(a, "move_runner")) && last != "get_hint" {
					p.Fatalf("%s is given away after %s: %s", level, last, a.Raw)
				}
				last, a = a.NextSteps[0].Tool, p.Follow(a.NextSteps[0])
			}
			if v := tandemView(p, engine.Agent); a.Outcome != "won" || v.Moves != v.Par {
				p.Errorf("%s ended with %s", level, a.Raw)
			}
		})
	}
}

func TestTandemsToolsFollowTheSeat(t *testing.T) {
	inTandem(t, "1", engine.Coop, func(p *tooltest.Page) {
		p.Refused(engine.NotYourSeat, "move_runner", `{"direction":"east"}`)
		p.Refused(engine.NotYourSeat, "do_steps", `{"steps":["move_runner {\"direction\":\"east\"}"]}`)
		p.Refused(engine.WrongPhase, "end_turn", "")
		always := strings.Fields("get_situation get_rules set_play_mode say wait_for_partner do_steps get_history leave_run")
		for _, c := range []struct {
			mode engine.Mode
			want string
		}{
			{engine.AgentOnly, "move_drone move_runner get_hint reset_level change_level"},
			{engine.Swap, "set_routine move_runner get_hint reset_level"}, // the human has now taken a seat back
			{engine.Coop, "set_routine move_drone get_hint reset_level"},
			{engine.Solo, ""},
		} {
			p.HumanPicks(c.mode)
			if got := strings.Join(tooltest.Without(p.InScope(), always), " "); got != c.want {
				p.Errorf("in %s the tools are %q, want %q", c.mode, got, c.want)
			}
		}
	})
}

func TestTandemRefusesAMoveWithItsCause(t *testing.T) {
	inTandem(t, "1", engine.Coop, func(p *tooltest.Page) {
		for _, c := range []struct {
			code        engine.Code
			args, words string
		}{
			{engine.BadArgument, `{}`, "Give target"},
			{engine.BadArgument, `{"direction":"east","target":"goal"}`, "goes alone"},
			{engine.BadArgument, `{"x":40,"y":1}`, "x runs from 0 to 10"},
			{engine.UnknownTarget, `{"target":"plate"}`, "plate-amber"},
			{engine.NoRoute, `{"direction":"left"}`, "wall"},
			{engine.NoRoute, `{"target":"Goal"}`, "door-amber is shut unless someone stands on plate-amber"},
			{engine.NoRoute, `{"target":"plate-amber","whenOpen":true}`, "whatever opens"},
			{engine.NoEffect, `{"word":"otter"}`, "No keypad"},
		} {
			if a := p.Refused(c.code, "move_drone", c.args); !strings.Contains(a.Message, c.words) {
				p.Errorf("%s was refused with %q, want %q", c.args, a.Message, c.words)
			}
		}
		p.Refused(engine.BadArgument, "change_level", `{"level":"custom-1zz"}`)
	})
}

func TestATandemWaitWakesWhenItMayBeTheAgentsMove(t *testing.T) {
	inTandem(t, "no-way-back", engine.Coop, func(p *tooltest.Page) {
		p.OK("set_routine", `{"requests":false}`)
		p.Human(tandem.Step(tandem.Runner, grid.North))
		wakesFor(p, "timeout")
		runnerWalks(p, 'a')
		wakesFor(p, "way_open")
		p.Human(tandem.Walk(tandem.Runner, grid.Pt(6, 2)))
		if undo := wakesFor(p, "stuck").NextSteps[0]; p.Follow(undo).Phase != engine.Playing ||
			tandemView(p, engine.Agent).Stuck() {
			p.Errorf("%v left the level stuck", undo)
		}
		p.HumanAsks(tandem.Walk(tandem.Drone, tandemView(p, engine.Human).Find('b')[0]))
		p.Follow(wakesFor(p, "request").NextSteps[0])
		runnerWalks(p, tandem.RunnerGoal)
		wakesFor(p, "partner")
		p.Human(engine.Command{Verb: tandem.Reset})
		wakesFor(p, "taken_back")
	})
}

func TestASignReachesTheAgentOnlyByBeingTold(t *testing.T) {
	inTandem(t, "password", engine.Coop, func(p *tooltest.Page) {
		p.OK("set_routine", `{"requests":false}`)
		runnerWalks(p, tandem.RunnerSign)
		word := tandemView(p, engine.Human).Word
		p.OK("move_drone", `{"target":"keypad"}`)
		for _, tool := range []string{"wait_for_partner", "get_hint", "get_situation", "get_history", "get_rules"} {
			if a := p.OK(tool, ""); strings.Contains(a.Raw, word) {
				p.Errorf("%s has the word %q: %s", tool, word, a.Raw)
			}
		}
		p.Human(engine.Command{Verb: tandem.Tell, Option: word})
		p.Follow(wakesFor(p, "sign").NextSteps[0])
		if !tandemView(p, engine.Agent).Latched(tandem.Keypad) {
			p.Error("the word that was told did not open the doors")
		}
	})
}

func TestTheAgentTellsItsSignBySayingTheWord(t *testing.T) {
	inTandem(t, "password", engine.Swap, func(p *tooltest.Page) {
		a := p.OK("move_runner", `{"target":"runner-sign"}`)
		if tandemView(p, engine.Human).Word != "" {
			p.Error("the human has the word before it is said")
		}
		p.Follow(a.NextSteps[0])
		if told := tandemView(p, engine.Human).Word; !slices.Contains(tandem.Words, told) ||
			told != tandemView(p, engine.Agent).Word {
			p.Errorf("the human was told %q", told)
		}
	})
}

func TestTheFullestTandemBoardFitsEveryResult(t *testing.T) {
	board := tandem.Walled([]string{
		"RabcabcabcA.r", "#############", "DabcabcB.a..d", "#############", "AK####!k.....",
		".............", ".............", ".............", ".............",
	})
	inTandem(t, board.ID(), engine.AgentOnly, func(p *tooltest.Page) { // every call checks its result's size
		p.OK("get_situation", "")
		p.OK("move_runner", `{"target":"plate-amber-1"}`)
		p.OK("move_drone", `{"target":"goal","whenOpen":true}`)
		p.OK("do_steps", `{"steps":["move_runner {\"direction\":\"east\"}","get_hint"],"wait":true}`)
	})
}
