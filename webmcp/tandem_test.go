package webmcp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/tandem"
	"earpiece/internal/table"
)

func inTandem(t *testing.T, level string, mode engine.Mode, test func(p *page)) {
	t.Helper()
	onPage(t, func(p *page) {
		p.ok("start_new_run", fmt.Sprintf(`{"game":"tandem","seed":1,"level":%q,"mode":%q}`, level, mode))
		test(p)
	})
}

func (p *page) tandemView(actor engine.Actor) *tandem.View {
	return ask(p, func(t *table.Table) *tandem.View { return t.View(actor).(*tandem.View) })
}

// runnerWalks has the human walk to the first of a kind of tile.
func (p *page) runnerWalks(to tandem.Tile) {
	p.Helper()
	p.human(tandem.Walk(tandem.Runner, p.tandemView(engine.Human).Find(to)[0]))
}

func (p *page) wakesFor(reason string) answer {
	p.Helper()
	a := p.ok("wait_for_partner", "")
	if a.Reason != reason {
		p.Errorf("the wait ended with %s, want %s", a.raw, reason)
	}
	return a
}

func TestTandemTranscript(t *testing.T) {
	inTandem(t, "1", engine.Coop, func(p *page) {
		transcript := ""
		call := func(name, args string) {
			a := p.call(name, args)
			transcript += fmt.Sprintf("> %s %s\n%s\n\n", name, args, strings.Replace(a.raw, `"runId":"`+a.RunID, `"runId":"run-id`, 1))
		}
		call("get_situation", "{}")
		call("move_drone", `{"target":"plate-blue"}`)
		call("move_drone", `{"target":"plate-blue","whenOpen":true}`)
		call("say", `{"text":"Stand on the amber plate, please.","target":"plate-amber"}`)
		p.runnerWalks('a')
		call("wait_for_partner", "{}")
		call("get_hint", "{}")
		p.runnerWalks(tandem.RunnerGoal)
		call("wait_for_partner", "{}")
		call("move_drone", `{"target":"goal"}`)
		call("change_level", "{}")
		checkGolden(p.T, "testdata/tandem_transcript.txt", transcript)
	})
}

func TestTandemsFirstNextStepWinsAndNamesNoMoveWithoutAHint(t *testing.T) {
	levels := []string{tandem.Endless}
	for _, level := range (tandem.Game{}).Info().Levels {
		levels = append(levels, level.ID)
	}
	for _, level := range levels {
		inTandem(t, level, engine.AgentOnly, func(p *page) {
			a, last := p.ok("get_situation", ""), ""
			if a.Omitted != "" {
				p.Errorf("%s does not fit one result: %s", level, a.Omitted)
			}
			for calls := 0; a.Phase == engine.Playing && calls < 40; calls++ {
				if (offers(a, "move_drone") || offers(a, "move_runner")) && last != "get_hint" {
					p.Fatalf("%s is given away after %s: %s", level, last, a.raw)
				}
				last, a = a.NextSteps[0].Tool, p.follow(a.NextSteps[0])
			}
			if v := p.tandemView(engine.Agent); a.Outcome != "won" || v.Moves != v.Par {
				p.Errorf("%s ended with %s", level, a.raw)
			}
		})
	}
}

func TestTandemsToolsFollowTheSeat(t *testing.T) {
	inTandem(t, "1", engine.Coop, func(p *page) {
		p.refused(engine.NotYourSeat, "move_runner", `{"direction":"east"}`)
		p.refused(engine.NotYourSeat, "do_steps", `{"steps":["move_runner {\"direction\":\"east\"}"]}`)
		p.refused(engine.WrongPhase, "end_turn", "")
		always := strings.Fields("get_situation get_rules set_play_mode say wait_for_partner do_steps get_history leave_run")
		for _, c := range []struct {
			mode engine.Mode
			want string
		}{
			{engine.AgentOnly, "move_drone move_runner get_hint reset_level change_level"},
			{engine.Swap, "move_runner get_hint reset_level"}, // the human has now taken a seat back
			{engine.Coop, "move_drone get_hint reset_level"},
			{engine.Solo, ""},
		} {
			p.humanPicks(c.mode)
			if got := strings.Join(without(p.inScope(), always), " "); got != c.want {
				p.Errorf("in %s the tools are %q, want %q", c.mode, got, c.want)
			}
		}
	})
}

