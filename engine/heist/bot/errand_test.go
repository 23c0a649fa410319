package bot

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
)

// sentOff is the brief of a routine whose human asked for a walk at revision 1. since is what followed, oldest first.
func sentOff(goal grid.Point, since ...engine.Entry) engine.Brief {
	for i := range since {
		since[i].Revision = i + 2
	}
	before := engine.Entry{By: engine.Agent, Command: engine.Command{Verb: heist.EndTurn}}
	history := append([]engine.Entry{before}, since...)
	slices.Reverse(history)
	return engine.Brief{
		Seat: heist.Operative, WithHuman: true, Routine: &engine.RoutineSettings{}, History: slices.Values(history),
		Request: &engine.Request{Command: engine.At(heist.Move, goal), Revision: 1},
	}
}

func TestAnErrandGoesOnUntilSomebodyTakesItBack(t *testing.T) {
	session, err := engine.Start(heist.Game{}, engine.Header{Seed: "1", Difficulty: engine.Normal, Direct: true})
	if err != nil {
		t.Fatal(err)
	}
	v := session.View(heist.Operative).(*heist.View)
	_, goal := Destination(v)
	gave := func(by engine.Actor, verb engine.Verb) []engine.Entry {
		return []engine.Entry{{By: by, Command: engine.Command{Verb: verb}}}
	}
	for name, c := range map[string]struct {
		since []engine.Entry
		stop  string
	}{
		"just asked":        {},
		"its own steps":     {since: gave(engine.Routine, heist.Move)},
		"the agent's words": {since: gave(engine.Agent, engine.Say)},
		"the human's ping":  {since: gave(engine.Human, heist.Ping)},
		"the agent's move":  {gave(engine.Agent, heist.Move), "taken over"},
		"the agent's wait":  {gave(engine.Agent, heist.EndTurn), "taken over"},
		"a rewind":          {gave(engine.Human, heist.Rewind), "rewound"},
		"endless turns":     {slices.Repeat(gave(engine.Routine, heist.EndTurn), longestErrand), "too long"},
	} {
		brief := sentOff(goal, c.since...)
		cmd, walks := Routine(v, brief)
		delay := errandDelay(v, brief)
		noteIsTrue := delay.Passes == walks && strings.Contains(delay.Reason, c.stop)
		if walks != (c.stop == "") || !noteIsTrue || cmd.Text != "" {
			t.Errorf("after %s it gives %v, %t, with the delay %+v", name, cmd, walks, delay)
		}
	}
}
