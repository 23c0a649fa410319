package engine_test

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
)

func TestSpeechHasLimits(t *testing.T) {
	s, longest := sit(t, engine.Coop, engine.Agent), strings.Repeat("é", engine.MaxSpeech)
	s.refuses(engine.Agent, say(" \n"), engine.BadArgument)
	s.refuses(engine.Agent, say(longest+"!"), engine.BadArgument)
	s.refuses(engine.Agent, do(right).Saying("%s!", longest), engine.BadArgument)

	entry := s.accepts(engine.Agent, say("  "+longest+strings.Repeat(" ", 9000)))
	if said := entry.Events[0]; said.Speech != longest || said.Text != "" {
		t.Errorf("what was typed belongs in Speech alone: %+v", said)
	}
	if entry.Command.Text != longest {
		t.Errorf("the record keeps %d bytes of text, padding and all", len(entry.Command.Text))
	}
}

func TestOnlyTheHumanAsksAndOnlyForThePartnersMoves(t *testing.T) {
	s := sit(t, engine.Coop, engine.Agent)
	s.refuses(engine.Agent, ask(do(left)), engine.NotYourSeat)
	s.refuses(engine.Human, ask(do(left)), engine.NotYourSeat)
	s.refuses(engine.Human, do(engine.Ask), engine.BadArgument)
	s.refuses(engine.Human, do(engine.Dismiss), engine.NoEffect)
}

func TestWhatClosesARequest(t *testing.T) {
	wanted := engine.At(right, grid.Pt(1, 2))
	for name, then := range map[string]struct {
		by     engine.Actor
		cmd    engine.Command
		closes bool
	}{
		"doing it":           {engine.Agent, wanted, true},
		"a reply":            {engine.Agent, say("No."), true},
		"withdrawing it":     {engine.Human, do(engine.Dismiss), true},
		"a change of seats":  {engine.Human, mode(engine.Swap), true},
		"the end of the run": {engine.Human, do(stop), true},
		"doing it elsewhere": {engine.Agent, engine.At(right, grid.Pt(3, 4)), false},
		"the human's move":   {engine.Human, do(left), false},
		"the human's words":  {engine.Human, say("Please."), false},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, engine.Coop, engine.Agent)
			s.accepts(engine.Human, ask(wanted))
			s.accepts(then.by, then.cmd)
			if closed := s.Request() == nil; closed != then.closes {
				t.Errorf("closed = %t", closed)
			}
		})
	}
}
