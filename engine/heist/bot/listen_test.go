package bot_test

import (
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/engine/heist/bot"
)

// checkAnswers gives a seat each line, which are listed under how its answer must begin.
func checkAnswers(t *testing.T, state engine.State, seat engine.Seat, answers map[string][]string) {
	t.Helper()
	for want, lines := range answers {
		for _, line := range lines {
			cmd, _ := bot.Partner(state.View(seat), engine.Brief{Seat: seat, WithHuman: true, Heard: line})
			if !strings.HasPrefix(cmd.String(), want) {
				t.Errorf("to %q it gave %v, want %s", line, cmd, want)
			}
		}
	}
}

func TestTheHandlerActsOnlyOnAPlainRequest(t *testing.T) {
	state := corridor(t, "#@.........C..C#", func(s *heist.Scene) {
		s.Cameras[1].ID = "cam-2"
		s.LiveSerials = []string{"KX-47"}
	})
	checkAnswers(t, state, heist.Handler, map[string][]string{
		string(heist.CutPower): {"cut the lights", "Cut the power!", "LIGHTS OUT", "kill the lights pls", "blackout now",
			"can you cut the lights?", "ok, turn the lights off please", "hey handler, cut power, thanks"},
		"loop cam-1":                {"loop the camera", "Loop cam-1.", "could you disable that camera for me?", "loop"},
		"loop cam-2":                {"loop cam-2", "loop camera 2", "blind cam2"},
		`say "I can't loop cam-9`:   {"loop cam-9"},
		`say "I'm not tracking`:     {"where's the guard?", "show me guard-3", "any guards?", "what's the guard's route"},
		`say 1,1 "Head for`:         {"where next?", "Where do I go now?", "I'm lost", "what now", "which way?"},
		`say "KX-47 is on my list.`: {"don't cut the lights, is KX-47 live?"},
		`say "KX-47 is on my list. It's live: take it. AE-12 is not`: {"kx47 or ae12?"},
		`say "I'm the built-in handler`: {
			// Negation.
			"don't cut the lights yet", "dont cut the lights", "do not loop the camera", "never cut the power",
			"no blackout", "leave the lights on", "stop looping the camera", "cut the lights... no, wait",
			// Questions.
			"cut the lights?", "should we cut the lights", "how much does a blackout cost?", "is the camera on?",
			"why did you cut the power", "can you not cut the lights?", "can I loop the camera?", "lights?",
			// Delays and conditions.
			"cut the lights next turn", "cut the lights when I say", "if he turns, cut the lights",
			"loop the camera after I move", "get ready to cut the power", "cut the lights at 30",
			// Praise and remarks.
			"good job", "nice loop", "thanks for the blackout", "the lights are out", "I hate that camera",
			// Words inside words.
			"that's a delight", "powerful stuff", "found a loophole", "look around", "a while ago", "nowhere",
			// Two requests, and ones that it does not know.
			"cut the lights and loop the camera", "loop cam-1 and cam-2", "loop the cameras", "distract the guard",
			"turn on the lights", "coupe pas les lights", "🙂",
		},
	})
}

func TestTheHandlerKeepsACameraBlind(t *testing.T) {
	state := corridor(t, "#@+....C#", func(s *heist.Scene) {
		s.Rooms = []heist.Room{{ID: "lab", Bounds: grid.Rect{Min: grid.Pt(3, 1), Max: grid.Pt(7, 1)}}}
	})
	checkAnswers(t, state, heist.Handler, map[string][]string{
		"arm lab +while":                {"keep that camera blind until I am out", "Keep cam-1 looped until I'm out.", "hold the camera off"},
		`say "I can't`:                  {"keep cam-9 blind"},
		`say "I'm the built-in handler`: {"don't keep the camera blind", "keep the camera blind until I say"},
	})
}

func TestTheOperativeActsOnlyOnAPlainRequest(t *testing.T) {
	checkAnswers(t, corridor(t, "#@.....#", nil), heist.Operative, map[string][]string{
		`end "Holding`: {"hold", "OK, pass", "wait a turn please", "end your turn"},
		`say "I'm the built-in operative`: {"don't go", "good job", "go on?", "go when the guard turns", "wait",
			"hold on", "don't end your turn", "go left"},
	})
}