func TestTandemRefusesAMoveWithItsCause(t *testing.T) {
	inTandem(t, "1", engine.Coop, func(p *page) {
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
			if a := p.refused(c.code, "move_drone", c.args); !strings.Contains(a.Message, c.words) {
				p.Errorf("%s was refused with %q, want %q", c.args, a.Message, c.words)
			}
		}
		p.refused(engine.BadArgument, "change_level", `{"level":"custom-1zz"}`)
	})
}

func TestATandemWaitWakesWhenItMayBeTheAgentsMove(t *testing.T) {
	inTandem(t, "no-way-back", engine.Coop, func(p *page) {
		p.human(tandem.Step(tandem.Runner, grid.North))
		p.wakesFor("timeout")
		p.runnerWalks('a')
		p.wakesFor("way_open")
		p.human(tandem.Walk(tandem.Runner, grid.Pt(6, 2)))
		if undo := p.wakesFor("stuck").NextSteps[0]; p.follow(undo).Phase != engine.Playing || p.tandemView(engine.Agent).Stuck() {
			p.Errorf("%v left the level stuck", undo)
		}
		p.humanAsks(tandem.Walk(tandem.Drone, p.tandemView(engine.Human).Find('b')[0]))
		p.follow(p.wakesFor("request").NextSteps[0])
		p.runnerWalks(tandem.RunnerGoal)
		p.wakesFor("partner")
		p.human(engine.Command{Verb: tandem.Reset})
		p.wakesFor("taken_back")
	})
}

func TestASignReachesTheAgentOnlyByBeingTold(t *testing.T) {
	inTandem(t, "password", engine.Coop, func(p *page) {
		p.runnerWalks(tandem.RunnerSign)
		word := p.tandemView(engine.Human).Word
		p.ok("move_drone", `{"target":"keypad"}`)
		for _, tool := range []string{"wait_for_partner", "get_hint", "get_situation", "get_history", "get_rules"} {
			if a := p.ok(tool, ""); strings.Contains(a.raw, word) {
				p.Errorf("%s has the word %q: %s", tool, word, a.raw)
			}
		}
		p.human(engine.Command{Verb: tandem.Tell, Option: word})
		if p.follow(p.wakesFor("sign").NextSteps[0]); !p.tandemView(engine.Agent).Latched(tandem.Keypad) {
			p.Error("the word that was told did not open the doors")
		}
	})
}

func TestTheAgentTellsItsSignBySayingTheWord(t *testing.T) {
	inTandem(t, "password", engine.Swap, func(p *page) {
		a := p.ok("move_runner", `{"target":"runner-sign"}`)
		if p.tandemView(engine.Human).Word != "" {
			p.Error("the human has the word before it is said")
		}
		p.follow(a.NextSteps[0])
		if told := p.tandemView(engine.Human).Word; !slices.Contains(tandem.Words, told) || told != p.tandemView(engine.Agent).Word {
			p.Errorf("the human was told %q", told)
		}
	})
}

func TestTheFullestTandemBoardFitsEveryResult(t *testing.T) {
	board := tandem.Walled([]string{
		"RabcabcabcA.r", "#############", "DabcabcB.a..d", "#############", "AK####!k.....",
		".............", ".............", ".............", ".............",
	})
	inTandem(t, board.ID(), engine.AgentOnly, func(p *page) { // every call checks its result's size
		p.ok("get_situation", "")
		p.ok("move_runner", `{"target":"plate-amber-1"}`)
		p.ok("move_drone", `{"target":"goal","whenOpen":true}`)
		p.ok("do_steps", `{"steps":["move_runner {\"direction\":\"east\"}","get_hint"],"wait":true}`)
	})
}
