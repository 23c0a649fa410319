package heist

import (
	"slices"
	"strings"
	"testing"

	"earpiece/engine"
)

// trainingCommands is far more than the floor takes, and stops a player who is stuck.
const trainingCommands = 200

func startTraining(mode engine.Mode) *engine.Session {
	return must(engine.Start(Game{}, engine.Header{Level: Training, Difficulty: engine.Normal, Direct: true,
		Seating: engine.Seating{Mode: mode, Partner: engine.BuiltIn}}))
}

// obey is a newcomer, who knows only the lesson's words and its ring.
func obey(v *View, lesson Lesson) engine.Command {
	ask := func(cmd engine.Command) engine.Command { return engine.Command{Verb: engine.Ask, Then: &cmd} }
	if camera := v.CameraAt(lesson.At); camera != nil {
		return ask(engine.Command{Verb: Loop, Target: camera.ID})
	}
	for _, verb := range []engine.Verb{Hack, TakeDown, Extract} {
		if cmd := (engine.Command{Verb: verb}); v.Operative == lesson.At && strings.Contains(lesson.Words, "{"+string(verb)+"}") && v.Check(cmd) == nil {
			return cmd
		}
	}
	route := must(v.Route(lesson.At))
	if len(route.Locks) > 0 && route.Locks[0].At == route.Steps[0].At {
		return ask(engine.At(Cycle, route.Locks[0].At))
	}
	guardMove, err := v.Stride(route, false)
	toldToWait := strings.Contains(lesson.Words, "{end}")
	if err != nil || toldToWait && v.Assess(guardMove.Tiles).Worst().Risk >= Seen {
		return engine.Command{Verb: EndTurn}
	}
	return guardMove
}

func TestANewcomerWhoObeysMeetsEveryLessonAndWinsUnseen(t *testing.T) {
	session := startTraining(engine.Coop)
	var met []int
	lessons, rescuedOn := 0, 0
	for range trainingCommands {
		v := session.View(Operative).(*View)
		lesson, teaching := v.Lesson()
		if !teaching {
			break
		}
		met, lessons = append(met, lesson.Number), lesson.Of
		by := engine.BuiltIn
		cmd, acts := BuiltInPlayer(session.View(Handler), engine.Brief{Seat: Handler, WithHuman: true, Request: session.Request()})
		if !acts {
			by, cmd = engine.Human, obey(v, lesson)
		}
		t.Logf("turn %d, lesson %d, %s: %v", v.Turn, lesson.Number, by, cmd)
		entry, err := session.Do(by, cmd)
		if err != nil {
			t.Fatal(err)
		}
		if (trial{events: entry.Events}).saw(OrderFired) && session.View(Operative).(*View).DarkFor > 0 {
			rescuedOn = v.Turn
		}
	}
	if met = slices.Compact(met); len(met) != lessons || !slices.IsSorted(met) {
		t.Errorf("of %d lessons, these came up: %v", lessons, met)
	}
	if rescuedOn < 1 || rescuedOn > 2 {
		t.Errorf("the order cut the lights on turn %d, want 1 or 2", rescuedOn)
	}
	if end := session.View(Operative).(*View); end.Outcome != engine.Won || end.Tally.Sightings > 0 || end.Status().Banked > 0 {
		t.Errorf("the run ends as %+v, with %d sightings", end.Status(), end.Tally.Sightings)
	}
}

func TestTheBuiltInPairWinsTheTrainingFloor(t *testing.T) {
	r := must(Game{}.Start(engine.Header{Level: Training, Rules: Game{}.Rules(engine.Normal), Direct: true}))
	for n := 0; n < trainingCommands && r.Status().Phase == engine.Playing; n++ {
		cmd, acts := BuiltInPlayer(r.View(Handler), engine.Brief{Seat: Handler})
		if !acts {
			cmd, _ = BuiltInPlayer(r.View(Operative), engine.Brief{Seat: Operative})
		}
		must(r.Apply(engine.Turn{Command: cmd, By: engine.BuiltIn}))
	}
	if end := r.View(Operative).(*View); end.Outcome != engine.Won {
		t.Errorf("on turn %d the pair is at %v: %s", end.Turn, end.Operative, end.Ending)
	}
}
