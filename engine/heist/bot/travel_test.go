package bot_test

import (
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

func TestTravelStopsForTheRightReason(t *testing.T) {
	for name, c := range map[string]struct {
		row        string
		idle, goal int
		stop       string
		endsAt     int
	}{
		"over several turns":    {row: "#@...+....#", goal: 9, stop: bot.Arrived, endsAt: 9},
		"beside what is solid":  {row: "#@...o#", goal: 5, stop: bot.Arrived, endsAt: 4},
		"into a doorway":        {row: "#@.+..#", goal: 3, stop: bot.Arrived, endsAt: 3},
		"walled off":            {row: "#@.#..#", goal: 5, stop: "no way leads to 5,1", endsAt: 1},
		"off the floor":         {row: "#@.#", goal: 50, stop: "no way leads to 50,1", endsAt: 1},
		"at a maglock":          {row: "#@..M..#", goal: 6, stop: "door-1 is locked, and only the handler can open it", endsAt: 3},
		"short of a cone":       {row: "#@..........C#", goal: 11, stop: "cam-1 is watching the way", endsAt: 4},
		"with nowhere to hide":  {row: "#@...C#", goal: 4, stop: "no move alone stays hidden from cam-1", endsAt: 1},
		"however long it waits": {row: "#@..........C#", idle: 30, goal: 11, stop: "cam-1 is watching the way", endsAt: 4},
	} {
		t.Run(name, func(t *testing.T) {
			v, stop := travel(t, corridor(t, c.row, func(s *heist.Scene) { s.IdleFor = c.idle }), grid.Pt(c.goal, 1))
			if stop != c.stop || v.Operative.X != c.endsAt || v.Alarm > 0 {
				t.Errorf("it stopped at %v with the alarm at %d: %s; want %d,1, unseen: %s", v.Operative, v.Alarm, stop, c.endsAt, c.stop)
			}
		})
	}
}

// longestTrip is more commands than any walk down a corridor needs.
const longestTrip = 20

func travel(t *testing.T, state engine.State, goal grid.Point) (*heist.View, string) {
	for range longestTrip {
		v := state.View(heist.Operative).(*heist.View)
		cmd, stop := bot.Travel(v, goal, v.Turn-1)
		if stop != "" {
			return v, stop
		}
		if _, err := state.Apply(engine.Turn{Command: cmd}); err != nil {
			t.Fatalf("%v: %v", cmd, err)
		}
	}
	t.Fatal("it never stopped")
	return nil, ""
}

func TestWalkingBackOverOldGroundIsNotWaiting(t *testing.T) {
	state := corridor(t, "#C#@..................#", func(s *heist.Scene) { s.Trodden = s.Known })
	if v, stop := travel(t, state, grid.Pt(21, 1)); stop != bot.Arrived {
		t.Errorf("it stopped at %v: %s", v.Operative, stop)
	}
}

func TestARequestedWalkDoesNotWaitForEver(t *testing.T) {
	state := corridor(t, "#@..........C#", nil)
	brief := engine.Brief{Seat: heist.Operative, WithHuman: true, Request: &engine.Request{Command: engine.At(heist.Move, grid.Pt(11, 1))}}
	for range longestTrip {
		cmd, _ := bot.Play(state.View(heist.Operative), brief)
		if cmd.Verb == engine.Say {
			return
		}
		if _, err := state.Apply(engine.Turn{Command: cmd}); err != nil {
			t.Fatalf("%v: %v", cmd, err)
		}
	}
	t.Error("it never said that the way is watched")
}

func TestTravelArrivesWithThePointsForTheJob(t *testing.T) {
	core := heist.Thing{ID: "core-1", Kind: heist.Core, At: grid.Pt(5, 1)}
	state := corridor(t, "#@..."+string(rune(heist.Machine))+"#", func(s *heist.Scene) { s.Things = []heist.Thing{core} })
	v, stop := travel(t, state, core.At)
	if err := v.Check(engine.Command{Verb: heist.Hack}); stop != bot.Arrived || err != nil {
		t.Errorf("it stopped at %v (%s), where a hack gives: %v", v.Operative, stop, err)
	}
}
