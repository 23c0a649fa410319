package vault_test

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
)

func TestAWrongItemIsAResultAndAWrongIDARefusal(t *testing.T) {
	g := begin(t, "lighthouse", "1", engine.Solo)
	g.refuses(engine.UnknownTarget, use("unlock-trapdoor", "")) // not found yet
	g.do(inspect("coat"), inspect("stove"), inspect("trapdoor"))
	for _, c := range []struct {
		code engine.Code
		cmd  engine.Command
		says string
	}{
		{engine.UnknownTarget, inspect("4821"), "coat, logbook"},
		{engine.UnknownTarget, inspect("chart"), "coat, logbook"},
		{engine.UnknownTarget, goTo("cellar"), "quarters, gallery"},
		{engine.UnknownTarget, use("4821", ""), "unlock-trapdoor"},
		{engine.UnknownTarget, use("unlock-trapdoor", "4821"), "iron-key, match"},
		{engine.BadArgument, use("unlock-trapdoor", ""), "iron-key, match"},
		{engine.NoEffect, goTo("quarters"), "already"},
		{vault.NotReady, g.wrongAnswer(), "exploring"},
		{engine.BadArgument, engine.Command{Verb: vault.Answer, Option: "4821"}, "sealed"},
	} {
		if message := g.refuses(c.code, c.cmd); !strings.Contains(message, c.says) || strings.Contains(message, "4821") {
			t.Errorf("%v was refused with %q", c.cmd, message)
		}
	}
	events := g.do(use("unlock-trapdoor", "match"))
	if v := g.view(); events[0].Kind != vault.WrongItem || len(v.Pack) != 2 || v.Tally != (vault.Tally{Actions: 4, WrongItems: 1}) {
		t.Errorf("the wrong item gave %+v and left %+v", events, v)
	}
	g.do(goTo("gallery"))
	g.refuses(vault.NotHere, inspect("logbook"))
	g.refuses(vault.NotHere, use("unlock-trapdoor", "iron-key"))
}

func TestItemsAreUsedUpAndCombine(t *testing.T) {
	g := begin(t, "night-train", "1", engine.Solo)
	g.do(inspect("berth"), goTo("diner"), inspect("machine"), use("pay-machine", "coin"), inspect("bucket"), inspect("samovar"),
		use("heat-samovar", "ice"), inspect("van-door"), use("unlock-van", "brass-key"), goTo("van"), inspect("toolbox"))
	g.refuses(engine.BadArgument, use("load-torch", "torch"))
	g.do(use("load-torch", "battery"))
	if pack := g.view().Pack; len(pack) != 1 || pack[0].ID != "lit-torch" {
		t.Errorf("the pack holds %v", pack)
	}
	g.refuses(engine.NoEffect, use("load-torch", "battery"))
}

func TestLookingAgainIsFree(t *testing.T) {
	g := begin(t, "lighthouse", "1", engine.Solo)
	first := g.do(inspect("coat"))
	again := g.do(goTo("gallery"), inspect("iron-key"), inspect("coat"))
	if again[0].Text != first[0].Text || len(again) != 1 || g.view().Actions != 2 {
		t.Errorf("after %d actions it read %+v", g.view().Actions, again)
	}
}

func TestAnAnswerIsNormalisedAndSalted(t *testing.T) {
	for level, spellings := range map[string][]string{
		"night-office": {"4821", " 4-8-2-1 ", "The code is 4, 8, 2, 1."},
		"lighthouse":   {"red green blue white", "RED,Green; blue then white", "redgreenbluewhite"},
	} {
		g := begin(t, level, "1", engine.Solo)
		want := g.sealed(spellings[0]).Option
		for _, spelling := range spellings {
			if got := g.sealed(spelling).Option; got != want {
				t.Errorf("%q sealed as %s, want %s", spelling, got, want)
			}
		}
		if begin(t, level, "2", engine.Solo).sealed(spellings[0]).Option == want {
			t.Errorf("%s seals alike under two seeds", level)
		}
		for _, misshapen := range []string{"", "482 red", spellings[0] + spellings[0]} {
			if _, err := g.view().Lock.Seal(misshapen); err == nil {
				t.Errorf("%s took %q", level, misshapen)
			}
		}
	}
}

func TestNothingFollowsAnEscape(t *testing.T) {
	g := explored(t, "night-office", "1")
	g.do(g.sealed(g.deduce()))
	g.refuses(engine.WrongPhase, g.wrongAnswer())
}
